"""The party never jams (I9), and its routes are the shortest."""

import random
from pathlib import Path

import pytest

from jurassic_potions.engine.grid import distance, symbols
from jurassic_potions.island.world.chart import Chart
from jurassic_potions.island.world.geometry import Search
from tests.island.expedition import PINNED, STILL, island, tuned

OUTSIDE_MAPS = Path(__file__).resolve().parents[3] / "shared" / "maps"


def names(trip):
    return [it.name for it in trip.view.party.values() if it.kind != "leader"]


async def test_of_two_that_meet_on_a_bridge_the_one_nearer_its_end_backs_out():
    async with island("..wwwww..... H.=====....H ..wwwww.....", charted=True) as trip:
        trip.order("transporter-2", "move", to=(0, 0))
        trip.order("transporter-1", "move", to=(11, 0))
        await trip.run(15)
        assert (trip["transporter-1"].at, trip["transporter-2"].at) == ((11, 0), (0, 0))
        assert len(trip.route("transporter-1")) == 11


async def test_an_idle_unit_steps_aside_and_comes_back():
    async with island("..www.. H.=C=.. ..www..") as trip:
        trip.order("transporter-1", "move", to=(6, 1))
        await trip.run(2)
        assert trip.why("catcher-1") == "gives way to Transporter 1"
        await trip.run(10)
        assert (trip["transporter-1"].at, trip["catcher-1"].at) == ((6, 1), (3, 1))


async def test_nobody_is_disturbed_where_there_is_room_to_pass():
    async with island("..... H.C.. .....") as trip:
        trip.order("transporter-1", "move", to=(4, 1))
        await trip.run(5)
        assert (len(trip.route("transporter-1")), trip.route("catcher-1")) == (4, [])


async def test_an_idle_unit_comes_out_of_a_dead_end_to_let_another_in():
    async with island("...^^^^ .H..C.. ...^^^^", charted=True) as trip:
        trip.order("transporter-1", "move", to=(6, 1))
        await trip.run(20)
        assert (trip["transporter-1"].at, trip["catcher-1"].at) == ((6, 1), (4, 1))


async def test_a_unit_gets_out_of_a_dead_end_past_one_that_is_coming_in():
    async with island("...^^^^^ .H.....C ...^^^^^", charted=True) as trip:
        trip.order("transporter-1", "move", to=(7, 1))
        await trip.run(2)
        trip.order("catcher-1", "move", to=(0, 0))
        await trip.run(20)
        assert (trip["transporter-1"].at, trip["catcher-1"].at) == ((7, 1), (0, 0))


TWO_BRIDGES = "..www.. H.=C=.. " + "..www.. " * 12 + "..===.."


async def test_a_bridge_that_is_busy_for_a_moment_causes_no_long_detour():
    async with island(TWO_BRIDGES, charted=True) as trip:
        trip.order("catcher-1", "wait", seconds=2)
        trip.order("catcher-1", "move", to=(0, 0))
        trip.order("transporter-1", "move", to=(6, 1))
        await trip.run(15)
        assert (trip["transporter-1"].at, trip["catcher-1"].at) == ((6, 1), (0, 0))
        assert max(y for it in names(trip) for _, y in trip.route(it)) <= 2


async def test_a_bridge_that_a_dry_machine_shuts_is_gone_round():
    async with island(TWO_BRIDGES, charted=True, catcher_1={"fuel": 0}) as trip:
        trip.order("transporter-1", "move", to=(6, 1))
        await trip.run(20)
        assert trip["transporter-1"].at == (6, 1)


async def test_those_who_wait_behind_a_dry_machine_say_so_and_burn_no_fuel():
    async with island("H.www.. H.=C=.. ..www..", catcher_1={"fuel": 0}) as trip:
        for name in ("transporter-1", "transporter-2"):
            trip.order(name, "move", to=(6, 1))
        await trip.run(19)  # after which they squeeze by
        for name in ("transporter-1", "transporter-2"):
            assert trip.why(name) == "waits to get past Catcher 1; Catcher 1 waits for fuel"
            assert len(trip.route(name)) <= 2


async def test_a_unit_waits_for_a_machine_to_finish_its_work():
    async with island("SAT.. ~~~~.", "clearer.work_seconds = 5") as trip:
        trip.order("clearer-1", "move", to=(4, 1))
        await trip.run(0.5)
        trip.order("scout-1", "move", to=(4, 0))
        await trip.run(2)
        assert trip.why("scout-1") == "waits for Clearer 1 to finish its work"
        await trip.run(10)
        assert trip["scout-1"].at == (4, 0)


async def test_a_dinosaur_that_stays_in_the_way_is_gone_round_after_a_while():
    async with island(TWO_BRIDGES.replace("C", "O"), STILL, charted=True) as trip:
        trip.order("transporter-1", "move", to=(6, 1))
        await trip.run(4)
        assert trip.why("transporter-1") == "waits to get past Brontosaur 1"
        await trip.run(20)
        assert trip["transporter-1"].at == (6, 1)


async def test_a_crowd_sent_to_one_cell_gathers_round_it():
    async with island("CHS.w..... CHS.=..... CAU.w..... ....w.....") as trip:
        for name in names(trip):
            trip.order(name, "move", to=(8, 1))
        await trip.run(30)
        assert len(trip.told("done")) == 9
        assert (8, 1) in trip.world.occupants
        assert all(distance(trip[name].at, (8, 1)) <= 3 for name in names(trip))


MAZES = {
    "one bridge": "....www.... ....===.... ....www.... ....www....",
    "winding road": "...TTTTT... ...,,TT,... ...TT,,T... ...TTTTT...",
    "crossroads": "...^...^... ...^...^... ...^^.^^... ........... ...^^.^^... ...^...^...",
    "blind alleys": "....^^^^ ........ ....^^^^ ........ ....^^^^",
}


@pytest.mark.parametrize("maze", MAZES)
@pytest.mark.parametrize("seed", range(12))
async def test_random_errands_through_narrow_places_are_all_carried_out(maze, seed):
    chance = random.Random(seed)
    rows = [list(row) for row in MAZES[maze].split()]
    cells = [cell for cell, symbol in symbols(MAZES[maze].split()) if symbol == "."]
    for x, y in chance.sample(cells, 7):
        rows[y][x] = chance.choice("CHHU")
    tuning = "catcher.fuel_per_cell = 0\nbuilder = { fuel_per_cell = 0, speed.bridge = 0.9 }"
    async with island(" ".join(map("".join, rows)), tuning, seed=seed, charted=True) as trip:
        for name in names(trip)[:5] * 3:
            trip.order(name, "move", to=chance.choice(cells))
        for _ in range(150):
            await trip.run(1)
            if len(trip.told("done")) == 15:
                break
        assert len(trip.told("done")) == 15


def assert_routes_are_shortest(rows, pairs):
    chart = Chart(rows, (), tuned(PINNED).kinds)
    chance = random.Random(0)
    cells = [cell for cell, symbol in symbols(rows) if symbol == "."]
    for start in chance.sample(cells, pairs):
        search = Search([start], lambda cell: chart.terrain(cell) == ".")
        reached = set(search)
        for goal in chance.sample([it for it in cells if it != start], 5):
            route = chart.route("catcher", start, [goal])
            if goal not in reached:
                assert route is None
                continue
            assert len(route) == len(search.route_to(goal))
            assert route[-1] == goal
            for here, there in zip([start, *route], route, strict=False):
                assert (distance(here, there), chart.terrain(there)) == (1, ".")


def test_short_trips_on_a_large_board_are_the_shortest_too():
    chance = random.Random(1)
    rows = ["".join(".^"[chance.random() < 0.52] for _ in range(60)) for _ in range(60)]
    chart, start = Chart(rows, (), tuned(PINNED).kinds), (30, 30)
    search = Search([start], lambda cell: chart.terrain(cell) == ".")
    goals = [cell for cell in search if distance(cell, start) <= 7]
    assert len(goals) > 40
    for goal in goals:
        assert len(chart.route("catcher", start, [goal])) == len(search.route_to(goal))


@pytest.mark.parametrize("name", ["arena", "den312d", "lak104d"])
def test_routes_are_the_shortest_on_the_pathfinding_benchmarks_maps(name):
    path = OUTSIDE_MAPS / f"{name}.map"
    if not path.exists():
        pytest.skip("the benchmark maps are not beside this checkout")
    assert_routes_are_shortest(path.read_text().replace("@", "^").split()[7:], 8)


async def test_a_dense_crowd_that_all_wants_to_cross_itself_gets_through():
    crowd = [f"..{'S' * 7}.."] * 7
    async with island(" ".join(["." * 11] * 2 + crowd + ["." * 11] * 2), charted=True) as trip:
        luck = random.Random(0)
        for name in names(trip):
            trip.order(name, "move", to=(luck.randrange(11), luck.randrange(11)))
        await trip.run(120)
        assert [name for name in names(trip) if trip[name].jobs] == []
