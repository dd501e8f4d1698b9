"""The rival's mind: he picks a quarry, walks up to it, ropes it and marches it to his boat."""

import math

from jurassic_potions.engine.clock import NEVER, step_ticks, ticks
from jurassic_potions.engine.grid import Cell, beside, distance
from jurassic_potions.engine.routes import UNREACHABLE, Costs, costs_of, find_route, flood, without
from jurassic_potions.island.dinosaurs.great import Great
from jurassic_potions.island.dinosaurs.movement import is_free, set_mood, stride
from jurassic_potions.island.rival import boat, foiling, traces
from jurassic_potions.island.world.geometry import around, square
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Dinosaur, Mood, Poacher, RivalStage, State

_POLL = 15  # ticks after which he looks round again while he stands
_PLANNED = 3  # steps after which he looks where his quarry has got to
_PATIENCE_SECONDS = 10  # with a way that is barred
_LONGEST_STALK_SECONDS = 90


def behave(world: Island, poacher: Poacher) -> int:
    stage = poacher.stage
    if poacher.at is None:
        if world.tick >= poacher.until:
            _act_aboard(world, poacher)
    elif not foiling.is_foiled(world, poacher):
        _act_ashore(world, poacher)
    traces.keep_track(world, poacher)
    if poacher.is_out:
        return NEVER
    if poacher.at is None:
        return max(poacher.until, world.tick + 1)
    if poacher.busy_until > world.tick:
        return poacher.busy_until
    return world.tick + (_POLL if poacher.stage is stage else 1)


def each_second(world: Island) -> None:
    if poacher := world.poacher:
        traces.keep_track(world, poacher)
        if not poacher.is_out:
            boat.smash(world, poacher)


def _act_aboard(world: Island, poacher: Poacher) -> None:
    if poacher.stage is RivalStage.COMING:
        world.tell("rival_landed", poacher, at=poacher.beach, bottles=len(poacher.potions))
        boat.go_aboard(world, poacher)
    elif poacher.stage is RivalStage.LEAVING:
        boat.sail(world, poacher)
    elif not _is_worth_staying(world, poacher):
        boat.weigh_anchor(world, poacher)
    elif quarry := _choose_quarry(world, poacher):
        _set_out(world, poacher, quarry)
    elif poacher.caged:
        boat.weigh_anchor(world, poacher)
    else:  # the party's roads and bridges may yet open a way for him
        boat.enter(world, poacher, RivalStage.ABOARD, _PATIENCE_SECONDS)


def _costs(world: Island) -> Costs:
    return costs_of(world.rows, world.tuning.rival.walk_speed.ticks)


def _is_worth_staying(world: Island, poacher: Poacher) -> bool:
    """Tell whether he may make another trip. He never takes the island's last dinosaur."""
    landed = world.level.rival.at_seconds if world.level.rival else 0
    has_time = world.tick < ticks(landed + world.tuning.rival.stay_seconds)
    left = len(world.dinosaurs) - len(poacher.caged) - len(world.poached())
    return has_time and left > 1 and bool(_game(world))


def _game(world: Island) -> list[Dinosaur]:
    return [free for free in world.dinosaurs_in(State.FREE) if not free.tuning.has(Great)]


def _is_hunted(world: Island, dinosaur: Dinosaur) -> bool:
    near = world.party_by_place.near(dinosaur.cell, world.tuning.rival.shy_cells)
    return any(member.is_machine for member in near)


def _choose_quarry(world: Island, poacher: Poacher) -> Dinosaur | None:
    """Choose the nearest that he can march to the boat: by choice, one with no machine near it."""
    walk = flood(_costs(world), [poacher.at or poacher.beach])
    game = [dinosaur for dinosaur in _game(world) if walk[dinosaur.cell] != UNREACHABLE]
    game.sort(key=lambda dinosaur: (_is_hunted(world, dinosaur), walk[dinosaur.cell]))
    return next((prey for prey in game if _way_to_the_boat(world, poacher, prey) is not None), None)


def _way_to_the_boat(
    world: Island, poacher: Poacher, dinosaur: Dinosaur, avoid: list[Cell] | None = None
) -> list[Cell] | None:
    goals = square(poacher.beach, 1)
    return world.true_chart.route(dinosaur.kind, dinosaur.cell, goals, avoid or ())


def _set_out(world: Island, poacher: Poacher, quarry: Dinosaur) -> None:
    """Step ashore, with one bottle of each potion that he has left."""
    ground = world.tuning.rival.walk_speed.ticks
    shore = (poacher.beach, *around(poacher.beach))
    free = (cell for cell in shore if cell not in world.occupants and world.terrain(cell) in ground)
    if not (cell := next(free, None)):
        poacher.until = world.tick + _POLL
        return
    world.place(poacher, cell)
    poacher.quarry, poacher.last_seen = quarry.name, poacher.beach
    poacher.doses = list(dict.fromkeys(poacher.potions))
    for key in poacher.doses:
        poacher.potions.remove(key)
    boat.enter(world, poacher, RivalStage.STALKING, _LONGEST_STALK_SECONDS)
    world.tell("rival_set_out", poacher, at=poacher.beach, potions=list(poacher.doses))


def _act_ashore(world: Island, poacher: Poacher) -> None:
    if poacher.stage is RivalStage.STALKING:
        _stalk(world, poacher)
    elif catch := foiling.catch_of(world, poacher):
        if poacher.stage is RivalStage.MARCHING or world.tick >= poacher.until:
            _march(world, poacher, catch)
    elif world.tick >= poacher.until:  # he has slept it off
        boat.go_aboard(world, poacher)


def _stalk(world: Island, poacher: Poacher) -> None:
    quarry = world.herd.get(poacher.quarry or "")
    is_between_plans = not poacher.route
    if (
        not quarry
        or quarry.state is not State.FREE
        or (is_between_plans and _is_hunted(world, quarry))
    ):
        quarry = _choose_quarry(world, poacher)
    if not quarry or world.tick >= poacher.until:
        boat.go_aboard(world, poacher)
        return
    poacher.quarry = quarry.name
    if beside(poacher.cell, quarry.cell):
        _rope(world, poacher, quarry)
        return
    ticks_for, route = world.tuning.rival.walk_speed.ticks, poacher.route
    if not route or route[0] in world.occupants or world.terrain(route[0]) not in ticks_for:
        costs = without(_costs(world), list(world.occupants))
        poacher.route = (find_route(costs, poacher.cell, around(quarry.cell)) or [])[:_PLANNED]
    if poacher.route:
        cell = poacher.route.pop(0)
        traces.step(world, poacher, cell, _hastened(world, poacher, ticks_for[world.terrain(cell)]))


def _hastened(world: Island, poacher: Poacher, duration: int) -> int:
    return max(1, round(duration / math.prod(dose.speed for dose in world.doses_of(poacher))))


def _rope(world: Island, poacher: Poacher, quarry: Dinosaur) -> None:
    """Begin to rope a dinosaur. With a sleeping potion there is less of a struggle."""
    seconds = world.tuning.rival.seconds_to_rope(world.doses_of(poacher))
    set_mood(world, quarry, Mood.ROPED)
    world.wake(quarry)
    boat.enter(world, poacher, RivalStage.ROPING, seconds)
    poacher.roped_at[quarry.name] = world.tick
    is_known = traces.is_known_at_work(world, poacher)
    world.tell("roped", quarry, seen=is_known, at=quarry.cell)


def _march(world: Island, poacher: Poacher, catch: Dinosaur) -> None:
    """Drive the catch one step, and follow it. After a lure it goes more willingly."""
    if distance(catch.cell, poacher.beach) <= 1:
        boat.cage(world, poacher, catch)
        return
    if poacher.stage is RivalStage.ROPING:
        boat.enter(world, poacher, RivalStage.MARCHING, _PATIENCE_SECONDS)
    others = [cell for cell in world.occupants if cell not in (poacher.at, catch.at)]
    spared = [cell for cell in world.detectors if not is_free(world, catch, cell)]
    if not (way := _way_to_the_boat(world, poacher, catch, others + spared)):
        if world.tick >= poacher.until:
            foiling.give_up(world, poacher, "blocked")
        return
    tuning = world.tuning.rival
    is_lured = any(dose.lures for dose in world.doses_of(poacher))
    speed = tuning.lured_speed if is_lured else tuning.march_speed
    duration = _hastened(world, poacher, step_ticks(speed))
    poacher.until = world.tick + duration + ticks(_PATIENCE_SECONDS)
    traces.step(world, poacher, catch.cell, duration)
    stride(world, catch, way[0], duration)
