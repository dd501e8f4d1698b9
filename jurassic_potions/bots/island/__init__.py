"""The built-in bot for the island: a task for each job that needs a mind, and one shared map."""

import asyncio
from functools import partial

from jurassic_potions import IslandView, Player
from jurassic_potions.bots.island.earthworkers import open_up
from jurassic_potions.bots.island.encounters import beasts, rival
from jurassic_potions.bots.island.finds import fetch_finds
from jurassic_potions.bots.island.goal_reading import is_precious
from jurassic_potions.bots.island.goals import Director
from jurassic_potions.bots.island.hunters import CatcherPack
from jurassic_potions.bots.island.potions import use_as_they_help
from jurassic_potions.bots.island.routines import Routines
from jurassic_potions.bots.island.search_map import earthworkers
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.island.traps import set_traps
from jurassic_potions.bots.island.walkers import explore, keep_safe


async def play(player: Player[IslandView]) -> None:
    async with asyncio.TaskGroup() as tasks:
        team = Team(player, Routines(tasks))
        tasks.create_task(team.order_queue.work())
        people = [member for member in player.view.party.values() if member.is_person]
        for person in sorted(people, key=lambda person: not person.tuning.leads):
            team.routines.start(person.name, partial(_walk, team, person.name))
        tasks.create_task(use_as_they_help(team))
        tasks.create_task(fetch_finds(team, tasks))
        tasks.create_task(rival.foil(team))
        tasks.create_task(beasts.guard_the_leader(team))
        _start_machines(team, tasks, set(team.view.party))
        tasks.create_task(set_traps(team, tasks))
        if team.view.goals:
            tasks.create_task(Director(team, tasks).work())
        await _take_on_newcomers(team, tasks)


def _start_machines(team: Team, tasks: asyncio.TaskGroup, names: set[str]) -> None:
    for pack in team.form_packs():
        tasks.create_task(CatcherPack(team, pack).work())
    for machine in earthworkers(team.view):
        if machine in names:
            team.routines.start(machine, partial(open_up, team, machine))
    for transporter in team.view.able("hauling", "supplying"):
        if transporter.name in names:
            team.routines.start(transporter.name, partial(_serve, team, transporter.name))


async def _take_on_newcomers(team: Team, tasks: asyncio.TaskGroup) -> None:
    """Put to work those whom triggers bring. Where there are goals, their people take no risks."""
    known, walk = set(team.view.party), keep_safe if team.view.goals else _walk
    while True:
        await team.beat()
        if newcomers := [name for name in team.view.party if name not in known]:
            known.update(newcomers)
            for name in newcomers:
                if team.view.party[name].is_person:
                    team.routines.start(name, partial(walk, team, name))
            _start_machines(team, tasks, set(newcomers))


async def _walk(team: Team, person: str) -> None:
    member = team.view.party.get(person)  # one who was eaten while on loan gives up their search
    is_kept_safe = member and (member.tuning.leads or is_precious(team.view, person))
    await (keep_safe if is_kept_safe else explore)(team, person)


async def _serve(team: Team, transporter: str) -> None:
    team.send(transporter, "serve")
