"""What dinosaurs do (I15, I16), and how the game ends (I17)."""

from itertools import pairwise

import pytest

from jurassic_potions.engine.grid import distance
from jurassic_potions.island.rules import RULES
from tests.island.expedition import STILL, island

HOMEBODY = "tyrannosaur.roam = 0\nbrontosaur.roam = 0\n"
X = "tyrannosaur-1"


async def test_a_tyrannosaur_roars_charges_and_eats_a_person_with_their_detectors():
    async with island("S...X", HOMEBODY, scout_1={"detectors": 2}) as trip:
        await trip.run(5)
        alerts = [it.kind for it in trip.events if it.kind in ("roared", "eaten")]
        assert alerts == ["roared", "eaten"]
        assert (trip["scout-1"].at, trip["scout-1"].detectors, trip[X].at) == (None, 0, (0, 0))
        assert (trip.view.people_lost, trip.view.marks[X].at) == (1, (0, 0))
        assert trip.world.ending is None


@pytest.mark.parametrize(
    ("difficulty", "gap", "eaten"),
    [
        ("normal", 6, True),
        ("normal", 7, False),
        ("hard", 9, True),
        ("hard", 10, False),
        ("easy", 2, False),
    ],
)
async def test_it_scents_prey_only_so_far(difficulty, gap, eaten):
    async with island("S" + "." * (gap - 1) + "X", HOMEBODY, difficulty=difficulty) as trip:
        await trip.run(20)
        assert bool(trip.told("eaten")) == eaten


async def test_it_chases_the_nearest_person_that_it_can_get_at():
    async with island("S....X..S ~~~~~w~~~ ~~~~~M~~~", HOMEBODY) as trip:
        await trip.run(10, until="eaten")
        assert trip.told("eaten")[0].unit == "scout-2"


async def test_fear_comes_before_hunger():
    async with island("CS....X....", HOMEBODY) as trip:
        await trip.run(60)
        assert not trip.told("eaten")
        assert min(x for x, _ in trip.route(X)) == 3


async def test_people_block_a_brontosaur_and_machines_block_every_dinosaur():
    async with island("O.S.. ~~~~~ X.C..", difficulty="easy") as trip:
        await trip.run(120)
        assert {x for name in (X, "brontosaur-1") for x, _ in trip.route(name)} == {0, 1}


async def test_a_brontosaur_tramples_a_detector_and_a_tyrannosaur_ignores_one():
    async with island("O.... ~~~~~ X....", HOMEBODY, detectors=[(4, 0), (4, 2)]) as trip:
        await trip.run(20)
        assert trip.view.detectors == ((4, 2),)
        assert [it.details["at"] for it in trip.told("trampled")] == [(4, 0)]


@pytest.mark.parametrize(
    ("difficulty", "flees"), [("easy", False), ("normal", True), ("hard", True)]
)
async def test_only_wary_dinosaurs_flee_from_machines(difficulty, flees):
    async with island("H..O........", HOMEBODY, difficulty=difficulty) as trip:
        await trip.run(2)
        assert (trip["brontosaur-1"].at[0] > 4) == flees


async def test_a_fleeing_dinosaur_tires_and_rests():
    habits = (
        "brontosaur = { run_seconds = 3, rest_seconds = 4, fright_seconds = 60, speed.flat = 2 }"
    )
    async with island("H..O" + "." * 30, habits) as trip:
        await trip.run(9)
        steps = [it.tick for it in trip.told("step", "brontosaur-1")]
        assert steps[:5] == [0, 30, 60, 90, 120]
        assert max(b - a for a, b in pairwise(steps)) == 30 + 240


async def test_between_two_machines_it_stands_at_bay_before_it_bolts():
    async with island(
        "....... " * 4 + "H..X..H " + "....... " * 4, "tyrannosaur.dither_seconds = 2"
    ) as trip:
        await trip.run(1.9)
        assert (trip[X].mood, trip.route(X)) == ("cornered", [])
        await trip.run(1)
        assert trip[X].mood == "fleeing"


async def test_it_goes_back_to_its_own_ground_after_a_fright():
    async with island("..H..O............", HOMEBODY) as trip:
        await trip.run(3)
        trip.order("transporter-1", "move", to=(0, 0))
        assert distance(trip["brontosaur-1"].at, (5, 0)) > 2
        await trip.run(30)
        assert trip["brontosaur-1"].at == (5, 0)


@pytest.mark.parametrize("seed", range(3))
async def test_none_hides_in_the_forest_for_ever(seed):
    habits = "tyrannosaur.forest_seconds = 10"
    async with island("H..XTTTTTTTT... " + "~~~~TTTTTTTT... " * 2, habits, seed=seed) as trip:
        await trip.run(2)
        assert trip.world.terrain(trip[X].at) == "T"
        for _ in range(80):
            await trip.run(0.25)
            if trip.world.terrain(trip[X].at) == ".":
                break
        assert trip.world.terrain(trip[X].at) == "."


async def test_dinosaurs_graze_and_drink():
    async with island("w..O... " * 1 + "w...... " * 4) as trip:
        moods = set()
        for _ in range(150):
            await trip.run(2)
            moods.add(trip["brontosaur-1"].mood)
        assert moods == {"grazing", "drinking", "roaming"}


async def test_the_game_is_lost_when_the_leader_is_eaten():
    async with island("L..X") as trip:
        await trip.run(10)
        assert (trip.world.ending.outcome, trip.world.ending.why.code) == (
            "lost",
            "ending.leader_eaten",
        )


async def test_the_game_is_lost_when_time_is_up():
    async with island("L", time_limit=2) as trip:
        await trip.run(10)
        assert (trip.world.ending.outcome, trip.world.tick, trip.view.seconds_left) == (
            "lost",
            120,
            0,
        )


async def test_the_win_outranks_the_clock_and_the_leaders_death_outranks_the_win():
    async with island(
        "BHCO ~~~C", STILL + "transporter.loading_seconds = 0", time_limit=1 / 60
    ) as trip:
        trip.order("transporter-1", "collect", target="brontosaur-1")
        trip.order("transporter-1", "unload", target="base")
        await trip.run(1)
        assert (trip.world.ending.outcome, trip.world.tick) == ("won", 1)
        trip.world.remove(trip["leader"])
        assert RULES.judge(trip.world).outcome == "lost"


async def test_the_player_is_told_once_when_the_last_transporter_runs_dry():
    async with island(
        "BCC.H.H.... ~~~...~~~~~", transporter_1={"fuel": 0}, transporter_2={"fuel": 3}
    ) as trip:
        await trip.run(2)
        assert not trip.view.hopeless
        trip.order("transporter-2", "move", to=(10, 0))
        await trip.run(10)
        assert (trip.view.hopeless, len(trip.told("hopeless"))) == (True, 1)


async def test_a_catch_that_bars_a_full_transporters_way_home_does_not_end_all_hope():
    picture = "B.COC..H.COC"
    async with island(picture, STILL + "transporter.cargo.dinosaurs = 1") as trip:
        await trip.run(2)
        assert not trip.view.hopeless
        trip.order("transporter-1", "collect", target="brontosaur-2")
        await trip.run(4)
        trip.order("transporter-1", "unload", target="base")
        await trip.run(40, until="delivered")
        assert (len(trip.told("delivered")), trip.told("hopeless")) == (1, [])


async def test_a_tyrannosaur_leaves_people_alone_beyond_its_territory():
    async with island("S....X", HOMEBODY + "tyrannosaur.territory = 4") as trip:
        await trip.run(10)
        assert not trip.told("roared")
        trip.order("scout-1", "move", to=(1, 0))
        await trip.run(10)
        assert trip.told("eaten")


async def test_a_brontosaur_whose_way_home_is_blocked_gets_off_the_bridge():
    async with island("...w... ..SO... ...w...", HOMEBODY) as trip:
        trip["brontosaur-1"].haunt = (0, 1)
        trip.world.reshape((2, 0), "^")
        trip.world.reshape((2, 2), "^")
        trip.order("scout-1", "move", to=(6, 1))
        await trip.run(30)
        assert trip["scout-1"].at == (6, 1)
