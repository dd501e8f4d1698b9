"""A lesson as it stands, which is all that a save holds."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import Any

from attrs import Factory, define, field, frozen

from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.grid import DIRECTIONS, Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Actor, World
from jurassic_potions.files.schema import WrongValueError
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.world import level as symbol
from jurassic_potions.lesson.world.level import Level
from jurassic_potions.lesson.world.room import Room, room_of
from jurassic_potions.lesson.world.tuning import LessonTuning


class Role(StrEnum):
    """Each is named as its table in the tuning file is."""

    PAIR = "pair"
    MALFOY = "malfoy"
    CRONY = "cronies"
    STUDENT = "students"
    SNAPE = "snape"


class House(StrEnum):
    """Also the two sides: the pair for Gryffindor; Malfoy, Crabbe and Goyle for Slytherin."""

    GRYFFINDOR = auto()
    SLYTHERIN = auto()


# L3: the role and the house that each symbol on a map stands for.
PARTS: dict[str, tuple[Role, House | None]] = {
    symbol.PAIR: (Role.PAIR, House.GRYFFINDOR),
    symbol.MALFOY: (Role.MALFOY, House.SLYTHERIN),
    symbol.CRONY: (Role.CRONY, House.SLYTHERIN),
    symbol.GRYFFINDOR: (Role.STUDENT, House.GRYFFINDOR),
    symbol.SLYTHERIN: (Role.STUDENT, House.SLYTHERIN),
    symbol.SNAPE: (Role.SNAPE, None),
}


@frozen
class Span:
    """A stretch of game time, from the tick `start` up to the tick `end`."""

    start: int
    end: int

    def share(self, tick: float) -> float:
        """How much of it has passed at a tick, from 0 to 1."""
        if tick >= self.end:
            return 1
        return 0 if tick <= self.start else (tick - self.start) / (self.end - self.start)


@frozen
class WindUp:
    """A raised cauldron (L21). The pour can come at any tick from `end` on, but no sooner."""

    target: str
    start: int
    end: int


@frozen
class Brew:
    """What a cauldron holds."""

    formula: str
    timer: Span | None = None  # it reacts when this ends
    # The sides that have watched it all along, and so know which it is and when it reacts (L7).
    followed_by: tuple[House, ...] = ()


@define(kw_only=True, eq=False)
class Wizard(Actor):
    role: Role
    house: House | None = None
    brew: Brew | None = None
    covered: bool = False
    covering: Span | None = None
    cooldown: Span | None = None  # from the last action until the next is allowed
    scolding: Span | None = None
    facing: Cell | None = None  # Snape's
    # Stands where it means to act, so a housemate who wants the cell must wait for a turn (L5).
    claims_cell: bool = False
    blocked_since: int | None = None

    # What the computer's wizards have in mind.
    resting_until: int = 0
    reading: Span | None = None
    studied: int | None = None  # the action after which Malfoy last read, by its tick
    pages_read: list[str] = Factory(list)  # what he held each time, or "" for nothing
    making_way_until: int = 0
    wind_up: WindUp | None = None
    foiled_by: list[str] = Factory(list)  # the last two stages that a crony's load could not harm
    shunned: list[str] = Factory(list)  # those whose cauldrons would explode if it dumped there
    # For one of the pair: the container that it last stood by, and so may be brewing from.
    last_shelf: str | None = None

    @property
    def holds(self) -> str | None:
        return self.brew.formula if self.brew else None

    @property
    def ready_at(self) -> int:
        """The first tick on which it may act (L8)."""
        return self.cooldown.end if self.cooldown else 0

    @property
    def free_at(self) -> int:
        """The first tick on which it may move or cover (L18)."""
        return self.scolding.end if self.scolding else 0

    def uncover(self) -> None:
        self.covered, self.covering = False, None


@define(kw_only=True, eq=False)
class Lesson(World[Wizard]):
    level: Level
    tuning: LessonTuning
    wizards: list[Wizard]
    winner: str | None = None  # whoever first showed the target

    room: Room = field(init=False)
    analysis: RecipeAnalysis = field(init=False)
    named: dict[str, Wizard] = field(init=False)
    sides: dict[House, list[Wizard]] = field(init=False)
    next_reaction: int = field(init=False)  # no timer ends before this tick
    bystander_views: dict[str, Any] = field(init=False, factory=dict)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.room = room_of(self.level.rows)
        self.analysis = RecipeAnalysis(self.level.chemistry)
        self.named = {wizard.name: wizard for wizard in self.wizards}
        for contradiction in self._contradictions():
            raise WrongValueError(contradiction)
        players = [it for it in self.wizards if it.role not in (Role.STUDENT, Role.SNAPE)]
        self.sides = {house: [it for it in players if it.house is house] for house in House}
        self.find_next_reaction()

    def actors(self) -> Iterable[Wizard]:
        return self.wizards

    def key_of(self, actor: Wizard) -> str:
        return f"wizards[{self.wizards.index(actor) + 1}]"

    def present(self, side: House) -> list[Wizard]:
        """Those of a side who are not in hospital."""
        return [wizard for wizard in self.sides[side] if wizard.at is not None]

    def span(self, ticks: int) -> Span:
        return Span(self.tick, self.tick + ticks)

    def find_next_reaction(self) -> None:
        ends = (it.brew.timer.end for it in self.wizards if it.brew and it.brew.timer)
        self.next_reaction = min(ends, default=NEVER)

    def _contradictions(self) -> Iterator[Message]:
        starts = self.level.starts()
        cast = [(name, *PARTS[self.level.rows[y][x]]) for name, (x, y) in starts.items()]
        if [(it.name, it.role, it.house) for it in self.wizards] != cast:
            yield say("lesson.save.cast")
        if any(name not in self.named for name in ("harry", "hermione", "malfoy", "snape")):
            yield say("lesson.save.cast")
        if self.winner is not None and self.winner not in self.named:
            yield say("lesson.save.cast")
        for number, wizard in enumerate(self.wizards):
            if not self._stands_well(wizard):
                yield say("lesson.save.place", who=wizard.name)
            if not self._holds_well(wizard):
                yield say("lesson.save.cauldron", who=wizard.name)
            if wizard.number != number or not self._minds_well(wizard):
                yield say("lesson.save.wizard", who=wizard.name)

    def _stands_well(self, wizard: Wizard) -> bool:
        if wizard.at is None:
            return wizard.role is not Role.SNAPE
        cells = [wizard.at, wizard.came_from or wizard.at, *wizard.route]
        return self.occupants[wizard.at] is wizard and self.room.floor.issuperset(cells)

    def _holds_well(self, wizard: Wizard) -> bool:
        if wizard.brew is None:
            return True
        chemistry = self.level.chemistry
        if wizard.at is None or wizard.role is Role.SNAPE or wizard.brew.formula not in chemistry:
            return False
        it = chemistry[wizard.brew.formula]
        return not it.goes_off and (it.after is None) == (wizard.brew.timer is None)

    def _minds_well(self, wizard: Wizard) -> bool:
        return (
            wizard.yours == (wizard.role is Role.PAIR)
            and (wizard.facing in DIRECTIONS) == (wizard.role is Role.SNAPE)
            and (wizard.wind_up is None or wizard.wind_up.target in self.named)
            and all(it in self.level.chemistry for it in wizard.foiled_by)
            and all(self._could_be_queued(job.order, wizard) for job in wizard.jobs)
        )

    def _could_be_queued(self, order: Order, wizard: Wizard) -> bool:
        match order.do:
            case "move":
                return order.to in self.room.floor
            case "add":
                return order.target in self.room.marks.values()
            case "pour":
                return order.target in self.named.keys() - {wizard.name, "snape"}
        return True
