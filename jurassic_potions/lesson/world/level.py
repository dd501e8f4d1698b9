"""A lesson as its level file gives it: the room, the pace and the chemistry (L26)."""

from itertools import count
from typing import Annotated

from attrs import frozen

from jurassic_potions.engine.grid import Cell, symbols
from jurassic_potions.files.level_notes import LevelNotes
from jurassic_potions.files.maps import Row, map_problems
from jurassic_potions.files.schema import Between, WrongValueError
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.chemistry.substances import LARGEST_NUMBER, MARKS, Chemistry

WALL = "#"
FLOOR = " "
PAIR = "@"
SNAPE = "!"
MALFOY = "&"
CRONY = "%"
GRYFFINDOR = "+"
SLYTHERIN = "*"

# Who each symbol stands for, in reading order.
CAST = {
    PAIR: ("harry", "hermione"),
    SNAPE: ("snape",),
    MALFOY: ("malfoy",),
    CRONY: ("crabbe", "goyle"),
}
WIZARDS = "".join(CAST) + GRYFFINDOR + SLYTHERIN
WALKABLE = FLOOR + WIZARDS
ROOM_SYMBOLS = WALL + WALKABLE  # every other symbol is the mark of a container


@frozen
class Level(LevelNotes):
    name: str  # empty if the file gives none
    rows: tuple[str, ...]  # the map as written, with everyone at their starting place
    speed: Annotated[int, Between(1, LARGEST_NUMBER)]  # cells a turn
    chemistry: Chemistry

    def __attrs_post_init__(self) -> None:
        known = ROOM_SYMBOLS + "".join(self.chemistry.ingredients)
        for problem in map_problems(Source("", ""), [Row(row) for row in self.rows], known):
            raise WrongValueError(problem.message)

    def containers(self) -> dict[str, list[Cell]]:
        """Where each ingredient that has a container is kept, by mark."""
        found: dict[str, list[Cell]] = {}
        for cell, symbol in symbols(self.rows):
            if symbol in MARKS:
                found.setdefault(symbol, []).append(cell)
        return found

    def starts(self) -> dict[str, Cell]:
        """Where every wizard starts, by name, in reading order."""
        names = {symbol: iter(cast) for symbol, cast in CAST.items()}
        students = (f"student-{n}" for n in count(1))
        return {
            next(names.get(symbol, students), None) or next(students): cell
            for cell, symbol in symbols(self.rows)
            if symbol in WIZARDS
        }
