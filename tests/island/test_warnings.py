"""Fair warning (I15), and running for safety (I18)."""

import random

import pytest

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from tests.island.expedition import island, tuned

HOMEBODY = "tyrannosaur.roam = 0\n"
SATED = HOMEBODY + "tyrannosaur.territory = 0\n"
X = "tyrannosaur-1"


def alarms(trip):
    return [(it.unit, it.details["dinosaur"]) for it in trip.told("danger")]


async def test_danger_is_announced_when_a_predator_is_seen_and_not_every_second():
    async with island("S....X", SATED) as trip:
        await trip.run(2)
        assert not trip.told("danger")
        trip.order("scout-1", "move", to=(1, 0))
        await trip.run(20)
        assert [it.details["at"] for it in trip.told("danger")] == [(1, 0)] * 2
        assert trip.view.party["scout-1"].in_danger


async def test_each_predator_in_sight_at_the_start_is_announced():
    async with island("X..S..X", SATED) as trip:
        await trip.run(0.1)
        assert sorted(alarms(trip)) == [("scout-1", X), ("scout-1", "tyrannosaur-2")]


@pytest.mark.parametrize("picture", ["S.w.X", "S~..X"])
async def test_one_that_has_no_way_to_a_person_raises_no_alarm(picture):
    async with island(picture, HOMEBODY) as trip:
        await trip.run(20)
        assert X in trip.view.dinosaurs
        assert not trip.told("danger")


async def test_a_roar_out_of_sight_tells_its_direction_and_no_more():
    async def first_second(picture):
        async with island(picture, HOMEBODY) as trip:
            await trip.run(0.5)
            assert not {**trip.view.dinosaurs, **trip.view.marks}
            return [(it.kind, it.details) for it in trip.events if it.seen], trip[X].heard_near

    near, far = await first_second("ST.X...."), await first_second("ST....X.")
    assert near == far
    assert near[0][-1] == ("heard_roar", {"at": (0, 0), "direction": "east"})


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
async def test_a_predator_at_ones_elbow_still_waits_two_seconds(difficulty):
    quick = "tyrannosaur = { speed = 30, roar_seconds = 0, graze_seconds = 0.05, roam = 1 }"
    async with island("SX", quick, difficulty=difficulty) as trip:
        await trip.run(10, until="eaten")
        assert ticks(2) <= trip.told("eaten")[0].tick - trip.told("danger")[0].tick < ticks(3)


CROWDED = """
[normal]
width = 20
height = 16
herd.tyrannosaur = 4
predator_distance = 5
budget = 9999
wary = {wary}
[tyrannosaur]
speed = {speed}
roar_seconds = {roar}
meal_seconds = 0.5
graze_seconds = 0.3
machine_sense = 1
"""


@pytest.mark.parametrize("seed", range(8))
async def test_nobody_is_eaten_without_warning_between_two_and_twenty_seconds_before(seed):
    chance, eaten = random.Random(seed), 0
    wary, speed = "false" if seed % 4 == 3 else "true", chance.choice([2, 5, 20])
    tuning = tuned(
        CROWDED.format(wary=wary, speed=speed, roar=chance.choice([0, 0.8])),
        f"alert_seconds = {chance.choice([0, 12, 60])}\nscout.sight = {chance.choice([1, 4])}",
    )
    party = {"catcher": 2, "transporter": 1, "scout": 8, "swimmer": 2}
    level = generate(seed, Difficulty.NORMAL, tuning)
    world, told = begin(level, tuning, seed, Difficulty.NORMAL, party), []
    async with Game(RULES, world) as game:
        while world.tick < ticks(50) and not world.ending:
            if world.tick % 20 == 0:
                person = chance.choice([it for it in world.party if it.tuning.is_person][1:])
                near = chance.choice(world.dinosaurs).at
                game.give(Order(person.name, "move", to=near or (9, 9), replace=True))
            await game.tick()
            for it in game.take_events():
                if it.kind == "danger" and it.seen:
                    told.append((it.unit, it.details["dinosaur"], it.tick))
                elif it.kind == "eaten":
                    eaten += 1
                    ages = [it.tick - at for *who, at in told if who == [it.unit, it.details["by"]]]
                    assert any(ticks(2) <= age <= ticks(20) for age in ages)
    assert eaten


FIELD = " ".join(["." * 30] * 3 + ["." * 17 + "{}.....X" + "." * 6] + ["." * 30] * 3)


@pytest.mark.parametrize(("letter", "name"), [("S", "scout-1"), ("L", "leader")])
async def test_a_person_who_flees_gets_away_and_one_who_stays_is_eaten(letter, name):
    async with island(FIELD.format(letter), HOMEBODY + "tyrannosaur.territory = 8") as trip:
        await trip.run(1)
        trip.order(name, "flee")
        await trip.run(40)
        assert trip.told("done", name)
        assert not trip.told("eaten")
    async with island(FIELD.format(letter), HOMEBODY) as trip:
        await trip.run(40)
        assert trip.told("eaten")


@pytest.mark.parametrize(
    ("picture", "name", "end"),
    [
        ("......M...X ~~~~~w~~~~~", "swimmer-1", (5, 1)),
        ("......K...X ~~~~~^~~~~~", "climber-1", (5, 1)),
        ("......S...X ~~~C~~~~~~~", "scout-1", (4, 0)),
    ],
)
async def test_it_makes_for_water_rock_or_a_machine(picture, name, end):
    async with island(picture, HOMEBODY) as trip:
        trip.order(name, "flee")
        await trip.run(10)
        assert (trip[name].at, trip[name].jobs) == (end, [])


async def test_a_cornered_person_says_so_and_a_machine_need_not_flee():
    async with island("S...X ~ C", SATED) as trip:
        trip.order("scout-1", "flee")
        trip.order("catcher-1", "flee")
        await trip.run(1)
        assert trip.why("scout-1") == "has nowhere to run from Tyrannosaur 1"
        assert trip.refusals() == ["crew_is_safe"]
