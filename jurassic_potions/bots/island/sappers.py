"""The builder and the clearer: they open a way to each dinosaur, and to ground not yet searched."""

import numpy as np

from jurassic_potions.bots.island.atlas import Cell, best_cell, near, steps
from jurassic_potions.bots.island.searching import never_seen, sightings
from jurassic_potions.bots.island.team import Team

_WORKS_ON = {"builder": "w", "clearer": "T"}
_LEAST_PROMISE = 9  # cells' worth of unsearched ground that justifies a road or a bridge
_SETTING_OUT = 40  # added to every line's cost, so that a good far goal beats a poor near one


async def open_up(team: Team, machine: str) -> None:
    while True:
        member = team.view.party[machine]
        if member.work or member.dry:
            await team.beat()
        elif stretch := _next_stretch(team, machine):
            await _work(team, machine, stretch)
        else:
            team.halt(machine)
            await team.rest(3)


async def _work(team: Team, machine: str, stretch: list[Cell]) -> None:
    """Drive up to the stretch's second cell and work on it, if the way there is open."""
    bank, cell = stretch
    here = team.view.party[machine].at
    if steps(here, cell) == 1:
        await team.order(machine, "move", to=cell, seconds=3)
    elif here != bank:
        await team.order(machine, "move", to=bank, seconds=4)
    else:
        await team.rest(2)


def _next_stretch(team: Team, machine: str) -> list[Cell] | None:
    """The next cell for this machine to work on, after the cell from which to wait for it."""
    view, ground = team.view, team.atlas.ground
    member = view.party[machine]
    mine = _WORKS_ON[member.kind]
    blocked = None
    for goal in _goals(team, member.at):
        line = ground.supply_line(goal)
        terrains = [view.terrain(cell) for cell in line]
        works = [n for n, terrain in enumerate(terrains) if terrain in "wT"]
        own = next((n for n in works if terrains[n] == mine), None)
        if own is None:
            continue
        if own == works[0]:
            return [line[own - 1], line[own]]
        # The other machine must go first, so wait a little way behind it.
        blocked = blocked or [line[max(1, works[0] - 3)], line[own]]
    return blocked


def _goals(team: Team, here: Cell) -> list[Cell]:
    """Dinosaurs that machines cannot get to, nearest first. Then ground that may hold more."""
    view, atlas = team.view, team.atlas
    costs = atlas.ground.line_costs
    meadow = atlas.ground.by_terrain({".": 1, "?": 1}) > 0
    goals = []
    for at in sightings(view).values():
        # One in the forest will come out, so the line goes to the open ground nearest to it.
        pasture = np.full(costs.shape, -np.inf)
        for reach in (4, 2, 1, 0):
            near(pasture, at, reach)[:] = -reach
        goal = best_cell(np.where(meadow & (costs < np.inf), pasture - costs / 1000, -np.inf))
        if costs[goal] < np.inf and not atlas.is_open_near(goal, 0):
            goals.append(goal)
    goals.sort(key=lambda goal: costs[goal] + 2 * steps(goal, here))
    lost = [it.at for it in view.marks.values() if atlas.has_looked(it.at, it.tick / 60 + 15)]
    if never_seen(view) or lost:
        goals += _unsearched(team, lost)
    return goals


def _unsearched(team: Team, trails: list[Cell]) -> list[Cell]:
    ground = team.atlas.ground
    cut_off = (ground.cells_from_base == np.inf) & (ground.habitat > 0.5)
    promise = team.atlas.promise(trails=trails) * cut_off
    scores = promise * (promise >= _LEAST_PROMISE) / (ground.line_costs + _SETTING_OUT)
    goals = []
    while len(goals) < 4 and scores[goal := best_cell(scores)] > 0:
        goals.append(goal)
        near(scores, goal, 6)[:] = 0
    return goals
