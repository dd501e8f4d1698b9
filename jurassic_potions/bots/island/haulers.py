"""Transporters `serve` by themselves. This frees one from the jams that it cannot get out of."""

from collections.abc import Sequence

from jurassic_potions import Order
from jurassic_potions.bots.island.grids import square, steps
from jurassic_potions.bots.island.search_map import earthworkers, works_on
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

_JAM_SECONDS = 20  # on one cell, which is longer than any traffic lasts
_LET_OUT_SECONDS = 15


async def serve(team: Team, transporter: str) -> None:
    team.send(transporter, "serve")
    while True:
        at = team.view.party[transporter].at
        await team.rest(_JAM_SECONDS)
        member = team.view.party[transporter]
        if dinosaur := _at_bay(team, member.at):
            team.send(transporter, "move", to=team.away_from(dinosaur, transporter))
            await team.rest(_LET_OUT_SECONDS)
            team.send(transporter, "serve")
        elif member.at == at and _has_a_catch_on_it(team, member.route):
            await _dig_out(team, at)


def _at_bay(team: Team, at: Cell) -> Cell | None:
    """Where a dinosaur stands, if it has long been too afraid to leave by the way beside a cell."""
    view = team.view
    for it in view.dinosaurs.values():
        has_stood = view.seconds - it.arrives_at / TICKS_PER_SECOND > _JAM_SECONDS
        if it.state == "free" and it.mood == "cornered" and has_stood and steps(it.at, at) <= 2:
            return it.at
    return None


def _has_a_catch_on_it(team: Team, route: Sequence[Cell]) -> bool:
    held = [it.at for it in team.view.dinosaurs.values() if it.state == "held"]
    holders = [it.at for it in team.view.party.values() if it.holds]
    return any(cell in route for cell in held + holders)


async def _dig_out(team: Team, at: Cell) -> None:
    """A catch cannot be let go, so a full transporter behind one needs a new road or bridge."""
    view = team.view
    ways = [
        (plan.seconds, machine, cell)
        for machine in filter(team.routines.can_lend, earthworkers(view))
        for cell in square(at, 1)
        if view.terrain(cell) in works_on(view, machine)
        if (plan := view.preview(machine, Order(machine, "move", to=cell)))
    ]
    if ways:
        seconds, machine, cell = min(ways)
        with team.routines.borrow(machine):
            await team.order(machine, "move", to=cell, seconds=seconds + _JAM_SECONDS)
