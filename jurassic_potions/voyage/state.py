"""A voyage in progress: all that a save holds."""

from enum import StrEnum, auto
from typing import Annotated

from attrs import Factory, define, frozen

from jurassic_potions.engine.world import Actor, Difficulty, World
from jurassic_potions.files.schema import Between
from jurassic_potions.files.tuning import Multiplier
from jurassic_potions.island.levels.survey import Survey
from jurassic_potions.island.world.kinds import Amount
from jurassic_potions.island.world.level import IslandLevel, Shape
from jurassic_potions.island.world.state import Island
from jurassic_potions.lesson.world.state import Lesson
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.voyage.gear.pieces import STANDARD_CREW, Gear, Outfit
from jurassic_potions.voyage.route import Place, Route, route_for
from jurassic_potions.voyage.stops import Effects, StopKind
from jurassic_potions.voyage.tuning import LegPlan, VoyageTuning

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
    STOP = auto()
    CLASS = auto()
    SHOP = auto()
    ISLAND = auto()
    GEAR = auto()


@frozen(kw_only=True)
class Offer:
    """An island that the ship may sail to, and its terms."""

    level: IslandLevel
    survey: Survey
    seed: int
    difficulty: Difficulty
    reward: Coins  # coins for each dinosaur
    quota: Amount  # dinosaurs, with fewer of which the voyage is lost
    lane: int = 0  # its place on the chart
    fame: Multiplier = 1  # times its points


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
    lane: int = 0  # its place on the chart
    malfoy: bool = False  # whether he lands
    poached: tuple[str, ...] = ()
    bounty: Coins = 0  # paid because he got nothing
    beast: str | None = None  # the kind that must be among the rescued
    gear: str | None = None  # the piece that was taken afterwards

    @property
    def earned(self) -> int:
        return self.reward * len(self.rescued) + self.bounty

    @property
    def is_met(self) -> bool:
        """Tell whether the quota and any great beast have been rescued."""
        return len(self.rescued) >= self.quota and self.beast in (None, *self.rescued)


@frozen(kw_only=True)
class Call:
    """What was chosen at a stop, and what came of it."""

    leg: int
    stop: str
    kind: StopKind
    option: str
    is_lucky: bool | None = None  # if it was a gamble
    effects: tuple[Effects, ...]
    gear: str | None = None  # the piece that it brought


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
    calls: list[Call] = Factory(list)
    gear_on_offer: list[Gear] = Factory(list)  # after an island, or the one piece of a stop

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
    def plans(self) -> tuple[LegPlan, ...]:
        """Return the plan of each leg, which no gear can change."""
        plans: tuple[LegPlan, ...] = self.given_tuning.at(self.difficulty).legs
        return plans

    @property
    def legs_in_all(self) -> int:
        return len(self.plans)

    @property
    def route(self) -> Route:
        return route_for(self.seed, self.difficulty, self.given_tuning)

    @property
    def chosen_place(self) -> Place:
        """Return the place on the chart that was chosen last."""
        return self.route[len(self.legs) - 1][self.legs[-1].lane]

    @property
    def leg_number(self) -> int:
        """Return the number of this leg, counted from 1."""
        return len(self.legs) + 1 if self.stage is Stage.CHART else len(self.legs)

    @property
    def destination(self) -> Offer:
        """Return the offer that has been chosen for this leg."""
        return self.offers[self.legs[-1].choice - 1]
