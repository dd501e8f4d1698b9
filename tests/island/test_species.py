"""The four wild species (I21 to I24): the sign, the habit, and the tactic that beats it."""

import pytest

from jurassic_potions.engine.grid import beside, distance
from jurassic_potions.island.world.level import Placing
from jurassic_potions.island.world.units import Mood, State
from tests.island import species_trials
from tests.island.expedition import island, tuned

CATCHERS = ("catcher-1", "catcher-2")
MEADOW = """
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~........................ww..~
    ~........................ww..~
    ~..........TTTTT.........ww..~
    ~.........TTTTTTT........ww..~
    ~.........TTTTTTT........ww..~
    ~..........TTTTT.........ww..~
    ~........................ww..~
    ~........................ww..~
    ~........................ww..~
    ~........................ww..~
    ~........................ww..~
    ~........................ww..~
    ~........................ww..~
    ~........................ww..~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    B.~~~~~~~~~~~~~~~~~~~~~~~~~~~~
"""
PLACES = {
    "velociraptor": (13, 11),
    "triceratops": (13, 11),
    "troodon": (13, 5),
    "nothosaur": (24, 8),
}


def hunt(trip, quarry):
    for catcher in CATCHERS:
        trip.order(catcher, "hunt", target=quarry)


async def moods(trip, name, seconds):
    """Each mood in turn, with the tick on which it began."""
    seen = {}
    for _ in range(seconds * 60):
        await trip.run(1 / 60)
        seen.setdefault(trip[name].mood, trip.tick)
    return seen


@pytest.mark.parametrize("kind", PLACES)
async def test_a_plain_hunt_mostly_fails_and_the_tactic_works(kind):
    caught = {False: 0, True: 0}
    for seed in range(5):
        for with_tactic in caught:
            dinosaur = Placing(kind=kind, at=PLACES[kind])
            scene = tuple(MEADOW.split()), dinosaur, tuned(), seed
            caught[with_tactic] += await species_trials.is_caught(*scene, with_tactic=with_tactic)
    assert caught[False] <= 2
    assert caught[True] == 5


async def test_a_curious_one_sniffs_then_comes_past_parked_machines_to_stare_at_a_detector():
    picture = "............... ..C............ ............V.. ..C............ ..............."
    async with island(picture, detectors=[(4, 2)]) as trip:
        seen = await moods(trip, "velociraptor-1", 6)
        assert seen[Mood.SNIFFING] + 50 < seen[Mood.LURED] < seen[Mood.STARING]
        assert beside(trip["velociraptor-1"].at, (4, 2))
        hunt(trip, "velociraptor-1")
        await trip.run(5, until="caught")
        assert trip.told("caught")


async def test_a_curious_one_tires_of_bait_and_then_runs_from_the_machines_by_it():
    picture = "............... ..C............ ......V........ ..............."
    async with island(picture, "velociraptor.stare_seconds = 1", detectors=[(4, 2)]) as trip:
        while trip["velociraptor-1"].mood is not Mood.STARING:
            await trip.run(0.1)
        await trip.run(4)
        assert distance(trip["velociraptor-1"].at, (2, 1)) > 5


@pytest.mark.parametrize(("gap", "comes"), [(4, True), (9, False)])
async def test_a_person_who_has_long_stood_still_is_bait_from_near_by(gap, comes):
    async with island("S" + "." * (gap - 1) + "V", "velociraptor.roam = 0") as trip:
        assert Mood.SNIFFING not in await moods(trip, "velociraptor-1", 19)
        assert (Mood.STARING in await moods(trip, "velociraptor-1", 5)) == comes


async def test_a_rammer_paws_first_and_its_victim_does_nothing_until_the_stall_is_over():
    async with island("........ .H..R... ........") as trip:
        seen = await moods(trip, "triceratops-1", 3)
        (blow,) = trip.told("rammed", "transporter-1")
        assert blow.tick - seen[Mood.PAWING] >= 70
        assert trip.why("transporter-1") == "has taken a blow, and is stalled"
        trip.order("transporter-1", "move", to=(0, 0))
        await trip.run(20, until="done")
        assert trip.told("step", "transporter-1")[0].tick == blow.tick + 600


async def test_two_catchers_never_hold_a_rammer_but_three_do():
    for picture, is_caught in (
        ("C....... C...R... ........", False),
        ("C....... C...R... C.......", True),
    ):
        async with island(picture) as trip:
            for catcher in trip.view.able("catching"):
                trip.order(catcher.name, "hunt", target="triceratops-1")
            await trip.run(60, until="caught")
            assert bool(trip.told("caught")) == is_caught
            assert len(trip.told("rammed")) == 1 if is_caught else len(trip.told("rammed")) > 4


async def test_a_machine_gets_past_a_rammer_in_the_end():
    async with island("................ H...R........... ................") as trip:
        trip.order("transporter-1", "move", to=(15, 1))
        await trip.run(60, until="done")
        assert trip.told("rammed")
        assert trip["transporter-1"].at == (15, 1)


async def test_a_skulker_is_heard_before_it_is_seen_and_cannot_be_netted_among_the_trees():
    async with island("C..TTTT C..TTDT S..TTTT", "troodon.lair_cells = 3") as trip:
        trip.order("scout-1", "move", to=(1, 2))
        await trip.run(9, until="rustled")
        assert trip.view.marks["troodon-1"].at == trip["troodon-1"].at
        assert trip.told("sighted")[0].details["first"]
        trip.order("scout-1", "move", to=(0, 2))
        hunt(trip, "troodon-1")
        await trip.run(40)
        assert trip["troodon-1"].state is State.FREE
        assert trip.why("catcher-1") == "waits for a person to flush Troodon 1 out"


async def test_a_flushed_skulker_bolts_to_the_side_where_the_machines_are_and_later_goes_back():
    async with island(
        "....TTTTT... C...TTTDT... ....TTTTTS.. ....TTTTT...", "troodon.lair_cells = 0"
    ) as trip:
        await trip.run(5)
        trip.order("scout-1", "move", to=(8, 2))
        trip.order("scout-1", "move", to=(11, 0))
        seen = await moods(trip, "troodon-1", 8)
        assert seen[Mood.STARTLED] + 40 < seen[Mood.FLEEING] < seen[Mood.CORNERED]
        assert trip["troodon-1"].at[0] == 3
        await trip.run(10)
        assert trip.world.terrain(trip["troodon-1"].at) == "T"


RIVERSIDE = ".........ww C........ww C.......Nww .........ww S........ww"


async def test_a_basker_sleeps_on_its_own_bank_which_shows_once_it_has_been_seen():
    async with island(RIVERSIDE) as trip:
        assert not trip.view.wallows
        trip.order("scout-1", "move", to=(6, 4))
        seen = await moods(trip, "nothosaur-1", 26)
        assert seen[Mood.SWIMMING] < seen[Mood.BASKING] < seen[Mood.ASLEEP]
        assert trip.view.wallows == {"nothosaur-1": (8, 2)}


async def test_a_basker_stays_in_the_water_while_a_machine_is_near_its_bank():
    async with island(RIVERSIDE) as trip:
        trip.order("catcher-1", "move", to=(5, 1))
        assert Mood.BASKING not in await moods(trip, "nothosaur-1", 60)


async def test_a_basker_that_is_awake_dives_before_catchers_can_get_to_it():
    async with island(RIVERSIDE.replace("C....", "....C"), "nothosaur.swim_seconds = 1") as trip:
        while trip["nothosaur-1"].mood is not Mood.BASKING:
            await trip.run(0.1)
        hunt(trip, "nothosaur-1")
        seen = await moods(trip, "nothosaur-1", 10)
        assert seen[Mood.STARTLED] < seen[Mood.SWIMMING]
        assert not trip.told("caught")


async def test_a_swimmer_drives_a_basker_ashore_though_catchers_stand_there():
    async with island(RIVERSIDE.replace("S........", "........M")) as trip:
        hunt(trip, "nothosaur-1")
        await trip.run(8)
        trip.order("swimmer-1", "move", to=(9, 3))
        await trip.run(10, until="caught")
        assert trip.told("caught")


async def test_a_basker_in_other_water_walks_home_to_its_wallow():
    async with island("ww.......Nww ww........ww", "nothosaur.swim_seconds = 1") as trip:
        trip["nothosaur-1"].haunt = (2, 0)
        await trip.run(20)
        while trip["nothosaur-1"].mood is not Mood.ASLEEP and trip.tick < 40 * 60:
            await trip.run(0.5)
        assert trip["nothosaur-1"].at == (2, 0)
