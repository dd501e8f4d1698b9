"""The great beasts: each phase takes what it says, and nothing less will do (I37)."""

from contextlib import asynccontextmanager

import pytest

from jurassic_potions.engine.grid import distance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.abilities.potions import burst
from jurassic_potions.island.dinosaurs.great import beasts_of
from jurassic_potions.island.generators import wild
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.levels.writing import write_level
from tests.balance.ashore import play_out
from tests.island.expedition import BEASTS, BEASTS_GROUND, tuned
from tests.island.scenarios import mission, mission_world, read_text

PAIR = "catcher-1", "catcher-2"


@asynccontextmanager
async def in_phase(picture, nets, script="", tuning=""):
    async with mission(picture, script, tuning) as trip:
        trip.beast = trip.world.dinosaurs[0]
        trip.beast.phase = nets
        trip.world.refit_dinosaur(trip.beast)
        yield trip


def hunt(trip):
    for catcher in PAIR:
        trip.order(catcher, "hunt", target=trip.beast.name)


async def test_a_torn_net_stalls_the_catchers_ends_their_orders_and_begins_the_next_phase():
    picture = "BL...C..P......... .....C............ " + "..............TTTT " * 3
    async with in_phase(picture, 0) as trip:
        hunt(trip)  # with no river, nothing guards it
        await trip.run(10, until="tore_free")
        (beast,), catcher = trip.view.beasts, trip.view.party["catcher-1"]
        assert (beast.nets, beast.phase.name, beast.state) == (1, "thicket", "free")
        assert (catcher.orders, catcher.stalled_until) == ((), trip.tick - 1 + 300)
        assert trip.beast.tuning.habits == ("great", "skulking", "grazing")
        await trip.run(8)
        assert trip.world.terrain(trip.beast.at) == "T"


async def test_the_giganotosaur_is_netted_only_when_a_charge_has_winded_it():
    picture = "BL....C...S.......G.. ......C.............. " + "." * 21
    async with in_phase(picture, 0, tuning="giganotosaur.roam = 0\nscout.sight = 9") as trip:
        assert trip.view.dinosaurs[trip.beast.name].advice.code == "advice.winded"
        trip.order("scout-1", "move", to=(12, 0))
        await trip.run(10, until="roared")
        trip.order("scout-1", "move", to=(2, 0), replace=True)
        await trip.run(5)
        assert trip.beast.mood == "resting"
        hunt(trip)
        await trip.run(15, until="tore_free")
        assert (trip.beast.phase, trip["scout-1"].at is not None) == (1, True)
        await trip.run(2)
        assert (trip.view.twist.kind, trip.view.twist.phase) == ("nightfall", "coming")


async def test_the_giganotosaur_then_rams_and_a_third_machine_must_take_the_blow():
    async with in_phase("BL.C........... ........H..G... ...C...........", 1) as trip:
        await trip.run(10, until="rammed")
        hunt(trip)
        await trip.run(8, until="tore_free")
        assert (trip.told("rammed")[0].unit, trip.beast.phase) == ("transporter-1", 2)


async def test_the_giganotosaur_at_last_comes_for_the_leader_who_is_safe_by_a_machine():
    async with in_phase("BLH" + "." * 30 + "G", 2) as trip:
        await trip.run(60)
        assert min(distance(cell, (1, 0)) for cell in trip.route(trip.beast.name)) <= 5
        assert (bool(trip.told("danger")), trip.world.ending) == (True, None)


@pytest.mark.parametrize(
    ("nets", "picture", "advice"),
    [
        (0, "BL.C..Pwwww ...C..wwwww", "ashore"),
        (1, "BL.C..PTT ...C..TTT", "flushing"),
        (2, "BL.C.......P..... ...C.............", "bait"),
    ],
)
async def test_a_plain_hunt_never_nets_the_spinosaur(nets, picture, advice):
    async with in_phase(picture, nets) as trip:
        trip.world.visibility.set_fog(False)
        await trip.run(2)
        trip.beast.last_seen = trip.beast.at
        hunt(trip)
        await trip.run(20)
        assert (trip.beast.phase, trip.beast.state) == (nets, "free")
        assert trip.why("catcher-1")
        known = {**trip.view.marks, **trip.view.dinosaurs}[trip.beast.name]
        assert known.advice.code == f"advice.{advice}"


async def test_the_titanosaurs_stamp_floors_a_pair_that_rushes_in_and_spares_one_that_waits():
    picture = "BL.....C....... .......C...I... ............S.."
    async with in_phase(picture.replace("S", "."), 0) as trip:
        hunt(trip)
        await trip.run(12)
        assert (len(trip.told("stamped")), trip.beast.phase) == (1, 0)
    async with in_phase(picture, 0) as trip:
        await trip.run(5, until="stamped")
        assert trip["scout-1"].stalled_until > trip.tick > trip["catcher-1"].stalled_until
        hunt(trip)
        await trip.run(8, until="tore_free")
        assert trip.beast.phase == 1


async def test_the_titanosaur_must_be_ringed_in_by_five():
    async with in_phase("BL...S.....HCI ........K...CC", 1) as trip:
        await trip.run(3)
        assert (trip.beast.phase, trip.view.beasts[0].company) == (1, 4)
        assert trip.view.dinosaurs[trip.beast.name].advice.code == "advice.company"
        trip.order("climber-1", "move", to=(10, 1))
        await trip.run(5, until="tore_free")
        assert trip.beast.phase == 2


async def test_the_titanosaur_follows_the_leader_is_netted_only_at_home_and_counts_for_five():
    picture = "B.H..........L..I.. ...............C.C."
    async with in_phase(picture, 2, "score = true") as trip:
        await trip.run(2)
        assert trip.view.dinosaurs[trip.beast.name].advice.code == "advice.lead_home"
        trip.order("leader", "move", to=(1, 1))
        hunt(trip)
        await trip.run(30, until="caught")
        assert distance(trip.beast.at, (0, 0)) == 5
        trip.order("transporter-1", "haul", target=trip.beast.name)
        await trip.run(30)
        assert trip.view.score.rescued == 500


@pytest.mark.parametrize("nets", [1, 2])
async def test_a_beast_that_the_party_has_shut_in_steps_over_it_to_bolt_or_to_follow(nets):
    picture = "B...........L.HCI ..............SC~ ..............K~~"
    async with in_phase(picture, nets) as trip:
        await trip.run(6)
        assert (trip.beast.phase, trip.beast.at[0] < 15) == (2, True)


@pytest.mark.parametrize(
    ("beast", "working"),
    [
        ("giganotosaur", [[], ["sleep"], []]),
        ("spinosaur", [["lure"], [], []]),
        ("titanosaur", [[], ["lure"], []]),
    ],
)
def test_a_potion_works_in_one_phase_only_and_wins_no_net(beast, working):
    for nets, keys in enumerate(working):
        for key in "sleep", "lure":
            world = mission_world(BEASTS_GROUND.replace("?", BEASTS[beast]), "")
            (dinosaur,) = world.dinosaurs
            dinosaur.phase = nets
            world.refit_dinosaur(dinosaur)
            burst(world, key, dinosaur.at)
            is_held = dinosaur.mood in ("drugged", "entranced")
            assert (is_held, dinosaur.phase) == (key in keys, nets)


async def test_its_call_is_heard_from_any_distance_on_any_level():
    async with in_phase("BL" + "." * 50 + "I", 0) as trip:
        await trip.run(1)
        (call,) = trip.view.signs
        assert distance(call.at, trip.beast.at) <= call.radius + 1


@pytest.mark.parametrize("beast", BEASTS)
async def test_the_bot_rescues_each_with_the_smallest_party_and_no_potion(beast):
    world = mission_world(BEASTS_GROUND.replace("?", BEASTS[beast]), "", "catcher.tank = 400")
    kinds = [event.kind for event in await play_out(world, 0.6)]
    assert (kinds.count("tore_free"), world.ending.outcome) == (2, "won")


@pytest.mark.parametrize("beast", BEASTS)
def test_the_generator_adds_one_to_the_herd_and_the_survey_names_it(beast):
    tuning, shape = tuned(), wild.shapes_for(beast)[0]
    level = wild.generate(1, Difficulty.NORMAL, tuning, shape, heads=5, beast=beast)
    survey = survey_of(level, tuning)
    assert (survey.herd[beast], sum(survey.herd.values())) == (1, 6)
    assert ENGLISH.name(beast) in ENGLISH.message(survey.news()[0])
    assert read_text(write_level(level))[0].units == level.units


def test_a_player_writes_a_beast_and_a_wrong_phase_is_named():
    kind = "[old_horn]\nlike = 'triceratops'\nhabits = ['great', 'ramming']\n"
    phases = "phases = [{ name = 'Charge', habits = ['%s'] }]"
    assert beasts_of(tuned(kind + phases % "ramming")) == [*BEASTS, "old_horn"]
    with pytest.raises(BadFileError, match=r"old_horn.phases\[1\].habits.*ramming"):
        tuned(kind + phases % "raming")
    with pytest.raises(BadFileError, match=r"old_horn\.phases"):
        tuned(kind + "phases = []")


def test_a_tuning_of_an_earlier_release_may_have_a_kind_under_a_beasts_key():
    assert "spinosaur" not in beasts_of(tuned("spinosaur.like = 'tyrannosaur'"))
