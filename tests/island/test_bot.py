"""The built-in bot."""

import pytest

from jurassic_potions import load
from jurassic_potions.bots.island import play
from jurassic_potions.engine.player import Seat
from tests.island.expedition import island


async def test_it_wins_a_generated_island_though_started_afresh_every_half_minute(tmp_path):
    game = "island"
    for _ in range(20):
        async with load(game, seed=1) as match:
            await match.run(seconds=30, bot=play)
            match.save(game := tmp_path / "half way.toml")
            if match.outcome != "running":
                break
    assert match.outcome == "won"


@pytest.mark.parametrize(
    "picture", ["L", "BLC..O", "BLHUA.Tw.O", "B~CC.H.X", "BSKM...X...O", "BCOC.HC.T.w.U.A"]
)
async def test_it_copes_with_any_party_however_hopeless(picture):
    async with island(picture) as trip:
        trip.give, trip.tick = trip.game.give, 0
        seat = Seat(trip, play)
        for trip.tick in range(600):
            await seat.think()
            await trip.game.tick()
            trip.tick += 1
            seat.hear(trip.game.take_events())
        assert not seat.task.done() or seat.task.exception() is None
        await seat.leave()
