"""Harry and Hermione in a full class: each pursues the aim that is chosen for it."""

from collections.abc import Iterator, Mapping

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson import brewing
from jurassic_potions.bots.lesson.full_class import spoiling
from jurassic_potions.bots.lesson.full_class.choosing import MALFOY, Chooser
from jurassic_potions.bots.lesson.full_class.timetable import Walker
from jurassic_potions.bots.lesson.moves import (
    STAND,
    Move,
    apart,
    could_hold,
    go,
    queued,
    steps_done,
)
from jurassic_potions.bots.lesson.student import Student, Wish

RETHINK = 90  # ticks for which aims stand if nothing happens
AT_HAND = 3  # cells from Snape within which to wait with a potion that may go up


class ClassPair:
    glance = 15

    def __init__(self, view: LessonView, lag: int) -> None:
        self.lag = lag
        self.students = {name: Student(name, lag) for name in ("harry", "hermione")}
        self.chooser = Chooser(view)
        self._chosen_for: object = None

    def wishes(self, view: LessonView) -> Iterator[Wish | None]:
        names = [name for name in self.students if name in view.wizards]
        aims = self._aims(view, names)
        for name in names:
            student, aim = self.students[name], aims.get(name)
            move = student.traffic.make_way(view) or self._move(view, name, aim)
            done = steps_done(view, name, aim) if aim in view.prizes else 0
            yield student.wish(view, move, self._then(view, name, aim, move), done)

    def _aims(self, view: LessonView, names: list[str]) -> Mapping[str, str]:
        held = [(name, could_hold(view, name)) for name in names]
        state = held, view.blackboard, view.hospital, view.malfoys_jars, view.tick // RETHINK
        if state != self._chosen_for:
            self._chosen_for = state
            self.chooser.choose(view, names)
        return self.chooser.aims

    def _move(self, view: LessonView, name: str, aim: str | None) -> Move:
        if aim is None:
            return STAND
        if aim == MALFOY:
            raid = spoiling.raid(view, Walker(self.chooser.timetable, view, name))
            return spoiling.next_move(view, name, raid) if raid else STAND
        move = brewing.next_move(view, name, aim, self.lag)
        if move.do != "show" or _is_up(view, aim):
            return move
        snape = view.wizards["snape"].at
        is_at_hand = apart(view.wizards[name].at, snape) <= AT_HAND
        return STAND if is_at_hand else go(view, name, view.floor_beside(snape))

    def _then(self, view: LessonView, name: str, aim: str | None, move: Move) -> Move | None:
        queue = queued(view, name)
        if queue[:1] == [move] and queue[1:]:
            return queue[1]  # the cooldown will leave time to change it, at no risk to this move
        if aim is None or aim == MALFOY:
            return None
        if move.do == "empty" and view.recipe_for(aim).hands == 1:
            return Move("add", view.recipe_for(aim).steps[0].added)
        then = brewing.move_after(view, name, aim, move)
        return None if then == Move("show") and not _is_up(view, aim) else then


def _is_up(view: LessonView, potion: str) -> bool:
    return any(it.formula == potion for it in view.blackboard)
