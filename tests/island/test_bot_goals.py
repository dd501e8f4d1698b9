"""The built-in bot's pursuit of goals."""

import pytest

from jurassic_potions import load
from jurassic_potions.bots.island import play as bot
from tests.island.scenarios import goal, text_of, trigger

OPTIONAL = "optional = true"
FIELD = "B.......... ........... ........... ..........."
RIVER = "B.....w.... ......w.... ......w.... ......w...."
HUNT = "BL.H.......... ..CC....O..... .............. ...........O.."


@pytest.fixture
def played(tmp_path):
    async def play(picture, script, seconds=240):
        (path := tmp_path / "mission.toml").write_text(text_of(picture, script))
        async with load(path, seed=1) as match:
            await match.run(seconds=seconds, bot=bot)
            return match.report()

    return play


def kinds_of(report):
    return [event["kind"] for event in report["events"]]


def has_met_all(report):
    return report["outcome"] == "won" and all(goal["met"] for goal in report["goals"])


@pytest.mark.parametrize(
    ("picture", "when", "work"),
    [
        (RIVER, "unit = 'swimmer', at = [9, 2]", set()),
        (RIVER, "at = [9, 2]", set()),
        (RIVER, "unit = 'scout-2', at = [9, 2]", {"bridged"}),
        (RIVER, "unit = 'transporter', at = [9, 2]", {"bridged"}),
        (RIVER, "unit = 'builder', at = [9, 2]", {"bridged"}),
        (RIVER.replace("w", "T"), "unit = 'catcher', at = [9, 2]", {"cleared"}),
        (RIVER.replace("w", "^"), "unit = 'person', at = [9, 2]", set()),
        (FIELD, "unit = 'scout', at = [9, 2], within = 1, count = 3", set()),
        (FIELD, "unit = 'leader', at = [9, 2], seconds = 30", set()),
        (RIVER, "event = 'bridged', count = 2", {"bridged"}),
        (FIELD, "event = 'placed', count = 2", set()),
    ],
)
async def test_it_buys_what_a_goal_takes_and_opens_a_way_for_it(played, picture, when, work):
    report = await played(picture, goal(when))
    assert has_met_all(report)
    assert {"bridged", "cleared"}.intersection(kinds_of(report)) == work


async def test_it_sends_away_whoever_stands_on_the_place(played):
    assert has_met_all(await played("B.L..S ......", goal("unit = 'scout', at = [2, 0]")))


async def test_it_bridges_a_river_to_bring_a_spawned_person_home(played):
    script = goal("unit = 'climber-1', at = [1, 1], within = 1")
    script += trigger("seconds = 3", "spawn = { kind = 'climber', at = [9, 2] }")
    picture = "BL.H..w.... ...U..w.... ......w.... ......w...."
    assert has_met_all(await played(picture, script))


async def test_it_escorts_a_spawned_person_past_a_predator(played):
    rows = ["BL.H", "", "", ".............X", "", "", ""]
    script = goal("unit = 'scout-1', at = [1, 1], within = 1") + goal("lost = 1, never = true")
    script += trigger("seconds = 1", "spawn = { kind = 'scout', at = [27, 3] }")
    script += trigger("seconds = 1", "reveal = { at = [13, 3], within = 20 }")
    report = await played(" ".join(row.ljust(28, ".") for row in rows), script)
    assert has_met_all(report)
    steps = [event for event in report["events"] if event["kind"] == "step"]
    assert max(step["to"][0] for step in steps if step["unit"] == "transporter-1") > 15


async def test_it_hunts_with_machines_that_a_trigger_brings(played):
    kinds = ("catcher", "catcher", "transporter", "brontosaur")
    spawns = ", ".join(f"{{ kind = '{kind}', at = [4, 1] }}" for kind in kinds)
    script = goal("rescued = 1") + trigger("seconds = 2", f"spawn = [{spawns}]")
    assert has_met_all(await played(FIELD.replace("B.", "BL"), script))


@pytest.mark.parametrize(
    "script",
    [
        goal("event = 'caught', unit = 'brontosaur-2'") + goal("rescued = 1"),
        goal("unit = 'leader', at = [2, 0]") + goal("rescued = 2", more=OPTIONAL),
        goal("unit = 'leader', at = [0, 3]") + goal("unit = 'leader', at = [13, 0]", more=OPTIONAL),
        goal("rescued = 1") + goal("seconds = 70", more=OPTIONAL),
        goal("unit = 'catcher', at = [13, 0], seconds = 70", more=OPTIONAL),
    ],
)
async def test_it_takes_the_optional_goals_before_it_wins(played, script):
    assert has_met_all(await played(HUNT, script))


async def test_it_gives_up_an_optional_goal_for_which_there_is_no_time(played):
    script = "time_limit_seconds = 35\n" + goal("unit = 'leader', at = [5, 0]")
    report = await played(HUNT, script + goal("rescued = 2", more=OPTIONAL))
    assert (report["outcome"], report["goals"][1]["met"]) == ("won", False)


async def test_it_leaves_alone_a_dinosaur_that_must_never_be_caught(played):
    script = goal("seconds = 40") + goal("event = 'caught', never = true")
    assert has_met_all(await played(HUNT, script))
