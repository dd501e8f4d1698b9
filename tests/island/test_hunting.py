"""Hunts and catches (I14)."""

import pytest

from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import are_opposite
from tests.island.expedition import STILL, island

PAIR = ("catcher-1", "catcher-2")
MEADOW = "............... " * 6 + "..C...O........ ..C............ " + "............... " * 5


def hunt(trip, quarry="brontosaur-1", catchers=PAIR):
    for catcher in catchers:
        trip.order(catcher, "hunt", target=quarry)


async def test_one_catcher_is_not_enough():
    async with island(MEADOW, STILL) as trip:
        hunt(trip, catchers=PAIR[:1])
        await trip.run(10)
        assert trip["brontosaur-1"].state == "free"
        assert trip.why("catcher-1") == "waits for a second catcher"


@pytest.mark.parametrize("difficulty", ["easy", "normal"])
async def test_two_catchers_take_a_dinosaur_from_two_sides(difficulty):
    async with island(MEADOW, STILL, difficulty=difficulty) as trip:
        hunt(trip)
        await trip.run(15)
        assert [it.details["at"] for it in trip.told("caught")] == [(6, 6)]
        assert are_opposite((6, 6), *(trip[name].at for name in PAIR))
        assert len(trip.told("done")) == 2


async def test_one_waits_beyond_a_wary_dinosaurs_senses_while_the_other_goes_round():
    async with island(MEADOW, "brontosaur = { roam = 0 }") as trip:
        hunt(trip)
        await trip.run(3)
        assert trip.why("catcher-1") == "waits for Catcher 2 to get round the far side"
        assert (trip["catcher-1"].at, trip["brontosaur-1"].at) == ((2, 6), (6, 6))
        await trip.run(20, until="caught")
        assert trip["brontosaur-1"].state == "held"


async def test_a_dinosaur_that_steps_between_two_catchers_is_caught():
    async with island(
        "~~~~~C~ O...... ~~~~~C~", "brontosaur.machine_sense = 0", detectors=[(6, 1)]
    ) as trip:
        await trip.run(10)
        assert (trip["brontosaur-1"].state, trip["brontosaur-1"].at) == ("held", (4, 1))


async def test_holders_cannot_move_but_a_third_catcher_can():
    async with island("COC.. .C...", STILL) as trip:
        await trip.run(0.1)
        for name in (*PAIR, "catcher-3"):
            trip.order(name, "move", to=(4, 1))
        await trip.run(5)
        moved = [it for it in trip.view.of_kind("catcher") if trip.route(it.name)]
        assert [it.holds for it in moved] == [None]


async def test_a_catcher_holds_one_dinosaur_and_takes_the_next_when_that_is_loaded():
    async with island("H.CO ..CO", STILL) as trip:
        trip.order("transporter-1", "collect", target="brontosaur-1")
        await trip.run(0.1)
        assert [it.unit for it in trip.told("caught")] == ["brontosaur-1"]
        await trip.run(3)
        assert [trip[f"brontosaur-{n}"].state for n in (1, 2)] == ["carried", "held"]
        assert trip["transporter-1"].at in [(1, 0), (1, 1)]  # beside a catcher is near enough


async def test_a_held_tyrannosaur_harms_nobody():
    async with island("CXC .L.", difficulty="easy") as trip:
        await trip.run(30)
        assert (trip.world.ending, trip.told("danger")) == (None, [])


@pytest.mark.parametrize("sighted_again", [False, True])
async def test_a_catcher_reports_a_lost_trail_and_hunts_on_if_it_is_soon_found(sighted_again):
    async with island("C......S...O......", "brontosaur.roam = 0") as trip:
        trip.order("scout-1", "move", to=(1, 0))
        await trip.run(4)
        trip.world.step(trip["brontosaur-1"], (17, 0), 1, seen=False)
        trip["brontosaur-1"].haunt = (17, 0)
        trip.world.remove(trip["scout-1"])
        trip.world.party_by_place.remove((1, 0))
        hunt(trip, catchers=PAIR[:1])
        await trip.run(10)
        assert [it.details["at"] for it in trip.told("trail_lost")] == [(11, 0)]
        assert trip.why("catcher-1") == "has lost Brontosaur 1, and waits for a sighting"
        if sighted_again:
            fog.add_detector(trip.world, (16, 0))
        await trip.run(15)
        end = ((16, 0), []) if sighted_again else ((11, 0), ["trail_lost"])
        assert (trip["catcher-1"].at, trip.refusals()) == end


async def test_a_dinosaur_that_was_never_seen_cannot_be_hunted():
    async with island("C........O") as trip:
        hunt(trip, catchers=PAIR[:1])
        assert trip.refusals() == ["never_seen"]


async def test_a_catcher_waits_on_the_bank_for_a_dinosaur_across_the_river():
    async with island("C.wwO", STILL) as trip:
        hunt(trip, catchers=PAIR[:1])
        await trip.run(5)
        assert trip["catcher-1"].at == (1, 0)
        assert (
            trip.why("catcher-1") == "cannot get at Brontosaur 1, which may take a bridge or a road"
        )


async def test_the_first_catcher_makes_room_in_a_narrow_place():
    async with island("C.C..^ ^^^^O.", STILL) as trip:
        hunt(trip)
        await trip.run(10)
        assert trip["brontosaur-1"].state == "held"


async def test_catchers_do_not_jostle_for_the_only_place_beside_a_dinosaur():
    async with island(".C..^ .C~~O", STILL) as trip:
        hunt(trip)
        await trip.run(20)
        assert len(trip.told("step")) <= 6
        assert all(trip.why(name) for name in PAIR)


async def test_collect_waits_only_while_somebody_is_hunting():
    async with island("H.C...O", STILL) as trip:
        trip.order("transporter-1", "collect", target="brontosaur-1")
        hunt(trip, catchers=PAIR[:1])
        await trip.run(3)
        assert trip.why("transporter-1") == "waits for Brontosaur 1 to be caught"
        trip.order("catcher-1", "stop")
        await trip.run(1)
        assert trip.refusals() == ["not_caught"]
