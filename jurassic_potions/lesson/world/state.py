"""A lesson as it stands, which is all that a save holds."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any

from attrs import Factory, define, evolve, field, frozen

from jurassic_potions.engine.clock import NEVER, stretched
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.setbacks import Loss, Trouble
from jurassic_potions.engine.world import Actor
from jurassic_potions.files.schema import WrongValueError
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.world import level as symbol
from jurassic_potions.lesson.world.contest import Contest
from jurassic_potions.lesson.world.level import LessonLevel
from jurassic_potions.lesson.world.room import Room, room_of
from jurassic_potions.lesson.world.tuning import LessonTuning
from jurassic_potions.scenario.conditions import YOURS
from jurassic_potions.scenario.world import ScenarioWorld


class Role(StrEnum):
    """A wizard's part in the lesson. Each is named as its table in the tuning file is."""

    PAIR = "pair"
    MALFOY = "malfoy"
    CRONY = "cronies"
    STUDENT = "students"
    SNAPE = "snape"


class House(StrEnum):
    """A house, and so a side: the pair for Gryffindor; Malfoy, Crabbe and Goyle for Slytherin."""

    GRYFFINDOR = auto()
    SLYTHERIN = auto()


class Ploy(StrEnum):
    """A trick that a crony is plainly up to (L21)."""

    AMBUSH = auto()  # he makes for a place on his victim's way
    FEINT = auto()  # he has only pretended to give up, and comes again with no rest
    PINCER = auto()  # he and the other both go for one student


# L3: the role and the house that each symbol on a map stands for.
PARTS: dict[str, tuple[Role, House | None]] = {
    symbol.PAIR: (Role.PAIR, House.GRYFFINDOR),
    symbol.MALFOY: (Role.MALFOY, House.SLYTHERIN),
    symbol.CRONY: (Role.CRONY, House.SLYTHERIN),
    symbol.GRYFFINDOR: (Role.STUDENT, House.GRYFFINDOR),
    symbol.SLYTHERIN: (Role.STUDENT, House.SLYTHERIN),
    symbol.SNAPE: (Role.SNAPE, None),
}

_GROUPS_BY_ROLE = {Role.PAIR: (YOURS, "pair"), Role.CRONY: ("cronies",), Role.STUDENT: ("student",)}
GROUPS = (*(group for groups in _GROUPS_BY_ROLE.values() for group in groups), *map(str, House))


def labels(name: str, role: Role, house: House | None) -> list[str]:
    """List what a goal or a trigger may call a wizard."""
    houses = [str(house)] if house else []
    return [name, *_GROUPS_BY_ROLE.get(role, ()), *houses]


@frozen
class Span:
    """A stretch of game time, from the tick `start` up to the tick `end`."""

    start: int
    end: int

    def share(self, tick: float) -> float:
        """Return how much of the span has passed at a tick, from 0 to 1."""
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
    """The contents of a cauldron."""

    formula: str
    timer: Span | None = None  # it reacts when this ends
    # The sides that have watched it all along, and so know which it is and when it reacts (L7).
    followed_by: tuple[House, ...] = ()


@frozen
class Progress:
    """Malfoy's progress with the recipe, as it seems to the pair (L7)."""

    steps: int  # those that are done
    since: int  # the tick on which the last of them seemed to be
    ruined: bool = False  # his brew has been seen to be off the recipe, and he has it still


@define(kw_only=True, eq=False)
class Wizard(Actor):
    role: Role
    house: House | None = None
    brew: Brew | None = None
    covered: bool = False
    covered_at: int = 0  # when the lid last went on
    covering: Span | None = None
    cooldown: Span | None = None  # from the last action until the next is allowed
    scolding: Span | None = None
    facing: Cell | None = None  # Snape's
    back_at: int | None = None  # from hospital, in a full class
    spawn_cell: Cell | None = None  # where a trigger put it, if it is not on the level's map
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
    ploy: Ploy | None = None
    foiled_by: list[str] = Factory(list)  # the last two stages that a crony's load could not harm
    shunned: list[str] = Factory(list)  # those whose cauldrons would explode if it dumped there
    # For one of the pair: the container that it last stood by, and so may be brewing from.
    last_shelf: str | None = None

    # For one of the pair. The first two are the numbers of `brew` orders (L38).
    brew_is_for: int | None = None  # it stops if this brew is ruined
    called_for: int | None = None  # the partner's, with which this one is helping
    began_at: int | None = None  # the work on a brew that is on its way to a wanted potion
    spell: Trouble | None = None  # a time in which this one gets nothing done (L41)

    @property
    def is_out(self) -> bool:
        return self.at is None and self.back_at is None

    @property
    def holds(self) -> str | None:
        return self.brew.formula if self.brew else None

    @property
    def ready_at(self) -> int:
        """Return the first tick on which it may act (L8)."""
        return self.cooldown.end if self.cooldown else 0

    @property
    def free_at(self) -> int:
        """Return the first tick on which it may move or cover (L18)."""
        return self.scolding.end if self.scolding else 0

    def is_attacking(self, student: "Wizard") -> bool:
        return self.wind_up is not None and self.wind_up.target == student.name

    def stretch(self, now: int, ratio: float) -> None:
        super().stretch(now, ratio)
        has_studied = self.studied == self.ready_at
        for name in ("covering", "cooldown", "reading", "wind_up"):
            if span := getattr(self, name):
                setattr(self, name, evolve(span, end=stretched(span.end, now, ratio)))
        self.studied = self.ready_at if has_studied else self.studied
        self.resting_until = stretched(self.resting_until, now, ratio)

    def uncover(self) -> None:
        self.covered, self.covering = False, None


@define(kw_only=True, eq=False)
class Lesson(ScenarioWorld[Wizard]):
    level: LessonLevel
    tuning: LessonTuning
    players_tuning: LessonTuning | None = None
    wizards: list[Wizard]
    rows: tuple[str, ...] | None = None  # the room without its cast, if a trigger has changed it
    winner: str | None = None  # whoever first showed the target
    malfoys_progress: Progress | None = None  # None if the pair have nothing to go by
    contest: Contest | None = None  # only in a full class
    malfoys_furthest: int = 0  # the most steps that he has seemed to have done
    losses: dict[str, Loss] = Factory(dict)  # the pair's, by kind (L41)
    remarks_made: dict[str, int] = Factory(dict)  # on each topic (L40)
    quiet_until: int = 0  # nobody makes a remark before this tick

    room: Room = field(init=False)
    analysis: RecipeAnalysis = field(init=False)
    named: dict[str, Wizard] = field(init=False)
    sides: dict[House, list[Wizard]] = field(init=False)
    next_reaction: int = field(init=False)  # no timer ends before this tick
    bystander_views: dict[str, Any] = field(init=False, factory=dict)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.rows is not None and not self._could_be_the_room(self.rows):
            raise WrongValueError(say("value.contradiction"), key="rows")
        self.set_bell()
        self.room = room_of(self.rows or self.level.rows)
        self.analysis = RecipeAnalysis(self.level.chemistry, self.level.wanted_potions)
        self.named = {wizard.name: wizard for wizard in self.wizards}
        self.sides = {house: [] for house in House}
        for wizard in self.wizards:
            if wizard.house and wizard.role not in (Role.STUDENT, Role.SNAPE):
                self.sides[wizard.house].append(wizard)
        self.find_next_reaction()

    def set_bell(self) -> None:
        if self.contest:
            self.contest.bell = self.level.bell_tick(self.tuning)

    def _could_be_the_room(self, rows: tuple[str, ...]) -> bool:
        has_its_shape = list(map(len, rows)) == list(map(len, self.level.rows))
        return has_its_shape and set("".join(rows)) <= set(self.level.terrains)

    def actors(self) -> Iterable[Wizard]:
        return self.wizards

    def labels_of(self, actor: Wizard) -> list[str]:
        return labels(actor.name, actor.role, actor.house)

    def measure(self, name: str) -> int:
        pair, contest = self.sides[House.GRYFFINDOR], self.contest
        match name:
            case "points" if contest:
                return contest.points(House.GRYFFINDOR)
            case "lead" if contest:
                return contest.points(House.GRYFFINDOR) - contest.points(House.SLYTHERIN)
            case "brewed" if contest:
                return contest.potions(House.GRYFFINDOR)
            case "brewed":
                return sum(student.name == self.winner for student in pair)
            case "lost":
                return sum(student.is_out for student in pair)
        return 0

    def key_of(self, actor: Wizard) -> str:
        return f"wizards[{self.wizards.index(actor) + 1}]"

    def present(self, side: House) -> list[Wizard]:
        """Return those of a side who are not in hospital."""
        return [wizard for wizard in self.sides[side] if wizard.at is not None]

    def free_floor_near(self, cell: Cell, *, through_walls: bool = False) -> Cell | None:
        """Find the nearest free floor: from a floor cell, only what can be walked to by default."""
        free = [other for other in self.room.floor if other not in self.occupants]
        if cell in self.room.floor and not through_walls:
            free = [other for other in free if self.room.leads_to(cell, [other])]
        return min(free, key=lambda other: (distance(other, cell), other), default=None)

    def span(self, ticks: int) -> Span:
        return Span(self.tick, self.tick + ticks)

    def find_next_reaction(self) -> None:
        brews = (wizard.brew for wizard in self.wizards if wizard.brew)
        ends = (brew.timer.end for brew in brews if brew.timer)
        self.next_reaction = min(ends, default=NEVER)
