"""Levels are generated while the player is busy, and are the same for it."""

import threading

import pytest
from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators import wild
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.scenario import made_ahead
from tests.tuned import tuning_for
from tests.ui.window.voyage import ways


@pytest.fixture(autouse=True)
def waits(works_ahead, _each_level_is_generated_once, monkeypatch):
    """The seed of each island that the window's own thread has generated."""
    seeds, generate = [], wild.generate

    def watched(seed, *others, **named):
        if threading.current_thread() is threading.main_thread():
            seeds.append(seed)
        return generate(seed, *others, **named)

    monkeypatch.setattr(wild, "generate", watched)
    yield seeds
    made_ahead._ready.clear()


def test_the_island_that_a_page_offers_is_ready_when_it_is_started(player, waits):
    player.press("island", "featured:island")
    player.frame()
    player.type("12")
    player.wait(0.2)
    player.press("start")
    assert waits == []
    made_ahead._ready.clear()
    afresh = NamedGame("island", 12, Difficulty.EASY, shape="any").open().save.world.level
    assert player.app.top.level == afresh


def test_a_voyages_first_chart_is_ready(player, waits):
    player.click("voyage")
    player.wait(0.2)
    player.click("start")
    player.until_screen("SeaChart")
    assert waits == []


def test_the_next_chart_is_ready_and_is_the_one_that_a_replay_makes(player, waits):
    ways.to_chart(player)
    waits.clear()
    ways.go(player, *ways.LEG, ways.to_next_chart)
    assert waits == []
    made_ahead._ready.clear()
    playthrough, with_help = player.game.playthrough, player.hash
    player.app.run(playthrough.seek(0))
    player.app.run(playthrough.seek(playthrough.history.end))
    assert (len(waits), player.hash) == (2, with_help)


def test_a_level_is_not_taken_for_a_tuning_that_lists_its_kinds_in_another_order():
    tuning = tuning_for("island")
    made_ahead.rehearse(lambda: made_ahead.level_for(tuning, "key", lambda: "ahead"))
    reordered = evolve(tuning, tables=dict(reversed(tuning.tables.items())))
    assert made_ahead.level_for(evolve(tuning), "key", lambda: "afresh") == "ahead"
    assert made_ahead.level_for(reordered, "key", lambda: "afresh") == "afresh"
