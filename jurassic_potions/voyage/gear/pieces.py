"""The table of a piece of gear, a crew or a hardship, and all that a voyage has of them."""

import math
from enum import StrEnum, auto
from typing import Annotated, Any

from attrs import Factory, asdict, field, frozen

from jurassic_potions.files.looks import DisplayName
from jurassic_potions.files.pictures.references import PictureReference
from jurassic_potions.files.schema import Between, MostCharacters, MostEntries, Sparse
from jurassic_potions.files.translations import Translations
from jurassic_potions.files.tuning import Multiplier
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.modifiers import Modifier
from jurassic_potions.scenario.conditions import Count, Steps, When

STANDARD_CREW = "standard"
MOST_ENTRIES = 12  # in any one list of a piece
LONGEST_DESCRIPTION = 200  # characters, which is what a card holds

Keys = Annotated[tuple[str, ...], MostEntries(MOST_ENTRIES)]
Numbers = dict[str, Annotated[float, Between(-100_000, 100_000)]]
Factors = dict[str, Annotated[float, Between(0, 100)]]


class Build(StrEnum):
    """The families of gear. Each is a way to play."""

    HAULERS = auto()
    STALKERS = auto()
    TRAPPERS = auto()
    BREWERS = auto()


@frozen(kw_only=True)
class GearChange(Sparse):
    """A change to some kinds, or to some other tables of the tuning."""

    on: Keys  # each is a kind, a body, an ability, a habit, or a table such as "lesson.pair"
    unless: Keys = ()  # the kinds that it spares, named in the same ways
    times: Factors = Factory(dict)
    plus: Numbers = Factory(dict)
    at_most: Numbers = Factory(dict)
    at_least: Numbers = Factory(dict)
    gains: Keys = ()  # abilities or habits
    loses: Keys = ()
    set: dict[str, Any] = Factory(dict)

    def modifier(self) -> Modifier:
        return Modifier(
            times=self.times, plus=self.plus, at_most=self.at_most, at_least=self.at_least
        )


@frozen(kw_only=True)
class GearTrigger(Sparse):
    """A trigger for every island. It names no cell, so what needs one happens at the base."""

    when: When
    repeats: Annotated[int, Between(1, 30)] = 1  # at each multiple of its seconds and counts
    spawn: Keys = ()
    reveal: Steps = 0
    mark: str | None = None
    give: Keys = ()
    burst: Keys = ()
    twist: TwistKind | None = None


@frozen(kw_only=True)
class Stores(Sparse):
    detectors: Annotated[int, Between(0, 30)] = 0
    potions: Keys = ()


@frozen(kw_only=True)
class Gear(Sparse):
    key: str = field(default="", metadata={"offered": False})  # its table's
    # The shipped ones have these in data/words and data/art.
    name: DisplayName | None = None
    description: Annotated[str, MostCharacters(LONGEST_DESCRIPTION)] = ""
    translations: Translations = field(factory=dict, metadata={"offered": False})
    picture: PictureReference | None = None

    build: Build | None = None
    works_with: Keys = ()
    worn_by: Keys = ()  # who shows it, named as in `on`; by default those whom it changes
    change: Annotated[tuple[GearChange, ...], MostEntries(MOST_ENTRIES)] = ()
    trigger: Annotated[tuple[GearTrigger, ...], MostEntries(MOST_ENTRIES)] = ()
    each_island: Stores = Stores()
    # What it brings once, as it is taken.
    coins: Annotated[int, Between(-100_000, 100_000)] = 0
    hands: Keys = ()

    def is_partner_of(self, other: "Gear") -> bool:
        return other.key in self.works_with or self.key in other.works_with


@frozen(kw_only=True)
class CrewDeed(Sparse):
    """What one voyage must have done to earn a crew."""

    cleared: Count | None = None  # islands on which no dinosaur was left
    rescued: Count | None = None
    used: Count | None = None  # bottles

    @property
    def minimums(self) -> dict[str, int]:
        return {key: least for key, least in asdict(self).items() if least}


@frozen(kw_only=True)
class Crew(Gear):
    gear: Keys = ()  # the pieces that it begins with
    deed: CrewDeed | None = None


@frozen(kw_only=True)
class Hardship(Gear):
    score: Multiplier = 1


@frozen(kw_only=True)
class Outfit(Sparse):
    """All the gear of one voyage. It is saved whole, so no later file can change it."""

    crew: Crew = Crew(key=STANDARD_CREW)
    hardships: tuple[Hardship, ...] = ()
    pieces: tuple[Gear, ...] = ()

    @property
    def everything(self) -> tuple[Gear, ...]:
        return self.crew, *self.hardships, *self.pieces

    @property
    def keys(self) -> tuple[str, ...]:
        """Return the keys of the pieces."""
        return tuple(piece.key for piece in self.pieces)

    @property
    def multiplier(self) -> float:
        """Return what the hardships multiply the score by."""
        return round(math.prod(hardship.score for hardship in self.hardships), 2)

    def partners_of(self, piece: Gear) -> list[Gear]:
        return [held for held in self.pieces if held.is_partner_of(piece)]
