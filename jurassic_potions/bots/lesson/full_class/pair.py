"""Harry and Hermione in a full class: each pursues the aim that is chosen for it."""

from collections.abc import Iterator, Mapping

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class.choosing import Chooser
from jurassic_potions.bots.lesson.goals import GoalSeeker
from jurassic_potions.bots.lesson.lookout import Lookout
from jurassic_potions.bots.lesson.moves import STAND, Move, could_hold, queued, steps_done
from jurassic_potions.bots.lesson.student import Student, Wish

RETHINK = 90  # ticks for which aims stand if nothing happens
NOTICE = 45  # ticks before an errand ends at which to choose the next, besides the time for orders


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
        free = [name for name in names if name not in to_goals]
        self._think(self._when_orders_land(view, free), free)
        for name in names:
            student, potion = self.students[name], view.wizards[name].potion
            move = student.traffic.make_way(view) or to_goals.get(name) or self._move(view, name)
            done = steps_done(view, name, potion) if potion else 0
            then = self._then(view, name, move, free) if name in free else None
            wish = student.wish(view, move, then, done)
            # A raider's load is as good spoiled, and nobody pours into an empty cauldron.
            has_a_stake = (potion or move.do == "brew") and could_hold(view, name)
            yield wish if has_a_stake or wish is None else wish.without_lid()

    def _when_orders_land(self, view: LessonView, names: list[str]) -> LessonView:
        """Count in each jar that will be in its cauldron before an order could stop it."""
        for name in names:
            ahead = self._foresee(view, name, self.lag)
            view = ahead if ahead and could_hold(ahead, name) else view
        return view

    def _foresee(self, view: LessonView, name: str, ticks: int) -> LessonView | None:
        """Foresee a student's next deed, if it will come within so many ticks."""
        if len(view.wizards[name].route) * view.ticks_per_step > ticks:
            return None
        ahead = view.after_next_deed(name)
        return ahead if ahead and ahead.wizards[name].arrives_at < view.tick + ticks else None

    def _think(self, view: LessonView, names: list[str]) -> None:
        held = [(name, could_hold(view, name)) for name in names]
        state = held, view.blackboard, view.haul, view.hospital, view.rows, view.tick // RETHINK
        if state != self._chosen_for:
            self._chosen_for = state
            self.chooser.choose(view, names)

    def _move(self, view: LessonView, name: str) -> Move:
        aims = {mate: errand.aim for mate, errand in self.chooser.errands.items()}
        if not (aim := aims.get(name)):
            return STAND
        move = _move_for(view, aim)
        if _is_worth_a_brew_each(view, aim):
            return move
        # One order is enough for a potion that takes two, as it calls on whoever has none.
        team = [mate for mate in aims if aims[mate] == aim]
        leader = max(team, key=lambda mate: queued(view, mate)[:1] == [move])
        return move if name == leader else STAND

    def _then(self, view: LessonView, name: str, move: Move, names: list[str]) -> Move | None:
        """Choose the next errand just before this one ends, as things will stand by then."""
        is_helping = move == STAND and view.wizards[name].helping is not None
        if not is_helping and move.do not in ("brew", "spoil"):
            return None
        if waiting := queued(view, name)[0 if is_helping else 1 :]:
            return waiting[0]
        ahead = self._foresee(view, name, 2 * self.lag + NOTICE)
        if ahead is None or could_hold(ahead, name):
            return None
        errand = self.chooser.best(ahead, names).get(name)
        if not (errand and errand.aim):
            return None
        # The partner's order calls on whoever has none.
        is_in_hand = errand.aim in (mate.potion for mate in view.pair)
        is_needless = is_in_hand and not _is_worth_a_brew_each(view, errand.aim)
        return None if is_needless else _move_for(view, errand.aim)


def _is_worth_a_brew_each(view: LessonView, aim: str) -> bool:
    return bool(view.haul) and aim in view.prizes and view.recipe_for(aim).hands == 1


def _move_for(view: LessonView, aim: str) -> Move:
    return Move("brew" if aim in view.prizes else "spoil", aim)
