"""The view's plans and previews, which use only what the player knows (T6, T8)."""

import attrs
import numpy as np
import pytest
from attrs import evolve

from jurassic_potions.engine.orders import Order
from jurassic_potions.island.view import snapshot
from jurassic_potions.island.world.level import Shape
from tests.island.expedition import STILL, island, world_of

H = "transporter-1"


def preview(trip, unit, do, queued=False, **details):
    return trip.view.preview(unit, Order(unit, do, **details), queued)


async def test_a_preview_is_the_same_whatever_the_fog_hides():
    plans = []
    for hidden in ("....", "^TwO"):
        async with island(f"C.......{hidden}..", STILL) as trip:
            plans.append(preview(trip, "catcher-1", "move", to=(13, 0)))
    assert plans[0] == plans[1]
    assert (len(plans[0].route), plans[0].fuel, plans[0].seconds) == (13, 13, 6.5)


async def test_there_is_no_preview_where_no_route_is_known_and_a_click_can_be_snapped():
    async with island("C..w.") as trip:
        assert preview(trip, "catcher-1", "move", to=(4, 0)) is None
        assert trip.view.nearest_reachable("catcher-1", (4, 0)) == (2, 0)


async def test_a_bot_may_ask_about_a_cell_in_numpys_integers():
    async with island("C...") as trip:
        cell = tuple(np.array([3, 0]))
        assert preview(trip, "catcher-1", "move", to=cell).route == ((1, 0), (2, 0), (3, 0))
        assert trip.view.nearest_reachable("catcher-1", cell) == (3, 0)


async def test_a_preview_lists_the_cells_to_be_cleared_and_bridged():
    async with island("ATT. ~~~~ Uww.", charted=True) as trip:
        assert preview(trip, "clearer-1", "move", to=(3, 0)).to_clear == ((1, 0), (2, 0))
        bridge = preview(trip, "builder-1", "move", to=(3, 2))
        assert (bridge.to_bridge, bridge.material) == (((1, 2), (2, 2)), 4)


@pytest.mark.parametrize(
    ("x", "can_return", "dry_at"), [(7, True, None), (8, False, None), (14, False, (13, 0))]
)
async def test_a_preview_warns_when_a_machine_could_not_get_back(x, can_return, dry_at):
    async with island("B..C...........", catcher_1={"fuel": 10}) as trip:
        plan = preview(trip, "catcher-1", "move", to=(x, 0))
        assert (plan.can_return, plan.dry_at) == (can_return, dry_at)


async def test_orders_given_in_pause_show_their_routes_at_once_and_are_followed():
    async with island("B..H....C.O ..........C", STILL, catcher_1={"fuel": 50}) as trip:
        trip.order(H, "supply", target="catcher-1")
        trip.order(H, "wait", seconds=1)
        trip.order(H, "move", to=(4, 1))
        plans = trip.view.plan(H)
        assert [plan.end[0] for plan in plans] == [7, 7, 4]
        assert preview(trip, H, "move", queued=True, to=(5, 1)).route == ((5, 1),)
        await trip.run(10)
        assert trip.route(H) == [cell for plan in plans for cell in plan.route]


async def test_a_hauls_preview_goes_by_the_base_when_there_is_other_cargo():
    async with island("B..H..CO .......C", STILL) as trip:
        await trip.run(0.1)
        direct = preview(trip, H, "haul", target="brontosaur-1")
        trip.order(H, "load", cargo="fuel")
        trip.order(H, "move", to=(3, 0))
        laden = preview(trip, H, "haul", queued=True, target="brontosaur-1")
        assert (direct.fuel, laden.fuel) == (2 + 4, 2 + 4 + 4)


async def test_a_view_is_a_snapshot_that_cannot_be_changed():
    async with island("C....") as trip:
        view = trip.view
        trip.order("catcher-1", "move", to=(4, 0))
        await trip.run(1)
        assert (view.party["catcher-1"].at, view.party["catcher-1"].idle) == ((0, 0), True)
        assert not trip.view.party["catcher-1"].idle
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            view.party["catcher-1"].fuel = 0
        with pytest.raises(TypeError):
            view.party["catcher-2"] = None


async def test_travel_times_take_the_unknown_for_flat_unless_told_not_to():
    async with island("C.......") as trip:
        hoped = trip.view.travel_seconds("catcher", [(0, 0)])
        known = trip.view.travel_seconds("catcher", [(0, 0)], known_only=True)
        assert (hoped[7, 0], known[4, 0], known[7, 0]) == (3.5, 2, float("inf"))


@pytest.mark.parametrize(("shape", "score"), [(Shape.MARSH, False), (Shape.CLASSIC, True)])
def test_the_levels_key_says_whether_there_is_a_score_and_its_shape_does_not(shape, score):
    world = world_of("BL.O")
    world.level = evolve(world.level, shape=shape, score=score)
    assert (snapshot.view(world).score is not None) == score
