"""An island's goals (I29): how they end a game, what they free it from, and their checks."""

import pytest

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.levels.writing import write_level
from jurassic_potions.island.rules import RULES
from jurassic_potions.play.storage.saves import SAVE, restore
from tests.island.expedition import PINNED, STILL, tuned
from tests.island.scenarios import (
    HOLD_ON,
    goal,
    mission,
    mission_world,
    read_text,
    text_of,
    trigger,
)

WRECK = goal("unit = 'scout', at = [7, 0]", "Reach the wreck", "id = 'wreck'")
TWO_BANKS = "BLS..w.. .....w.."


async def test_a_goal_wins_an_island_with_no_dinosaur_and_no_machine():
    assert read_text(text_of("BLS.....", WRECK))[1] == []
    async with mission("BLS.....", "score = true\npar_seconds = 10\n" + WRECK) as trip:
        trip.order("scout-1", "move", to=(7, 0))
        await trip.run(9)
        assert trip.world.ending.why.code == "ending.goals_met"
        assert not trip.told("hopeless")
        assert [goal.met for goal in trip.view.goals] == [True]
        assert trip.view.score.total > trip.view.score.par
        assert RULES.report(trip.world)["goals"][0]["text"] == "Reach the wreck"


async def test_the_last_rescue_does_not_win_while_a_goal_is_unmet():
    async with mission("BH.CO... LS..C...", WRECK, STILL) as trip:
        trip.order("transporter-1", "haul", target="brontosaur-1")
        await trip.run(20)
        assert (trip.world.measure("rescued"), trip.world.ending) == (1, None)


async def test_the_usual_win_waits_for_a_dinosaur_that_is_still_to_be_spawned():
    script = trigger("seconds = 2", "spawn = { kind = 'brontosaur', at = [4, 0] }")
    async with mission("BH.C.... L...C...", script, STILL) as trip:
        await trip.run(3)
        assert trip.told("caught")
        assert not trip.world.ending
        trip.order("transporter-1", "haul", target="brontosaur-1")
        await trip.run(20)
        assert trip.world.ending.why.code == "ending.all_delivered"


@pytest.mark.parametrize(
    ("script", "reasons"),
    [
        (WRECK, ["hopeless.goal"]),
        (WRECK + trigger("lost = 1, seconds = 90", "spawn = { kind = 'scout', at = [1, 0] }"), []),
        (HOLD_ON + goal("lost = 1, never = true"), ["hopeless.goal"]),
        (HOLD_ON + goal("lost = 1, never = true", more="optional = true"), []),
        (goal("rescued = 1"), ["hopeless.party"]),
    ],
)
async def test_the_player_is_told_only_when_a_required_goal_is_lost(script, reasons):
    async with mission("BL~.S.X.", script) as trip:
        await trip.run(30)
        assert trip.told("eaten")
        assert [event.details["reason"].code for event in trip.told("hopeless")] == reasons


async def test_skipping_idle_ticks_changes_nothing():
    script = goal("after = 'bell', seconds = 1.3")
    script += trigger("seconds = 0.37", "id = 'bell'", "spawn = { kind = 'scout', at = [3, 0] }")
    async with mission("BL...", script) as plain, mission("BL...", script) as skipping:
        await plain.run(5)
        while not skipping.world.ending:
            skipping.game.skip_idle_ticks(300)
            await skipping.run(1 / 60)
    assert (skipping.events, skipping.tick) == (plain.events, 22 + 78)


@pytest.mark.parametrize(
    ("when", "least", "advice"),
    [
        ("unit = 'swimmer', at = [7, 0]", {}, {"swimmer"}),
        ("unit = 'climber', at = [7, 0]", {}, {"climber", "builder", "transporter"}),
        ("event = 'caught'", {"catcher": 2}, {"catcher"}),
        ("rescued = 1", {"catcher": 2, "transporter": 1}, {"catcher", "transporter"}),
    ],
)
def test_the_shop_insists_only_on_what_the_goals_need(when, least, advice):
    level, _ = read_text(text_of("B....w.O .....w.. .....w..", goal(when)))
    where = level, tuned(PINNED), Difficulty.NORMAL
    party = shop.recommended(*where)
    assert all(party[ware] for ware in advice)
    assert bool(party["catcher"]) == bool(least)
    assert shop.weaknesses(*where, party) == []
    assert shop.objection(*where, least) is None
    for ware in least:
        assert shop.objection(*where, least | {ware: least[ware] - 1}).code == "outfit.too_small"


def test_the_shop_warns_of_a_party_that_lacks_a_goals_unit_and_the_survey_of_no_herd():
    level, _ = read_text(text_of("B.......", "survey = true\n" + WRECK))
    (warning,) = shop.weaknesses(level, tuned(PINNED), Difficulty.NORMAL, {"swimmer": 1})
    assert "Reach the wreck" in ENGLISH.message(warning)
    assert [line.code for line in survey_of(level, tuned(PINNED)).lines()] == ["survey.no_herd"]


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (WRECK, "cannot get to [7, 0]"),
        (WRECK + trigger("seconds = 1", "terrain = { cells = [[5, 0]], to = '^' }"), "cannot get"),
        (WRECK + trigger("seconds = 1", "spawn = { kind = 'clearer', at = [3, 0] }"), "cannot get"),
        (goal("unit = 'scout-2', at = [3, 0]"), "only 0"),
        (goal("unit = 'scuot', at = [3, 0]"), "scout"),
        (goal("event = 'delivered'"), "at most 0"),
        (goal("rescued = 1"), "only 0"),
        (goal("lost = 2"), "only 1"),
        (goal("points = 5"), "rescued, lost"),
        ("time_limit_seconds = 60\n" + HOLD_ON, "ends after 60"),
        (goal("seconds = 5", more="optional = true"), "dinosaur"),
        (HOLD_ON + trigger("seconds = 1", "spawn = { kind = 'leader', at = [3, 0] }"), "kind"),
        (HOLD_ON + trigger("seconds = 1", "terrain = { cells = [[3, 0]], to = 'B' }"), "to"),
        (HOLD_ON + trigger("seconds = 1", "twist = 'lava'"), "trigger[1].twist"),
        (HOLD_ON + trigger("seconds = 1", "twist = { kind = 'lava', cells = [[9, 9]] }"), "[9, 9]"),
        (HOLD_ON + trigger("seconds = 1", "tuning.island.catcher.tank = 5"), "cannot change"),
        (HOLD_ON + trigger("seconds = 1", "tuning.island.scout.sihgt = 5"), "sight"),
        (HOLD_ON + trigger("seconds = 1", "tuning.island.scout.picture = 'x.png'"), "picture"),
        (HOLD_ON + trigger("seconds = 1", "tuning.island.elf.like = 'scout'"), "elf"),
        (HOLD_ON + trigger("seconds = 1", "tuning.island.scout.abilities = []"), "scout"),
    ],
)
def test_a_mistake_is_named(script, complaint):
    with pytest.raises(BadFileError) as caught:
        read_text(text_of(TWO_BANKS, script))
    assert complaint in str(caught.value)


@pytest.mark.parametrize(
    "action",
    [
        "terrain = { cells = [[5, 1]], to = 'T' }",
        "spawn = { kind = 'builder', at = [3, 0] }",
        "spawn = { kind = 'scout', at = [6, 1] }",
        "tuning.island.scout.speed.river = 1",
    ],
)
def test_a_place_that_a_trigger_brings_within_reach_is_no_mistake(action):
    assert read_text(text_of(TWO_BANKS, WRECK + trigger("seconds = 1", action)))[1] == []


def test_spawned_dinosaurs_count_towards_the_most_that_can_be_caught():
    more = trigger("seconds = 1", "spawn = { kind = 'brontosaur', at = [3, 0] }")
    read_text(text_of("BLCCHO", goal("event = 'caught', count = 2") + more))
    with pytest.raises(BadFileError, match="at most 2"):
        read_text(text_of("BLCCHO", goal("event = 'caught', count = 3") + more))


def test_goals_triggers_and_translations_are_written_back_whole():
    script = WRECK.replace('"Reach the wreck"', '{ en = "Reach it", pl = "Dotrzyj" }') + trigger(
        "after = 'wreck', seconds = 30, event = 'placed', details = { at = [3, 0] }",
        "say = 'Something \"stirs\".'\nspeaker = 'scout'\ntuning.speed.dinosaurs = 1.5",
        "spawn = { kind = 'tyrannosaur', at = [5, 0] }\nreveal = [[5, 0]]\ntwist = 'nightfall'",
        "terrain = { at = [4, 0], within = 1, to = 'w' }\nlose = true",
    )
    level, _ = read_text(text_of("BLS.....", script))
    text = write_level(level)
    assert read_text(text)[0] == level
    assert 'when = { unit = "scout", at = [7, 0] }\n' in text
    assert 'when = { after = "wreck", seconds = 30, event' in text
    assert '[translations."Reach it"]' in text


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("progress",), {"goal[9]": {"events": 1}}),
        (("level", "rows"), []),
        (("level", "rows"), ["B..........."]),
        (("level", "goal", 0, "when"), {"after": "nothing"}),
        (("level", "trigger", 0, "spawn", 0, "kind"), "leader"),
        (("level", "trigger", 0, "spawn", 0, "at"), [99, 0]),
        (("level", "trigger", 0, "twist"), {"kind": "quake"}),
        (("twists",), [{"kind": "lava", "cells": [[99, 0]], "is_own": False}]),
    ],
)
def test_a_save_whose_scenario_could_not_run_is_refused(path, value):
    script = WRECK + trigger("seconds = 1", "spawn = { kind = 'scout', at = [3, 0] }")
    part = table = schema.unstructure(mission_world("BLS.....", script))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(BadFileError, match=f"save.toml: world.{path[0]}"):
        restore("island", table, Source("save.toml", ""), SAVE.version)
