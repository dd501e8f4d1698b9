"""What a trigger can do to an island, besides starting a twist (I29)."""

from itertools import chain

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.island.abilities import potions
from jurassic_potions.island.navigation.steps import meet_dinosaurs
from jurassic_potions.island.twists.ground import drive_off
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import Search, gap_squared
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import BASE, OCEAN, OPEN_GROUND
from jurassic_potions.island.world.traits import cut_pauses_short, meet_the_party
from jurassic_potions.island.world.units import Dinosaur, Filmer, Member, Occupant, Poacher, State
from jurassic_potions.scenario.script import Bottles, Spawn


def spawn(world: Island, wanted: Spawn) -> None:
    """Add a unit on the nearest free cell that it can stand on. With no such cell, add none."""
    kind = world.tuning.kinds[wanted.kind]
    if (cell := _nearest_free_cell(world, kind, wanted.at)) is None:
        return
    name, number = world.next_name(kind.key), world.next_number()
    chance = Chance.of(world.seed, name)
    if kind.is_dinosaur:
        dinosaur = Dinosaur(
            name=name, number=number, chance=chance, kind=kind.key, at=cell, haunt=cell
        )
        world.add_dinosaur(dinosaur)
        world.tell("spawned", dinosaur, seen=cell in world.visibility, at=cell)
        fog.keep_track(world, dinosaur)
        meet_the_party(world, dinosaur)
    else:
        member = Member(name=name, number=number, chance=chance, kind=kind.key, at=cell, yours=True)
        for cargo, most in kind.stores.items():
            member.store(cargo, most)
        world.add_member(member)
        cut_pauses_short(world)
        world.tell("spawned", member, at=cell)
        fog.look(world, member)
        meet_dinosaurs(world, member)


def _nearest_free_cell(world: Island, kind: Kind, start: Cell) -> Cell | None:
    def is_free(cell: Cell) -> bool:
        would_trample = kind.is_dinosaur and cell in world.detectors_by_place
        is_taken = cell in world.occupants or would_trample
        return not is_taken and kind.can_stand_on(world.terrain(cell))

    nearest_first = Search([start], lambda cell: on_board(cell, world.size))
    return next(filter(is_free, chain([start], nearest_first)), None)


def reshape(world: Island, cells: list[Cell], symbol: str) -> None:
    """Turn cells into another terrain, but for the base and those whose occupants need them."""
    doomed = set(cells)

    def is_spared(cell: Cell) -> bool:
        unit = world.occupants.get(cell)
        if isinstance(unit, Dinosaur) and not unit.watched:
            unit = None
        if world.terrain(cell) == BASE or (unit and not _can_stand_on(world, unit, symbol)):
            return True
        return not drive_off(world, cell, symbol, doomed)

    covered = dict.fromkeys(cell for cell in cells if not is_spared(cell))
    world.flooded = [flooded for flooded in world.flooded if flooded.at not in covered]
    changed = [cell for cell in covered if world.terrain(cell) != symbol]
    for cell in changed:
        if isinstance(member := world.occupants.get(cell), Member) and member.work:
            member.work, member.busy_until = None, member.arrives_at
            world.wake(member)
        if cell in world.detectors_by_place and symbol not in OPEN_GROUND:
            fog.remove_detector(world, cell)
    charted = list(world.known)
    fog.reshape_all(world, changed, symbol)
    if symbol == OCEAN:  # the coast is always known (I5)
        fog.reveal(world, changed)
    if world.known != charted:  # a way may have opened, as well as closed
        for member in world.party:
            member.replan = True


def _can_stand_on(world: Island, unit: Occupant, symbol: str) -> bool:
    if isinstance(unit, Filmer):
        return world.tuning.twists.can_filmer_stand_on(symbol)
    if isinstance(unit, Poacher):
        return symbol in world.tuning.rival.walk_speed.ticks
    return unit.tuning.can_stand_on(symbol)


def reveal(world: Island, cells: list[Cell]) -> None:
    """Chart cells, and mark the dinosaurs that are on them."""
    fog.reveal(world, cells)
    for cell in cells:
        if isinstance(dinosaur := world.occupants.get(cell), Dinosaur) and not dinosaur.watched:
            fog.give_away(world, dinosaur)


def mark(world: Island, unit: str, at_most: int | None) -> None:
    """Mark the free dinosaurs that answer to a name, a kind or a group, or only a few of them."""
    free = world.dinosaurs_in(State.FREE)
    lost = [other for other in free if unit in world.labels_of(other) and not other.watched]
    base = world.base[0]
    if at_most:  # those never sighted come first, and then the farthest
        lost.sort(key=lambda other: (other.last_seen is not None, -gap_squared(other.cell, base)))
    for dinosaur in lost[:at_most]:
        fog.give_away(world, dinosaur)


def give(world: Island, bottles: Bottles) -> None:
    """Give potions to the person who is nearest to a cell."""
    people = (member for member in world.living() if member.tuning.is_person)
    if person := min(people, key=lambda member: gap_squared(member.cell, bottles.at), default=None):
        person.potions += [key for key in bottles.potions if key in world.tuning.potions]


def burst(world: Island, bottles: Bottles) -> None:
    for key in bottles.potions:
        if key in world.tuning.potions:
            potions.burst(world, key, bottles.at)
