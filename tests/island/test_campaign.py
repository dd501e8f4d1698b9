"""Each island of the campaign can be won at its seed, within par, with nobody lost.

None can be won without its idea.
"""

import pytest

from jurassic_potions import load
from jurassic_potions.bots.island import play
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.routes import costs_of, flood
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.abilities.cargo import most_cargo
from jurassic_potions.island.abilities.earthworks import Bridging
from jurassic_potions.island.levels.reachability import base_of, machine_ground
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world.geometry import ring_round
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.terrain import FLAT, FOREST, RIVER
from jurassic_potions.play.packs.library import campaign_of, missions
from tests.island.expedition import tuned

MISSIONS = [mission for mission in missions("island") if mission.opened.level.par_seconds]
FOR_GOALS = [mission for mission in missions("island") if mission not in MISSIONS]
each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.key)

CATCHERS = ("catcher-1", "catcher-2")


def read(name):
    opened = campaign_of("island").mission_with_key(name).opened
    return opened.level, list(opened.warnings)


async def bait(player):
    """The leader draws each tyrannosaur out, and the catchers close in from the wings."""
    for quarry, lure, wings in (
        ("tyrannosaur-1", (17, 8), [(10, 4), (12, 11)]),
        ("tyrannosaur-2", (17, 12), [(10, 16), (12, 9)]),
    ):
        while quarry not in player.view.party["transporter-1"].aboard:
            await draw_out(player, quarry, lure, wings)
        await player.give("transporter-1", "unload", target="base")


async def draw_out(player, quarry, lure, wings):
    def is_out(view):
        return quarry in view.dinosaurs and view.terrain(view.dinosaurs[quarry].at) == "."

    def is_spent(view):
        return quarry not in view.dinosaurs or view.dinosaurs[quarry].mood in ("resting", "fleeing")

    player.give("transporter-1", "move", to=(8, 10))
    for order in [player.give(it, "move", to=at) for it, at in zip(CATCHERS, wings, strict=True)]:
        await order
    player.give("leader", "move", to=lure)
    player.give("leader", "place")
    await player.until(lambda view: view.dinosaurs)
    player.give("leader", "move", to=(9, 10), replace=True)
    await player.until(lambda view: is_out(view) and is_spent(view), seconds=12)
    hunts = [player.give(it, "hunt", target=quarry) for it in CATCHERS]
    if await hunts[0]:
        await player.give("transporter-1", "collect", target=quarry)


@each_mission
async def test_it_is_won_within_par_with_nobody_lost(mission):
    level, seed, difficulty = mission.key, mission.seed, mission.difficulty
    async with load(level, seed=seed, difficulty=difficulty) as match:
        await match.run(
            seconds=mission.opened.level.par_seconds, bot=bait if level == "bait" else play
        )
        assert (match.outcome, match.view.people_lost) == ("won", 0)


@each_mission
def test_it_fits_the_window_and_loads_with_no_warning(mission):
    level, warnings = read(mission.key)
    assert (warnings, len(level.rows[0]) <= 48, len(level.rows) <= 30) == ([], True, True)
    assert level.time_limit_seconds >= 1.5 * mission.opened.level.par_seconds


@pytest.mark.parametrize("mission", FOR_GOALS, ids=lambda mission: mission.key)
async def test_one_with_goals_is_won_with_every_star(mission):
    name, seed, difficulty = mission.key, mission.seed, mission.difficulty
    async with load(name, seed=seed, difficulty=difficulty) as match:
        await match.run(bot=play)
        view = match.view
    assert (match.outcome, read(name)[1]) == ("won", [])
    assert [goal.met for goal in view.goals if goal.optional] == [True, True]


@pytest.mark.parametrize("mission", MISSIONS + FOR_GOALS, ids=lambda mission: mission.key)
def test_the_film_crew_has_a_line_in_it_in_both_languages(mission):
    level, _ = read(mission.key)
    assert "film-crew" in {trigger.speaker for trigger in level.trigger}
    assert {trigger.say for trigger in level.trigger} <= level.phrases("pl").keys()


def of(level, kind):
    return [unit for unit in level.units if unit.kind == kind]


def work_to_each_dinosaur(level, obstacle):
    """The fewest cells of an obstacle between the base and each, diagonal gaps included."""
    dear = 1000
    cost = flood(costs_of(level.rows, {FLAT: 1, obstacle: dear}), base_of(level.rows))
    return [cost.item(cell) // dear for cell in level.dinosaur_cells(tuned())]


async def wanderings(name):
    """Every step that the herd takes in the time allowed, if the party does nothing."""
    mission = campaign_of("island").mission_with_key(name)
    world = begin(read(name)[0], tuned(), mission.seed, Difficulty(mission.difficulty))
    async with Game(RULES, world) as game:
        while not world.ending:
            await game.tick()
        assert world.leader.at
        return [it.details["to"] for it in game.take_events() if it.kind == "step"]


def test_the_round_up_needs_no_earthworks_but_a_second_trip():
    level, _ = read("round-up")
    assert work_to_each_dinosaur(level, FOREST) == [0, 0, 0]
    holds = sum(most_cargo(tuned().transporter, Cargo.DINOSAURS) for _ in of(level, "transporter"))
    assert 0 < holds < 3


async def test_the_forest_road_needs_a_road_to_every_glade():
    level, _ = read("forest-road")
    assert min(work_to_each_dinosaur(level, FOREST)) >= 2
    ground = machine_ground(level.rows, [])
    assert not any(ground[cell] for cell in await wanderings("forest-road"))


def test_the_delta_needs_more_bridges_than_a_builder_has_material_for():
    level, _ = read("delta")
    assert sorted(work_to_each_dinosaur(level, RIVER)) == [1, 2, 3, 4]
    bridging = tuned().builder[Bridging]
    assert bridging.material // bridging.material_per_bridge < 4


async def test_the_long_haul_needs_fuel_to_be_brought():
    level, _ = read("long-haul")
    herd = await wanderings("long-haul")
    for catcher in of(level, "catcher"):
        steps = flood(costs_of(level.rows, {FLAT: 1}), [catcher.at])
        nearest = min(steps.item(it) for it in ring_round([*base_of(level.rows), *herd]))
        assert nearest * tuned().catcher.fuel_per_cell > catcher.fuel


async def test_the_bait_needs_the_herd_to_be_drawn_out():
    level, _ = read("bait")
    party = [tuned().kinds[it.kind] for it in level.units]
    assert [it.key for it in party if it.is_person] == ["leader"]
    ground = machine_ground(level.rows, party)
    assert not any(ground[cell] for cell in level.dinosaur_cells(tuned()))
    # One may put its nose out once in ten minutes, which is no way to catch two.
    steps = await wanderings("bait")
    assert sum(ground[cell] for cell in steps) < len(steps) / 50


@pytest.mark.parametrize(
    ("name", "lessons"),
    [
        ("lamp-trap", {"lured", "scattered"}),
        ("hard-heads", {"rammed", "twist_began"}),
        ("still-waters", {"flushed", "dived", "twist_began"}),
    ],
)
async def test_a_wild_mission_shows_its_idea_and_is_not_won_by_hunting_alone(name, lessons):
    async def only_hunt(player):
        player.give("transporter-1", "serve")
        while True:
            view = player.view
            quarry = next(iter({**view.dinosaurs, **view.marks}), None)
            for it in CATCHERS:
                details = {"target": quarry} if quarry else {}
                player.give(it, "hunt" if quarry else "explore", replace=True, **details)
            await player.sleep(5)

    par = read(name)[0].par_seconds
    async with load(name, seed=1) as match:
        assert lessons <= {event.kind for event in await match.run(seconds=par, bot=play)}
    async with load(name, seed=1) as match:
        await match.run(seconds=par, bot=only_hunt)
        assert match.outcome == "running"
