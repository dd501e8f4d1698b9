"""A condition on the world, as a goal or a trigger gives it under `when`."""

from functools import cached_property
from typing import Annotated, Any

from attrs import Factory, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import say
from jurassic_potions.files.schema import (
    Between,
    MostCharacters,
    MostEntries,
    Sparse,
    WrongValueError,
)

YOURS = "yours"  # as a `unit`: any of the player's

# The figures that a game may keep. A condition that names one asks for at least so much.
MEASURES = ("points", "lead", "brewed", "rescued", "lost")

LONGEST_ID = 60
MOST_DETAILS = 20

Id = Annotated[str, MostCharacters(LONGEST_ID)]
Count = Annotated[int, Between(1, 1_000_000)]
Steps = Annotated[int, Between(0, 200)]


def _check_details(details: dict[str, Any]) -> None:
    MostEntries(MOST_DETAILS)(details)
    for key, value in details.items():
        parts = value if isinstance(value, list) else [value]
        if not all(isinstance(part, str | int) for part in parts):
            raise WrongValueError(say("scenario.bad_detail"), key)


Details = Annotated[dict[str, Any], _check_details]


@frozen(kw_only=True)
class When(Sparse):
    """A condition that holds when all of its keys do."""

    after: Id | None = None  # the id of a goal or trigger, from which the rest is counted
    seconds: Annotated[float, Between(0, 360_000)] | None = None

    event: str | None = None
    details: Details = Factory(dict)  # what the event must say, such as its `target`
    unit: str | None = None  # a name, a kind or a group, for the event and for the place
    at: Cell | None = None
    within: Steps = 0
    count: Count = 1  # of events or, without one, of units at the place

    points: Count | None = None  # the pair's
    lead: Count | None = None  # their points over their rivals'
    brewed: Count | None = None  # potions that Snape has taken from them
    rescued: Count | None = None  # dinosaurs in the pen
    lost: Count | None = None  # the player's units that have left the game for good

    never: bool = False  # the rest must not hold at any time

    @property
    def units_needed(self) -> int:
        """Return how many must be at the place. Beside an event, `count` is of that."""
        return 1 if self.event else self.count

    @cached_property
    def minimums(self) -> dict[str, int]:
        """Map each measure that is named to the least that will do."""
        return {name: least for name in MEASURES if (least := getattr(self, name)) is not None}
