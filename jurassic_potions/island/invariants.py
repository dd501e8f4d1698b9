"""Finds where a saved expedition contradicts itself, so that it is refused and never played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from jurassic_potions.engine.grid import Cell, beside, on_board, size_of
from jurassic_potions.files.maps import LONGEST_SIDE, MOST_ACTORS
from jurassic_potions.island.world.kinds import DINOSAURS, THE_BASE, WORKS, Cargo, Kind, State
from jurassic_potions.island.world.terrain import BASE, LAND, SYMBOLS, UNKNOWN
from jurassic_potions.island.world.units import Dinosaur, Member

if TYPE_CHECKING:
    from jurassic_potions.island.world.state import Island


def contradictions(world: Island) -> Iterator[str]:
    """The keys and units at fault. Each check relies on those before it, so take only the first."""
    if not _is_a_map(world.rows):
        yield "rows"
    if not _agrees(world.known, world.rows):
        yield "known"
    if not _is_a_cast(world):
        yield "party"
    cells = world.detectors
    if len(set(cells)) < len(cells) or not all(_on_land(world, cell) for cell in cells):
        yield "detectors"
    for unit in world.actors():
        if unit.at and (not _on_land(world, unit.at) or world.occupants[unit.at] is not unit):
            yield unit.name
    yield from (it.name for it in world.party if not _member_is_sound(world, it))
    yield from (it.name for it in world.dinosaurs if not _dinosaur_is_sound(world, it))
    delivered = [it.name for it in world.dinosaurs if it.state is State.DELIVERED]
    if sorted(delivered) != sorted(world.delivered):
        yield "delivered"


def _is_a_map(rows: list[str]) -> bool:
    used = set("".join(rows))
    rectangle = len({len(row) for row in rows}) == 1
    return rectangle and BASE in used <= set(SYMBOLS) and max(size_of(rows)) <= LONGEST_SIDE


def _agrees(known: list[str], rows: list[str]) -> bool:
    if list(map(len, known)) != list(map(len, rows)):
        return False
    pairs = zip("".join(known), "".join(rows), strict=True)
    return all(believed in (UNKNOWN, real) for believed, real in pairs)


def _is_a_cast(world: Island) -> bool:
    units = world.actors()
    return (
        len({it.name for it in units}) == len({it.number for it in units}) == len(units)
        and len(units) <= 2 * MOST_ACTORS  # a level's own, and a party from the shop
        and Counter(it.kind for it in world.party)[Kind.LEADER] == 1
    )


def _on_land(world: Island, cell: Cell) -> bool:
    return on_board(cell, size_of(world.rows)) and world.rows[cell[1]][cell[0]] in LAND


def _on_the_board(world: Island, *cells: Cell | None) -> bool:
    return all(cell is None or on_board(cell, size_of(world.rows)) for cell in cells)


def _member_is_sound(world: Island, it: Member) -> bool:
    detour = it.detour
    held = world.herd.get(it.holds or "")
    return (
        it.yours
        and it.kind not in DINOSAURS
        and (it.at is not None or not (it.is_machine or it.jobs))
        and (it.cargo is None) == (it.load == 0)
        and (it.cargo is None or it.kind is Kind.TRANSPORTER)
        and len(it.aboard) == it.carrying(Cargo.DINOSAURS)
        and all(name in world.herd and world.herd[name].at is None for name in it.aboard)
        and (it.holds is None or (held is not None and held.state is State.HELD))
        and (it.work is None or it.kind in WORKS)
        and (detour is None or detour.for_whom in world.members)
        and _on_the_board(world, it.post, *it.route, *(detour.route if detour else ()))
        and all(_is_a_name(world, job.order.target) for job in it.jobs)
    )


def _is_a_name(world: Island, name: str | None) -> bool:
    return name in (None, THE_BASE) or name in world.members or name in world.herd


def _dinosaur_is_sound(world: Island, it: Dinosaur) -> bool:
    holders = world.holders(it)
    carriers = sum(member.aboard.count(it.name) for member in world.party)
    return (
        it.kind in DINOSAURS
        and not (it.yours or it.jobs)
        and (it.at is not None) == (it.state in (State.FREE, State.HELD))
        and len(holders) == (2 if it.state is State.HELD else 0)
        and all(holder.kind is Kind.CATCHER and beside(holder.cell, it.cell) for holder in holders)
        and carriers == (it.state is State.CARRIED)
        and (not it.watched or it.last_seen == it.at is not None)
        and _on_the_board(world, it.haunt, it.goal, it.last_seen, *it.route)
    )
