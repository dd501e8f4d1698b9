"""The order `explore` (I19)."""

import pytest

from jurassic_potions.engine.game import Game
from jurassic_potions.engine.grid import distance, symbols
from jurassic_potions.engine.routes import UNREACHABLE, flood
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from tests.island.expedition import STILL, Trip, island, tuned


def plain(first, width, height):
    return " ".join([first.ljust(width, "."), *["." * width] * (height - 1)])


@pytest.mark.parametrize("kind", ["scout", "swimmer", "climber", "catcher", "clearer", "builder"])
async def test_it_charts_all_that_it_can_reach_and_builds_nothing(kind):
    tuning = tuned(
        STILL, f"{kind}.speed = 20\neasy = {{ herd.tyrannosaur = 0, herd.brontosaur = 1 }}"
    )
    level = generate(5, Difficulty.EASY, tuning)
    world = begin(level, tuning, 5, Difficulty.EASY, {"transporter": 1, kind: 1, "catcher": 2})
    async with Game(RULES, world) as game:
        trip = Trip(game)
        trip.order(name := f"{kind}-1", "explore")
        await trip.run(120, until="done")
        assert trip.told("done", name)
        reach = flood(world.true_chart.costs(kind), [trip[name].at]) != UNREACHABLE
        assert not [cell for cell, it in symbols(world.known) if it == "?" and reach[cell]]
        assert tuple(world.rows) == level.rows


async def test_a_blind_explorer_feels_its_way():
    async with island("S.. .^. ...", "scout.sight = 0") as trip:
        trip.order("scout-1", "explore")
        await trip.run(30, until="done")
        assert [row[:3] for row in trip.view.rows[:3]] == ["...", ".^.", "..."]


async def test_two_explorers_spread_out():
    async def seconds_to_chart(*names):
        async with island(plain("SS", 30, 30)) as trip:
            for name in names:
                trip.order(name, "explore")
            await trip.run(400, until="done")
            return trip.view.seconds

    assert await seconds_to_chart("scout-1", "scout-2") < 0.65 * await seconds_to_chart("scout-1")


async def test_a_machine_goes_back_for_fuel_and_leaves_what_is_out_of_range():
    async with island(plain("BC", 60, 14), "catcher.tank = 50") as trip:
        trip.order("catcher-1", "explore")
        errands = set()
        while not trip.told("done") and trip.view.seconds < 400:
            await trip.run(0.5)
            me = trip.view.party["catcher-1"]
            errands.add(me.errand and me.errand.do)
            assert me.fuel >= distance(me.at, (0, 0)) - 1
        assert trip.told("done")
        assert errands == {None, "move"}
        assert "?" not in "".join(row[:20] for row in trip.view.rows[:14])
        assert trip.view.terrain((40, 5)) == "?"


async def test_an_explorer_runs_from_a_predator_and_an_idle_person_stays_put():
    picture = plain("S", 30, 5) + " " + "." * 24 + "X" + "." * 5 + " " + plain("", 30, 5)
    async with island(picture) as trip:
        trip.order("scout-1", "explore")
        await trip.run(60, until="danger")
        await trip.run(1)
        assert trip.view.party["scout-1"].errand.do == "flee"
        await trip.run(120)
        assert not trip.told("eaten")
    async with island("S...X") as trip:
        await trip.run(10)
        assert trip.told("eaten")
        assert not trip.route("scout-1")


async def test_it_waits_and_says_why_while_a_predator_guards_the_last_of_the_fog():
    sated = "tyrannosaur = { roam = 0, territory = 0 }"
    async with island("S" + "." * 14 + "X" + "." * 9, sated) as trip:
        trip.order("scout-1", "explore")
        await trip.run(15)
        assert trip.why("scout-1") == "keeps clear of Tyrannosaur 1"


async def test_an_explorer_tries_a_predators_old_ground_again_when_nothing_else_is_left():
    async with island(
        "S" + "." * 29 + " ~ ~ ~ ~ ~ ~ X", STILL + "exploring.shun_seconds = 5"
    ) as trip:
        trip["tyrannosaur-1"].dreaded = [(14, 0)]
        trip.order("scout-1", "explore")
        await trip.run(6)
        assert trip.why("scout-1") == "keeps clear of whatever roared"
        await trip.run(20, until="done")
        assert "?" not in trip.view.rows[0]


async def test_an_explorer_who_is_put_to_flight_again_gives_up_and_says_why():
    guard = "tyrannosaur.roam = 0\nexploring.shun_seconds = 5"
    async with island("S" + "." * 24 + "X" + "." * 9, guard) as trip:
        trip.order("scout-1", "explore")
        await trip.run(90, until="refused")
        assert (trip.refusals(), trip.told("eaten")) == (["predators_ground"], [])
