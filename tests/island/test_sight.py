"""Fog, sight and detectors (I5 to I7)."""

import pytest

from jurassic_potions.engine.grid import symbols
from tests.island.expedition import STILL, island

FIELD = "........... " * 5 + ".....S..... " + "........... " * 5


async def test_at_first_only_the_ocean_the_base_and_what_is_in_sight_are_known():
    async with island("B......S..........~..") as trip:
        assert trip.view.rows[0] == "B??.........??????~??"


async def test_sight_is_round():
    async with island(FIELD) as trip:
        seen = {(x - 5, y - 5) for x, y in trip.view.watched if y < 11}
    span = range(-5, 6)
    assert seen == {(x, y) for x in span for y in span if x * x + y * y <= 4.5**2}


@pytest.mark.parametrize("screen", "T^")
async def test_sight_stops_one_cell_into_a_screen(screen):
    async with island(f"S.{screen}{screen}.") as trip:
        assert trip.view.rows[0] == f"..{screen}??"


async def test_a_watchers_own_cell_never_blocks():
    async with island("ST......") as trip:
        trip.order("scout-1", "move", to=(1, 0))
        await trip.run(1)
        assert trip.view.rows[0] == ".T....??"


async def test_terrain_stays_known_but_a_dinosaur_leaves_only_a_mark():
    async with island(".......S...O", STILL) as trip:
        assert set(trip.view.dinosaurs) == {"brontosaur-1"}
        trip.order("scout-1", "move", to=(0, 0))
        await trip.run(5)
        view = trip.view
        assert (view.rows[0], view.dinosaurs) == ("." * 12, {})
        assert (view.marks["brontosaur-1"].at, view.dinosaurs_in_all) == ((11, 0), 1)
        assert (11, 0) not in view.watched


async def test_a_sighting_is_announced_once_however_often_it_flickers():
    async with island("S....O", STILL) as trip:
        for x in (1, 0, 1, 0, 1):
            trip.order("scout-1", "move", to=(x, 0))
        await trip.run(5)
        assert [it.details["at"] for it in trip.told("sighted")] == [(5, 0)]


async def test_a_new_road_lets_everyone_see_through():
    async with island("S.T.. ~A~~~") as trip:
        assert not trip.world.visibility.sees("scout-1", (4, 0))
        trip.order("clearer-1", "move", to=(2, 0))
        await trip.run(10, until="cleared")
        assert trip.world.visibility.sees("scout-1", (4, 0))


async def test_a_blind_unit_feels_its_way():
    async with island("S.^. ....", "scout.sight = 0") as trip:
        trip.order("scout-1", "move", to=(3, 0))
        await trip.run(5)
        assert trip["scout-1"].at == (3, 0)
        assert (2, 0) not in trip.route("scout-1")


async def test_a_detector_watches_until_it_is_picked_up():
    async with island("......S.....O", STILL, scout_1={"detectors": 1}) as trip:
        trip.order("scout-1", "place")
        trip.order("scout-1", "move", to=(0, 0))
        await trip.run(5)
        assert (trip.view.detectors, list(trip.view.dinosaurs)) == (((6, 0),), ["brontosaur-1"])
        trip.order("scout-1", "pick_up", to=(6, 0))
        await trip.run(5)
        assert (trip.view.detectors, trip.view.dinosaurs) == ((), {})
        assert trip["scout-1"].detectors == 1
        assert [it.details["at"] for it in trip.told("placed") + trip.told("picked_up")] == [
            (6, 0)
        ] * 2


@pytest.mark.parametrize(
    ("unit", "order", "refusal"),
    [
        ("scout-1", {"do": "place", "to": (1, 0)}, "not_flat"),
        ("scout-1", {"do": "place", "to": (2, 0)}, "detector_there"),
        ("scout-2", {"do": "place"}, "no_detector"),
        ("catcher-1", {"do": "place"}, "not_a_person"),
        ("scout-2", {"do": "pick_up", "to": (1, 0)}, "no_detector_there"),
        ("scout-1", {"do": "pick_up", "to": (2, 0)}, "hands_full"),
    ],
)
async def test_a_wrong_detector_order_is_refused_at_once(unit, order, refusal):
    async with island("S,.SC", detectors=[(2, 0)], scout_1={"detectors": 3}) as trip:
        trip.order(unit, **order)
        assert trip.refusals() == [refusal]


async def test_a_detector_meant_for_unknown_ground_is_refused_once_that_proves_forest():
    async with island("S.......T", scout_1={"detectors": 1}) as trip:
        trip.order("scout-1", "place", to=(8, 0))
        assert not trip.refusals()
        await trip.run(10)
        assert (trip.refusals(), trip["scout-1"].at) == (["not_flat"], (4, 0))


async def test_the_view_shares_its_rows_and_watched_cells_while_they_do_not_change():
    async with island(FIELD) as trip:
        before = trip.view
        await trip.run(1)
        assert trip.view is not before
        assert trip.view.rows is before.rows
        assert trip.view.watched is before.watched
        trip.order("scout-1", "move", to=(6, 5))
        await trip.run(1)
        assert trip.view.watched != before.watched
        assert sum(it == "?" for _, it in symbols(before.rows)) > "".join(trip.view.rows).count("?")
