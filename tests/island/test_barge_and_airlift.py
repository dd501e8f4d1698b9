"""What spares a wild island its long hauls: the barge and the airlift (I35), and escorts (I20)."""

import pytest

from jurassic_potions.engine.grid import distance
from jurassic_potions.files.problems import BadFileError
from tests.island.expedition import STILL
from tests.island.scenarios import mission, read_text, text_of

FAR = "." * 30
COAST = f"BL{FAR}....~ ..{FAR}HCOC~ O.{FAR}....~"


@pytest.mark.parametrize(("script", "unloads_at_x"), [("", 1), ("barges = [[36, 1]]", 35)])
async def test_a_transporter_unloads_and_fills_up_at_the_nearer_of_base_and_barge(
    script, unloads_at_x
):
    async with mission(COAST, script, STILL) as trip:
        trip["transporter-1"].fuel = 50
        trip.order("transporter-1", "serve")
        await trip.run(25, until="delivered")
        assert trip.told("delivered")[0].details["at"][0] == unloads_at_x
        assert trip["transporter-1"].fuel == trip["transporter-1"].tuning.tank


@pytest.mark.parametrize("cell", [[5, 1], [37, 1], [99, 1]])
def test_a_barge_must_lie_on_the_ocean_beside_land(cell):
    with pytest.raises(BadFileError, match="a barge must lie"):
        read_text(text_of(COAST.replace("~", "~~"), f"barges = [{cell}]"))


async def test_the_airlift_waits_for_the_last_catch_and_then_takes_the_held_and_the_carried():
    async with mission(f"BL{FAR}HCOC...O ..{FAR}........", "airlift = true", STILL) as trip:
        trip.order("transporter-1", "collect", target="brontosaur-1")
        await trip.run(4)
        assert (trip["transporter-1"].aboard, trip.view.delivered) == (["brontosaur-1"], ())
        for catcher in ("catcher-1", "catcher-2"):
            trip.order(catcher, "hunt", target="brontosaur-2")
        await trip.run(9, until="caught")
        await trip.run(2.1)
        assert [event.details["by"] for event in trip.told("delivered")] == [None, None]
        assert trip.view.ending.outcome == "won"
        assert (trip["transporter-1"].cargo, trip["catcher-1"].holds) == (None, None)


@pytest.mark.parametrize(("herd", "is_hopeless"), [("O..", False), ("O.O", True)])
async def test_dry_transporters_leave_hope_while_the_catchers_could_hold_all(herd, is_hopeless):
    async with mission(f"BL..HCC{FAR}{herd}", "airlift = true", STILL) as trip:
        trip["transporter-1"].fuel = 0
        await trip.run(1.1)
        assert trip.view.hopeless == is_hopeless


@pytest.mark.parametrize(("script", "gap"), [("", 29), ("escorts = true", 6)])
async def test_an_escort_keeps_up_with_catchers_that_travel(script, gap):
    async with mission(f"BHC{FAR}.....O L.C{FAR}......", script, STILL) as trip:
        trip.order("transporter-1", "serve")
        for n in (1, 2):
            trip.order(f"catcher-{n}", "move", to=(30, n - 1))
            trip.order(f"catcher-{n}", "wait", seconds=30)
        await trip.run(20)
        assert distance(trip["transporter-1"].at, (30, 0)) == gap
