"""Harry and Hermione in a full class: each pursues the aim that is chosen for it."""

from collections.abc import Iterator, Mapping

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class.choosing import Chooser
from jurassic_potions.bots.lesson.goals import GoalSeeker
from jurassic_potions.bots.lesson.lookout import Lookout
from jurassic_potions.bots.lesson.moves import STAND, Move, could_hold, queued, steps_done
from jurassic_potions.bots.lesson.student import Student, Wish

RETHINK = 90  # ticks for which aims stand if nothing happens


class ClassPair:
    glance = 15

    def __init__(
        self, view: LessonView, lag: int, wanted: Mapping[str, float] | None = None
    ) -> None:
        self.lag = lag
        self.students = {name: Student(Lookout(name, lag)) for name in ("harry", "hermione")}
        self.chooser = Chooser(view, lag, wanted)
        self.goal_seeker = GoalSeeker()
        self._chosen_for: object = None

    def wishes(self, view: LessonView) -> Iterator[Wish | None]:
        names = [name for name in self.students if name in view.wizards]
        to_goals = self.goal_seeker.moves(view)
        self._think(view, [name for name in names if name not in to_goals])
        for name in names:
            student, potion = self.students[name], view.wizards[name].potion
            move = student.traffic.make_way(view) or to_goals.get(name) or self._move(view, name)
            done = steps_done(view, name, potion) if potion else 0
            wish = student.wish(view, move, self._then(view, name, move), done)
            # A raider's load is as good spoiled, and nobody pours into an empty cauldron.
            has_a_stake = potion and could_hold(view, name)
            yield wish if has_a_stake or wish is None else wish.without_lid()

    def _think(self, view: LessonView, names: list[str]) -> None:
        held = [(name, could_hold(view, name)) for name in names]
        state = held, view.blackboard, view.hospital, view.rows, view.tick // RETHINK
        if state != self._chosen_for:
            self._chosen_for = state
            self.chooser.choose(view, names)

    def _move(self, view: LessonView, name: str) -> Move:
        aims = {mate: errand.aim for mate, errand in self.chooser.errands.items()}
        if not (aim := aims.get(name)):
            return STAND
        move = Move("brew" if aim in view.prizes else "spoil", aim)
        # One order is enough for a potion that takes two, as it calls on whoever has none.
        team = [mate for mate in aims if aims[mate] == aim]
        leader = max(team, key=lambda mate: queued(view, mate)[:1] == [move])
        return move if name == leader else STAND

    def _then(self, view: LessonView, name: str, move: Move) -> Move | None:
        """Choose a potion to queue behind a raid, or a brew that is about to leave the cauldron."""
        step, queue = view.wizards[name].step, queued(view, name)
        if move.do not in ("brew", "spoil"):
            return None
        if queue[1:]:
            return queue[1]
        if not (step.do in ("show", "pour") if step else could_hold(view, name)):
            return None
        aims = [errand.aim for errand in self.chooser.errands.values()]
        potion = self.chooser.next_potion(view, aims)
        return Move("brew", potion) if potion else None
