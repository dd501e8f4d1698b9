"""Harry and Hermione in a full class: each pursues the aim that is chosen for it."""

from collections.abc import Iterator, Mapping

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson import brewing
from jurassic_potions.bots.lesson.full_class import spoiling
from jurassic_potions.bots.lesson.full_class.choosing import Chooser, Errand
from jurassic_potions.bots.lesson.goals import GoalSeeker
from jurassic_potions.bots.lesson.lookout import Lookout, Way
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


class BusyLookout(Lookout):
    """A lookout for one with the next order queued, who may leave a jar at any time."""

    def is_walking(self, view: LessonView, way: Way) -> bool:
        return super().is_walking(view, way) or len(queued(view, self.name)) > 1


class ClassPair:
    glance = 15

    def __init__(
        self, view: LessonView, lag: int, wanted: Mapping[str, float] | None = None
    ) -> None:
        self.lag = lag
        self.students = {name: Student(BusyLookout(name, lag)) for name in ("harry", "hermione")}
        self.chooser = Chooser(view, wanted)
        self.goal_seeker = GoalSeeker()
        self._chosen_for: object = None

    def wishes(self, view: LessonView) -> Iterator[Wish | None]:
        names = [name for name in self.students if name in view.wizards]
        to_goals = self.goal_seeker.moves(view)
        self._think(view, [name for name in names if name not in to_goals])
        for name in names:
            student, errand = self.students[name], self.chooser.errands.get(name, Errand(0))
            potion = errand.aim if errand.aim in view.prizes else None
            move = student.traffic.make_way(view) or to_goals.get(name)
            move = move or self._move(view, name, errand)
            done = steps_done(view, name, potion) if potion else 0
            wish = student.wish(view, move, _then(view, name, potion, move), done)
            # A raider's load is as good spoiled, and nobody pours into an empty cauldron.
            has_a_stake = potion and could_hold(view, name)
            yield wish if has_a_stake or wish is None else wish.without_lid()

    def _think(self, view: LessonView, names: list[str]) -> None:
        held = [(name, could_hold(view, name)) for name in names]
        state = held, view.blackboard, view.hospital, view.rows, view.tick // RETHINK
        if state != self._chosen_for:
            self._chosen_for = state
            self.chooser.choose(view, names)

    def _move(self, view: LessonView, name: str, errand: Errand) -> Move:
        if errand.raid:
            return spoiling.next_move(view, name, errand.raid)
        if not errand.aim:
            return STAND
        move = brewing.next_move(view, name, errand.aim, self.lag)
        if move.do != "show" or _is_up(view, errand.aim):
            return move
        snape = view.wizards["snape"].at
        is_at_hand = apart(view.wizards[name].at, snape) <= AT_HAND
        return STAND if is_at_hand else go(view, name, view.floor_beside(snape))


def _then(view: LessonView, name: str, potion: str | None, move: Move) -> Move | None:
    """Choose what to queue after a move."""
    queue = queued(view, name)
    if queue[:1] == [move] and queue[1:]:
        return queue[1]  # the cooldown will leave time to change it, at no risk to this move
    if potion is None:
        return None
    if move.do == "empty" and view.recipe_for(potion).hands == 1:
        return Move("add", view.recipe_for(potion).steps[0].added)
    then = brewing.move_after(view, name, potion, move)
    return None if then == Move("show") and not _is_up(view, potion) else then


def _is_up(view: LessonView, potion: str) -> bool:
    return any(posting.formula == potion for posting in view.blackboard)
