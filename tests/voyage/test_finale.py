"""Malfoy and the great beast on a voyage, and where a lost one turned (V6, V8, V9)."""

import pytest
from attrs import evolve

from jurassic_potions.engine.clock import clock_reading
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.island.world.units import State
from jurassic_potions.voyage import calls
from jurassic_potions.voyage.state import Hand
from jurassic_potions.voyage.stops import all_stops
from tests.voyage.passage import short, voyage_at

MALFOY = short(first="clock = 1, share = 1, malfoy = 2")
BEAST = short(last="clock = 1, share = 0, beast = true")
ALL_OF_THEM = short(first="clock = 1, share = 1")


def poach(passage, heads):
    island = passage.world.island
    for dinosaur in island.dinosaurs[-heads:]:
        island.remove(dinosaur)
        dinosaur.state = State.POACHED


async def run_out_of_time(passage):
    island = passage.world.island
    island.level = evolve(island.level, time_limit_seconds=1)
    island.time_limit = 60
    await passage.run(62)


def told(passage):
    points = passage.view.turning_points
    for words in (ENGLISH, Words("pl")):
        assert all(words.message(point) != point.code for point in points)
    return [point.code.removeprefix("turned.") for point in points]


async def test_malfoy_lands_with_the_potions_that_he_won_in_the_hold():
    async with voyage_at("class", tuning=MALFOY) as passage:
        passage.hand_in("sleep", "slytherin")
        await passage.sail_to("island")
        assert passage.world.island.poacher.potions == ["sleep", "sleep"]
        poach(passage, 1)
        await passage.ship("call_off")  # which is not to blame, as the quota is out of reach
        (leg,) = passage.view.legs
        assert (len(leg.poached), leg.bounty, passage.view.ending.outcome) == (1, 0, "lost")
        assert told(passage)[0] == "hold"


@pytest.mark.parametrize(("lands", "bounty"), [(True, 120), (False, 0)])
async def test_a_bounty_is_paid_if_he_lands_and_gets_nothing(lands, bounty):
    async with voyage_at("shop", tuning=MALFOY) as passage:
        if not lands:
            parley = all_stops()["parley"]
            calls.answer(passage.world, parley, parley.options[1])
        await passage.sail_to("island")
        assert (passage.world.island.level.rival is not None) == lands
        coins = passage.view.coins
        passage.pen(4)
        await passage.run(2)
        assert passage.view.coins == coins + 4 * 70 + bounty


@pytest.mark.parametrize(("has_beast", "why"), [(False, "beast_at_large"), (True, "home")])
async def test_the_beast_must_be_caught_to_win(has_beast, why):
    async with voyage_at("island", leg=2, tuning=BEAST) as passage:
        island, beast = passage.world.island, passage.view.route[-1][0].beast
        island.dinosaurs.sort(key=lambda dinosaur: (dinosaur.kind == beast) != has_beast)
        passage.pen(1)
        await passage.ship("call_off")
        view = passage.view
        assert (view.ending.why.code, view.legs[-1].beast) == (f"ending.{why}", beast)
        assert told(passage)[:2] == ([] if has_beast else ["sailed", "beast_last"])
        if not has_beast:  # it tells the time that the island's clock showed
            shown = clock_reading(island.tick, island.time_limit)
            assert view.turning_points[0].args["time"] == shown


@pytest.mark.parametrize(("rescued", "code"), [(0, "leader_eaten"), (2, "leader_late")])
async def test_a_lost_leader_is_the_turning_point(rescued, code):
    async with voyage_at("island", leg=2) as passage:
        passage.pen(rescued)
        passage.have_eaten("leader")
        await passage.run(1)
        assert told(passage)[0] == code


async def test_a_promise_at_a_stop_is_blamed_when_the_voyage_falls_that_much_short():
    async with voyage_at("shop", tuning=short(first="clock = 1, share = 0.5")) as passage:
        director = all_stops()["director"]
        calls.answer(passage.world, director, director.options[1])
        await passage.sail_to("island")
        passage.pen(2)
        await run_out_of_time(passage)
        assert ENGLISH.message(passage.view.turning_points[0]) == (
            "The director's yacht: you promised one more there, and came one short."
        )


async def test_a_missing_tool_and_an_unspent_purse_are_blamed_on_the_shop():
    async with voyage_at("shop", tuning=ALL_OF_THEM) as passage:
        world = passage.world
        survey = evolve(world.destination.survey, beyond_water=4, beyond_forest=0)
        world.offers[0] = evolve(world.destination, survey=survey)
        await passage.fit_out({"catcher": 2, "transporter": 1})
        await passage.ship("land")
        await run_out_of_time(passage)
        assert told(passage) == ["no_tool", "unspent"]
        assert "1250 coins unspent" in ENGLISH.message(passage.view.turning_points[1])


async def test_a_short_clock_is_blamed_on_the_chart_and_else_the_pace_is():
    for choice, expected in ((2, ["rich"]), (1, ["pace"])):
        async with voyage_at(tuning=ALL_OF_THEM) as passage:
            passage.world.crew += [Hand(kind="builder"), Hand(kind="clearer")]
            await passage.ship("choose", amount=choice)
            await passage.sail_to("island")
            passage.world.coins = 0
            passage.pen(2)
            await run_out_of_time(passage)
            assert told(passage) == expected


async def test_a_beast_that_outlasts_the_clock_outweighs_unopened_bottles():
    async with voyage_at("island", leg=2, tuning=BEAST) as passage:
        passage.world.coins, passage.world.island.leader.potions = 0, ["sleep"] * 9
        await run_out_of_time(passage)
        assert told(passage)[0] == "beast"
