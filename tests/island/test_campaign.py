"""Each island of the campaign can be won at its seed, within par, with nobody lost."""

import tomllib

import pytest

from jurassic_potions import load
from jurassic_potions.bots.island import play
from jurassic_potions.files import toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.text import read_source
from jurassic_potions.files.words import Words
from jurassic_potions.island.levels.reading import read_table
from tests.island.expedition import tuned

MISSIONS = tomllib.loads((DATA / "campaign" / "island.toml").read_text("utf-8"))["mission"]
each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda it: it["level"])

CATCHERS = ("catcher-1", "catcher-2")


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
    level, seed, difficulty = mission["level"], mission["seed"], mission["difficulty"]
    async with load(level, seed=seed, difficulty=difficulty) as match:
        await match.run(seconds=mission["par_seconds"], bot=bait if level == "bait" else play)
        assert (match.outcome, match.view.people_lost) == ("won", 0)


@each_mission
def test_it_fits_the_window_and_loads_with_no_warning(mission):
    source = read_source(DATA / "levels" / f"{mission['level']}.toml")
    level, warnings = read_table(source, toml.parse(source), tuned())
    assert (warnings, len(level.rows[0]) <= 48, len(level.rows) <= 30) == ([], True, True)
    assert level.time_limit_seconds >= 1.5 * mission["par_seconds"]


@each_mission
@pytest.mark.parametrize("language", ["en", "pl"])
def test_it_has_a_title_an_idea_and_a_briefing(mission, language):
    words = Words(language).catalogue
    title, idea, briefing = (
        words[f"mission.{mission['level']}.{key}"] for key in ("title", "idea", "briefing")
    )
    assert 0 < len(title) < len(idea) < 60 < len(briefing)
