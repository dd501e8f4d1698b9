"""What is seen from where (I30), and the signs that dinosaurs leave (I31)."""

import pytest

from jurassic_potions.engine.grid import distance
from jurassic_potions.island.dinosaurs.movement import stride
from tests.island.expedition import STILL
from tests.island.scenarios import mission

FERNS = '"' * 12
QUIET = "signs = { call_cells = 0, trail_steps = 0 }\n"


async def test_ferns_hide_what_is_behind_them_but_not_from_a_detector():
    async with mission(f"B^^^^^^^^^^^^^L .S{FERNS}O", "", STILL + "leader.sight = 0") as trip:
        assert (trip.view.rows[1][:5], trip.view.ferns) == ("...??", {(2, 1)})
        trip["scout-1"].detectors = 1
        trip.order("scout-1", "place", to=(3, 1))
        await trip.run(2)
        assert trip.view.ferns == {(x, 1) for x in range(2, 10)}


async def test_ferns_slow_nobody_and_go_with_their_ground():
    road = "[[trigger]]\nwhen = { seconds = 2 }\nterrain = { at = [7, 1], within = 2, to = ',' }"
    async with mission(f"BL~~~~~~~~~~~~~ .C{FERNS}O", road, STILL) as trip:
        trip.order("catcher-1", "move", to=(5, 1))
        await trip.run(1.6)
        assert (trip["catcher-1"].at, trip.view.terrain((8, 1))) == ((5, 1), "?")
        await trip.run(1)
        assert ((8, 1) in trip.view.watched, (6, 1) in trip.view.ferns) == (True, False)


@pytest.mark.parametrize("is_high", [False, True])
async def test_a_climber_sees_over_everything_from_rock_only_where_the_level_says(is_high):
    script = f"high_ground = {str(is_high).lower()}"
    async with mission("BLK^TTT.O", script, STILL + "outlook.rock_cells = 1") as trip:
        trip.order("climber-1", "move", to=(3, 0))
        await trip.run(1)
        assert ("brontosaur-1" in trip.view.dinosaurs) == is_high


@pytest.mark.parametrize(("ground", "kind"), [(".", "tracks"), ("T", "broken_trees")])
async def test_an_old_trail_points_to_its_maker_and_fades_from_its_far_end(ground, kind):
    tuning = STILL.replace("0", "0.001") + "signs = { call_cells = 0, trail_seconds = 20 }"
    async with mission(f"BL..{ground * 9}.O", "signs = true", tuning) as trip:
        prints = trip.world.dinosaurs[0].tracks + trip.world.dinosaurs[0].signs
        prints.sort(key=lambda sign: sign.at)
        assert {(sign.heading, sign.species) for sign in prints} == {((1, 0), "brontosaur")}
        assert [sign.until for sign in prints] == sorted({sign.until for sign in prints})
        assert all(sign.at in trip.view.watched for sign in trip.view.signs)
        trip.order("leader", "move", to=(7, 0))
        await trip.run(10)
        assert kind in {sign.kind for sign in trip.view.signs}
        await trip.run(11)
        assert not [sign for sign in trip.view.signs if not sign.tick]


async def test_a_dinosaur_leaves_tracks_out_of_sight_which_go_once_it_is_sighted():
    rows = " ".join(["BL" + "." * 18, "." * 19 + "O", "." * 20])
    async with mission(rows, "signs = true", QUIET + "brontosaur.graze_seconds = 1") as trip:
        await trip.run(15)
        assert (bool(trip["brontosaur-1"].tracks), trip.view.signs) == (True, ())
        trip.order("leader", "move", to=(19, 0))
        await trip.run(30, until="sighted")
        assert (trip["brontosaur-1"].tracks, trip.view.signs) == ([], ())


@pytest.mark.parametrize(("listener", "is_heard"), [("S", True), ("C", False)])
async def test_a_person_hears_roughly_where_a_call_came_from_and_a_crew_does_not(
    listener, is_heard
):
    rows = f"BL~~~~~~~~~~~~~~~~~~{listener}TTTTTTT.O"
    async with mission(rows, "signs = true", STILL + "signs.call_seconds = 1") as trip:
        await trip.run(5)
        assert [event.details["sign"] for event in trip.told("sign")] == ["call"] * is_heard
        assert len(trip.view.signs) == is_heard
        assert all(distance(call.at, (29, 0)) <= call.radius for call in trip.view.signs)


async def test_a_step_in_ferns_gives_a_dinosaur_away_at_close_quarters():
    async with mission(f'BL~~~~~~~~~~~~~~ ~~C"O{FERNS[1:]}', "signs = true", QUIET) as trip:
        await trip.run(1)
        assert "brontosaur-1" in trip.view.marks


async def test_a_classic_level_has_no_signs():
    async with mission("BL.......O.", "", "signs.call_seconds = 1") as trip:
        await trip.run(20)
        assert (trip.view.signs, trip["brontosaur-1"].tracks) == ((), [])


async def test_a_mark_moves_along_known_tracks_and_a_hunt_follows_it():
    slow = "brontosaur.speed = 0.01\n" + QUIET
    async with mission("BLCC..O" + "." * 20 + " " + "." * 27, "signs = true", slow) as trip:
        quarry = trip["brontosaur-1"]
        await trip.run(0.1)
        for x in range(7, 22):
            stride(trip.world, quarry, (x, 0))
        quarry.haunt = quarry.at
        assert trip.view.marks[quarry.name].at == (8, 0)  # the first cell that is out of sight
        for n in (1, 2):
            trip.order(f"catcher-{n}", "hunt", target=quarry.name)
        await trip.run(20, until="caught")
        assert trip.told("caught")
        assert not trip.told("trail_lost")


@pytest.mark.parametrize(("script", "is_cold"), [("signs = true", True), ("", False)])
async def test_a_mark_is_cold_once_its_cell_is_seen_empty_with_no_tracks(script, is_cold):
    async with mission("BLS" + "." * 20 + "O", script, STILL + QUIET) as trip:
        trip["brontosaur-1"].last_seen = (10, 0)
        assert not trip.view.marks["brontosaur-1"].cold
        trip.order("scout-1", "move", to=(7, 0))
        await trip.run(3)
        assert trip.view.marks["brontosaur-1"].cold == is_cold
