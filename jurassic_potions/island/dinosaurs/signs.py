"""The signs that dinosaurs leave out of sight: tracks, broken trees and calls (I31)."""

from itertools import islice, pairwise

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import Search, gap_squared
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FOREST, RIVER
from jurassic_potions.island.world.units import Dinosaur, Mood, Sign, SignKind, State

_ORIGINS = 3  # drawn for an old trail, of which the nearest to the base is taken
_LONGEST_SEARCH = 900  # cells that are looked through for one
_SILENT = (Mood.ASLEEP, Mood.DRUGGED, Mood.DAZED)


def leave_track(world: Island, dinosaur: Dinosaur) -> None:
    """Leave a trace of an unwatched dinosaur's step: ferns that shake nearby, or else a track."""
    if not world.level.signs or dinosaur.watched or not dinosaur.came_from:
        return
    tuning, here = world.tuning.signs, dinosaur.cell
    if world.visibility.has_ferns(here) and world.party_by_place.near(here, tuning.swish_cells):
        fog.give_away(world, dinosaur)
    else:
        _lay_track(world, dinosaur, dinosaur.came_from, here, tuning.track_seconds)


def lay_old_trails(world: Island) -> None:
    """Lay the trail by which each dinosaur came to its haunt. Its far end fades first."""
    for dinosaur in world.dinosaurs_in(State.FREE) if world.level.signs else ():
        way = _way_it_came(world, dinosaur)
        for number, (cell, onward) in enumerate(pairwise(way), 1):
            seconds = world.tuning.signs.trail_seconds * (1 + number / len(way)) / 2
            _lay_track(world, dinosaur, cell, onward, seconds)


def _way_it_came(world: Island, dinosaur: Dinosaur) -> list[Cell]:
    here, most, ground = dinosaur.cell, world.tuning.signs.trail_steps, dinosaur.tuning.speed.ticks
    search = Search(
        [here], lambda cell: world.terrain(cell) in ground and distance(cell, here) <= most
    )
    cells = list(islice(search, _LONGEST_SEARCH))
    if not cells:
        return []
    origins = [dinosaur.chance.pick(cells[len(cells) // 2 :]) for _ in range(_ORIGINS)]
    origin = min(origins, key=lambda cell: gap_squared(cell, world.base[0]))
    return [here, *search.route_to(origin)[:most]][::-1]


def _lay_track(world: Island, dinosaur: Dinosaur, at: Cell, onward: Cell, seconds: float) -> None:
    if (terrain := world.terrain(at)) == RIVER:
        return
    track = Sign(
        kind=SignKind.BROKEN_TREES if terrain == FOREST else SignKind.TRACKS,
        species=dinosaur.kind,
        at=at,
        heading=(_sign_of(onward[0] - at[0]), _sign_of(onward[1] - at[1])),
        radius=0,
        tick=world.tick,
        until=world.tick + ticks(seconds),
    )
    if at in world.visibility:
        fog.notice(world, dinosaur, track)
    else:
        dinosaur.tracks = [*(old for old in dinosaur.tracks if old.at != at), track]


def _sign_of(cells: int) -> int:
    return (cells > 0) - (cells < 0)


def fade_and_call(world: Island) -> None:
    """Drop the signs that have faded, and let dinosaurs call. Call it on each whole second."""
    for dinosaur in world.dinosaurs if world.level.signs else ():
        dinosaur.tracks = [track for track in dinosaur.tracks if world.tick < track.until]
        dinosaur.signs = [sign for sign in dinosaur.signs if world.tick < sign.until]
        may_call = dinosaur.state is State.FREE and not dinosaur.watched
        if may_call and dinosaur.chance.happens(1 / world.tuning.signs.call_seconds):
            _call(world, dinosaur)


def _call(world: Island, dinosaur: Dinosaur) -> None:
    """Let people and detectors hear roughly where a dinosaur is. An engine drowns a call."""
    tuning, here = world.tuning.signs, dinosaur.cell
    near = world.party_by_place.near(here, tuning.call_cells)
    is_heard = any(member.tuning.is_person for member in near)
    is_heard |= bool(world.detectors_by_place.near(here, tuning.call_cells))
    if is_heard:
        be_heard(world, dinosaur)


def be_heard(world: Island, dinosaur: Dinosaur) -> None:
    """Show the player roughly where a dinosaur is, unless it is in no state to call."""
    if dinosaur.mood in _SILENT:
        return
    tuning, here = world.tuning.signs, dinosaur.cell
    spread = tuning.call_spread
    x, y = (
        min(max(0, along - spread + dinosaur.chance.below(2 * spread + 1)), side - 1)
        for along, side in zip(here, world.size, strict=True)
    )
    call = Sign(
        kind=SignKind.CALL,
        species=dinosaur.kind,
        at=(x, y),
        heading=(0, 0),
        radius=spread,
        tick=world.tick,
        until=world.tick + ticks(tuning.track_seconds),
    )
    fog.notice(world, dinosaur, call)
