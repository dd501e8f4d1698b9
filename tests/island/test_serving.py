"""The order `serve` (I20), and hauling a quarry that is still hunted."""

from jurassic_potions.engine.grid import distance
from jurassic_potions.engine.orders import Order
from tests.island.expedition import STILL, island

H, H2, PREY = "transporter-1", "transporter-2", "brontosaur-1"
FAR = "." * 20


def hunt(trip, *quarries, catchers=(1, 2)):
    for quarry in quarries:
        trip[quarry].last_seen = trip[quarry].at
        for n in catchers:
            trip.order(f"catcher-{n}", "hunt", target=quarry)


async def test_it_hauls_each_catch_and_two_share_a_trip():
    async with island(f"BH{FAR}CC.O...O L.{FAR}........ ..{FAR}........", STILL) as trip:
        trip.order(H, "serve")
        hunt(trip, PREY, "brontosaur-2")
        await trip.run(60)
        assert len(trip.world.delivered) == 2
        assert len(trip.told("unloaded")) == 1


async def test_it_stands_by_until_it_is_given_another_order():
    async with island("BH...") as trip:
        trip.order(H, "serve")
        await trip.run(5)
        assert trip.why(H) == "stands by for a catch, a hunt or a delivery"
        trip.order(H, "move", to=(4, 0))
        await trip.run(5)
        assert (trip[H].at, trip[H].jobs, len(trip.told("done"))) == ((4, 0), [], 2)


async def test_only_a_transporter_serves():
    async with island("BC") as trip:
        trip.order("catcher-1", "serve")
        assert trip.refusals() == ["not_a_transporter"]


async def test_it_follows_a_hunt_without_frightening_the_quarry():
    for do, target in [("serve", None), ("haul", PREY), ("collect", PREY)]:
        async with island(f"BH{FAR}C..O L.{FAR}....", STILL) as trip:
            hunt(trip, PREY, catchers=[1])
            trip.order(H, do, target=target)
            await trip.run(30)
            assert distance(trip[H].at, trip[PREY].at) == 5
            assert trip.why(H) == "waits for Brontosaur 1 to be caught"


async def test_it_brings_fuel_to_the_dry_and_material_to_a_builder_on_its_way():
    picture = f"BH{FAR}CC.U.w. L.{FAR}.....w."
    async with island(picture, charted=True, catcher_1={"fuel": 0}, catcher_2={"fuel": 0}) as trip:
        trip.order(H, "serve")
        trip.order("builder-1", "move", to=(28, 0))
        await trip.run(2)
        assert "Transporter 1 is bringing it" in trip.why("catcher-1")
        await trip.run(70)
        assert (trip["catcher-1"].fuel, trip["catcher-2"].fuel) == (100, 100)
        assert trip["builder-1"].at == (28, 0)
        assert len(trip.told("loaded")) == 2


async def test_it_takes_fuel_out_to_catchers_who_are_low():
    low = {"catcher_1": {"fuel": 10}, "catcher_2": {"fuel": 10}}
    async with island(f"BH{FAR}CO L.{FAR}C.", STILL, charted=True, **low) as trip:
        trip.order(H, "serve")
        await trip.run(40)
        assert (trip["catcher-1"].fuel, trip["catcher-2"].fuel) == (100, 100)
        assert trip.world.delivered


async def test_two_share_the_work_and_each_takes_the_nearer():
    picture = f"CO{FAR}HBH{FAR}OC C.{FAR}.L.{FAR}.C"
    async with island(picture, STILL, charted=True) as trip:
        trip.order(H, "serve")
        trip.order(H2, "serve")
        await trip.run(25)
        by = {it.unit: it.details["by"] for it in trip.told("delivered")}
        assert by == {PREY: H, "brontosaur-2": H2}


async def test_it_fills_its_own_tank_before_a_trip_that_would_empty_it():
    picture = f"B.....H{FAR}CO L......{FAR}C."
    async with island(picture, STILL, charted=True, transporter_1={"fuel": 20}) as trip:
        trip.order(H, "serve")
        await trip.run(60)
        assert trip.world.delivered
        assert not trip.told("dry")


async def test_it_unblocks_a_road_on_which_a_dry_machine_bars_its_way_home():
    async with island("B..C..H.COC", STILL, charted=True, catcher_1={"fuel": 0}) as trip:
        trip.order(H, "serve")
        await trip.run(5)
        assert trip["catcher-1"].fuel


async def test_a_haul_waits_for_the_second_quarry_and_its_preview_is_one_trip():
    async with island(f"BH{FAR}CC.O.......O L.{FAR}............", STILL, charted=True) as trip:
        hunt(trip, PREY, "brontosaur-2")
        trip.order(H, "haul", target=PREY)
        alone = trip.view.plan(H)[0]
        second = trip.view.preview(H, Order(H, "haul", target="brontosaur-2"), queued=True)
        trip.order(H, "haul", target="brontosaur-2")
        first, planned = trip.view.plan(H)
        assert alone.end == second.end == planned.end != first.end
        assert second.route == planned.route
        await trip.run(80)
        assert [it.details["amount"] for it in trip.told("unloaded")] == [2]


async def test_it_fetches_no_fuel_for_catchers_that_stand_behind_their_catch():
    picture = "....~~C BH...O~ ....~~C"
    low = {"catcher_1": {"fuel": 5}, "catcher_2": {"fuel": 5}}
    async with island(picture, STILL, charted=True, **low) as trip:
        trip.order("transporter-1", "serve")
        await trip.run(15, until="loaded")
        assert [it.details["cargo"] for it in trip.told("loaded")] == ["dinosaurs"]


async def test_it_goes_round_to_another_side_of_a_catch_when_a_dinosaur_has_the_nearest():
    picture = """
        BH..O~~~~
        ~.~~~CO..
        ~.~~~~~C.
        ~.~~~~~~.
        ~........
    """
    async with island(picture, STILL, charted=True) as trip:
        trip.order("transporter-1", "serve")
        await trip.run(40, until="loaded")
        assert [it.details["dinosaur"] for it in trip.told("loaded")] == ["brontosaur-2"]
