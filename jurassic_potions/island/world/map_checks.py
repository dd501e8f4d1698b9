"""What must be true of a saved island's maps before anything can be worked out from them."""

from jurassic_potions.engine.grid import size_of
from jurassic_potions.files.maps import LONGEST_SIDE
from jurassic_potions.island.world.terrain import BASE, SYMBOLS, UNKNOWN


def is_a_map(rows: list[str]) -> bool:
    used = set("".join(rows))
    rectangle = len({len(row) for row in rows}) == 1
    return rectangle and BASE in used <= set(SYMBOLS) and max(size_of(rows)) <= LONGEST_SIDE


def agrees(known: list[str], rows: list[str]) -> bool:
    if list(map(len, known)) != list(map(len, rows)):
        return False
    pairs = zip("".join(known), "".join(rows), strict=True)
    return all(believed in (UNKNOWN, real) for believed, real in pairs)
