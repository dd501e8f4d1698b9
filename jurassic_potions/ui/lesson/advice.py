"""The "Next:" hint, and what a full class says in its place where it is off."""

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.ui.lesson.aims import Aims, furthest_on
from jurassic_potions.ui.lesson.potions import short_name_of, title_of
from jurassic_potions.ui.shell.app import App


@frozen
class Adviser:
    app: App
    view: LessonView
    aims: Aims
    key_mode: str | None  # None while the player only watches

    @property
    def _has_hints(self) -> bool:
        is_easy = self.view.difficulty is Difficulty.EASY
        return not self.view.prizes or is_easy or self.app.settings.class_hints

    def line(self, name: str) -> str:
        """Return the last line of a student's card: the hint, or else which potion is theirs."""
        words, view, aim = self.app.words, self.view, self.aims.of(self.view, name)
        if not self._has_hints:
            return (
                words("student.making", potion=title_of(words, aim))
                if aim
                else self._with_no_aim(name)
            )
        hint = self.aims.hint(view, name)
        if hint and hint.do is Need.DUMP and (other := furthest_on(view, name)):
            return words("next.suits", potion=title_of(words, other))
        return _describe(words, view, name, hint) or self._with_no_aim(name)

    def places(self, name: str) -> list[Cell]:
        """List the jar or the sinks that the hint speaks of. A classic lesson marks no jar."""
        view, hint = self.view, self.aims.hint(self.view, name) if self._has_hints else None
        if hint and hint.do is Need.DUMP and not furthest_on(view, name):
            return list(view.sinks)
        if hint and hint.do is Need.ADD and view.prizes:
            return [jar.at for jar in view.containers if jar.mark == hint.target]
        return []

    def _with_no_aim(self, name: str) -> str:
        wizard = self.view.wizards.get(name)
        if not (self.view.prizes and wizard and wizard.cauldron):
            return ""
        if not wizard.cauldron.empty:
            return self.app.words("student.fits_nothing")
        action = f"{name}_potion" if self.key_mode == "duo" else "next_potion"
        key = self.app.keymap.label_for(action)
        return self.app.words("next.choose", key=key) if self.key_mode else ""


def _describe(words: Words, view: LessonView, name: str, hint: Hint | None) -> str:
    if hint is None:
        return ""
    if hint.do is Need.DUMP and view.sinks:
        return words("next.dump_in_sink")
    if hint.do is Need.DUMP and (other := _only_place_to_dump(view, name)):
        return words("next.dump_on", who=other)
    what = (
        short_name_of(words, view.chemistry, hint.target)
        if hint.do is Need.ADD and hint.target
        else ""
    )
    if what and all(jar.mark != hint.target for jar in view.containers):
        return words("next.no_jar", what=what)
    return words(f"next.{hint.do}", what=what, who=hint.target or "")


def _only_place_to_dump(view: LessonView, name: str) -> str | None:
    """Name the nearest rival, or else the partner, if no ordinary student can be reached."""
    here = view.wizards[name].at
    others = [
        wizard for wizard in view.wizards.values() if wizard.house and view.steps(here, wizard.at)
    ]
    if any(other.role is Role.STUDENT for other in others):
        return None
    others.sort(key=lambda other: (other.yours, view.steps(here, other.at)))
    return others[0].name if others else None
