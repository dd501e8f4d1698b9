"""What the player knows of each unit (T8)."""

from collections.abc import Mapping

from attrs import field, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView
from jurassic_potions.island.world.kinds import Cargo, Kind
from jurassic_potions.island.world.units import Mood, State, Work


@frozen(kw_only=True, slots=False)
class MemberView(UnitView):
    """A person or a machine of the party. Its `waiting` tells the whole chain of causes."""

    kind: str  # such as "catcher"
    fuel: int  # in the tank; 0 for a person
    dry: bool  # it cannot move for lack of fuel
    material: int  # a builder's own, for bridges
    detectors: int  # those that a person carries
    cargo: Cargo | None  # what a transporter carries: "fuel", "material", "detectors", "dinosaurs"
    load: int  # how much of it
    most_load: int  # how much of that cargo would fill it; 0 when empty
    aboard: tuple[str, ...]  # the names of the dinosaurs that it carries
    holds: str | None  # the name of the dinosaur that a catcher holds
    work: Work | None  # the road or bridge that it is making, with `started_at` and `ends_at` ticks
    route: tuple[Cell, ...]  # the cells that it means to enter next
    errand: Order | None  # what `explore`, `serve` or `ambush` has it doing now
    lurking: bool  # it lies in ambush, where no dinosaur notices it
    in_danger: bool  # the alarm has just been raised for it, and the predator is still at large
    stalled_until: int  # the tick until which it can do nothing, having been rammed
    rank: int  # the islands of a voyage that it has come through
    potions: tuple[str, ...]  # those that it carries
    doses: Mapping[str, int]  # those that are working on it, and the tick at which each ends
    tuning: Kind = field(repr=False)  # its kind's table, as its rank and its doses improve on that

    def can(self, ability: str) -> bool:
        """Tell whether its kind has an ability, such as "catching"."""
        return ability in self.tuning.traits

    @property
    def tank(self) -> int:
        """Return what the tank holds when full; 0 for a person."""
        return self.tuning.capacity(Cargo.FUEL)

    @property
    def most_material(self) -> int:
        return self.tuning.capacity(Cargo.MATERIAL)

    @property
    def most_detectors(self) -> int:
        return self.tuning.capacity(Cargo.DETECTORS)

    @property
    def is_person(self) -> bool:
        return self.tuning.is_person

    @property
    def is_machine(self) -> bool:
        return self.tuning.is_machine

    @property
    def idle(self) -> bool:
        """Tell whether the member has no orders, and is neither at work nor holding a dinosaur."""
        return not (self.orders or self.work or self.holds)


@frozen(kw_only=True, slots=False)
class DinosaurView(UnitView):
    """A dinosaur that is being watched."""

    kind: str  # such as "tyrannosaur"
    state: State  # "free" or "held"
    mood: Mood  # such as "grazing", "roaring" or "asleep"
    chance_until: int | None  # the tick until which it is off its guard, and can be netted
    advice: Message | None  # what it would take, if a plain hunt cannot catch it now
    tuning: Kind = field(repr=False)


@frozen(kw_only=True)
class Mark:
    """The last sighting of a dinosaur that is now out of sight, or the end of its tracks."""

    name: str
    kind: str
    at: Cell
    tick: int  # when it was lost
    cold: bool  # its cell has been seen empty since, with no track leading on; only with signs
    advice: Message | None  # what it would take, if a plain hunt cannot catch it there
    tuning: Kind = field(repr=False)
