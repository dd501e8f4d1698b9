"""The built-in bot."""

from functools import partial

import pytest

from jurassic_potions import load
from jurassic_potions.bots.island import play
from jurassic_potions.engine.bots.player import Seat
from tests.island.expedition import island


async def test_it_wins_a_generated_island_though_started_afresh_every_half_minute():
    async with load("island", seed=2) as match:
        events = []
        while match.outcome == "running":
            events += await match.run(seconds=30, bot=partial(play))
    assert match.outcome == "won"
    assert {"bridged", "cleared", "placed"} <= {event.kind for event in events}


@pytest.mark.parametrize(
    "picture", ["L", "BLC..O", "BLHUA.Tw.O", "B~CC.H.X", "BSKM...X...O", "BCOC.HC.T.w.U.A"]
)
async def test_it_copes_with_any_party_however_hopeless(picture):
    async with island(picture) as trip:
        seat = Seat(trip, play)
        for _ in range(600):
            await seat.think()
            await trip.game.tick()
            seat.hear(trip.game.take_events())
        assert seat.error is None
        assert trip.world.ending or not seat.task.done()
        await seat.leave()
