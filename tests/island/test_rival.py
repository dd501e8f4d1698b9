"""The rival: his poaching, his potions, each way to foil him, and what the party knows (I36)."""

from itertools import pairwise

import pytest
from attrs import evolve

from jurassic_potions.engine.game import Game
from jurassic_potions.engine.grid import beside
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.generators import wild
from jurassic_potions.island.levels.rival_checks import rival_faults, rival_warnings
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.levels.writing import write_level
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import Landing, land
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.state import Island
from tests.balance.ashore import play_out
from tests.island.expedition import Trip, tuned
from tests.island.scenarios import goal, mission, mission_world, read_text, text_of

# The party sees nothing of the beach, at [12, 0], or of the dinosaurs.
COAST = """
BLS.................O..
.CC....................
.H....................O
"""
TUNING = """
brontosaur = { habits = ["grazing"], graze_seconds = 900, roam = 0 }
[rival]
walk_speed = { flat = 4 }
march_speed = 1
tracking_seconds = 2
roping_seconds = 10
drugging_seconds = 2
lured_speed = 3
sailing_seconds = 20
sulk_seconds = 3
jinx_seconds = 5
tangled_seconds = 4
bundling_seconds = 6
smashing_seconds = 2
"""


def rival(*potions, more=""):
    return f"rival = {{ at = [12, 0], at_seconds = 20, potions = {list(potions)} {more} }}\n"


def coast(*potions, script="", more="", tuning=""):
    return mission(COAST, script + rival(*potions, more=more), tuning + TUNING)


def seconds_of(trip, kind):
    return trip.told(kind)[0].tick / 60


async def test_he_is_announced_ropes_cages_warns_and_only_then_sails():
    async with coast(script="score = true\n") as trip:
        assert (trip.view.rival.stage, trip.view.rival.until) == ("coming", 1200)
        await trip.run(60, until="roped")
        assert trip.told("roped")[0].seen
        assert trip.view.rival.last_seen == trip.world.poacher.at
        assert trip.view.marks["brontosaur-1"].at == (20, 0)
        await trip.run(60, until="rival_leaving")
        assert (trip.view.rival.caged, trip.world.poached()) == (("brontosaur",), [])
        await trip.run(60, until="rival_left")
        assert seconds_of(trip, "poached") - seconds_of(trip, "rival_leaving") == 20
        assert (trip.view.rival.poached, trip.view.marks) == (("brontosaur",), {})


async def test_the_rest_win_the_island_and_the_end_names_what_he_cost():
    picture = "BLCCH.....~~~.......O ..O" + "~" * 18
    world = mission_world(picture, "score = true\n" + rival().replace("12, 0", "13, 0"), TUNING)
    async with Game(RULES, world) as game:
        trip = Trip(game)
        trip.order("transporter-1", "haul", target="brontosaur-2")
        await trip.run(90)
        assert world.ending.why.code == "ending.rest_delivered"
        setback = trip.view.setbacks[0]
        assert ENGLISH.message(setback.what) == "Malfoy poached a dinosaur"
        assert (setback.points, setback.tick) == (100, trip.told("roped")[0].tick)


async def test_a_goal_that_he_puts_out_of_reach_is_hopeless_only_once_he_has_sailed():
    async with mission(COAST, rival() + goal("rescued = 2"), TUNING) as trip:
        await trip.run(120, until="hopeless")
        assert 0 <= seconds_of(trip, "hopeless") - seconds_of(trip, "poached") <= 1


async def test_he_never_takes_the_last_dinosaur_or_a_great_beast():
    async with coast(more=", cages = 3") as trip:
        await trip.run(120, until="rival_left")
        assert len(trip.world.poached()) == 1
    async with mission(COAST.replace("O", "I"), rival(), TUNING) as trip:
        await trip.run(30, until="rival_left")
        assert trip.told("rival_left")
        assert not trip.told("roped")


@pytest.mark.parametrize(
    ("won", "cages"), [([], 1), (["lure"] * 3, 2), (["lure", "sleep", "cloak"], 3), (["tea"], 1)]
)
def test_each_potion_that_he_won_brings_a_cage(won, cages):
    level, _ = read_text(text_of(COAST, rival()))
    world = land(level, tuned(), 0, Difficulty.NORMAL, Landing(rival_potions=won))
    assert RULES.view(world).rival.cages == cages


async def milestones(*potions):
    async with coast(*potions) as trip:
        await trip.run(60, until="caged")
    landed, out, roped, caged = (
        seconds_of(trip, kind) for kind in ("rival_landed", "rival_set_out", "roped", "caged")
    )
    first_step = trip.told("step", "brontosaur-1")[0].tick / 60
    return {
        "tracking": out - landed,
        "walking": roped - out,
        "roping": first_step - roped,
        "marching": caged - first_step,
    }


@pytest.mark.parametrize(
    ("potion", "quicker"),
    [
        ("sleep", {"roping"}),
        ("lure", {"marching"}),
        ("far_sight", {"tracking"}),
        ("swiftness", {"walking", "marching"}),
    ],
)
async def test_each_potion_shortens_its_own_part_of_his_trip(potion, quicker):
    plain, dosed = await milestones(), await milestones(potion)
    assert {part for part in plain if dosed[part] < 0.75 * plain[part]} == quicker


async def test_he_leaves_prints_unless_he_is_cloaked_and_then_only_the_cage_tells():
    for potions, has_prints in ((), True), (["cloak"], False):
        async with coast(*potions) as trip:
            trip.order("scout-1", "move", to=(12, 2))
            await trip.run(60, until="roped")
            await trip.run(1)
            assert bool(trip.view.rival.prints) is has_prints
            assert trip.told("roped")[0].seen is has_prints
            assert trip.view.rival.stage == ("roping" if has_prints else "stalking")


async def test_where_he_stalks_unseen_changes_nothing_in_the_view():
    views = []
    for picture in COAST, COAST.replace(".O..", "...O"):
        async with mission(picture, rival(), TUNING) as trip:
            await trip.run(23.5)
            views.append((trip.view, [event for event in trip.events if event.seen]))
            assert trip.world.poacher.tracks
    assert views[0] == views[1]


async def test_a_person_scares_him_off_is_jinxed_and_cannot_do_it_twice():
    async with coast() as trip:
        await trip.run(60, until="roped")
        trip.order("scout-1", "chase")
        await trip.run(20, until="rival_foiled")
        assert trip.told("rival_foiled")[0].details["by"] == "scout-1"
        assert trip.why("scout-1") == "has been knocked flat"
        assert trip.view.dinosaurs["brontosaur-1"].chance_until == trip.tick - 1 + 240
        await trip.run(20, until="roped")
        trip.order("scout-1", "chase")
        await trip.run(30, until="caged")
        assert (trip.refusals(), len(trip.told("caged"))) == (["rival_not_afraid"], 1)


async def test_catchers_take_any_species_off_his_rope():
    still = "velociraptor = { graze_seconds = 900, roam = 0 }\n"
    async with mission(COAST.replace("O", "V"), rival(), still + TUNING) as trip:
        await trip.run(60, until="roped")
        for catcher in "catcher-1", "catcher-2":
            trip.order(catcher, "hunt", target="velociraptor-1")
        await trip.run(20, until="rival_foiled")
        assert trip["velociraptor-1"].state == "held"
        assert trip.told("rival_foiled")[0].details["how"] == "robbed"


async def test_a_catch_that_is_moved_out_of_his_reach_is_off_his_rope():
    async with coast() as trip:
        await trip.run(60, until="roped")
        trip.world.step(trip["brontosaur-1"], (22, 0), 0)
        await trip.run(1)
        assert (trip.view.rival.stage, trip["brontosaur-1"].mood) == ("aboard", "tangled")


async def test_he_goes_round_ground_that_closes_on_his_way():
    async with coast() as trip:
        await trip.run(30, until="rival_set_out")
        await trip.run(0.1)
        fog.reshape(trip.world, trip.world.poacher.route[0], "^")
        await trip.run(10, until="roped")
        assert trip.told("roped")
        assert all(beside(*step) for step in pairwise(trip.route("malfoy")))


async def test_two_catchers_net_him_and_win_his_bottles_but_lose_the_catch():
    async with coast("far_sight", "far_sight", "far_sight") as trip:
        await trip.run(60, until="roped")
        for catcher in "catcher-1", "catcher-2":
            trip.order(catcher, "chase")
        await trip.run(20, until="rival_netted")
        assert trip.view.party["scout-1"].potions == ("far_sight",) * 2
        await trip.run(5)
        assert (trip.view.rival.stage, trip["brontosaur-1"].state) == ("netted", "free")
        assert trip.view.party["catcher-1"].stalled_until > trip.tick


async def test_sleep_fells_him_until_its_cloud_is_gone():
    async with coast(script="potions = ['sleep']\n") as trip:
        await trip.run(60, until="roped")
        trip.order("scout-1", "use", potion="sleep", to=(19, 0))
        await trip.run(20, until="rival_foiled")
        assert trip.told("rival_foiled")[0].details["how"] == "drugged"
        wakes = trip.view.clouds[0].until
        await trip.run(40, until="rival_set_out")
        assert trip.tick > wakes


async def test_a_machine_at_the_boat_smashes_the_cage_and_he_leaves_with_nothing():
    async with coast() as trip:
        await trip.run(60, until="rival_leaving")
        trip.order("transporter-1", "move", to=(12, 0))
        await trip.run(20, until="rival_left")
        assert (trip.world.poached(), trip["brontosaur-1"].mood) == ([], "bolting")
        await trip.run(10)
        assert trip["brontosaur-1"].at == (20, 0)


@pytest.mark.parametrize(
    ("unit", "refusal"), [("transporter-1", "cannot_chase"), ("scout-1", "rival_not_ashore")]
)
async def test_a_chase_that_can_do_nothing_is_refused(unit, refusal):
    async with coast() as trip:
        trip.order(unit, "chase")
        assert trip.refusals() == [refusal]


def test_a_level_with_a_rival_is_written_and_read_back():
    level, warnings = read_text(text_of(COAST, rival("lure", more=", cages = 2")))
    assert (read_text(write_level(level))[0], warnings) == (level, [])


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (rival().replace("12, 0", "12, 1"), "rival.at: the rival lands on open ground beside"),
        (rival().replace("12, 0", "99, 0"), "rival.at: the rival lands on open ground beside"),
        (rival("slep"), r"rival.potions\[1\].*sleep"),
        (rival().replace("= 20", "= 5"), "rival.at_seconds"),
    ],
)
def test_check_names_a_wrong_rival(script, complaint):
    with pytest.raises(BadFileError, match=complaint):
        read_text(text_of(COAST, script))


def test_check_warns_of_a_boat_that_no_machine_can_reach_in_time():
    _, warnings = read_text(text_of(COAST, rival()), "catcher.speed = 0.1")
    assert [warning.message.code for warning in warnings] == ["rival_file.too_far"]


@pytest.mark.parametrize(
    "change",
    [{"stage": "marching"}, {"caged": ["brontosaur-1"]}, {"potions": ["tea"]}, {"beach": [99, 0]}],
)
def test_a_save_with_an_impossible_rival_is_refused(change):
    table = schema.unstructure(mission_world(COAST, rival()))
    table["poacher"] |= change
    world = schema.structure(table, Island, Source("save", ""))
    assert [key for key, _ in RULES.contradictions(world)] == [f"poacher.{next(iter(change))}"]


@pytest.mark.parametrize("shape", wild.SHAPES)
def test_the_generator_adds_him_to_the_same_island_within_reach_and_the_survey_warns(shape):
    tuning = tuned()
    level = wild.generate(3, Difficulty.NORMAL, tuning, shape, rival=True)
    assert not [*rival_faults(level.rows, level.rival, tuning)]
    assert not [*rival_warnings(level, level.rival, tuning)]
    assert ENGLISH.message(survey_of(level, tuning).news()[0]).startswith("Malfoy lands in the")
    if shape == "plain":
        assert evolve(level, rival=None) == wild.generate(3, Difficulty.NORMAL, tuning, shape)


async def test_the_bot_answers_him():
    slow = TUNING + "\n[catcher]\nspeed = 0.3"  # so that he gets to the herd first
    world = mission_world(COAST, "time_limit_seconds = 100\n" + rival(), slow)
    kinds = {event.kind for event in await play_out(world, 0.6)}
    assert "roped" in kinds
    assert world.poacher.foiled
    assert not world.poached()
