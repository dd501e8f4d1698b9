"""Potions of the field (I27), and rank (I28)."""

import math

import pytest

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import beside
from jurassic_potions.engine.order_checks import fault_in
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import Landing, land
from jurassic_potions.island.world.units import UNDER_A_POTION, Mood
from tests.island.expedition import PINNED, STILL, island, level_of, tuned, world_of


def hunt(trip, quarry):
    for catcher in ("catcher-1", "catcher-2"):
        trip.order(catcher, "hunt", target=quarry)


def test_they_are_dealt_round_the_people_and_to_the_leader_only_if_there_are_none():
    world = world_of("BLSSC", potions=["sleep", "lure", "sleep"])
    assert [it.potions for it in world.party] == [[], ["lure", "sleep"], ["sleep"], []]
    assert world_of("BLC", potions=["lure"]).leader.potions == ["lure"]


async def test_only_a_potion_that_is_carried_can_be_used_and_only_once():
    async with island("BLSC", potions=["cloak"]) as trip:
        for unit in ("catcher-1", "leader", "scout-1", "scout-1"):
            trip.order(unit, "use", potion="cloak")
        await trip.run(1)
        assert trip.refusals() == ["no_potion"] * 3
        assert trip.world.potions_used == ["cloak"]
        fault = fault_in(Order("scout-1", "use", potion="cloack"), RULES, trip.world)
        assert "cloak" in str(fault)


@pytest.mark.parametrize("letter", "RX")
async def test_sleep_is_thrown_from_afar_and_lets_two_catchers_take_the_fiercest(letter):
    picture = f"C............ S.........{letter}.. C............"
    async with island(picture, "scout.sight = 12", potions=["sleep"]) as trip:
        quarry = trip.world.dinosaurs[0]
        trip.order("scout-1", "use", potion="sleep", target=quarry.name)
        await trip.run(9, until="used")
        assert quarry.mood is Mood.DRUGGED
        assert not beside(trip["scout-1"].at, quarry.at)
        hunt(trip, quarry.name)
        await trip.run(15, until="caught")
        assert trip.told("caught")
        assert not trip.told("rammed")


async def test_a_lure_at_the_forests_edge_draws_a_troodon_right_out_of_the_trees():
    async with island("S..TTTT ...TTDT ...TTTT", potions=["lure"]) as trip:
        trip.order("scout-1", "use", potion="lure", to=(2, 1))
        await trip.run(8)
        assert trip.view.dinosaurs["troodon-1"].chance_until


async def test_a_lure_draws_a_troodon_and_raptors_until_it_wears_off():
    picture = "S......TTTT .......TTDT .......TTTT .......V... .......V..."
    async with island(picture, "potions.lure.seconds = 15", potions=["lure"]) as trip:
        trip.order("scout-1", "use", potion="lure", to=(3, 1))
        await trip.run(14)
        assert all(beside(unit.at, (3, 1)) for unit in trip.world.dinosaurs)
        assert all(unit.chance_until for unit in trip.view.dinosaurs.values())
        assert [(cloud.potion, cloud.at) for cloud in trip.view.clouds] == [("lure", (3, 1))]
        await trip.run(14)
        assert trip.world.terrain(trip["troodon-1"].at) == "T"
        assert not trip.view.clouds


@pytest.mark.parametrize(
    ("potion", "letter", "seconds"),
    [("sleep", "V", 0), ("sleep", "O", 5), ("lure", "R", 0), ("lure", "N", 0), ("lure", "X", 10.5)],
)
async def test_a_potion_is_brief_or_lost_on_some_species_as_its_preview_says(
    potion, letter, seconds
):
    async with island(f"S..{letter}w", potions=[potion]) as trip:
        quarry = trip.world.dinosaurs[0]
        order = Order("scout-1", "use", potion=potion, target=quarry.name)
        throw = trip.view.throw("scout-1", order)
        assert throw.unmoved == (() if seconds else (quarry.name,))
        assert throw.brief == ({quarry.name: seconds} if seconds else {})
        trip.give(order)
        await trip.run(1, until="used")
        held_until = quarry.mood_until if quarry.mood in UNDER_A_POTION else 0
        assert held_until == ticks(math.ceil(seconds))


def test_a_kind_of_ones_own_takes_potions_by_its_habits_unless_it_is_named():
    own = "utahraptor.like = 'velociraptor'\n"
    for change, seconds in ("", 0), ("potions.sleep.works_on.utahraptor = 2", 50):
        tuning = tuned(PINNED, own + change)
        assert tuning.potions["sleep"].seconds_on(tuning.utahraptor) == seconds
    with pytest.raises(BadFileError, match=r"works_on\.curios"):
        tuned("potions.sleep.works_on.curios = 1")


async def seconds_to_catch(picture, potion):
    """Time a hunt by all the catchers, after any potion has been used on them."""
    async with island(picture, "scout.sight = 12", potions=["cloak", "swiftness"]) as trip:
        if potion:
            trip.order("scout-1", "use", potion=potion)
        for catcher in trip.view.of_kind("catcher"):
            trip.order(catcher.name, "hunt", target=trip.world.dinosaurs[0].name)
        await trip.run(20, until="caught")
        return trip.view.seconds if trip.told("caught") else math.inf


def field_with(letter, catchers="CC"):
    return " ".join(row.ljust(30, ".") for row in ("", "", f"S......{letter}", *catchers, "", ""))


async def test_a_cloak_gets_catchers_up_to_what_would_flee_but_leaves_a_rammer_undazed():
    shy, fierce = field_with("X"), field_with("R", "CCC")
    assert 2 * await seconds_to_catch(shy, "cloak") < await seconds_to_catch(shy, None)
    assert (
        await seconds_to_catch(fierce, None) < await seconds_to_catch(fierce, "cloak") == math.inf
    )


async def test_swiftness_runs_down_a_brontosaur_sooner_but_no_velociraptor():
    slow = field_with("O")
    assert await seconds_to_catch(slow, "swiftness") < await seconds_to_catch(slow, None)
    assert await seconds_to_catch(field_with("V"), "swiftness") == math.inf


async def test_far_sight_shows_nothing_new_from_a_bare_islet():
    async with island("S..O", STILL, potions=["far_sight"]) as trip:
        before = trip.view
        trip.order("scout-1", "use", potion="far_sight")
        await trip.run(1)
        assert (trip.view.rows, [*trip.view.dinosaurs]) == (before.rows, [*before.dinosaurs])


async def test_swiftness_hurries_those_near_and_their_work_for_its_time():
    quick = "potions.swiftness = { speed = 2, seconds = 10, radius = 2 }"
    async with island("SA......C", quick, potions=["swiftness"]) as trip:
        trip.order("scout-1", "use", potion="swiftness")
        await trip.run(1)
        party = trip.view.party
        assert (party["clearer-1"].tuning.work_seconds, party["scout-1"].tuning.speed.flat) == (
            2,
            4,
        )
        assert (party["clearer-1"].doses, party["catcher-1"].doses) == ({"swiftness": 600}, {})
        await trip.run(10)
        assert trip.view.party["clearer-1"].tuning.work_seconds == 4


async def test_far_sight_goes_through_rock_and_what_it_saw_is_remembered():
    async with island("S^^....O", STILL, potions=["far_sight"]) as trip:
        trip.order("scout-1", "use", potion="far_sight")
        await trip.run(1)
        assert "brontosaur-1" in trip.view.dinosaurs
        await trip.run(31)
        assert trip.view.marks["brontosaur-1"].at == (7, 0)


@pytest.mark.parametrize("cloaked", [False, True])
async def test_a_predator_does_not_notice_a_cloaked_person(cloaked):
    async with island("S........X", "tyrannosaur.roam = 0", potions=["cloak"]) as trip:
        if cloaked:
            trip.order("scout-1", "use", potion="cloak")
        trip.order("scout-1", "move", to=(7, 0))
        await trip.run(15)
        assert bool(trip.told("eaten")) != cloaked


async def test_a_potion_of_ones_own_mixes_the_effects():
    own = "potions.ghost = { seconds = 5, radius = 0, speed = 3, cloaks = true }"
    async with island("S", own, potions=["ghost"]) as trip:
        trip.order("scout-1", "use", potion="ghost")
        await trip.run(1)
        assert trip.world.is_cloaked(trip["scout-1"])
        assert trip["scout-1"].tuning.speed.flat == 6


async def test_rank_makes_anybody_quicker_and_a_person_keener():
    level = level_of("B.......O L")
    landing = Landing(members=[("scout", 2), ("catcher", 2), ("catcher", 0)])
    tuning = tuned("rank = { speed = 0.25, sight = 0.5 }")
    _, scout, veteran, recruit = land(level, tuning, 1, Difficulty.EASY, landing).party
    assert (scout.tuning.sight, veteran.tuning.sight) == (
        tuning.scout.sight + 1,
        recruit.tuning.sight,
    )
    assert veteran.tuning.speed.flat == 1.5 * recruit.tuning.speed.flat
