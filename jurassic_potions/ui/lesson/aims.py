"""Which potion on the blackboard each of the pair is making, and so what their brew needs next."""

from jurassic_potions.lesson.chemistry.teamwork import Hint
from jurassic_potions.lesson.view.lesson_view import Assignment, LessonView


def steps_done(view: LessonView, name: str, potion: Assignment) -> int:
    """In a student's cauldron, towards the potion or a second brew for it. 0 if it is neither."""
    cauldron = view.wizards[name].cauldron if name in view.wizards else None
    held = cauldron.formula if cauldron else None
    return max(brew.stage(held) or 0 for brew in potion.recipe.brews())


def furthest_on(view: LessonView, name: str) -> Assignment | None:
    """Of the potions that a student's brew can still become, the one that it is nearest to."""
    possible = [it for it in view.blackboard if steps_done(view, name, it)]
    return min(
        possible, key=lambda it: len(it.recipe.steps) - steps_done(view, name, it), default=None
    )


class Aims:
    """The player's choices. They order nothing, and each lapses when its potion comes down."""

    def __init__(self) -> None:
        self._chosen: dict[str, tuple[str, int]] = {}

    def choose(self, name: str, potion: Assignment) -> None:
        self._chosen[name] = potion.formula, potion.timer.start

    def choose_next(self, view: LessonView, name: str) -> None:
        if board := view.blackboard:
            now = self.of(view, name)
            self.choose(name, board[(board.index(now) + 1) % len(board) if now else 0])

    def of(self, view: LessonView, name: str) -> Assignment | None:
        """With no choice made: a partner's that takes two, or else what the brew is nearest to."""
        if chosen := self._choice(view, name):
            return chosen
        partners = (self._choice(view, it.name) for it in view.pair)
        shared = next((it for it in partners if it and it.recipe.hands > 1), None)
        nearest = furthest_on(view, name)
        return shared if shared and (steps_done(view, name, shared) or not nearest) else nearest

    def hint(self, view: LessonView, name: str) -> Hint | None:
        """None in hospital, and for an empty cauldron in a class until a potion is chosen."""
        if aim := self.of(view, name):
            return view.next_step(name, aim.formula)
        cauldron = view.wizards[name].cauldron if name in view.wizards else None
        return None if view.blackboard and cauldron and cauldron.empty else view.next_step(name)

    def _choice(self, view: LessonView, name: str) -> Assignment | None:
        chosen = self._chosen.get(name)
        return next((it for it in view.blackboard if (it.formula, it.timer.start) == chosen), None)
