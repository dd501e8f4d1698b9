"""Who goes where, fuel, roads and bridges (I8 to I10, I12, I13)."""

from itertools import pairwise

import pytest

from jurassic_potions.engine.grid import symbols
from jurassic_potions.engine.orders import Order
from tests.island.expedition import PINNED, island, tuned


@pytest.mark.parametrize(
    ("letter", "name", "crosses"),
    [
        ("L", "leader", ".,=T"),
        ("S", "scout-1", ".,=T"),
        ("K", "climber-1", ".,=T^"),
        ("M", "swimmer-1", ".,=Tw"),
        ("C", "catcher-1", ".,="),
        ("H", "transporter-1", ".,="),
        ("U", "builder-1", ".,="),
        ("A", "clearer-1", ".,=T"),
    ],
)
async def test_each_kind_crosses_its_own_terrains(letter, name, crosses):
    crossed = ""
    for terrain in ".,=T^w~B":
        async with island(f"{letter}{terrain}.") as trip:
            trip.order(name, "move", to=(2, 0))
            await trip.run(6)
            crossed += terrain * (trip[name].at == (2, 0))
    assert crossed == crosses


async def test_a_step_takes_the_time_of_the_terrain_entered():
    async with island("S..TT.") as trip:
        trip.order("scout-1", "move", to=(5, 0))
        await trip.run(5)
        assert [b.tick - a.tick for a, b in pairwise(trip.told("step", "scout-1"))] == [
            30,
            30,
            60,
            60,
        ]


async def test_a_new_speed_holds_from_the_next_step_and_a_new_tank_from_the_next_game():
    async with island("C.....") as trip:
        trip.order("catcher-1", "move", to=(5, 0))
        await trip.run(0.75)
        trip.game.retune(tuned(PINNED, "catcher = { tank = 5, sight = 1, speed = { flat = 6 } }"))
        await trip.run(2)
        assert [it.tick for it in trip.told("step", "catcher-1")] == [0, 30, 60, 70, 80]
        assert trip.view.party["catcher-1"].tank == 100
        assert {cell for cell in trip.view.watched if cell[1] == 0} == {(4, 0), (5, 0)}


@pytest.mark.parametrize(
    ("to", "refusal"), [((1, 0), "closed_ground"), ((-1, 0), "closed_ground"), ((2, 0), "no_route")]
)
async def test_a_move_that_is_known_to_be_impossible_is_refused_at_once(to, refusal):
    async with island("Cw.") as trip:
        trip.order("catcher-1", "move", to=to)
        assert trip.refusals() == [refusal]


async def test_a_move_into_the_fog_is_dropped_only_when_the_way_proves_shut():
    async with island("C.......^.") as trip:
        trip.order("catcher-1", "move", to=(9, 0))
        trip.order("catcher-1", "move", to=(1, 0))
        await trip.run(10)
        assert trip.refusals() == ["no_route"]
        assert [x for x, _ in trip.route("catcher-1")] == [1, 2, 3, 4, 3, 2, 1]


async def test_a_machine_burns_fuel_by_the_cell_and_keeps_its_order_when_dry():
    async with island("C......", "catcher.fuel_per_cell = 2", catcher_1={"fuel": 7}) as trip:
        trip.order("catcher-1", "move", to=(6, 0))
        await trip.run(10)
        catcher = trip.view.party["catcher-1"]
        assert (catcher.at, catcher.fuel, catcher.dry, len(catcher.orders)) == ((3, 0), 1, True, 1)
        assert trip.why("catcher-1") == "waits for fuel"
        assert [it.details["at"] for it in trip.told("dry")] == [(3, 0)]


async def test_a_tank_is_filled_beside_the_base():
    async with island("B..C", catcher_1={"fuel": 2}) as trip:
        trip.order("catcher-1", "move", to=(1, 0))
        await trip.run(2)
        assert (trip["catcher-1"].fuel, trip.told("dry")) == (100, [])


async def test_a_transporter_with_an_empty_tank_draws_on_its_cargo():
    async with island("BH.......", "transporter.tank = 2") as trip:
        trip.order("transporter-1", "load", cargo="fuel", amount=3)
        trip.order("transporter-1", "move", to=(8, 0))
        await trip.run(10)
        assert (trip["transporter-1"].at, trip["transporter-1"].cargo) == ((6, 0), None)


async def test_a_clearer_stands_in_the_forest_until_it_is_road():
    async with island("AT.") as trip:
        trip.order("clearer-1", "move", to=(2, 0))
        await trip.run(3.9)
        work = trip.view.party["clearer-1"].work
        assert (trip.view.rows[0], work.started_at, work.ends_at) == (".T.", 0, 240)
        await trip.run(1)
        assert (trip.view.rows[0], trip["clearer-1"].at) == (".,.", (2, 0))


async def test_work_once_begun_is_finished():
    async with island("Uww", builder_1={"material": 5}) as trip:
        trip.order("builder-1", "move", to=(2, 0))
        await trip.run(1)
        assert trip["builder-1"].material == 3
        trip.order("builder-1", "stop")
        await trip.run(20)
        assert trip.view.rows[0] == ".=w"
        assert [(it.tick, it.details["at"]) for it in trip.told("bridged")] == [(480, (1, 0))]


async def test_a_builder_without_material_waits_on_the_bank():
    async with island("U.w.", builder_1={"material": 1}) as trip:
        trip.order("builder-1", "move", to=(3, 0))
        await trip.run(20)
        assert (trip["builder-1"].at, trip.why("builder-1")) == ((1, 0), "waits for material")


WAY_ROUND = "AT.T. " + ".T.T~ " * 8 + "...T~"


async def test_a_clearer_goes_round_what_it_knows_a_way_round_and_clears_the_rest():
    async with island(WAY_ROUND, charted=True) as trip:
        trip.order("clearer-1", "move", to=(4, 0))
        await trip.run(40)
        assert trip["clearer-1"].at == (4, 0)
        assert [it.details["at"][0] for it in trip.told("cleared")] == [3]


async def test_a_clearer_that_knows_no_way_round_does_not_wander_off_to_find_one():
    async with island(WAY_ROUND) as trip:
        trip.order("clearer-1", "move", to=(2, 0))
        await trip.run(20)
        assert trip["clearer-1"].at == (2, 0)
        assert max(y for _, y in trip.route("clearer-1")) < 6


def across(obstacle, letter):
    """A machine faces an obstacle that runs from coast to coast, with the fog on either hand."""
    return " ".join(["." * 21] * 6 + [obstacle * 21] + ["." * 21] * 5 + [f"{letter:.^21}"])


def chart_the_middle(trip):
    for cell, _ in symbols(trip.world.rows):
        if abs(cell[0] - 10) <= 3 and cell[1] >= 5:
            trip.world.learn(cell)


@pytest.mark.parametrize("to", [(10, 5), (12, 4), (10, 0)])
@pytest.mark.parametrize(
    ("picture", "name", "stocks"),
    [
        (across("w", "U"), "builder-1", {"builder_1": {"material": 6}}),
        (across("T", "A"), "clearer-1", {}),
    ],
    ids=["builder", "clearer"],
)
async def test_it_works_where_the_preview_says_and_seeks_no_gap_in_the_fog(
    picture, name, stocks, to
):
    async with island(picture, **stocks) as trip:
        chart_the_middle(trip)
        plan = trip.view.preview(name, Order(name, "move", to=to))
        trip.order(name, "move", to=to)
        await trip.run(60, until="done")
        worked = tuple(it.details["at"] for it in trip.told("bridged") + trip.told("cleared"))
        assert (len(worked), worked) == (1, plan.to_bridge + plan.to_clear)
        assert len(trip.route(name)) == 12 - to[1]
        assert trip.tick / 60 == pytest.approx(plan.seconds, abs=0.1)


async def test_a_builder_takes_a_known_bridge_towards_a_goal_in_the_fog():
    picture = across("w", "U").replace("w" * 21, "w" * 13 + "=" + "w" * 7)
    async with island(picture, builder_1={"material": 6}) as trip:
        chart_the_middle(trip)
        trip.order("builder-1", "move", to=(10, 0))
        await trip.run(60, until="done")
        assert (trip["builder-1"].at, trip.told("bridged")) == ((10, 0), [])


async def test_the_preview_of_the_way_back_counts_on_the_new_bridge():
    async with island("U.w.. ..w.. ..w..", charted=True, builder_1={"material": 6}) as trip:
        trip.order("builder-1", "move", to=(4, 0))
        trip.order("builder-1", "move", to=(0, 2))
        there, back = trip.view.plan("builder-1")
        assert (there.to_bridge, back.to_bridge) == (((2, 0),), ())
        await trip.run(60)
        assert trip.told("done")[-1].tick / 60 == pytest.approx(there.seconds + back.seconds)


async def test_a_clearer_works_where_its_order_ends():
    async with island("A.T ...") as trip:
        trip.order("clearer-1", "move", to=(2, 0))
        await trip.run(10)
        assert trip.view.rows[0] == "..,"


async def test_a_unit_on_its_way_takes_a_short_cut_as_soon_as_it_is_made():
    async with island(
        "C........T. " + "~~~~~~~~.T. " + "~~~~~~~A.T. " + "~~~~~~~~.T. " * 9 + "~~~~~~~~...",
        "clearer.work_seconds = 1",
        charted=True,
    ) as trip:
        trip.order("catcher-1", "move", to=(10, 0))
        trip.order("clearer-1", "move", to=(9, 2))
        trip.order("clearer-1", "move", to=(10, 4))
        await trip.run(10)
        assert (9, 2) in trip.route("catcher-1")
        assert trip["catcher-1"].at == (10, 0)
