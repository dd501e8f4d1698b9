"""The island's table of the tuning file. What each number means is said there."""

# `from_next_game` makes an attrs field, not a shared default.
# ruff: noqa: RUF009

from typing import Annotated

from attrs import field, frozen

from jurassic_potions.engine.clock import step_ticks
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.maps import LONGEST_SIDE
from jurassic_potions.files.schema import Between, WrongValueError
from jurassic_potions.files.tuning import Seconds, Share, from_next_game
from jurassic_potions.island.world.terrain import LAND, NAMES

Speed = Annotated[float, Between(0, 1000)]
Reach = Annotated[int, Between(0, 100)]
Amount = Annotated[int, Between(0, 1_000_000)]
Capacity = Annotated[int, Between(1, 1_000_000)]
Side = Annotated[int, Between(16, LONGEST_SIDE)]
Herd = Annotated[int, Between(0, 300)]

_SLOWEST = 1e-6  # cells a second; the time for a slower step would overflow


@frozen(kw_only=True)
class Speeds:
    flat: Speed = 0
    road: Speed = 0
    bridge: Speed = 0
    forest: Speed = 0
    rock: Speed = 0
    river: Speed = 0

    # The ticks that a step takes, by the symbol of each terrain that is not closed (I8).
    ticks: dict[str, int] = field(init=False, eq=False, repr=False)

    @ticks.default
    def _ticks(self) -> dict[str, int]:
        speeds = {symbol: getattr(self, NAMES[symbol]) for symbol in LAND}
        return {symbol: step_ticks(max(it, _SLOWEST)) for symbol, it in speeds.items() if it}


@frozen(kw_only=True)
class MoverTuning:
    speed: Speeds


@frozen(kw_only=True)
class MemberTuning(MoverTuning):
    sight: Reach


@frozen(kw_only=True)
class PersonTuning(MemberTuning):
    detectors: Amount = from_next_game()


@frozen(kw_only=True)
class HireTuning(PersonTuning):
    price: Amount = from_next_game()


@frozen(kw_only=True)
class MachineTuning(MemberTuning):
    price: Amount = from_next_game()
    tank: Capacity = from_next_game()
    fuel_per_cell: Amount


@frozen(kw_only=True)
class CatcherTuning(MachineTuning):
    search_seconds: Seconds


@frozen(kw_only=True)
class Hold:
    fuel: Capacity
    material: Capacity
    detectors: Capacity
    dinosaurs: Capacity


@frozen(kw_only=True)
class TransporterTuning(MachineTuning):
    cargo: Hold = from_next_game()
    loading_seconds: Seconds


@frozen(kw_only=True)
class WorkerTuning(MachineTuning):
    work_seconds: Seconds


@frozen(kw_only=True)
class BuilderTuning(WorkerTuning):
    material: Capacity = from_next_game()
    material_per_bridge: Amount


@frozen(kw_only=True)
class DetectorTuning:
    sight: Reach
    price: Amount = from_next_game()


@frozen(kw_only=True)
class DinosaurTuning(MoverTuning):
    machine_sense: Reach
    notice_seconds: Seconds
    fright_seconds: Seconds
    dither_seconds: Seconds
    run_seconds: Seconds
    rest_seconds: Seconds
    recover_seconds: Seconds
    graze_seconds: Seconds
    forest_seconds: Seconds
    open_seconds: Seconds
    forest_liking: Share
    cover_liking: Annotated[float, Between(0, 100)]
    roam: Reach


@frozen(kw_only=True)
class PredatorTuning(DinosaurTuning):
    territory: Reach
    roar_seconds: Seconds
    charge_seconds: Seconds
    meal_seconds: Seconds


@frozen(kw_only=True)
class Shares:
    forest: Annotated[float, Between(0, 0.9)]
    rock: Annotated[float, Between(0, 0.4)]
    river: Annotated[float, Between(0, 0.3)]


@frozen(kw_only=True)
class DifficultyTuning:
    width: Side = from_next_game()
    height: Side = from_next_game()
    brontosaurs: Herd = from_next_game()
    tyrannosaurs: Herd = from_next_game()
    shares: Shares = from_next_game()
    cut_off: bool = from_next_game()
    predator_distance: Reach = from_next_game()
    minutes: Annotated[float, Between(0.01, 6000)] = from_next_game()
    budget: Amount = from_next_game()
    wary: bool
    prey_sense: Reach

    def __attrs_post_init__(self) -> None:
        if not self.brontosaurs + self.tyrannosaurs:
            raise WrongValueError(say("island.no_dinosaur"))


@frozen(kw_only=True)
class IslandTuning:
    land_share: Annotated[float, Between(0.3, 1)] = from_next_game()
    patience_seconds: Seconds
    danger_distance: Reach
    alert_seconds: Seconds

    easy: DifficultyTuning
    normal: DifficultyTuning
    hard: DifficultyTuning

    leader: PersonTuning
    scout: HireTuning
    climber: HireTuning
    swimmer: HireTuning
    catcher: CatcherTuning
    transporter: TransporterTuning
    builder: BuilderTuning
    clearer: WorkerTuning
    detector: DetectorTuning
    tyrannosaur: PredatorTuning
    brontosaur: DinosaurTuning

    def at(self, difficulty: Difficulty) -> DifficultyTuning:
        table: DifficultyTuning = getattr(self, difficulty)
        return table

    def step_ticks(self, kind: str) -> dict[str, int]:
        """How long a step takes, by the symbol of each terrain that is open to a kind."""
        table: MoverTuning = getattr(self, kind)
        return table.speed.ticks

    def sight(self, kind: str) -> int:
        table: MemberTuning | DetectorTuning = getattr(self, kind)
        return table.sight

    def dinosaur(self, kind: str) -> DinosaurTuning:
        table: DinosaurTuning = getattr(self, kind)
        return table

    def work_seconds(self, kind: str) -> float:
        table: WorkerTuning = getattr(self, kind)
        return table.work_seconds

    # These answer 0 for a kind that has no use for the thing.

    def tank(self, kind: str) -> int:
        return getattr(getattr(self, kind), "tank", 0)

    def fuel_per_cell(self, kind: str) -> int:
        return getattr(getattr(self, kind), "fuel_per_cell", 0)

    def most_material(self, kind: str) -> int:
        return getattr(getattr(self, kind), "material", 0)

    def most_detectors(self, kind: str) -> int:
        return getattr(getattr(self, kind), "detectors", 0)

    def most_cargo(self, cargo: str) -> int:
        """How much of one cargo fills a transporter."""
        most: int = getattr(self.transporter.cargo, cargo)
        return most
