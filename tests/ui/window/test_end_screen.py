"""The end screen has the parts that its game has, and no others."""

import pytest

from tests.ui.window.island.ways import end_island, shop_for
from tests.ui.window.lesson.ways import ring_the_bell
from tests.ui.window.voyage import ways

PARTS = {
    "timeline": lambda seen: "timeline" in seen["spots"],
    "scorers": lambda seen: "scorer:0" in seen["spots"],
    "scorecard": lambda seen: "Score" in seen["texts"],
    "story": lambda seen: "What happened" in seen["texts"],
    "log": lambda seen: "Brewed" in seen["texts"],
    "bests": lambda seen: "New best!" in seen["texts"],
}


def lose_a_lesson(player):
    player.press("lesson", "tab:free_play", "difficulty:hard", "start")
    player.run_for(3600)


def lose_a_class(player):
    player.press("lesson", "featured:class", "start")
    ring_the_bell(player, (0.2, "harry", 5), (0.5, "malfoy", 20))


def win_a_wild_island(player):
    shop_for(player, seed=1)
    player.click("set_out")
    end_island(player)


def lose_a_voyage(player):
    ways.go(player, *ways.TO_LAST_ISLAND, ways.sail)


@pytest.mark.parametrize(
    ("play", "parts", "default"),
    [
        (lose_a_lesson, {"timeline"}, "go_back"),
        (lose_a_class, {"scorers", "bests"}, "new_seed"),
        (win_a_wild_island, {"scorecard", "story", "bests", "timeline"}, "new_seed"),
        (lose_a_voyage, {"log", "timeline"}, "go_back"),
    ],
)
def test_each_game_ends_with_its_own_parts(player, play, parts, default):
    play(player)
    seen = player.until_screen("EndScreen")
    assert {part for part, is_shown in PARTS.items() if is_shown(seen)} == parts
    assert player.app.top.default == default


def test_a_bots_lesson_does_not_tell_the_player_that_they_have_won(player):
    player.press("lesson", "tab:free_play", "difficulty:easy", "players:bot", "start")
    player.run_for(3600)
    assert "The bot has won" in player.until_screen("EndScreen")["texts"]
