"""The bot on a voyage's island, where each dinosaur counts even if the rest are never caught."""

import asyncio

from jurassic_potions import IslandView, Player
from jurassic_potions.bots import island

_LOOK_SECONDS = 2
_SPARE_SECONDS = 10  # for the traffic, and for the next look to come too late
_LONGEST_DRIVE_SECONDS = 90


async def play(player: Player[IslandView]) -> None:
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(island.play(player))
        tasks.create_task(deliver_in_time(player))


async def deliver_in_time(player: Player[IslandView]) -> None:
    """Send home each transporter whose catch would otherwise be aboard when time is up."""
    while True:
        view = player.view
        if (early := view.seconds_left - _LONGEST_DRIVE_SECONDS) > 0:
            await player.sleep(early)
            continue
        for hauler in view.able("hauling"):
            is_going = any(
                order and order.do == "unload" for order in (hauler.errand, *hauler.orders)
            )
            if hauler.aboard and not is_going:
                drive = view.travel_seconds(hauler.kind, view.docks, known_only=True)[hauler.at]
                if drive <= view.seconds_left <= drive + _SPARE_SECONDS:
                    player.give(hauler.name, "unload", target="base", replace=True)
                    player.give(hauler.name, "serve")
        await player.sleep(_LOOK_SECONDS)
