"""The commands, as a maker of packs or bots uses them."""

import statistics

import pytest

from jurassic_potions.ui import launch
from tests.packs import write_pack

BOT = """import helper

async def play(player):
    helper.think(player.view)
"""
HELPER = "def think(view):\n    return view.blackbord\n"


def test_a_pack_is_checked_and_played_by_its_missions_numbers(shell, monkeypatch, one_core):
    write_pack("days")
    assert shell("check days").out == "days: a good pack\n"
    sweep = shell.json("simulate days --mission 3 --games 2")
    assert [(game["seed"], game["outcome"]) for game in sweep["results"]] == [
        (7, "won"),
        (8, "won"),
    ]
    shown = []
    monkeypatch.setattr(launch, "campaign", lambda pack, _: shown.append(pack.name))
    monkeypatch.setattr(launch, "play", lambda opened, *_: shown.append(opened.save.meta.mission))
    for flags in ("", "--mission 1", "--mission 1 --difficulty easy"):
        shell(f"play days {flags}")
    assert shown == ["Two days", "two-days-ola/class", None]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("simulate days", "from 1 to 3"),
        ("simulate days --mission 4", "from 1 to 3"),
        ("simulate lesson --mission 1", "not a pack"),
        ("check days/art", "needs a file pack.toml"),
    ],
)
def test_a_wrong_mission_or_folder_is_explained(shell, line, told):
    write_pack("days")
    assert told in shell.refusal(line)


def test_a_sweep_gives_each_games_points_or_score_and_their_median(shell, one_core):
    classes = shell.json("simulate class --games 3 --ticks 2400")
    theirs = [game["points"]["slytherin"] for game in classes["results"]]
    assert classes["median_points"] == {"gryffindor": 0, "slytherin": statistics.median(theirs)}
    assert max(theirs) > 0
    assert "Median score: 0." in shell("simulate lamp-trap --games 2 --ticks 1").out
    assert "score" not in shell.json("simulate lesson --games 1 --ticks 1")["results"][0]


def test_a_bots_error_shows_the_calls_in_its_own_files_and_no_others(shell):
    shell.write("bot.py", BOT)
    shell.write("helper.py", HELPER)
    first, *calls = shell.apart("simulate class --bot-file bot.py --ticks 1").err.splitlines()
    assert first.startswith("bot.py:4: the bot raised AttributeError")
    assert [line.split()[-1] for line in calls if "File" in line] == ["play", "think"]
    assert "    return view.blackbord" in calls
