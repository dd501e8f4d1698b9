"""The island's table of the tuning file. What each number means is said there."""

import math
from collections.abc import Iterable
from typing import Annotated

from attrs import Factory, field, frozen

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.looks import check_name
from jurassic_potions.files.maps import LONGEST_SIDE
from jurassic_potions.files.schema import Between, Sparse, not_offered
from jurassic_potions.files.tuning import CommonRules, Multiplier, Seconds, Share, from_next_game
from jurassic_potions.island.world.kinds import (
    DETECTOR,
    FASTEST,
    Amount,
    Kind,
    Reach,
    Speeds,
    Trait,
)
from jurassic_potions.island.world.modifiers import Modifier, modified
from jurassic_potions.island.world.terrain import OPEN_GROUND

LEAST_WARNING_SECONDS = 20  # of a twist
MOST_POTIONS = 8  # as many as a blackboard holds
MOST_CAGES = 6

Side = Annotated[int, Between(16, LONGEST_SIDE)]
Heads = Annotated[int, Between(0, 300)]
Times = Annotated[float, Between(0, 1000)]


@frozen(kw_only=True)
class IslandSpeeds:
    """The island's keys of the table [speed]."""

    people: Multiplier
    machines: Multiplier
    dinosaurs: Multiplier

    def of(self, kind: Kind) -> float:
        return (
            self.people if kind.is_person else self.machines if kind.is_machine else self.dinosaurs
        )


@frozen(kw_only=True)
class IslandRules(CommonRules):
    """The island's keys of the table [rules]."""

    money: Multiplier = from_next_game()
    eating: bool
    fog: bool

    def purse(self, coins: float) -> int:
        return round(coins * self.money)


@frozen(kw_only=True)
class DetectorTuning(Sparse):
    sight: Reach
    price: Amount = from_next_game()
    # What gear makes of them: see docs/reference/gear.md.
    snares: bool = from_next_game(default=False)
    throws: tuple[str, ...] = ()  # potions, of which it chooses the one that holds longest
    throw_cells: Reach = 0
    catcher_cells: Reach = 0


@frozen(kw_only=True)
class TrafficTuning:
    slip_steps: Reach
    gridlock_patience: Times
    return_patience: Times
    aside_seconds: Seconds
    spare_cells: Reach


@frozen(kw_only=True)
class ExploringTuning:
    spread_cells: Reach
    margin_cells: Reach
    shun_seconds: Seconds


@frozen(kw_only=True)
class AlertTuning:
    stuck_seconds: Seconds
    idle_seconds: Seconds
    low_fuel: Share


@frozen(kw_only=True)
class OutlookTuning:
    fern_cells: Reach
    rock_cells: Reach


@frozen(kw_only=True)
class SignTuning:
    track_seconds: Seconds
    trail_steps: Reach = from_next_game()
    trail_seconds: Seconds = from_next_game()
    call_seconds: Annotated[float, Between(1, 36_000)]
    call_cells: Reach
    call_spread: Reach
    swish_cells: Reach


@frozen(kw_only=True)
class TwistTuning:
    warning_seconds: Annotated[float, Between(LEAST_WARNING_SECONDS, 36_000)]
    film_crew_seconds: Seconds
    flood_seconds: Seconds
    lava_seconds: Seconds
    nightfall_seconds: Seconds
    filmer_speed: Speeds
    shot_cells: Reach
    shot_seconds: Seconds
    scatter_cells: Reach
    lava_cells: Reach
    night_sight: Reach

    def can_filmer_stand_on(self, symbol: str) -> bool:
        return symbol in OPEN_GROUND or symbol in self.filmer_speed.ticks

    def night_modifier(self) -> Modifier:
        return Modifier(at_most={"sight_limit": self.night_sight})


@frozen(kw_only=True)
class RivalTuning:
    walk_speed: Speeds
    march_speed: Annotated[float, Between(0.01, FASTEST)]
    lured_speed: Annotated[float, Between(0.01, FASTEST)]
    most_cages: Annotated[int, Between(1, MOST_CAGES)] = from_next_game()
    tracking_seconds: Seconds
    roping_seconds: Seconds
    drugging_seconds: Seconds
    stay_seconds: Seconds
    sailing_seconds: Annotated[float, Between(LEAST_WARNING_SECONDS, 36_000)]
    shy_cells: Reach
    close_cells: Reach
    jinx_seconds: Seconds
    tangled_seconds: Seconds
    sulk_seconds: Seconds
    bundling_seconds: Seconds
    smashing_seconds: Seconds

    def seconds_to_rope(self, doses: Iterable["Potion"]) -> float:
        return self.drugging_seconds if any(dose.sleeps for dose in doses) else self.roping_seconds


@frozen(kw_only=True)
class ScoreTuning:
    dinosaur: Amount
    second: Times
    coin: Times
    person: Amount


@frozen(kw_only=True)
class Potion:
    """A potion's table. Its effect is any mix of the keys from `speed` to `lures`."""

    seconds: Seconds
    radius: Reach
    throw_cells: Reach = 0
    speed: Multiplier = 1
    sight: Reach = 0
    cloaks: bool = False
    sleeps: bool = False
    lures: bool = False
    works_on: dict[str, Times] = Factory(dict)  # times as long, by a dinosaur's kind or habit

    def seconds_on(self, kind: Kind) -> float:
        """Return how long the potion holds a dinosaur of a kind: 0 if it has no effect on it."""
        if not self.affects_dinosaurs:
            return 0
        by_habits = math.prod(self.works_on.get(habit, 1) for habit in kind.habits)
        for trait in kind.traits.values():
            if (effects := trait.weaknesses()) is not None:
                by_habits = any(getattr(self, effect) for effect in effects)
        return self.seconds * self.works_on.get(kind.key, by_habits)

    def modifier(self) -> Modifier:
        return Modifier(times={"pace": self.speed}, at_least={"piercing_sight": self.sight})

    @property
    def affects_party(self) -> bool:
        return self.speed != 1 or self.sight > 0 or self.cloaks

    @property
    def affects_dinosaurs(self) -> bool:
        return self.sleeps or self.lures

    @property
    def reach(self) -> int:
        """Return the steps from which the potion can be used on a cell."""
        return max(1, self.throw_cells)


def _check_keys(potions: dict[str, Potion]) -> None:
    for key in potions:
        check_name(key)


@frozen(kw_only=True)
class RankTuning:
    speed: Share
    sight: Share

    def modifier(self, rank: int, kind: Kind) -> Modifier:
        cells = int(self.sight * rank) if kind.is_person else 0
        return Modifier(times={"pace": 1 + self.speed * rank}, plus={"sight": cells})


@frozen(kw_only=True)
class Shares:
    forest: Annotated[float, Between(0, 0.9)]
    rock: Annotated[float, Between(0, 0.4)]
    river: Annotated[float, Between(0, 0.3)]


@frozen(kw_only=True)
class DifficultyTuning:
    width: Side = from_next_game()
    height: Side = from_next_game()
    herd: dict[str, Heads] = from_next_game()
    shares: Shares = from_next_game()
    cut_off: bool = from_next_game()
    predator_distance: Reach = from_next_game()
    minutes: Annotated[float, Between(0.01, 6000)] = from_next_game()
    budget: Amount = from_next_game()
    wary: bool
    prey_sense: Reach


@frozen(kw_only=True)
class IslandSettings:
    """The island's table, apart from its kinds."""

    speed: IslandSpeeds = not_offered()
    rules: IslandRules = not_offered()
    land_share: Annotated[float, Between(0.3, 1)] = from_next_game()
    grazer_distance: Reach = from_next_game()
    recommended: tuple[str, ...] = from_next_game()
    patience_seconds: Seconds
    danger_distance: Reach
    alert_seconds: Seconds
    warning_seconds: Seconds
    warning_lasts_seconds: Seconds
    wait_seconds: Seconds
    traffic: TrafficTuning
    exploring: ExploringTuning
    alerts: AlertTuning
    outlook: OutlookTuning
    signs: SignTuning
    twists: TwistTuning
    rival: RivalTuning
    score: ScoreTuning
    rank: RankTuning
    potions: Annotated[dict[str, Potion], _check_keys]
    detector: DetectorTuning
    easy: DifficultyTuning
    normal: DifficultyTuning
    hard: DifficultyTuning

    def at(self, difficulty: Difficulty) -> DifficultyTuning:
        table: DifficultyTuning = getattr(self, difficulty)
        return table


@frozen(kw_only=True)
class IslandTuning(IslandSettings):
    """The island's whole table. Each kind is an attribute, as in the file: `tuning.catcher`."""

    tables: dict[str, Kind]  # the kinds as the file has them
    kinds: dict[str, Kind] = field(init=False, eq=False, repr=False)  # and at their groups' speeds

    @kinds.default
    def _kinds(self) -> dict[str, Kind]:
        return {
            key: modified(kind, [Modifier(times={"pace": self.speed.of(kind)})])
            for key, kind in self.tables.items()
        }

    def __getattr__(self, key: str) -> Kind:
        if key != "tables" and key in self.tables:
            return self.tables[key]
        raise AttributeError(key)

    @property
    def leading_kind(self) -> Kind:
        return next(kind for kind in self.kinds.values() if kind.leads)

    def usual(self, trait: type[Trait]) -> Kind | None:
        """Choose the kind to take for a job when nobody has chosen: the first that can do it."""
        return next(
            (kind for kind in self.kinds.values() if kind.has(trait) and not kind.leads), None
        )

    def fuel_per_cell(self, kind: str) -> int:
        return self.kinds[kind].fuel_per_cell


def wares(tuning: IslandTuning) -> list[str]:
    """List the machines, then the people, then detectors. A party lands in this order."""
    kinds = [kind for kind in tuning.kinds.values() if not (kind.leads or kind.is_dinosaur)]
    return [*(kind.key for kind in sorted(kinds, key=lambda kind: kind.is_person)), DETECTOR]
