"""The potions that Snape wants, each in the place that it keeps on the blackboard."""

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import Assignment, LessonView
from jurassic_potions.ui.lesson.potions import name_of, title_of


def places(view: LessonView) -> list[str]:
    """List the formula in each place. A potion for keeps has its place even once it is taken."""
    return list(view.prizes) if view.haul else potions_up(view)


def potions_up(view: LessonView) -> list[str]:
    """List the formulas that Snape would take now."""
    if not view.prizes:
        return [view.chemistry.target]
    return [potion.formula for potion in view.blackboard]


def posting_of(view: LessonView, formula: str) -> Assignment | None:
    return next((potion for potion in view.blackboard if potion.formula == formula), None)


def potion_name(words: Words, view: LessonView, formula: str) -> str:
    """Return a prize's name, or else the potion's description."""
    prize = view.prizes.get(formula)
    return title_of(words, prize) if prize else name_of(words, view.chemistry, formula)
