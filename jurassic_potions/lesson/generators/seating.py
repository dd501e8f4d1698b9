"""Seats everybody so that neither side is the better placed."""

from collections.abc import Sequence

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.routes import flood
from jurassic_potions.lesson.generators.draws import DeadEndError, one, some
from jurassic_potions.lesson.world.level import CRONY, GRYFFINDOR, MALFOY, PAIR, SLYTHERIN, SNAPE
from jurassic_potions.lesson.world.room import Room

_OPEN_SHARE = 0.7  # of the floor round the most open cell, that a side must have round its start


def seat(
    chance: Chance, room: Room, first_jars: Sequence[str], students: int, apart: int
) -> dict[Cell, str]:
    """Choose the starting cells, and return each with its symbol.

    Malfoy is as many steps as the nearer of the pair from each of `first_jars`, and from Snape.
    """
    seats = chance.shuffled(sorted(filter(room.is_roomy, room.floor)))
    # A side that began in a nook could be penned in before it had moved.
    openness = {cell: len(room.floor.intersection(room.within(cell, 2))) for cell in seats}
    enough = _OPEN_SHARE * max(openness.values())
    in_the_open = [cell for cell in seats if openness[cell] >= enough]
    pair, malfoy = _fair_starts(room, in_the_open, first_jars, apart)
    taken = dict.fromkeys(pair, PAIR) | {malfoy: MALFOY}
    taken |= dict.fromkeys(some(chance, room.beside(malfoy), 2), CRONY)

    def free() -> list[Cell]:
        crowded = {cell for place in taken for cell in (place, *room.beside(place))}
        return [cell for cell in seats if cell not in crowded]

    from_pair, from_malfoy = flood(room.costs, pair), flood(room.costs, [malfoy])
    taken[one(chance, (cell for cell in free() if from_pair[cell] == from_malfoy[cell]))] = SNAPE
    for n in range(students):
        taken[one(chance, free())] = SLYTHERIN if n % 2 else GRYFFINDOR
    return taken


def _fair_starts(
    room: Room, seats: Sequence[Cell], marks: Sequence[str], apart: int
) -> tuple[tuple[Cell, Cell], Cell]:
    floods = [flood(room.costs, room.serving(mark)) for mark in marks]
    steps = {cell: tuple(field.item(cell) for field in floods) for cell in seats}
    for x, y in seats:
        if (x + 1, y) in steps:
            pair = (x, y), (x + 1, y)
            nearer = tuple(map(min, steps[x, y], steps[x + 1, y]))
            for cell in seats:
                if steps[cell] == nearer and all(distance(cell, mate) >= apart for mate in pair):
                    return pair, cell
    raise DeadEndError
