"""The builder and the clearer: they open a way to each dinosaur, and to ground not yet searched."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from jurassic_potions.bots.island.grids import best_cell, near, square, steps
from jurassic_potions.bots.island.search_map import earthworkers, never_seen, sightings, works_on
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

_LEAST_PROMISE = 8  # cells' worth of unsearched ground that justifies a road or a bridge
_SETTING_OUT = 20  # added to every line's cost, so that a good far goal beats a poor near one
_STANDOFF_SECONDS = 5  # of a dinosaur standing still in the way
_LEAVE_ALONE_SECONDS = 30


async def open_up(team: Team, machine: str) -> None:
    """Open up one goal after another, finishing each, as a half-made road is no use."""
    while True:
        if not _is_flooded(team) and (goal := _choose_goal(team, machine)):
            team.at_work[machine] = goal
            try:
                await _make_line(team, machine, goal)
                await team.beat()
            finally:
                del team.at_work[machine]
        else:
            await _park(team, machine)


def _is_flooded(team: Team) -> bool:
    """Tell whether a flood is up. It will go down before a bridge over it is finished."""
    twist = team.view.twist
    return twist is not None and twist.kind == "flood" and twist.phase == "under_way"


async def _park(team: Team, machine: str) -> None:
    """Park a machine off the roads and bridges, where it would have to give way to everyone."""
    member, ground = team.view.party[machine], team.search_map.ground
    if ground.room[member.at] < 1:
        cells = ground.cells_from(member.at, ())
        spot = best_cell(np.where(ground.room == 1, -cells, -np.inf))
        if cells[spot] <= 8:
            await team.order(machine, "move", to=spot, seconds=3)
            return
    team.halt(machine)
    await team.rest(3)


async def _make_line(team: Team, machine: str, goal: Cell) -> None:
    known = set(sightings(team.view))
    while not _is_flooded(team) and (stretch := _next_stretch(team, machine, goal)):
        member = team.view.party[machine]
        bank, cell = stretch
        if member.work:
            await team.rest((member.work.ends_at - team.view.tick) / TICKS_PER_SECOND)
        elif dinosaur := _at_bay(team, machine, bank):
            await _let_out(team, machine, dinosaur)
            return
        elif steps(member.at, bank) <= 1 and steps(bank, cell) == 1:
            await team.order(machine, "move", to=cell, seconds=5)
        elif steps(member.at, bank) > 3 and not known.issuperset(sightings(team.view)):
            return  # it has not begun here, and there is news
        elif steps(member.at, bank) > 2 or steps(bank, cell) == 1:
            await team.order(machine, "move", to=bank, seconds=6)
        else:
            await team.rest(2)
            return  # the other machine has still to come, and may have other plans


def _at_bay(team: Team, machine: str, bank: Cell) -> Cell | None:
    """Find where a dinosaur stands, if the machine has cornered one on its way to the work."""
    view, member = team.view, team.view.party[machine]
    for dinosaur in view.dinosaurs.values():
        is_ahead = dinosaur.at in (bank, *member.route[:1])
        is_in_the_way = is_ahead and steps(dinosaur.at, member.at) == 1
        has_stood = view.seconds - dinosaur.arrives_at / TICKS_PER_SECOND > _STANDOFF_SECONDS
        if dinosaur.state == "free" and is_in_the_way and has_stood:
            return dinosaur.at
    return None


async def _let_out(team: Team, machine: str, dinosaur: Cell) -> None:
    """Back away from a cornered dinosaur, which stays in its nook, uncatchable, while afraid."""
    team.send(machine, "move", to=team.away_from(dinosaur, machine))
    await team.rest(_LEAVE_ALONE_SECONDS)


def _next_stretch(team: Team, machine: str, goal: Cell) -> tuple[Cell, Cell] | None:
    """Find the cell from which to work or wait, and the next that this machine must work on."""
    view = team.view
    is_wanted = view.terrain(goal) in ".,=?" or goal in (*team.wanted_works, *_widenings(team))
    if not is_wanted or team.search_map.ground.line_costs[goal] == np.inf:
        return None  # it has turned out not to be worth a road, or not to be had
    line = team.search_map.ground.supply_line(goal)
    closed = set("wT").difference(team.search_map.ground.drivable)
    works = [n for n, cell in enumerate(line) if view.terrain(cell) in closed]
    mine = works_on(view, machine)
    if not works and machine in earthworkers(view)[-1:]:
        # The line may be open already, but nobody will use it until somebody has looked.
        works, mine = [n for n, cell in enumerate(line) if view.terrain(cell) == "?"], "?"
    own = next((n for n in works if view.terrain(line[n]) in mine), None)
    if own is None:
        return None
    # If the other machine must go first, wait a little way behind it.
    return line[own - 1 if own == works[0] else max(1, works[0] - 3)], line[own]


def _choose_goal(team: Team, machine: str) -> Cell | None:
    """Choose a goal that can be started at once, if any, and first the other machine's."""
    here = team.view.party[machine].at
    for_later = None
    pressing = [*team.wanted_works, *team.at_work.values()]
    for goal in chain(pressing, _widenings(team), _goals(team, here)):
        if stretch := _next_stretch(team, machine, goal):
            if steps(*stretch) == 1:
                return goal
            for_later = for_later or goal
    return for_later


def _widenings(team: Team) -> list[Cell]:
    """List the cells to open up, so that two catchers can get beside a dinosaur in a nook."""
    view, search_map = team.view, team.search_map
    goals = []
    for name, nook in team.standoffs:
        standoffs = sum(n for (who, _), n in team.standoffs.items() if who == name)
        if standoffs > 1 and name in sightings(view):
            sides = [
                side for side in square(nook, 1) if side != nook and view.terrain(side) in ".,=wT"
            ]
            closed = [side for side in sides if not search_map.is_open_near(side, 0)]
            if closed and len(sides) - len(closed) < 2:
                goals.append(min(closed, key=search_map.ground.line_costs.item))
    return goals


def _goals(team: Team, here: Cell) -> Iterator[Cell]:
    """List dinosaurs that machines cannot get to, nearest first. Then ground that may hold more."""
    view, search_map = team.view, team.search_map
    places = sightings(view) | dict(view.wallows)
    if view.tuning.detector.snares:  # which may catch where no machine has been
        places |= {name: dinosaur.at for name, dinosaur in view.dinosaurs.items()}
    pastures = (_pasture(team, at) for at in places.values())
    goals = [pasture for pasture in pastures if pasture and not search_map.is_open_near(pasture, 0)]
    yield from sorted(
        goals, key=lambda goal: search_map.ground.line_costs[goal] + 2 * steps(goal, here)
    )
    if never_seen(view) or any(
        view.seconds - mark.tick / TICKS_PER_SECOND > 45 for mark in view.marks.values()
    ):
        yield from _unsearched(team, search_map.trails())


def _pasture(team: Team, cell: Cell) -> Cell | None:
    """Find the open ground nearest to a dinosaur, as one in the forest will come out."""
    view, costs = team.view, team.search_map.ground.line_costs
    for reach in range(4):
        cells = square(cell, reach)
        if meadow := [
            spot for spot in cells if view.terrain(spot) in ".,=" and costs[spot] < np.inf
        ]:
            return min(meadow, key=lambda spot: costs[spot])
    return None


def _unsearched(team: Team, trails: list[Cell]) -> list[Cell]:
    ground = team.search_map.ground
    cut_off = (ground.cells_from_base == np.inf) & (ground.habitat > 0.3)
    promise = team.search_map.promise(trails=trails, within=cut_off) * cut_off
    effort = ground.line_costs + _SETTING_OUT
    scores = promise * (promise >= min(_LEAST_PROMISE, promise.max())) / effort
    goals: list[Cell] = []
    while len(goals) < 4 and scores[goal := best_cell(scores)] > 0:
        goals.append(goal)
        near(scores, goal, 6)[:] = 0
    return goals
