"""The fog of war: what the party learns by looking, and the alerts that follow (I5 to I7)."""

from collections.abc import Collection

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import BRIDGE, FLAT, ROAD, UNKNOWN
from jurassic_potions.island.world.traits import cut_pauses_short, habits_of
from jurassic_potions.island.world.units import Dinosaur, Member, Sign, SignKind, State
from jurassic_potions.island.world.visibility import Sight


def look(world: Island, member: Member) -> None:
    take_in(world, world.visibility.look(member.name, member.cell, world.sight_of(member)))


def look_again(world: Island, through: Cell | None = None) -> None:
    """Have every watcher look afresh, or only those who see a cell that has changed."""
    for watcher, at, sight in world.watchers():
        if through is None or world.visibility.sees(watcher, through):
            take_in(world, world.visibility.look(watcher, at, sight))


def reshape(world: Island, cell: Cell, symbol: str) -> None:
    """Change a cell's terrain. If the cell is on the chart, so is the change."""
    world.reshape(cell, symbol)
    is_a_screen = world.visibility.reshape(cell, symbol)
    if world.known[cell[1]][cell[0]] != UNKNOWN:
        reveal(world, [cell])
    look_again(world, through=None if is_a_screen else cell)


def reshape_all(world: Island, cells: list[Cell], symbol: str) -> None:
    """Reshape many cells, with one look round for them all."""
    for cell in cells:
        world.reshape(cell, symbol)
        world.visibility.reshape(cell, symbol)
    reveal(world, [(x, y) for x, y in cells if world.known[y][x] != UNKNOWN])
    look_again(world)


def add_detector(world: Island, cell: Cell) -> None:
    world.detectors.append(cell)
    world.detectors_by_place.add(cell, cell)
    cut_pauses_short(world)
    take_in(world, world.visibility.look(cell, cell, Sight(world.tuning.detector.sight)))


def remove_detector(world: Island, cell: Cell) -> None:
    world.detectors.remove(cell)
    world.detectors_by_place.remove(cell)
    take_in(world, world.visibility.close(cell))


def take_in(world: Island, cells: Collection[Cell]) -> None:
    """Bring the player's knowledge up to date for cells that came into sight or left it."""
    rows, known, occupants = world.rows, world.known, world.occupants
    news = []
    for cell in cells:
        x, y = cell
        if known[y][x] != rows[y][x]:
            news.append(cell)
        if cell in occupants and isinstance(dinosaur := occupants[cell], Dinosaur):
            keep_track(world, dinosaur)
    if news:
        reveal(world, news)
    if world.level.signs and cells:
        _come_across_tracks(world, set(cells))


def _come_across_tracks(world: Island, cells: set[Cell]) -> None:
    for dinosaur in world.dinosaurs:
        for track in [track for track in dinosaur.tracks if track.at in cells]:
            dinosaur.tracks.remove(track)
            notice(world, dinosaur, track)
        if dinosaur.last_seen in cells:
            _follow_tracks(world, dinosaur)


def _follow_tracks(world: Island, dinosaur: Dinosaur) -> None:
    """Move a lost dinosaur's mark along the known tracks that lead on from it (I31)."""
    if dinosaur.watched or not (at := dinosaur.last_seen):
        return
    tracks = {sign.at: sign for sign in dinosaur.signs if sign.kind is not SignKind.CALL}
    while (track := tracks.pop(at, None)) and track.tick >= dinosaur.last_seen_at:
        at = at[0] + track.heading[0], at[1] + track.heading[1]
        dinosaur.last_seen, dinosaur.last_seen_at, dinosaur.is_trail_cold = at, track.tick, False
    dinosaur.is_trail_cold |= at in world.visibility


def notice(world: Island, dinosaur: Dinosaur, sign: Sign) -> None:
    """Show the player a sign, in place of the dinosaur's last call or its last track there."""
    is_a_call = sign.kind is SignKind.CALL
    alike = [old for old in dinosaur.signs if (old.kind is SignKind.CALL) == is_a_call]
    if not alike and _is_long_lost(world, dinosaur):
        world.tell("sign", None, at=sign.at, sign=str(sign.kind), species=sign.species)
    for old in alike:
        if is_a_call or old.at == sign.at:
            dinosaur.signs.remove(old)
    dinosaur.signs.append(sign)
    if sign.at == dinosaur.last_seen and not is_a_call:
        _follow_tracks(world, dinosaur)


def _is_long_lost(world: Island, dinosaur: Dinosaur) -> bool:
    unseen_for = world.tick - dinosaur.last_seen_at
    return dinosaur.last_seen is None or unseen_for >= ticks(world.tuning.alert_seconds)


def reveal(world: Island, cells: list[Cell]) -> None:
    """Chart these cells. Whoever counted on their being flat must think again (I9)."""
    world.learn(*cells)
    surprises = {cell for cell in cells if world.terrain(cell) != FLAT}
    short_cut = any(world.terrain(cell) in (ROAD, BRIDGE) for cell in cells)
    for member in world.party:
        if member.route and (short_cut or not surprises.isdisjoint(member.route)):
            member.replan = True


def give_away(world: Island, dinosaur: Dinosaur) -> None:
    """Move an unwatched dinosaur's mark to where it is, as it has been heard."""
    if dinosaur.last_seen is None:
        world.tell("sighted", dinosaur, at=dinosaur.cell, first=True)
    dinosaur.last_seen, dinosaur.last_seen_at = dinosaur.cell, world.tick
    dinosaur.known_haunt, dinosaur.signs, dinosaur.tracks = dinosaur.haunt, [], []
    dinosaur.is_trail_cold = False


def keep_track(world: Island, dinosaur: Dinosaur) -> None:
    """Note whether a dinosaur is watched, now that it or a watcher has moved."""
    watched = dinosaur.cell in world.visibility or dinosaur.state is State.HELD
    if watched and not dinosaur.watched:
        if _is_long_lost(world, dinosaur):
            world.tell("sighted", dinosaur, at=dinosaur.cell, first=dinosaur.last_seen is None)
        dinosaur.signs, dinosaur.tracks = [], []  # they have nothing more to tell
        dinosaur.is_trail_cold = False
    if watched or dinosaur.watched:
        dinosaur.last_seen_at = world.tick
    dinosaur.watched = watched
    if watched:
        dinosaur.last_seen, dinosaur.known_haunt = dinosaur.cell, dinosaur.haunt
        for habit in habits_of(dinosaur.tuning):
            habit.while_watched(world, dinosaur)
