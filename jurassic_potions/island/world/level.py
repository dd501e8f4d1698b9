"""An island as its level file or a generator gives it."""

from enum import StrEnum, auto
from typing import Annotated

from attrs import field, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.schema import Between
from jurassic_potions.island.world.finds import Find
from jurassic_potions.island.world.kinds import Amount, Kind
from jurassic_potions.island.world.tuning import LEAST_WARNING_SECONDS, MOST_CAGES, IslandTuning
from jurassic_potions.scenario.deadlines import clock_ticks
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.script import TwistStart

LONGEST_LIMIT = 360_000  # seconds
WILD_KEYS = ("survey", "score", "signs", "high_ground", "escorts")  # a wild shape turns them on

TimeLimit = Annotated[float, Between(0.01, LONGEST_LIMIT)]


def _trimmed(text: str) -> str:
    return text.strip()


@frozen(kw_only=True)
class Placing:
    kind: str = field(converter=_trimmed)
    at: Cell
    fuel: Amount | None = None  # a full tank, unless given
    material: Amount = 0
    detectors: Amount = 0
    hidden: bool = False  # a dinosaur that comes out only when the twist begins


class Shape(StrEnum):
    """An island's looks. Any but the classic is called wild."""

    CLASSIC = auto()
    ARCHIPELAGO = auto()
    CANYON = auto()
    JUNGLE = auto()
    MARSH = auto()
    PLAIN = auto()
    VOLCANO = auto()


class TwistKind(StrEnum):
    FILM_CREW = auto()
    FLOOD = auto()
    LAVA = auto()
    NIGHTFALL = auto()


@frozen(kw_only=True)
class Twist:
    """A turn of events (I25)."""

    kind: TwistKind
    at_seconds: Annotated[float, Between(LEAST_WARNING_SECONDS, LONGEST_LIMIT)]
    cells: tuple[Cell, ...] = ()  # where each filmer lands, or what the water or the lava covers
    spares_bridges: bool = False  # a flood takes only its cells


@frozen(kw_only=True)
class Rival:
    """Malfoy's landing (I36)."""

    at: Cell  # the beach
    at_seconds: Annotated[float, Between(LEAST_WARNING_SECONDS, LONGEST_LIMIT)]
    potions: tuple[str, ...] = ()  # one entry for each bottle
    cages: Annotated[int, Between(1, MOST_CAGES)] | None = None  # by his potions, unless given


@frozen(kw_only=True)
class IslandLevel(LevelNotes):
    """An island's map and units. It names kinds, so what they can do depends on the tuning."""

    name: str = ""
    rows: tuple[str, ...]
    units: tuple[Placing, ...]
    detectors: tuple[Cell, ...] = ()
    time_limit_seconds: TimeLimit | None = None
    shape: Shape = Shape.CLASSIC
    survey: bool = False  # the shop shows one, and gives its advice by that
    score: bool = False  # points are counted (I26)
    signs: bool = False  # its dinosaurs leave tracks, and call (I31)
    high_ground: bool = False  # one sees far from its rock (I30)
    escorts: bool = False  # a serving transporter keeps up with catchers that travel (I20)
    airlift: bool = False  # the last catches need no hauling (I35)
    barges: tuple[Cell, ...] = ()  # on the ocean; each serves as the base does (I35)
    ferns: tuple[Cell, ...] = ()
    finds: tuple[Find, ...] = ()
    twist: Twist | None = None
    rival: Rival | None = None
    potions: tuple[str, ...] = ()  # handed out to the people as they land

    @property
    def all_twists(self) -> list[Twist | TwistStart]:
        """List the level's own twist, and those that its triggers start."""
        return [twist for twist in (self.twist, *(part.twist for part in self.trigger)) if twist]

    def spawned_kinds(self, tuning: IslandTuning) -> list[Kind]:
        """List the kind of each unit that a trigger may add."""
        return [tuning.kinds[spawn.kind] for spawn in self.spawns if spawn.kind in tuning.kinds]

    def time_limit(self, tuning: IslandTuning, difficulty: Difficulty) -> int:
        """Return the tick at which time is up."""
        seconds = self.time_limit_seconds or tuning.at(difficulty).minutes * 60
        return clock_ticks(self, seconds, tuning.rules.time)

    def has_shop(self, tuning: IslandTuning) -> bool:
        return not any(kind.leads for kind in self.own_party(tuning))

    def dinosaur_cells(self, tuning: IslandTuning) -> list[Cell]:
        return [unit.at for unit in self.units if tuning.kinds[unit.kind].is_dinosaur]

    def own_party(self, tuning: IslandTuning) -> list[Kind]:
        """List the kind of each person and machine that the level places itself."""
        kinds = (tuning.kinds[unit.kind] for unit in self.units)
        return [kind for kind in kinds if not kind.is_dinosaur]
