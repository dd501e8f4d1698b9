"""The built-in bot for the island: a task for each job that needs a mind, and one shared map."""

import asyncio
from functools import partial

from jurassic_potions import IslandView, Player
from jurassic_potions.bots.island.earthworkers import open_up
from jurassic_potions.bots.island.hunters import hunt
from jurassic_potions.bots.island.potions import use_as_they_help
from jurassic_potions.bots.island.routines import Routines
from jurassic_potions.bots.island.search_map import earthworkers
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.island.walkers import explore, keep_safe


async def play(player: Player[IslandView]) -> None:
    async with asyncio.TaskGroup() as tasks:
        team = Team(player, Routines(tasks))
        tasks.create_task(team.order_queue.work())
        people = [member for member in player.view.party.values() if member.is_person]
        for person in sorted(people, key=lambda person: not person.tuning.leads):
            routine = keep_safe if person.tuning.leads else explore
            team.routines.start(person.name, partial(routine, team, person.name))
        tasks.create_task(use_as_they_help(team))
        for pack in team.packs:
            tasks.create_task(hunt(team, pack))
        for machine in earthworkers(player.view):
            team.routines.start(machine, partial(open_up, team, machine))
        for transporter in player.view.able("hauling", "supplying"):
            team.routines.start(transporter.name, partial(_serve, team, transporter.name))


async def _serve(team: Team, transporter: str) -> None:
    team.send(transporter, "serve")
