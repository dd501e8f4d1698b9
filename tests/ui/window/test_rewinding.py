"""Rewind, the viewer, watching a bot, and what they do to a mission's stars."""

import pytest

from jurassic_potions.play.bot_files import BotFile, read_bot
from jurassic_potions.play.packs.library import missions
from tests.lesson.mission_plays import PLAYS
from tests.ui.home import tune


def test_one_key_goes_back_ten_seconds_and_playing_on_branches(player):
    player.play("lesson")
    player.run_to(300)
    then = player.hash
    player.run_to(900)
    player.key("BackSpace")
    assert (player.hash, player.seen["paused"]) == (then, True)
    player.key("shift+BackSpace")
    assert (player.view.tick, player.game.playthrough.meta.rewound) == (900, False)
    player.key("BackSpace", "3")
    assert (player.game.playthrough.history.end, player.game.playthrough.meta.rewound) == (
        300,
        True,
    )


def test_the_timeline_marks_events_and_can_be_dragged(player):
    player.play("lesson")
    player.key("3")
    player.run_to(1200)
    assert any(name.startswith("moment:") for name in player.seen["spots"])
    player.drag("timeline", "timeline")
    player.frame()
    assert player.view.tick == pytest.approx(600, abs=3)
    player.drag("timeline", "menu")
    player.frame()
    assert player.view.tick == 0


def test_a_rewind_keeps_the_players_latest_tuning(player):
    player.play("lesson")
    player.run_to(300)
    tune("lesson.turn_seconds = 1")
    player.wait(1)
    player.key("BackSpace", "space")
    player.wait(0.2)
    assert player.view.tuning.turn_seconds == 1


def test_a_lost_game_offers_to_go_back_to_before_it_went_wrong(player):
    player.play("lesson", difficulty="hard")
    player.run_to(60 * 3600)
    end = player.view.tick
    assert "timeline" in player.until_text("You have lost")["spots"]
    player.click("go_back")
    assert player.view.ending is None
    assert 0 < player.view.tick < end
    assert player.seen["paused"]


def win_first_mission(player, *, rewinding):
    mission = missions("lesson")[0]
    player.press("lesson", f"mission:{mission.key}", "start")
    if rewinding:
        player.run_to(30)
        player.key("BackSpace")
    with player.helped_by_the_bot(PLAYS[mission.key]):
        player.run_for(600)
    player.until_text("You have won!")
    return mission


@pytest.mark.parametrize(("rewinding", "stars"), [(False, 3), (True, 2)])
def test_stars_are_kept_and_a_rewind_costs_the_third(reopen, rewinding, stars):
    player = reopen()
    mission = win_first_mission(player, rewinding=rewinding)
    assert ("won after a rewind" in player.text) == rewinding
    player.click("next_mission")
    assert player.seen["screen"] == "Briefing"
    assert reopen().app.progress.value.missions[mission.key].stars == stars


def test_a_game_is_recorded_and_can_be_watched_sought_and_taken_over(player):
    player.play("island", seed=2)
    player.click("set_out")
    player.key("a")
    player.right_click((20, 13))
    player.run_to(600)
    middle = player.hash
    player.run_to(1500)
    player.press("menu", "title", "recordings", "file:0")
    player.key("space")
    player.game.seek(0)
    player.key("Right")
    assert player.hash == middle
    assert "?" in "".join(player.seen["rows"])
    player.click("toggle_fog")
    assert "?" not in "".join(player.seen["rows"])
    assert len(player.game.scene.view.dinosaurs) == player.view.dinosaurs_in_all
    player.click("take_over")
    assert player.seen["screen"] == "PlayScreen"
    assert "?" in "".join(player.seen["rows"])
    assert (player.hash, player.game.playthrough.meta.taken_over) == (middle, True)


def test_the_menu_offers_to_watch_the_bot_and_a_person_can_take_over(player):
    player.press("lesson", "tab:free_play", "players:bot", "start")
    player.until(lambda _: any(it.orders for it in player.view.pair))
    player.key("t", "x")
    assert not player.game.playthrough.has_bot
    assert player.view.wizards["harry"].orders == ()


def test_a_bots_exception_is_shown_with_its_line_and_loses_no_game(player, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("async def play(player):\n    await player.sleep(1)\n    1 / 0\n")
    player.play("lesson", bot=read_bot(path), bot_file=BotFile(path))
    seen = player.until_text("mine.py:3: the bot raised ZeroDivisionError")
    assert seen["paused"]
    assert "order:cover" in player.seen["spots"]
