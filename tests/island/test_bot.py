"""The built-in bot."""

from functools import partial

import pytest

from jurassic_potions import load
from jurassic_potions.bots.island import play
from jurassic_potions.engine.bots.player import Seat
from jurassic_potions.engine.clock import ticks
from tests.island.expedition import STILL, island


async def let_it_play(trip, seconds, until=None):
    """Stops early at the end of the game, or at an event of the kind `until`."""
    seat = Seat(trip, play)
    for _ in range(ticks(seconds)):
        await seat.think()
        await trip.game.tick()
        trip.events += (events := trip.game.take_events())
        seat.hear(events)
        if trip.world.ending or any(it.kind == until for it in events):
            break
    assert seat.error is None
    assert not seat.task.done()
    await seat.leave()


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
        await let_it_play(trip, 10)


async def test_it_wins_without_a_machine_that_no_fuel_can_move():
    picture = """
        BL.......
        H..CC...O
        .........
        A........
    """
    async with island(picture, STILL + "clearer.fuel_per_cell = 101") as trip:
        await let_it_play(trip, 60)
        assert trip.world.delivered


async def test_it_widens_a_nook_in_which_only_one_catcher_can_reach_a_dinosaur():
    picture = """
        BL.......^^^^
        H........^^T^
        A..CC.......O
        .........^^^^
    """
    async with island(picture, STILL, charted=True) as trip:
        await let_it_play(trip, 120, until="caught")
        assert trip.told("cleared")
        assert trip.told("caught")


async def test_a_builder_backs_away_from_a_dinosaur_that_it_has_cornered():
    picture = """
        BL.......^^^^^^^
        U.........Ow...O
        .........^^^^^^^
    """
    async with island(picture, STILL, charted=True, detectors=[(14, 1)]) as trip:
        await let_it_play(trip, 30)
        assert (9, 1) in trip.route("builder-1")
        assert trip["builder-1"].at[0] < 6


async def test_it_gives_up_a_trail_that_leads_nowhere_and_searches_the_rest():
    picture = " ".join(["BLH" + "." * 47, "CC" + "." * 47 + "O", *["." * 50] * 9])
    async with island(picture, STILL + "catcher.fuel_per_cell = 0", charted=True) as trip:
        trip["brontosaur-1"].last_seen = (8, 5)
        await let_it_play(trip, 300, until="caught")
        assert trip.told("caught")


async def test_unknown_cells_that_can_never_be_seen_do_not_hold_up_the_search():
    crag = ["." + "^" * 14] * 8
    lane = "." * 70
    picture = " ".join(["BLH" + "." * 13, "CC" + lane + "O", ".." + lane + ".", "." * 16, *crag])
    async with island(picture, STILL + "catcher.fuel_per_cell = 0") as trip:
        trip["brontosaur-1"].last_seen = (8, 3)
        await let_it_play(trip, 300, until="sighted")
        assert trip.told("sighted")
