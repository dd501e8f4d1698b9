"""A lesson as its level file gives it: the room, the pace and the chemistry (L26)."""

from collections.abc import Collection
from enum import StrEnum, auto
from functools import cached_property
from itertools import count
from typing import Annotated

from attrs import Factory, frozen

from jurassic_potions.engine.grid import Cell, size_of, symbols
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.maps import MapRow, map_problems
from jurassic_potions.files.schema import Between, MostEntries, WrongValueError
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.chemistry.substances import LARGEST_NUMBER, MARKS, Chemistry, Turns
from jurassic_potions.lesson.world.tuning import LessonTuning
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.deadlines import clock_ticks
from jurassic_potions.scenario.level_notes import LevelNotes

WALL = "#"
FLOOR = " "
SINK = "~"
PAIR = "@"
SNAPE = "!"
MALFOY = "&"
CRONY = "%"
GRYFFINDOR = "+"
SLYTHERIN = "*"

PAIR_NAMES = ("harry", "hermione")

# Who each symbol stands for, in reading order.
CAST = {
    PAIR: PAIR_NAMES,
    SNAPE: ("snape",),
    MALFOY: ("malfoy",),
    CRONY: ("crabbe", "goyle"),
}
WIZARDS = "".join(CAST) + GRYFFINDOR + SLYTHERIN
WALKABLE = FLOOR + WIZARDS
ROOM_SYMBOLS = WALL + SINK + WALKABLE  # every other symbol is the mark of a container

MOST_PRIZES = 100  # potions with points; a bot weighs them all at every choice
LONGEST_BLACKBOARD = 1000  # entries in a level's own order of potions
MOST_FOR_KEEPS = 8  # potions, as they are all on the blackboard at once

ClassSeconds = Annotated[float, Between(1, 360_000)]


class Look(StrEnum):
    """The families of rooms, which the window draws each in its own way."""

    BENCHES = auto()
    ROTUNDA = auto()
    CHAMBERS = auto()
    CRYPT = auto()
    ALCOVES = auto()
    HOLD = auto()


@frozen
class Prize:
    """A potion that may go up on a class's blackboard (L29)."""

    name: str
    points: Annotated[int, Between(1, LARGEST_NUMBER)]
    turns: Turns | None = None  # for which it stays up, if not the tuning's
    key: str = ""  # what it is known by outside the lesson, if it is for keeps (L35)


PotionOrder = Annotated[
    tuple[str, ...], MostEntries(LONGEST_BLACKBOARD, "level.blackboard_too_long")
]


def fault_in_prizes(prizes: Collection[Prize]) -> Message | None:
    if len(prizes) > MOST_PRIZES:
        return say("level.too_many_prizes", most=MOST_PRIZES)
    keys = {prize.key for prize in prizes if prize.key}
    is_sound = not keys or len(keys) == len(prizes) <= MOST_FOR_KEEPS
    return None if is_sound else say("level.bad_keys", most=MOST_FOR_KEEPS)


@frozen
class LessonLevel(LevelNotes):
    name: str  # empty if the file gives none
    rows: tuple[str, ...]  # the map as written, with everyone at their starting place
    speed: Annotated[int, Between(1, LARGEST_NUMBER)]  # cells a turn
    chemistry: Chemistry
    # A level with prizes is a full class. Its chemistry's target is then merely the first of them.
    prizes: dict[str, Prize] = Factory(dict)  # by formula
    blackboard: PotionOrder = ()  # those that go up first, in this order
    look: Look | None = None  # it has no effect on play
    seconds: ClassSeconds | None = None  # until the bell, if not the tuning's minutes

    def __attrs_post_init__(self) -> None:
        known = ROOM_SYMBOLS + "".join(self.chemistry.ingredients)
        for problem in map_problems(Source("", ""), [MapRow(row) for row in self.rows], known):
            raise WrongValueError(problem.message)
        for formula in (*self.prizes, *self.blackboard):
            if formula not in self.prizes or formula not in self.chemistry.substances:
                raise WrongValueError(say("level.unknown_substance", formula=formula))
        if fault := fault_in_prizes(self.prizes.values()):
            raise WrongValueError(fault)

    @cached_property
    def is_for_keeps(self) -> bool:
        """Say whether the potions all go up at once, each for whoever hands in most (L35)."""
        return any(prize.key for prize in self.prizes.values())

    def usual_stars(self, time: float) -> tuple[When, ...]:
        """List a class's stars: for a lead of one potion, and of two. For keeps there are none."""
        if not self.prizes:
            return super().usual_stars(time)
        dearest = max(prize.points for prize in self.prizes.values())
        return () if self.is_for_keeps else (When(lead=dearest), When(lead=2 * dearest))

    def bell_tick(self, tuning: LessonTuning) -> int:
        """Return the tick on which a full class is over."""
        return clock_ticks(self, self.seconds or tuning.full_class.minutes * 60, tuning.rules.time)

    @property
    def wanted_potions(self) -> tuple[str, ...]:
        """Return all that Snape may ask for."""
        return tuple(self.prizes) or (self.chemistry.target,)

    @property
    def terrains(self) -> str:
        """Return the symbols that a trigger may lay down."""
        return FLOOR + WALL + SINK + "".join(self.chemistry.ingredients)

    @cached_property
    def terrain_to_come(self) -> dict[str, set[Cell]]:
        """Map each symbol that the triggers lay down to the cells that may get it."""
        cells: dict[str, set[Cell]] = {}
        for change in {trigger.terrain for trigger in self.trigger if trigger.terrain}:
            cells.setdefault(change.to, set()).update(change.covered(size_of(self.rows)))
        return cells

    def rows_with(self, symbol: str) -> tuple[str, ...]:
        """Return the map as it is once the triggers have laid down all of one symbol."""
        cells = self.terrain_to_come.get(symbol, ())
        return tuple(
            "".join(symbol if (x, y) in cells else old for x, old in enumerate(row))
            for y, row in enumerate(self.rows)
        )

    def containers(self) -> dict[str, list[Cell]]:
        """Return where each ingredient that has a container is kept, by mark."""
        found: dict[str, list[Cell]] = {}
        for cell, symbol in symbols(self.rows):
            if symbol in MARKS:
                found.setdefault(symbol, []).append(cell)
        return found

    def starts(self) -> dict[str, Cell]:
        """Return where every wizard starts, by name, in reading order."""
        names = {symbol: iter(cast) for symbol, cast in CAST.items()}
        students = (f"student-{n}" for n in count(1))
        return {
            next(names.get(symbol, students), None) or next(students): cell
            for cell, symbol in symbols(self.rows)
            if symbol in WIZARDS
        }
