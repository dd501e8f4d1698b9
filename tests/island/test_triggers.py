"""What triggers do to an island (I29)."""

import random

import pytest

from jurassic_potions.bots.island import play
from jurassic_potions.engine.bots.player import Seat
from jurassic_potions.engine.game import Game
from jurassic_potions.files import schema
from jurassic_potions.files.text import Source
from jurassic_potions.island.rules import RULES
from jurassic_potions.play.storage.saves import SAVE, restore
from tests.island.expedition import LETTERS, PINNED, STILL, Trip, tuned
from tests.island.scenarios import HOLD_ON, goal, mission, mission_world, trigger

BRIEF = "twists = { flood_seconds = 5, nightfall_seconds = 5, film_crew_seconds = 5 }\n"


def at_once(*actions):
    return HOLD_ON + trigger("seconds = 1", *actions)


def terrain(symbol, *cells):
    return f"terrain = {{ cells = {[list(cell) for cell in cells]}, to = '{symbol}' }}"


def reloaded(world):
    return restore("island", schema.unstructure(world), Source("save.toml", ""), SAVE.version)


def twist_events(trip):
    events = (event for event in trip.events if event.kind.startswith("twist"))
    return [(event.details["twist"], event.tick / 60) for event in events]


async def test_a_spawned_machine_is_yours_with_full_stores_on_the_nearest_cell_that_suits_it():
    script = at_once("spawn = { kind = 'builder', at = [12, 0] }")
    async with mission("BLU.......TTww.", script) as trip:
        await trip.run(1)
        builder = trip.view.party["builder-2"]
        assert (builder.at, builder.fuel, builder.material) == ((14, 0), 100, 6)
        assert trip.told("spawned")[0].details == {"at": (14, 0)}
        assert (13, 0) in trip.view.watched
        trip.order("builder-2", "move", to=(13, 0))
        await trip.run(9)
        assert trip.told("bridged", "builder-2")


async def test_a_dinosaur_that_is_spawned_in_the_fog_is_not_given_away():
    spawns = "{ kind = 'brontosaur', at = [15, 0] }, { kind = 'brontosaur', at = [1, 0] }"
    async with mission("BL..............", at_once(f"spawn = [{spawns}]"), STILL) as trip:
        await trip.run(2)
        assert [event.seen for event in trip.told("spawned")] == [False, True]
        assert {event.unit for event in trip.events if event.seen} == {"brontosaur-2"}
        assert (trip.view.whereabouts("brontosaur-1"), trip.view.terrain((15, 0))) == (None, "?")
        assert trip.view.whereabouts("brontosaur-2") == (2, 0)


async def test_nothing_is_spawned_on_an_island_with_no_room():
    async with mission("BL~", at_once("spawn = { kind = 'scout', at = [2, 0] }")) as trip:
        await trip.run(2)
        assert not trip.told("spawned")


async def test_terrain_spares_the_base_and_whoever_could_not_stand_on_it():
    script = "detectors = [[4, 0]]\n" + at_once("terrain = { at = [0, 0], within = 9, to = 'w' }")
    script += trigger("seconds = 300", "twist = 'nightfall'")
    async with mission("BLMC.OQ.", script, STILL) as trip:
        await trip.run(1)
        assert (trip.world.rows, trip.view.detectors) == (["B.w.w..w"], ())


async def test_routes_sight_and_the_chart_follow_a_change_of_terrain():
    script = at_once(terrain("^", (5, 0), (12, 0))) + trigger("seconds = 1", terrain("~", (13, 0)))
    async with mission("BLC........... ..............", script) as trip:
        trip.order("catcher-1", "move", to=(6, 0))
        await trip.run(1)
        assert trip.view.rows[0][5::7] + trip.view.rows[0][13] == "^?~"
        assert (7, 0) not in trip.view.watched
        await trip.run(3)
        assert trip.route("catcher-1")[-2:] == [(5, 1), (6, 0)]


async def test_work_is_dropped_when_its_cell_no_longer_needs_it():
    async with mission("BLATT", at_once(terrain(".", (3, 0), (4, 0)))) as trip:
        trip.order("clearer-1", "move", to=(4, 0))
        await trip.run(3)
        assert (trip["clearer-1"].at, trip.told("cleared")) == ((4, 0), [])
        reloaded(trip.world)


async def test_a_falling_flood_does_not_undo_a_triggers_terrain():
    script = at_once("twist = { kind = 'flood', cells = [[4, 0], [5, 0], [6, 0]] }")
    script += trigger("event = 'twist_began'", terrain("w", (4, 0)))
    script += trigger("event = 'twist_began'", terrain("~", (5, 0)))
    async with mission("BL.....", script, BRIEF) as trip:
        await trip.run(40, until="twist_ended")
        assert trip.world.rows == ["B...w~."]


async def test_a_reveal_charts_an_area_and_marks_only_the_dinosaurs_in_it():
    script = at_once("reveal = { at = [12, 0], within = 1 }")
    async with mission("BL.........TO.O", script, STILL) as trip:
        await trip.run(1)
        assert trip.view.rows[0][10:] == "?T..?"
        assert {name: mark.at for name, mark in trip.view.marks.items()} == {
            "brontosaur-1": (12, 0)
        }


async def test_a_triggers_tuning_holds_over_the_players_and_through_a_save():
    script = at_once("tuning.island.leader = { sight = 1, speed.river = 2 }")
    async with mission("BL......", script) as trip:
        await trip.run(1)
        trip.game.retune(tuned(PINNED, "leader.sight = 7\ndanger_distance = 2"))
        for world in (trip.world, reloaded(trip.world)):
            assert (world.tuning.danger_distance, world.leader.tuning.speed.river) == (2, 2)
            assert max(world.visibility.cells) == (2, 0)


async def test_each_twist_waits_for_the_last_to_end_and_has_its_full_warning():
    script = "twist = { kind = 'flood', at_seconds = 30, cells = [[5, 0]] }\n"
    async with mission("BL.....", script + at_once("twist = 'nightfall'"), BRIEF) as trip:
        await trip.run(70)
        night = [("nightfall", second) for second in (1, 26, 31)]
        assert twist_events(trip) == night + [("flood", second) for second in (32, 57, 62)]


async def test_a_second_film_crew_has_filmers_of_its_own():
    crew = "twist = { kind = 'film_crew', cells = [[6, 0]] }"
    async with mission("BL...Q.", at_once(crew) + trigger("seconds = 2", crew), BRIEF) as trip:
        for name in ("film-crew-1", "film-crew-2"):
            await trip.run(40, until="twist_began")
            await trip.run(1)
            assert [filmer.name for filmer in trip.world.filmers if filmer.at] == [name]
            assert not trip.view.dinosaurs_hidden
            reloaded(trip.world)


async def test_the_levels_own_twist_comes_once_though_both_of_its_triggers_fire():
    script = "twist = { kind = 'nightfall', at_seconds = 60 }\n" + HOLD_ON
    async with mission("BLC..OC..Q", script, STILL + BRIEF) as trip:
        await trip.run(3)
        trip.order("catcher-1", "move", to=(4, 0))
        await trip.run(100)
        assert twist_events(trip) == [("nightfall", second) for second in (4, 29, 34)]


@pytest.mark.parametrize("seed", range(3))
async def test_no_heap_of_triggers_breaks_the_game_the_bot_or_a_save(seed):
    chance = random.Random(seed)
    kinds = [kind for kind in LETTERS.values() if kind != "leader"]
    script, twists = HOLD_ON, ["flood", "lava", "film_crew"]

    def cell():
        return [chance.randrange(12), chance.randrange(5)]

    for _ in range(4):
        script += goal(f"at = {cell()}, within = 1, after = 'go'", more="optional = true")
    script += trigger("seconds = 2", "id = 'go'", "tuning.speed = { dinosaurs = 3, machines = 3 }")
    for _ in range(30):
        script += trigger(
            f"seconds = {chance.uniform(0, 40):.2f}",
            f"terrain = {{ at = {cell()}, within = 1, to = '{chance.choice('~..T,^ww=')}' }}",
            f"spawn = {{ kind = '{chance.choice(kinds)}', at = {cell()} }}",
            f"twist = {{ kind = '{chance.choice(twists)}', cells = [{cell()}] }}",
        )
    picture = "BH.C..w..T.. .U.C..w.ND.. .A.S..=...R. ......w.V.Q. ~~~~~~~~~~~~ ~~~~~~~~~~~L"
    async with Game(RULES, mission_world(picture, script)) as game:
        trip = Trip(game)
        seat = Seat(trip, play)
        while trip.tick < 45 * 60 and not trip.world.ending:
            await seat.think()
            await game.tick()
            seat.hear(game.take_events())
            if trip.tick % 300 == 0:
                reloaded(trip.world)
        assert seat.error is None
        await seat.leave()
