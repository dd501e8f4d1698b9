"""The potion on the blackboard that each of the pair is making, and what their brew needs next."""

from jurassic_potions.lesson.chemistry.teamwork import Hint
from jurassic_potions.lesson.view.lesson_view import Assignment, LessonView


def steps_done(view: LessonView, name: str, potion: Assignment) -> int:
    """Count the steps in a student's cauldron towards a potion, or a second brew for it."""
    cauldron = view.wizards[name].cauldron if name in view.wizards else None
    held = cauldron.formula if cauldron else None
    return max(brew.stage(held) or 0 for brew in potion.recipe.brews())


def furthest_on(view: LessonView, name: str) -> Assignment | None:
    """Return the potion that a student's brew is nearest to, of those that it can still become."""
    possible = [potion for potion in view.blackboard if steps_done(view, name, potion)]
    return min(
        possible,
        key=lambda potion: len(potion.recipe.steps) - steps_done(view, name, potion),
        default=None,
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
        """Return a student's choice, or else a partner's that takes two, or else the nearest."""
        if chosen := self._choice(view, name):
            return chosen
        partners = (self._choice(view, wizard.name) for wizard in view.pair)
        shared = next((potion for potion in partners if potion and potion.recipe.hands > 1), None)
        nearest = furthest_on(view, name)
        return shared if shared and (steps_done(view, name, shared) or not nearest) else nearest

    def hint(self, view: LessonView, name: str) -> Hint | None:
        """Return a student's next step: none in hospital, nor in a class with nothing begun."""
        if aim := self.of(view, name):
            return view.next_step(name, aim.formula)
        cauldron = view.wizards[name].cauldron if name in view.wizards else None
        return None if view.blackboard and cauldron and cauldron.empty else view.next_step(name)

    def _choice(self, view: LessonView, name: str) -> Assignment | None:
        chosen = self._chosen.get(name)
        return next(
            (
                potion
                for potion in view.blackboard
                if (potion.formula, potion.timer.start) == chosen
            ),
            None,
        )
