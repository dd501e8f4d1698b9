"""What the party learns of the rival: his boot prints, and the noise of his catch (I36, T8)."""

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import RIVER
from jurassic_potions.island.world.units import HANDS_FULL, Poacher, Sign, SignKind, State


def step(world: Island, poacher: Poacher, cell: Cell, duration: int) -> None:
    """Take a step, which leaves a print unless he is cloaked."""
    here = poacher.cell
    is_in_sight = cell in world.visibility and not world.is_cloaked(poacher)
    world.step(poacher, cell, duration, seen=is_in_sight)
    if world.is_cloaked(poacher) or world.terrain(here) == RIVER:
        return
    track = Sign(
        kind=SignKind.TRACKS,
        species=poacher.name,
        at=here,
        heading=(cell[0] - here[0], cell[1] - here[1]),
        radius=0,
        tick=world.tick,
        until=world.tick + ticks(world.tuning.signs.track_seconds),
    )
    poacher.tracks.append(track)


def is_known_at_work(world: Island, poacher: Poacher) -> bool:
    """Tell whether the party knows that he has a catch. Only a cloak muffles its bellowing."""
    return poacher.stage in HANDS_FULL and (world.is_seen(poacher) or not world.is_cloaked(poacher))


def keep_track(world: Island, poacher: Poacher) -> None:
    """Bring the player's knowledge of him, and of his catch, up to date."""
    found = [track for track in poacher.tracks if track.at in world.visibility]
    unfound = (track for track in poacher.tracks if track.at not in world.visibility)
    poacher.tracks = [track for track in unfound if world.tick < track.until]
    poacher.signs = [sign for sign in (*poacher.signs, *found) if world.tick < sign.until]
    is_at_work = is_known_at_work(world, poacher)
    if is_at_work or world.is_seen(poacher):
        poacher.last_seen = poacher.at
    catch = world.herd.get(poacher.quarry or "")
    if is_at_work and catch and catch.state is State.FREE and not catch.watched:
        catch.last_seen = catch.last_seen or catch.at  # which needs no news of a sighting too
        fog.give_away(world, catch)
