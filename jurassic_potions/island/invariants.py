"""Checks that refuse a saved expedition which contradicts itself, so that it is never played."""

from collections import Counter
from collections.abc import Iterable, Iterator

from jurassic_potions.engine.grid import Cell, on_board, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.order_checks import fault_in_form
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.maps import LONGEST_SIDE, MOST_ACTORS
from jurassic_potions.island.abilities.cargo import SUPPLIES
from jurassic_potions.island.abilities.table import ABILITIES, VERBS
from jurassic_potions.island.levels.scenario_facts import facts_of
from jurassic_potions.island.world.geometry import STEPS
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import LAND, OPEN_GROUND, is_a_map
from jurassic_potions.island.world.traits import Contradiction
from jurassic_potions.island.world.tuning import MOST_CAGES
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.island.world.units import (
    ASHORE,
    HANDS_FULL,
    RIVAL,
    Dinosaur,
    Member,
    Mood,
    Sign,
    State,
)
from jurassic_potions.scenario import checks


def contradictions(world: Island) -> Iterator[tuple[str, Message]]:
    """List the keys of the world's table that cannot be right."""
    for key in _keys_at_fault(world):
        yield key, say("value.contradiction")
    if (world.level.goal or world.level.trigger) and _has_its_levels_map(world):
        for key, why in checks.faults(world.level, facts_of(world.level, world.tuning)):
            yield f"level.{key}", why


def _has_its_levels_map(world: Island) -> bool:
    return is_a_map(list(world.level.rows)) and size_of(world.level.rows) == world.size


def _keys_at_fault(world: Island) -> Iterator[str]:
    if len(world.units()) > 2 * MOST_ACTORS:  # a level's own, and a party from the shop
        yield "party"
    cells = world.detectors
    if len(set(cells)) < len(cells) or any(world.terrain(cell) not in LAND for cell in cells):
        yield "detectors"
    yield from (f"{world.key_of(unit)}.{field}" for unit, field in _in_units(world))
    yield from _in_the_twists(world)
    yield from _in_the_rival(world)
    if world.finds and not (_has_its_levels_map(world) and _on_the_board(world, world.finds)):
        yield "level.finds"
    if (world.level.goal or world.level.trigger) and not _has_its_levels_map(world):
        yield "level.rows"
    yield from (f"progress.{key}" for key in world.progress if key not in world.script)
    if any(cloud.potion not in world.tuning.potions for cloud in world.clouds):
        yield "clouds"
    delivered = [dinosaur.name for dinosaur in world.dinosaurs if dinosaur.state is State.DELIVERED]
    if sorted(delivered) != sorted(world.delivered):
        yield "delivered"


def _in_the_twists(world: Island) -> Iterator[str]:
    if world.level.twist and not _on_the_board(world, world.level.twist.cells):
        yield "level.twist"
    if not all(_on_the_board(world, twist.cells) for twist in world.twists):
        yield "twists"
    if any(
        world.terrain(flooded.at) not in LAND or flooded.was not in [*OPEN_GROUND]
        for flooded in world.flooded
    ):
        yield "flooded"
    beaches = Counter(
        {
            number: len(twist.cells)
            for number, twist in enumerate(world.twists)
            if twist.phase in (Phase.UNDER_WAY, Phase.OVER)
        }
    )
    if Counter(filmer.twist for filmer in world.filmers) - beaches:
        yield "filmers"
    for filmer in world.filmers:
        is_placed = not filmer.at or (world.occupants[filmer.at] is filmer and not filmer.has_left)
        if not (is_placed and _on_the_board(world, filmer.route)) or filmer.yours or filmer.jobs:
            yield world.key_of(filmer)


def _in_the_rival(world: Island) -> Iterator[str]:
    poacher, caged = world.poacher, [dinosaur.name for dinosaur in world.dinosaurs_in(State.CAGED)]
    roped = [free.name for free in world.dinosaurs_in(State.FREE) if free.mood is Mood.ROPED]
    if poacher is None:
        yield from ["poacher"] if caged or roped or world.level.rival else []
        return
    at, prints = poacher.at, [*poacher.tracks, *poacher.signs]
    sound = {
        "name": poacher.name == RIVAL and not (poacher.yours or poacher.jobs),
        "stage": (at is not None) == (poacher.stage in ASHORE) and bool(world.level.rival),
        "at": at is None or world.occupants[at] is poacher,
        "beach": on_board(poacher.beach, world.size),
        "route": _on_the_board(world, poacher.route),
        "last_seen": _on_the_board(world, [poacher.last_seen]),
        "signs": _are_signs_of(world, RIVAL, prints),
        "cages": len(poacher.caged) <= poacher.cages <= MOST_CAGES,
        "caged": sorted(poacher.caged) == sorted(caged),
        "quarry": roped in ([], [poacher.quarry] if poacher.stage in HANDS_FULL else []),
        "potions": {*poacher.potions, *poacher.doses} <= world.tuning.potions.keys(),
    }
    yield from (f"poacher.{field}" for field, is_sound in sound.items() if not is_sound)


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


def _of_member(world: Island, member: Member) -> dict[str, bool]:
    detour = member.detour
    return {
        "yours": member.yours,
        "at": member.at is not None or not (member.is_machine or member.jobs),
        "route": _on_the_board(world, member.route),
        "alarms": all(name in world.herd for name in member.alarms),
        "last_errand": not member.last_errand or _is_well_formed(member.last_errand.order),
        "potions": set(member.potions) <= world.tuning.potions.keys(),
        "post": _on_the_board(world, [member.post]),
        "detour": not detour
        or (detour.for_whom in world.members and _on_the_board(world, detour.route)),
    }


def _are_signs_of(world: Island, species: str, signs: list[Sign]) -> bool:
    return all(
        sign.species == species
        and on_board(sign.at, world.size)
        and sign.heading in ((0, 0), *STEPS)
        and on_board((sign.at[0] + sign.heading[0], sign.at[1] + sign.heading[1]), world.size)
        and 0 <= sign.radius <= LONGEST_SIDE
        and sign.tick <= sign.until
        for sign in signs
    )


def _of_dinosaur(world: Island, dinosaur: Dinosaur) -> dict[str, bool]:
    return {
        "yours": not dinosaur.yours,
        "jobs": not dinosaur.jobs,
        "state": (dinosaur.at is not None) == (dinosaur.state in (State.FREE, State.HELD))
        and (
            dinosaur.state is not State.HIDDEN
            or bool(world.level.all_twists and not dinosaur.last_seen)
        ),
        "last_seen": (not dinosaur.watched or dinosaur.last_seen == dinosaur.at is not None)
        and _on_the_board(world, [dinosaur.last_seen]),
        "known_haunt": _on_the_board(world, [dinosaur.known_haunt]),
        "dreaded": _on_the_board(world, dinosaur.dreaded),
        "signs": _are_signs_of(world, dinosaur.kind, dinosaur.signs),
        "tracks": _are_signs_of(world, dinosaur.kind, dinosaur.tracks),
        "heard_near": _on_the_board(world, [dinosaur.heard_near]),
        "haunt": _on_the_board(world, [dinosaur.haunt]),
        "goal": _on_the_board(world, [dinosaur.goal]),
        "route": _on_the_board(world, dinosaur.route),
    }
