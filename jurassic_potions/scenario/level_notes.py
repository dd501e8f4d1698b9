"""What a level of any game may say besides its map and its cast."""

from typing import Annotated, Any

from attrs import Factory, fields, frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.files.schema import Between, MostCharacters
from jurassic_potions.files.translations import Translations
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import Goal, Goals, Spawn, Triggers, required_among

LONGEST_DESCRIPTION = 500

Description = Annotated[str, MostCharacters(LONGEST_DESCRIPTION)]


@frozen(kw_only=True)
class LevelNotes:
    """The fields that a game's level and the class for its file both inherit."""

    description: Description = ""
    par_seconds: Annotated[float, Between(1, 360_000)] | None = None
    tuning: dict[str, Any] = Factory(dict)  # laid out as a tuning file is
    # These two are named as their tables are in a file.
    goal: Goals = ()
    trigger: Triggers = ()
    translations: Translations = Factory(dict)

    @property
    def required_goals(self) -> list[Goal]:
        return required_among(self.goal)

    @property
    def spawns(self) -> list[Spawn]:
        return [spawn for trigger in self.trigger for spawn in trigger.spawn]

    def par(self, tuning: Any) -> float | None:
        """Return the seconds to beat under a tuning, if the level has a par."""
        return self.par_seconds and self.par_seconds * tuning.rules.time

    @property
    def optional_goals(self) -> list[Goal]:
        return [goal for goal in self.goal if goal.optional]

    def usual_stars(self, time: float) -> tuple[When, ...]:
        """List what earns a mission's other stars, if it has no optional goals to say so."""
        nobody_lost = When(lost=1, never=True)
        if not self.par_seconds:
            return (nobody_lost,)
        return When(seconds=self.par_seconds * time + 1 / TICKS_PER_SECOND, never=True), nobody_lost

    def notes(self) -> dict[str, Any]:
        """Return these fields, for making a level of a file."""
        notes = {field.name: getattr(self, field.name) for field in fields(LevelNotes)}
        return notes | {"description": " ".join(self.description.split())}

    def phrases(self, language: str) -> dict[str, str]:
        """Map each of the level's texts that has been given in a language to its words there."""
        pairs = self.translations.items()
        return {text: versions[language] for text, versions in pairs if language in versions}
