"""A kind of unit: one table of the tuning, with the abilities or habits that it has.

The rules ask a kind what it can do, and never what it is called.
"""

from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, TypeVar, cast

from attrs import Factory, field, frozen

from jurassic_potions.engine.clock import step_ticks
from jurassic_potions.engine.messages import Message
from jurassic_potions.files.looks import ColourName, DisplayName
from jurassic_potions.files.pictures.references import PictureReference
from jurassic_potions.files.schema import Between, Mistake
from jurassic_potions.files.tuning import Seconds, from_next_game
from jurassic_potions.island.world.terrain import FOREST, LAND, NAMES, OPEN_GROUND
from jurassic_potions.scenario.conditions import YOURS
from jurassic_potions.scenario.script import Trigger

FASTEST = 1000  # cells a second
Speed = Annotated[float, Between(0, FASTEST)]
Reach = Annotated[int, Between(0, 100)]
Amount = Annotated[int, Between(0, 1_000_000)]
Capacity = Annotated[int, Between(1, 1_000_000)]

DETECTOR = "detector"  # as a ware in the shop
THE_BASE = "base"  # as the target of an order

_SLOWEST = 1e-6  # cells a second; the time for a slower step would overflow


class Body(StrEnum):
    MACHINE = "machine"  # frightens dinosaurs
    PERSON = "person"  # may be eaten
    DINOSAUR = "dinosaur"  # is to be caught


class Facing(StrEnum):
    LEFT = "left"
    RIGHT = "right"


class Cargo(StrEnum):
    FUEL = "fuel"
    MATERIAL = "material"
    DETECTORS = "detectors"
    DINOSAURS = "dinosaurs"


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
    quickest: int = field(init=False, eq=False, repr=False)  # the least of those

    @ticks.default
    def _ticks(self) -> dict[str, int]:
        speeds = {symbol: getattr(self, NAMES[symbol]) for symbol in LAND}
        return {
            symbol: step_ticks(max(speed, _SLOWEST)) for symbol, speed in speeds.items() if speed
        }

    @quickest.default
    def _quickest(self) -> int:
        return min(self.ticks.values(), default=step_ticks(_SLOWEST))


@frozen(kw_only=True)
class Trait:
    """An ability or a habit. Its fields are keys in the table of each kind that has it.

    This is as much of one as needs no world. `traits.py` has the rest.
    """

    key: ClassVar[str]  # as `abilities` or `habits` lists it
    bodies: ClassVar[tuple[Body, ...]]  # those that may have it
    needs: ClassVar[tuple[str, ...]] = ()  # the keys of traits that must come with it
    excludes: ClassVar[tuple[str, ...]] = ()  # and of those that cannot
    reshapes: ClassVar[Mapping[str, str]] = {}  # what each terrain that it works on becomes

    def stores(self) -> Mapping[Cargo, int]:
        """Return what this trait has a unit keep for its own use, and how much at most."""
        return {}

    def figures(self) -> Iterable[Message]:
        """List the trait's main numbers as short phrases, for the shop and the help."""
        return ()

    def faults(self, kind: "Kind") -> Iterable[Mistake]:
        """List the trait's keys that do not fit the rest of its kind."""
        return ()

    def weaknesses(self) -> Collection[str] | None:
        """List the only effects of potions that work on a unit, if this trait settles that."""
        return None

    def in_phase(self, kind: "Kind", phase: int) -> "Kind":
        """Return what this trait makes of its kind, for a unit that has come to a phase."""
        return kind

    def triggers(self, kind: "Kind") -> Mapping[str, Trigger]:
        """Return, by key, the triggers that the trait brings to an island that has its kind."""
        return {}


T = TypeVar("T", bound=Trait)


@frozen(kw_only=True)
class Kind:
    """A kind of unit. Its traits' keys are attributes too, as in the file: `catcher.tank`."""

    key: str  # its table's, and the start of its units' names
    body: Body = from_next_game()
    like: str | None = from_next_game(default=None)
    speed: Speeds
    traits: dict[str, Trait] = Factory(dict)

    name: DisplayName | None = None
    colour: ColourName | None = None
    picture: PictureReference | None = None
    faces: Facing | None = None  # as its own picture was drawn; to the right, unless it says

    # A person's or a machine's.
    sight: Reach = 0
    price: Amount = from_next_game(default=0)
    leads: bool = from_next_game(default=False)

    # Only modifiers set these two. Piercing sight goes through forest and rock, and has no limit.
    piercing_sight: int = 0
    sight_limit: int = 1_000_000

    # A dinosaur's.
    notice_seconds: Seconds = 0
    rest_seconds: Seconds = 0
    recover_seconds: Seconds = 0

    # Its table as it was written. What that leaves out goes on following the kind that it is like.
    written: dict[str, Any] = field(factory=dict, eq=False, repr=False)

    # What its traits come to, for the rules that ask on every step.
    stores: dict[Cargo, int] = field(init=False, eq=False, repr=False)
    reshapes: dict[str, str] = field(init=False, eq=False, repr=False)
    fuel_per_cell: int = field(init=False, eq=False, repr=False)

    @stores.default
    def _stores(self) -> dict[Cargo, int]:
        return {
            cargo: most for trait in self.traits.values() for cargo, most in trait.stores().items()
        }

    @reshapes.default
    def _reshapes(self) -> dict[str, str]:
        return {raw: made for trait in self.traits.values() for raw, made in trait.reshapes.items()}

    @fuel_per_cell.default
    def _fuel_per_cell(self) -> int:
        return sum(getattr(trait, "fuel_per_cell", 0) for trait in self.traits.values())

    def __getattr__(self, key: str) -> Any:
        if key != "traits":
            for trait in self.traits.values():
                if key[0] != "_" and hasattr(trait, key):
                    return getattr(trait, key)
        raise AttributeError(key)

    @property
    def is_person(self) -> bool:
        return self.body is Body.PERSON

    @property
    def is_machine(self) -> bool:
        return self.body is Body.MACHINE

    @property
    def is_dinosaur(self) -> bool:
        return self.body is Body.DINOSAUR

    @property
    def abilities(self) -> tuple[str, ...]:
        return () if self.is_dinosaur else tuple(self.traits)

    @property
    def habits(self) -> tuple[str, ...]:
        return tuple(self.traits) if self.is_dinosaur else ()

    @property
    def labels(self) -> set[str]:
        """Return what a goal or a trigger may call any unit of the kind."""
        labels = {self.key, self.body.value}
        return labels if self.is_dinosaur else labels | {YOURS}

    def answers_to(self, unit: str) -> bool:
        """Tell whether a condition's `unit` may mean a unit of this kind."""
        key, _, number = unit.rpartition("-")
        return unit in self.labels or (key == self.key and number.isdecimal())

    def can_stand_on(self, symbol: str) -> bool:
        """Tell whether a unit may be put on a terrain, even if a speed of 0 pins it down there."""
        is_made_for_it = symbol in OPEN_GROUND or (self.is_dinosaur and symbol == FOREST)
        return (is_made_for_it or symbol in self.speed.ticks) and symbol not in self.reshapes

    def at_phase(self, phase: int) -> "Kind":
        """Return the table of a unit in one of its phases. Only a great beast's differs (I37)."""
        kind = self
        for trait in self.traits.values():
            kind = trait.in_phase(kind, phase)
        return kind

    def has(self, trait: type[Trait]) -> bool:
        return trait.key in self.traits

    def get(self, trait: type[T]) -> T | None:
        """Return the kind's settings for a trait, or None if it lacks that one."""
        return cast("T | None", self.traits.get(trait.key))

    def __getitem__(self, trait: type[T]) -> T:
        """Return the kind's settings for a trait that it is known to have."""
        return cast("T", self.traits[trait.key])

    def capacity(self, cargo: Cargo) -> int:
        """Return how much of a cargo the kind keeps for its own use: 0 if it has none."""
        return self.stores.get(cargo, 0)
