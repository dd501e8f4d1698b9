"""Crowds take turns at a pass, and a group that is sent beyond one all gets there (I9)."""

import random
from itertools import groupby

import pytest

from jurassic_potions.engine.grid import distance, symbols
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.rules import RULES
from tests.island.expedition import STILL, island, world_of
from tests.proof import assert_saving_changes_nothing

FREE_FUEL = "catcher.fuel_per_cell = 0"
BANK = 10  # cells from the board's edge to the pass
PASSES = {
    "bridge": {5: "==="},
    "short bridge": {5: "="},
    "winding road": {5: ",,TT,,", 6: "T,,,,T"},
    "two corners": {4: "^.", 5: ".^"},
}


def banks(middle, west, east=0):
    """Catchers stand seven abreast on either side of a pass, two cells back from it."""
    length = len(middle[5])
    wall = "w" if "=" in middle[5] else "^"
    rows = [list("." * BANK + middle.get(y, wall * length) + "." * BANK) for y in range(11)]
    for count, is_west in ((west, True), (east, False)):
        for n in range(count):
            x = BANK - 3 - n // 7
            rows[(5, 4, 6, 3, 7, 2, 8)[n % 7]][x if is_west else -1 - x] = "C"
    return " ".join(map("".join, rows))


def catchers(trip):
    return [it for it in trip.world.party if it.kind == "catcher"]


async def finish(trip, seconds=120):
    """Returns the seconds until the last order is done."""
    while any(it.jobs for it in trip.world.party):
        assert trip.tick < seconds * 60
        await trip.run(1)
    assert not trip.refusals()
    return trip.told("done")[-1].tick / 60


async def change_banks(trip):
    """Each is sent to where its opposite number stands, in no particular order."""
    width, crowd = trip.world.size[0], catchers(trip)
    random.Random(0).shuffle(crowd)
    goals = {it.name: (width - 1 - it.at[0], it.at[1]) for it in crowd}
    for name, goal in goals.items():
        trip.order(name, "move", to=goal)
    seconds = await finish(trip)
    assert all((it.at[0] < width / 2) == (goals[it.name][0] < width / 2) for it in crowd)
    return seconds


@pytest.mark.parametrize("name", PASSES)
async def test_the_time_that_two_crowds_take_grows_no_faster_than_their_number(name):
    each = {}
    for units in (10, 20, 70):
        picture = banks(PASSES[name], units // 2, units // 2)
        async with island(picture, FREE_FUEL, charted=True) as trip:
            each[units] = await change_banks(trip) / units
    assert max(each.values()) == each[10]
    assert each[70] < 1  # second, in which a catcher takes two steps


async def test_one_side_crosses_and_then_the_other_and_nobody_backs_off_the_bridge():
    async with island(banks(PASSES["bridge"], 7, 7), charted=True) as trip:
        is_west = {it.name: it.at[0] < BANK for it in catchers(trip)}
        await change_banks(trip)
        over = [it.unit for it in trip.told("step") if it.details["to"] == (BANK + 1, 5)]
        assert [len(list(run)) for _, run in groupby(over, is_west.get)] == [7, 7]


LONG_BRIDGE = "....wwwwww.... H...======..C. ....wwwwww...."


async def test_a_unit_waits_on_the_bank_for_one_that_is_crossing_and_says_so():
    async with island(LONG_BRIDGE, charted=True) as trip:
        trip.order("catcher-1", "move", to=(0, 0))
        trip.order("transporter-1", "move", to=(13, 0))
        await trip.run(3)
        assert trip.why("transporter-1") == "gives way to Catcher 1"
        await finish(trip)
        assert (len(trip.route("catcher-1")), len(trip.route("transporter-1"))) == (12, 13)


async def test_a_person_who_flees_does_not_wait_on_the_bank():
    async with island("....wwwwwwwwww.. X.S.==========H. ....wwwwwwwwww..", charted=True) as trip:
        trip.order("transporter-1", "move", to=(3, 0))
        await trip.run(0.1)
        trip.order("scout-1", "flee")
        await trip.run(1.5)
        assert trip["scout-1"].at == (5, 1)


@pytest.mark.parametrize(
    ("picture", "stocks"),
    [
        (LONG_BRIDGE, {"catcher_1": {"fuel": 4}}),
        (LONG_BRIDGE.replace("======", "==O==="), {}),
    ],
    ids=["it runs dry", "a dinosaur bars it"],
)
async def test_nobody_keeps_giving_way_to_a_convoy_that_has_stopped(picture, stocks):
    async with island(picture, STILL, charted=True, **stocks) as trip:
        trip.order("catcher-1", "move", to=(0, 0))
        trip.order("transporter-1", "move", to=(13, 0))
        await trip.run(15)
        assert (4, 1) in trip.route("transporter-1")


@pytest.mark.parametrize("name", PASSES)
@pytest.mark.parametrize("beyond", [0, 1, 3])
@pytest.mark.parametrize("units", [2, 5, 20])
async def test_a_group_sent_just_beyond_a_pass_all_goes_through(name, beyond, units):
    far_bank = BANK + len(PASSES[name][5])
    goal = (far_bank + beyond, 5)
    async with island(banks(PASSES[name], units), charted=True) as trip:
        for it in catchers(trip):
            trip.order(it.name, "move", to=goal)
        await finish(trip, seconds=10 + units)
        assert all(it.at[0] >= far_bank for it in catchers(trip))
        await trip.run(20)
        assert goal in trip.world.occupants
        assert all(it.at[0] >= far_bank and distance(it.at, goal) <= 5 for it in catchers(trip))


@pytest.mark.parametrize(
    ("picture", "goal"),
    [
        ("CC.ww.... CC.==.... CC.==.... ...ww....", (5, 1)),
        ("CC.ww^... CC.==.... CC.ww^... ...ww^...", (5, 1)),
        ("MM.ww.... MM.==.... SK.ww.... ...ww....", (5, 1)),
    ],
    ids=["a wide bridge", "a gorge beyond it", "swimmers"],
)
async def test_a_group_all_goes_through_an_unusual_pass_too(picture, goal):
    async with island(picture, charted=True) as trip:
        group = [it for it in trip.world.party if it.kind != "leader"]
        for it in group:
            trip.order(it.name, "move", to=goal)
        await finish(trip)
        await trip.run(20)
        assert all(it.at[0] >= goal[0] for it in group)


@pytest.mark.parametrize("goal", [(5, 1), (7, 1)], ids=["the bridge itself", "an islet"])
async def test_those_for_whom_there_is_no_room_keep_off_the_bridge(goal):
    async with island("CC.wwww~ CC.====. CC.wwww~", charted=True) as trip:
        for it in catchers(trip):
            trip.order(it.name, "move", to=goal)
        await finish(trip)
        await trip.run(20)
        assert [it.at for it in catchers(trip) if it.at[0] >= 3] == [goal]


async def test_a_unit_that_is_sent_up_a_road_to_another_stops_behind_it():
    async with island("...TTTTT... H..,,,C,... ...TTTTT...", charted=True) as trip:
        trip.order("transporter-1", "move", to=(6, 1))
        await finish(trip)
        assert (trip["transporter-1"].at, trip.route("catcher-1")) == ((5, 1), [])


async def test_a_unit_that_is_sent_to_a_dry_machine_at_a_bridges_far_end_stops_behind_it():
    async with island("..ww^... H.==C... ..ww^...", charted=True, catcher_1={"fuel": 0}) as trip:
        trip.order("transporter-1", "move", to=(4, 1))
        await finish(trip, seconds=5)
        assert trip["transporter-1"].at == (3, 1)


async def test_an_idle_crowd_shuffles_up_and_hardly_slows_a_unit_that_drives_through():
    async with island("^^^CCC.^ H==CCC.. ^^^CCC.^", charted=True) as trip:
        trip.order("transporter-1", "move", to=(7, 1))
        assert await finish(trip) < 4.5  # an empty road takes three and a half seconds
        assert len(trip.route("transporter-1")) == 7


@pytest.mark.parametrize("seed", range(8))
async def test_groups_that_are_sent_to_and_fro_among_rocks_all_come_to_rest(seed):
    chance = random.Random(seed)
    picture = "....^^..^^.... ....==..==.... ....^^^^^^.... ..^.^^^^^^.^.."
    rows = [list(row) for row in picture.split()]
    cells = [cell for cell, symbol in symbols(picture.split()) if symbol == "."]
    for x, y in chance.sample(cells, 10):
        rows[y][x] = "C"
    async with island(" ".join(map("".join, rows)), FREE_FUEL, seed=seed) as trip:
        for _ in range(4):
            goal = chance.choice(cells)
            for it in chance.sample(catchers(trip), 5):
                trip.order(it.name, "move", to=goal)
        await finish(trip)
        await trip.run(60)
        assert not any(it.post or it.detour for it in catchers(trip))


async def test_saving_and_loading_on_every_tick_of_a_crossing_changes_nothing():
    def two_crowds():
        quick = "catcher.speed = { flat = 20, bridge = 20 }"
        return world_of("CC.w.CC CC.=.CC ...w...", quick, charted=True)

    east, west = (1, 2, 5, 6), (3, 4, 7, 8)
    orders = [Order(f"catcher-{n}", "move", to=(4, 1)) for n in east]
    orders += [Order(f"catcher-{n}", "move", to=(2, 1)) for n in west]
    events = await assert_saving_changes_nothing(RULES, two_crowds, {0: orders}, 150)
    assert sum(it.kind == "done" for it in events) == len(orders)
