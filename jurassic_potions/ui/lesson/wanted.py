"""The potions that Snape wants, each in the place that it keeps on the blackboard."""

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import Assignment
from jurassic_potions.ui.lesson.potions import title_message


def potions_up(view: LessonView) -> list[str]:
    """List the formulas that Snape would take now."""
    if not view.prizes:
        return [view.chemistry.target]
    return [potion.formula for potion in view.blackboard]


def posting_of(view: LessonView, formula: str) -> Assignment | None:
    return next((potion for potion in view.blackboard if potion.formula == formula), None)


def potion_message(view: LessonView, formula: str) -> Message:
    """Return a prize's name, or else the potion's description."""
    prize, substance = view.prizes.get(formula), view.chemistry[formula]
    return (
        title_message(prize)
        if prize
        else say("phrased", text=substance.name or substance.description)
    )


def potion_name(words: Words, view: LessonView, formula: str) -> str:
    return words.message(potion_message(view, formula))
