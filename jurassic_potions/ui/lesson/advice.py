"""The "Next:" hint for a brew that is made by hand, and the jar or the sinks that come next."""

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import WizardView
from jurassic_potions.ui.lesson.potions import short_name_of
from jurassic_potions.ui.shell.app import App


@frozen
class Adviser:
    app: App
    view: LessonView
    is_for_two: bool  # they steer from jar to jar, and so always have hints

    def _hint(self, student: WizardView) -> Hint | None:
        view = self.view
        is_free = self.is_for_two or not view.prizes or view.difficulty is Difficulty.EASY
        has_begun = student.cauldron and not student.cauldron.empty
        has_a_potion = has_begun or (self.is_for_two and not view.prizes)
        if has_a_potion and (is_free or self.app.settings.class_hints):
            return view.next_step(student.name)
        return None

    def line(self, student: WizardView) -> str:
        hint = self._hint(student)
        return _describe(self.app.words, self.view, hint) if hint else ""

    def places(self, student: WizardView) -> list[Cell]:
        """List the jars or the sinks that a student goes to next, if there is any telling."""
        view, hint = self.view, student.step if student.potion else self._hint(student)
        if hint and hint.do is Need.DUMP:
            return list(view.sinks)
        if hint and hint.do is Need.ADD:
            return [jar.at for jar in view.containers if jar.mark == hint.target]
        return []


def _describe(words: Words, view: LessonView, hint: Hint) -> str:
    what = ingredient_of(words, view, hint)
    if what and all(jar.mark != hint.target for jar in view.containers):
        return words("next.no_jar", what=what)
    return words(f"next.{hint.do}", what=what, who=hint.target or "")


def ingredient_of(words: Words, view: LessonView, hint: Hint) -> str:
    """Name what a hint says to add, if anything."""
    if hint.do is Need.ADD and hint.target:
        return short_name_of(words, view.chemistry, hint.target)
    return ""
