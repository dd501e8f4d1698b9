"""What a level of any game may say besides its map and its cast."""

from typing import Annotated, Any

from attrs import Factory, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files.schema import Between, WrongValueError

LONGEST_DESCRIPTION = 500


def _check_description(text: str) -> None:
    if len(text) > LONGEST_DESCRIPTION:
        raise WrongValueError(say("level.text_too_long", most=LONGEST_DESCRIPTION))


@frozen(kw_only=True)
class LevelNotes:
    """A game's `Level` and the class for its file both inherit these."""

    description: Annotated[str, _check_description] = ""
    par_seconds: Annotated[float, Between(1, 360_000)] | None = None
    tuning: dict[str, Any] = Factory(dict)  # laid out as a tuning file is

    def notes(self) -> dict[str, Any]:
        """These fields, for making a level of a file."""
        description = " ".join(self.description.split())
        return {"description": description, "par_seconds": self.par_seconds, "tuning": self.tuning}
