"""Transporters, their single orders and their one-click chores (I11)."""

import pytest

from jurassic_potions.island.world.kinds import Cargo
from tests.island.expedition import STILL, island

H = "transporter-1"


def hold(trip, name=H):
    return trip[name].cargo, trip[name].load


@pytest.mark.parametrize(("amount", "loaded"), [(None, 6), (4, 4), (99, 6)])
async def test_a_transporter_drives_to_the_base_and_loads_what_it_has_room_for(amount, loaded):
    async with island("B...H") as trip:
        trip.order(H, "load", cargo="material", amount=amount)
        await trip.run(3)
        assert (trip[H].at, hold(trip)) == ((1, 0), ("material", loaded))


async def test_it_carries_one_kind_of_cargo_at_a_time_and_any_can_go_back():
    async with island("BH") as trip:
        for order in ({"cargo": "material"}, {"cargo": "fuel"}):
            trip.order(H, "load", **order)
        trip.order(H, "unload", target="base")
        trip.order(H, "load", cargo="fuel")
        await trip.run(1)
        assert (trip.refusals(), hold(trip)) == (["other_cargo"], ("fuel", 300))


async def test_the_recipient_takes_what_it_has_room_for_and_nobody_else_takes_any():
    async with island("BH...C ~~~~C~", catcher_1={"fuel": 30}, catcher_2={"fuel": 30}) as trip:
        trip.order(H, "load", cargo="fuel")
        trip.order(H, "unload", target="catcher-1")
        await trip.run(5)
        assert (trip["catcher-1"].fuel, trip["catcher-2"].fuel, trip[H].load) == (100, 30, 230)


async def test_the_base_has_only_the_detectors_that_were_bought():
    async with island("BH..S") as trip:
        trip.order(H, "load", cargo="detectors")
        trip.world.spare_detectors = 5
        trip.order(H, "supply", target="scout-1")
        trip.order(H, "unload", target="base")
        await trip.run(6)
        assert trip.refusals() == ["base_has_none"]
        assert (trip["scout-1"].detectors, trip.view.spare_detectors) == (3, 2)


async def test_a_person_fetches_detectors_from_the_base():
    async with island("B..S") as trip:
        trip.world.spare_detectors = 2
        trip.order("scout-1", "load", cargo="detectors")
        await trip.run(3)
        assert (trip["scout-1"].detectors, trip.view.spare_detectors) == (2, 0)


@pytest.mark.parametrize(
    ("unit", "order", "refusal"),
    [
        ("scout-1", {"do": "load", "cargo": "fuel"}, "not_a_transporter"),
        ("catcher-1", {"do": "unload", "target": "base"}, "not_a_transporter"),
        (H, {"do": "unload", "target": "base"}, "hold_empty"),
        (H, {"do": "unload", "target": H}, "not_a_recipient"),
        (H, {"do": "supply", "target": "brontosaur-1"}, "not_a_recipient"),
        (H, {"do": "supply", "target": "catcher-1", "cargo": "material"}, "no_use"),
        (H, {"do": "supply", "target": "leader"}, "no_route"),
        (H, {"do": "collect", "target": "scout-1"}, "not_a_dinosaur"),
        (H, {"do": "haul", "target": "brontosaur-1"}, "never_seen"),
    ],
)
async def test_a_wrong_cargo_order_is_refused_at_once(unit, order, refusal):
    async with island("BHSC") as trip:
        trip.order(unit, **order)
        assert trip.refusals() == [refusal]


async def test_supply_brings_a_waiting_builder_material_and_the_wait_says_so():
    async with island("B...H....Uw.") as trip:
        trip.order("builder-1", "move", to=(11, 0))
        trip.order(H, "supply", target="builder-1")
        await trip.run(1)
        assert trip.why("builder-1") == "waits for material; Transporter 1 is bringing it"
        await trip.run(20)
        assert (trip["builder-1"].at, trip["builder-1"].material) == ((11, 0), 4)


async def test_a_wait_is_told_down_the_chain():
    async with island("B...H....Uw.", transporter_1={"fuel": 1}) as trip:
        trip.order("builder-1", "move", to=(11, 0))
        trip.order(H, "supply", target="builder-1")
        await trip.run(3)
        assert trip.why("builder-1").endswith("is bringing it; Transporter 1 waits for fuel")


async def test_supply_brings_a_dry_builder_fuel_and_returns_other_cargo_first():
    async with island("BH....U", builder_1={"fuel": 0}) as trip:
        trip.order(H, "load", cargo="material")
        trip.order(H, "supply", target="builder-1")
        await trip.run(5)
        assert (trip["builder-1"].fuel, trip["builder-1"].material) == (100, 0)


@pytest.mark.parametrize(("aboard", "trips_home"), [(80, 0), (10, 1)])
async def test_supply_goes_by_the_base_only_if_it_has_too_little_aboard(aboard, trips_home):
    async with island("B...H...C", catcher_1={"fuel": 0}) as trip:
        trip.order(H, "load", cargo="fuel", amount=aboard)
        trip.order(H, "move", to=(4, 0))
        trip.order(H, "supply", target="catcher-1")
        await trip.run(12)
        assert trip.route(H).count((1, 0)) == 1 + trips_home
        assert trip["catcher-1"].fuel >= 80


TWO_CATCHES = "BH...CO..CO ......C...C ..........."


async def test_haul_returns_other_cargo_then_takes_the_catch_home():
    async with island(TWO_CATCHES, STILL) as trip:
        trip.order(H, "load", cargo="fuel")
        trip.order(H, "move", to=(3, 0))
        trip.order(H, "haul", target="brontosaur-1")
        await trip.run(15)
        assert (trip.view.delivered, hold(trip), trip[H].jobs) == (("brontosaur",), (None, 0), [])


async def test_two_hauls_share_one_trip_home():
    async with island(TWO_CATCHES, STILL) as trip:
        trip.order(H, "haul", target="brontosaur-1")
        trip.order(H, "haul", target="brontosaur-2")
        await trip.run(20)
        assert [it.details["amount"] for it in trip.told("unloaded")] == [2]
        assert trip.world.ending.outcome == "won"


async def test_a_full_transporter_refuses_to_collect_but_hauls_after_a_trip_home():
    async with island(TWO_CATCHES, STILL + "transporter.cargo.dinosaurs = 1") as trip:
        trip.order(H, "collect", target="brontosaur-1")
        trip.order(H, "collect", target="brontosaur-2")
        trip.order(H, "haul", target="brontosaur-2")
        await trip.run(30)
        assert (trip.refusals(), trip.world.ending.outcome) == (["hold_full"], "won")


async def test_a_dry_transporter_hands_its_catch_to_another():
    async with island("B.H.HCO ......C", STILL, transporter_2={"fuel": 0}) as trip:
        trip.order("transporter-2", "collect", target="brontosaur-1")
        trip.order(H, "move", to=(3, 0))
        await trip.run(3)
        trip.order("transporter-2", "unload", target=H)
        await trip.run(1)
        trip.order(H, "haul", target="brontosaur-1")
        await trip.run(5)
        assert trip.world.ending.outcome == "won"


async def test_haul_tips_out_fuel_if_the_catch_itself_bars_the_way_home():
    async with island("B.COC...H", STILL) as trip:
        trip[H].put_in(Cargo.FUEL, 50)
        await trip.run(0.1)
        trip.order(H, "haul", target="brontosaur-1")
        await trip.run(5)
        assert [it.details["amount"] for it in trip.told("dumped")] == [50]
        assert trip[H].aboard == ["brontosaur-1"]


async def test_supply_shares_the_tank_if_the_dry_machine_bars_the_way_home():
    async with island("B...C..H", catcher_1={"fuel": 0}, transporter_1={"fuel": 82}) as trip:
        trip.order(H, "supply", target="catcher-1")
        await trip.run(3)
        assert (trip["catcher-1"].fuel, trip[H].fuel, trip[H].jobs) == (20, 60, [])
