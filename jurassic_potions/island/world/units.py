"""The party's members, the dinosaurs, the film crew and the rival, as data."""

from enum import StrEnum
from typing import Annotated

from attrs import Factory, define, field, frozen

from jurassic_potions.engine.clock import stretched
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Job
from jurassic_potions.engine.setbacks import Trouble
from jurassic_potions.engine.world import Actor
from jurassic_potions.files.schema import Between
from jurassic_potions.island.world.kinds import Amount, Cargo, Kind

FILM_CREW = "film-crew"  # the start of a filmer's name
RIVAL = "malfoy"  # the poacher's name


class State(StrEnum):
    """How far a dinosaur has come on its way to the base."""

    HIDDEN = "hidden"  # off the board, until the twist brings it out
    FREE = "free"
    HELD = "held"
    CARRIED = "carried"
    DELIVERED = "delivered"
    CAGED = "caged"  # on the rival's boat, from which it can still be freed
    POACHED = "poached"  # he has sailed with it


class Mood(StrEnum):
    """What a dinosaur is doing, as anyone who watches it can tell."""

    GRAZING = "grazing"
    DRINKING = "drinking"
    ROAMING = "roaming"
    ROARING = "roaring"  # about to charge
    CHASING = "chasing"
    FLEEING = "fleeing"
    CORNERED = "cornered"
    RESTING = "resting"  # out of breath
    SNIFFING = "sniffing"  # about to make for bait
    LURED = "lured"
    STARING = "staring"  # at bait, and heedless of all else
    PAWING = "pawing"  # about to ram
    DAZED = "dazed"
    HIDING = "hiding"
    STARTLED = "startled"  # about to break cover, or to dive
    SWIMMING = "swimming"
    BASKING = "basking"
    ASLEEP = "asleep"
    STAMPEDING = "stampeding"  # from the film crew, to a new haunt
    DRUGGED = "drugged"
    ENTRANCED = "entranced"  # by a lure
    ROPED = "roped"  # by the rival, who moves it
    TANGLED = "tangled"  # in the rope that he has dropped
    BOLTING = "bolting"  # from a torn net or a smashed cage, and too wild for another
    REARING = "rearing"  # about to stamp
    FOLLOWING = "following"  # the leader


UNDER_A_POTION = (Mood.DRUGGED, Mood.ENTRANCED)
# While one of these lasts, a dinosaur does not run from catchers.
HEEDLESS = (
    *UNDER_A_POTION, Mood.STARING, Mood.DAZED, Mood.ASLEEP, Mood.RESTING, Mood.CORNERED,
    Mood.TANGLED,
)  # fmt: skip


class SignKind(StrEnum):
    TRACKS = "tracks"
    BROKEN_TREES = "broken_trees"
    CALL = "call"


@frozen(kw_only=True)
class Sign:
    """A trace of a dinosaur that is out of sight (I31)."""

    kind: SignKind
    species: str
    at: Cell
    heading: Cell  # the step that it took from there; (0, 0) for a call
    radius: int  # the steps from `at` within which a call was made; 0 for the others
    tick: int
    until: int  # when it has faded


class AlertKind(StrEnum):
    """The reasons for which a member needs the player, the most pressing first (I33)."""

    LOW_FUEL = "low_fuel"
    STUCK = "stuck"
    IN_VAIN = "in_vain"
    IDLE = "idle"


@frozen
class Work:
    """A road or a bridge in the making, on the cell where the machine stands."""

    started_at: int
    ends_at: int


@frozen
class Cloud:
    """The place where a potion has been used, for as long as it works."""

    potion: str
    at: Cell
    until: int


@define(kw_only=True)
class Detour:
    """A unit's move out of another's way (I9)."""

    for_whom: str
    route: list[Cell]
    until_past: Cell  # it keeps aside while the other has still to cross this cell
    rank: int  # the right of way that it has been lent
    expires_at: int
    # It is leaving a dead end, so the other must back out ahead of it.
    leads: bool = False


@define(kw_only=True, eq=False)
class IslandActor(Actor):
    kind: str
    tuning: Kind = field(init=False, repr=False)  # that kind's table, which its world keeps current


@define(kw_only=True, eq=False)
class Member(IslandActor):
    """A person or a machine of the player's."""

    fuel: Amount = 0
    material: Amount = 0
    detectors: Amount = 0
    cargo: Cargo | None = None
    load: Amount = 0  # how much of that cargo
    aboard: list[str] = Factory(list)  # the dinosaurs, if that is what it is
    holds: str | None = None
    work: Work | None = None

    replan: bool = False  # something has been learnt that bears on its route
    aim: Cell | None = None  # the cell that its route only comes as close to as it can
    blocked_since: int | None = None
    pressing: bool = False  # it is on its way, or would be but for the traffic
    detour: Detour | None = None
    post: Cell | None = None  # where it stood before it stepped aside
    alarms: dict[str, list[int]] = Factory(dict)  # when it was lately warned of each predator
    last_errand: Job | None = None  # it has the number of the order that it was run for
    stalled_until: int = 0  # it has been rammed
    rank: Annotated[int, Between(0, 100)] = 0  # the islands that it has come through
    potions: list[str] = Factory(list)  # those that it carries
    doses: dict[str, int] = Factory(dict)  # those that are working on it, and until when
    lurking: bool = False  # it lies in ambush, where no dinosaur notices it
    trouble: Trouble | None = None  # as of the last whole second
    alert: AlertKind | None = None  # the one that the player has been given, while it holds

    def stretch(self, now: int, ratio: float) -> None:
        super().stretch(now, ratio)
        self.stalled_until = stretched(self.stalled_until, now, ratio)
        if self.work:
            self.work = Work(self.work.started_at, stretched(self.work.ends_at, now, ratio))

    @property
    def is_machine(self) -> bool:
        return self.tuning.is_machine

    @property
    def is_chasing(self) -> bool:
        """Tell whether it is after the rival, and so keeps its net for him."""
        return bool(self.jobs) and self.jobs[0].order.do == "chase"

    def stall(self, until: int) -> None:
        self.stalled_until = max(self.stalled_until, until)
        self.busy_until = max(self.busy_until, until)

    def store(self, cargo: Cargo, amount: int) -> None:
        """Add to what it has for its own use, which is apart from any that it is `carrying`."""
        setattr(self, cargo, getattr(self, cargo) + amount)

    def carrying(self, cargo: Cargo) -> int:
        return self.load if self.cargo is cargo else 0

    def put_in(self, cargo: Cargo, amount: int) -> None:
        self.cargo, self.load = cargo, self.load + amount

    def take_out(self, amount: int) -> None:
        self.load -= amount
        if not self.load:
            self.cargo = None

    @property
    def errand(self) -> Job | None:
        """Return what a standing order, such as `serve`, has it doing now."""
        errand = self.last_errand
        return errand if errand and self.jobs and self.jobs[0].number == errand.number else None

    @property
    def task(self) -> Job:
        """Return the errand or, without one, the first order. It must have an order."""
        return self.errand or self.jobs[0]

    @property
    def way(self) -> list[Cell]:
        """Return the cells that it is making for now: its route's, unless it is giving way."""
        return self.detour.route if self.detour else self.route

    @property
    def is_moving(self) -> bool:
        """Tell whether it is going somewhere, if only as fast as the traffic lets it."""
        return bool(self.way) and (self.pressing or self.detour is not None)


@define(kw_only=True, eq=False)
class Dinosaur(IslandActor):
    state: State = State.FREE

    mood: Mood = Mood.GRAZING
    mood_until: int = 0
    haunt: Cell  # the middle of the ground that it roams
    goal: Cell | None = None
    tiredness: float = 0  # at 1 it must rest
    threats: list[Cell] = Factory(list)  # where it last sensed machines
    afraid_until: int = 0
    in_forest_since: int | None = None
    shuns_forest_until: int = 0
    bored_until: int = 0  # of bait
    tracks: list[Sign] = Factory(list)  # those that nobody has come across
    phase: Amount = 0  # the nets that it has torn, if it is a great beast

    # What the player knows of it.
    watched: bool = False
    last_seen: Cell | None = None
    last_seen_at: int = 0
    is_trail_cold: bool = False  # that cell has been seen empty, and no known track leads on
    heard_near: Cell | None = None  # a guess, from the direction of its roar or its charge
    heard_at: int = 0
    known_haunt: Cell | None = None  # its haunt when it was last seen
    dreaded: list[Cell] = Factory(list)  # the places from which it has put explorers to flight
    signs: list[Sign] = Factory(list)  # those noticed since it was last watched

    @property
    def is_out(self) -> bool:
        return self.at is None and self.state not in (State.HIDDEN, State.CAGED)

    def stretch(self, now: int, ratio: float) -> None:
        super().stretch(now, ratio)
        self.mood_until = stretched(self.mood_until, now, ratio)
        self.afraid_until = stretched(self.afraid_until, now, ratio)
        self.shuns_forest_until = stretched(self.shuns_forest_until, now, ratio)
        self.bored_until = stretched(self.bored_until, now, ratio)


@define(kw_only=True, eq=False)
class Filmer(Actor):
    """A member of the film crew, on the board only while the crew is ashore."""

    twist: int = 0  # the place of its own among the world's twists, from 0
    has_left: bool = False
    quarry: str | None = None
    filmed: list[str] = Factory(list)

    @property
    def is_out(self) -> bool:
        return self.has_left


class RivalStage(StrEnum):
    COMING = "coming"
    ABOARD = "aboard"  # he is choosing his next quarry
    STALKING = "stalking"
    ROPING = "roping"
    MARCHING = "marching"  # his catch to the boat
    ASLEEP = "asleep"
    LEAVING = "leaving"  # he is about to sail
    GONE = "gone"
    NETTED = "netted"


HANDS_FULL = (RivalStage.ROPING, RivalStage.MARCHING)
ASHORE = (RivalStage.STALKING, *HANDS_FULL, RivalStage.ASLEEP)


@define(kw_only=True, eq=False)
class Poacher(Actor):
    """The rival (I36). He is on the board only while he is away from his boat."""

    beach: Cell
    stage: RivalStage = RivalStage.COMING
    until: int  # when that stage ends, or when he gives up a way that stays barred
    cages: Amount  # those that are whole, full or empty
    caged: list[str] = Factory(list)
    potions: list[str] = Factory(list)  # the bottles on his boat
    doses: list[str] = Factory(list)  # and those that he has taken on this trip
    quarry: str | None = None
    roped_at: dict[str, int] = Factory(dict)  # when he last roped each dinosaur
    foiled: Amount = 0  # how many catches he has lost
    faced: list[str] = Factory(list)  # the people of whom he is no longer afraid
    smashing: Amount = 0  # the seconds for which a machine has been at a cage
    tracks: list[Sign] = Factory(list)  # his prints that nobody has come across

    # What the player knows of him.
    last_seen: Cell | None = None
    signs: list[Sign] = Factory(list)

    @property
    def is_out(self) -> bool:
        return self.stage in (RivalStage.GONE, RivalStage.NETTED)


Unit = Member | Dinosaur
Occupant = Unit | Filmer | Poacher
