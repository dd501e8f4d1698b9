"""The checks of a level's rival: his beach, his potions, and the party's chance to answer (I36)."""

from collections.abc import Iterator

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import on_board, size_of
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.routes import costs_of, find_route
from jurassic_potions.files import schema
from jurassic_potions.files.schema import Mistake
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.levels.reachability import base_of
from jurassic_potions.island.world.geometry import around, square
from jurassic_potions.island.world.level import IslandLevel, Rival
from jurassic_potions.island.world.terrain import OCEAN, OPEN_GROUND
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.scenario.script import MOST_BOTTLES


def rival_faults(rows: tuple[str, ...], rival: Rival, tuning: IslandTuning) -> Iterator[Mistake]:
    (x, y), size = rival.at, size_of(rows)
    is_open = on_board(rival.at, size) and rows[y][x] in OPEN_GROUND
    shore = (rows[cell[1]][cell[0]] if on_board(cell, size) else OCEAN for cell in around(rival.at))
    if not (is_open and OCEAN in shore):
        yield "rival.at", say("rival_file.no_beach", x=x, y=y)
    if len(rival.potions) > MOST_BOTTLES:
        yield "rival.potions", say("potions.too_many", most=MOST_BOTTLES)
        return
    for number, key in enumerate(rival.potions, 1):
        if key not in tuning.potions:
            yield f"rival.potions[{number}]", schema.not_a_choice(key, tuning.potions)


def rival_warnings(level: IslandLevel, rival: Rival, tuning: IslandTuning) -> Iterator[Mistake]:
    if level.time_limit_seconds and rival.at_seconds >= level.time_limit_seconds:
        yield "rival.at_seconds", say("rival_file.too_late")
    catcher = tuning.usual(Catching)
    costs = costs_of(level.rows, catcher.speed.ticks if catcher else {})
    goals = [cell for cell in square(rival.at, 1) if on_board(cell, costs.shape)]
    route = find_route(costs, base_of(level.rows)[0], goals)
    time = ticks(tuning.rival.sailing_seconds - tuning.rival.smashing_seconds)
    if route is None or sum(map(costs.item, route)) > time:
        yield "rival.at", say("rival_file.too_far")
