"""Finds where a saved expedition contradicts itself, so that it is refused and never played."""

from collections.abc import Iterable, Iterator

from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.order_checks import fault_in_form
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.island.abilities.cargo import SUPPLIES
from jurassic_potions.island.abilities.table import ABILITIES, VERBS
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import LAND, OPEN_GROUND
from jurassic_potions.island.world.traits import Contradiction
from jurassic_potions.island.world.units import Dinosaur, Member, State


def contradictions(world: Island) -> Iterator[tuple[str, Message]]:
    """The keys of the world's table that cannot be right."""
    for key in _keys_at_fault(world):
        yield key, say("value.contradiction")


def _keys_at_fault(world: Island) -> Iterator[str]:
    if len(world.actors()) > 2 * MOST_ACTORS:  # a level's own, and a party from the shop
        yield "party"
    cells = world.detectors
    if len(set(cells)) < len(cells) or any(world.terrain(cell) not in LAND for cell in cells):
        yield "detectors"
    yield from (f"{world.key_of(unit)}.{field}" for unit, field in _in_units(world))
    yield from _in_the_twist(world)
    if any(it.potion not in world.tuning.potions for it in world.clouds):
        yield "clouds"
    delivered = [it.name for it in world.dinosaurs if it.state is State.DELIVERED]
    if sorted(delivered) != sorted(world.delivered):
        yield "delivered"


def _in_the_twist(world: Island) -> Iterator[str]:
    twist = world.level.twist
    cells = twist.cells if twist else ()
    if not _on_the_board(world, cells):
        yield "level.twist"
    if any(
        world.terrain(it.at) not in LAND or it.was not in [*OPEN_GROUND] for it in world.flooded
    ):
        yield "flooded"
    if len(world.filmers) > len(cells):
        yield "filmers"
    for it in world.filmers:
        is_placed = not it.at or (world.occupants[it.at] is it and not it.has_left)
        if not (is_placed and _on_the_board(world, it.route)) or it.yours or it.jobs:
            yield world.key_of(it)


def _in_units(world: Island) -> Iterator[Contradiction]:
    for unit in world.units():
        if unit.at and (world.terrain(unit.at) not in LAND or world.occupants[unit.at] is not unit):
            yield unit, "at"
        sound = _of_member(world, unit) if isinstance(unit, Member) else _of_dinosaur(world, unit)
        yield from ((unit, field) for field, is_sound in sound.items() if not is_sound)
    for ability in ABILITIES:
        yield from ability.contradictions(world)


def _on_the_board(world: Island, cells: Iterable[Cell | None]) -> bool:
    return all(cell is None or on_board(cell, world.size) for cell in cells)


def _is_well_formed(order: Order) -> bool:
    return not fault_in_form(order, VERBS) and order.cargo in (None, *SUPPLIES)


def _of_member(world: Island, it: Member) -> dict[str, bool]:
    detour = it.detour
    return {
        "yours": it.yours,
        "at": it.at is not None or not (it.is_machine or it.jobs),
        "route": _on_the_board(world, it.route),
        "alarms": all(name in world.herd for name in it.alarms),
        "last_errand": not it.last_errand or _is_well_formed(it.last_errand.order),
        "potions": set(it.potions) <= world.tuning.potions.keys(),
        "post": _on_the_board(world, [it.post]),
        "detour": not detour
        or (detour.for_whom in world.members and _on_the_board(world, detour.route)),
    }


def _of_dinosaur(world: Island, it: Dinosaur) -> dict[str, bool]:
    return {
        "yours": not it.yours,
        "jobs": not it.jobs,
        "state": (it.at is not None) == (it.state in (State.FREE, State.HELD))
        and (it.state is not State.HIDDEN or bool(world.level.twist and not it.last_seen)),
        "last_seen": (not it.watched or it.last_seen == it.at is not None)
        and _on_the_board(world, [it.last_seen]),
        "heard_near": _on_the_board(world, [it.heard_near]),
        "haunt": _on_the_board(world, [it.haunt]),
        "goal": _on_the_board(world, [it.goal]),
        "route": _on_the_board(world, it.route),
    }
