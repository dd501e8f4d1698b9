"""A voyage in progress: all that a save holds."""

from enum import StrEnum, auto
from typing import Annotated

from attrs import Factory, define, frozen

from jurassic_potions.engine.world import Actor, Difficulty, World
from jurassic_potions.files.schema import Between
from jurassic_potions.island.levels.survey import Survey
from jurassic_potions.island.world.kinds import Amount
from jurassic_potions.island.world.level import IslandLevel, Shape
from jurassic_potions.island.world.state import Island
from jurassic_potions.lesson.world.state import Lesson
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.voyage.gear.pieces import STANDARD_CREW, Outfit
from jurassic_potions.voyage.tuning import VoyageTuning

SHIP = "ship"  # the unit that takes the voyage's own orders
TOP_RANK = 100

Coins = Annotated[int, Between(0, 10**15)]  # they add up to more than a tuning may name


@frozen(kw_only=True)
class Charter(LevelNotes):
    """A voyage's level. The seed and the tuning say all the rest."""

    name: str = ""
    crew: str = STANDARD_CREW
    hardships: tuple[str, ...] = ()


class Stage(StrEnum):
    """The steps of a leg, in order."""

    CHART = auto()
    CLASS = auto()
    SHOP = auto()
    ISLAND = auto()


@frozen(kw_only=True)
class Offer:
    """An island that the ship may sail to, and its terms."""

    level: IslandLevel
    survey: Survey
    seed: int
    difficulty: Difficulty
    reward: Coins  # coins for each dinosaur
    quota: Amount  # dinosaurs, with fewer of which the voyage is lost


@frozen(kw_only=True)
class Hand:
    """A person or a machine aboard, the leader included."""

    kind: str
    rank: Annotated[int, Between(0, TOP_RANK)] = 0


@frozen(kw_only=True)
class Leg:
    """An entry of the log. It is begun when its island is chosen, and filled in as the leg goes."""

    choice: int  # which of the offers, counted from 1
    shape: Shape
    heads: Amount  # on the island
    quota: Amount
    reward: Coins
    brewed: tuple[str, ...] = ()  # a bottle each
    forfeited: tuple[str, ...] = ()  # the potions that the rivals got first
    used: tuple[str, ...] = ()
    rescued: tuple[str, ...] = ()  # their kinds
    eaten: tuple[str, ...] = ()
    seconds: int = 0  # on the island
    points: int = 0
    is_over: bool = False


@define(kw_only=True, eq=False)
class Voyage(World[Actor]):
    tuning: VoyageTuning  # under the gear
    players_tuning: VoyageTuning | None = None
    outfit: Outfit = Outfit()
    level: Charter
    ship: Actor
    stage: Stage = Stage.CHART
    stage_began_at: int = 0
    offers: list[Offer]  # this leg's
    legs: list[Leg] = Factory(list)

    coins: Coins
    crew: list[Hand]
    detectors: Amount = 0
    basket: dict[str, Amount] = Factory(dict)  # in the shop: the party that it is to land with
    chest: list[str] = Factory(list)

    lesson: Lesson | None = None
    island: Island | None = None
    is_settled: bool = False  # that game has ended, and what came of it has been entered

    def actors(self) -> list[Actor]:
        return [self.ship]

    def key_of(self, actor: Actor) -> str:
        return SHIP

    def wake_everyone(self) -> None:
        super().wake_everyone()
        if self.game:
            self.game.wake_everyone()

    @property
    def game(self) -> Lesson | Island | None:
        return self.lesson or self.island

    @property
    def legs_in_all(self) -> int:
        return len(self.tuning.at(self.difficulty).legs)

    @property
    def leg_number(self) -> int:
        """Return the number of this leg, counted from 1."""
        return len(self.legs) + 1 if self.stage is Stage.CHART else len(self.legs)

    @property
    def destination(self) -> Offer:
        """Return the offer that has been chosen for this leg."""
        return self.offers[self.legs[-1].choice - 1]
