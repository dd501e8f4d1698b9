"""The built-in bot for the island: one task for each job, and one map that they all share."""

import asyncio

from jurassic_potions import IslandView, Player
from jurassic_potions.bots.island.earthworkers import open_up
from jurassic_potions.bots.island.haulers import haul
from jurassic_potions.bots.island.hunters import hunt
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.island.walkers import explore, keep_safe


async def play(player: Player[IslandView]) -> None:
    team = Team(player)

    def names(*kinds: str) -> list[str]:
        return [member.name for member in player.view.of_kind(*kinds)]

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(keep_safe(team, "leader"))
        for person in names("scout", "climber", "swimmer"):
            tasks.create_task(explore(team, person))
        for pack in team.packs:
            tasks.create_task(hunt(team, pack))
        for machine in names("builder", "clearer"):
            tasks.create_task(open_up(team, machine))
        for transporter in names("transporter"):
            tasks.create_task(haul(team, transporter))
