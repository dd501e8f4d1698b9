"""A level's goals, what is said in it, and what its triggers do, as the window shows them."""

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import ticks
from jurassic_potions.ui.lesson.scenery.dungeon import dungeon_of
from tests.lesson.scripted import CELLAR, CLASS, terrain, trigger
from tests.ui.home import write_at_home
from tests.ui.window.island.ways import set_out
from tests.ui.window.layout import layout_faults
from tests.ui.window.scenarios import (
    CLASS_ERRAND,
    ERRAND,
    LONG_SPEECH,
    LONG_TEXT,
    MANY_GOALS,
    WRECK,
    WRECK_WITH_A_SHOP,
)

BARE_ISLAND = WRECK.partition("[[goal]]")[0]


def said(player):
    """Return what the band under the board says."""
    player.window.paint()
    ui = player.app.ui
    band = ui.named("speech")
    return " ".join(line.text for line in ui.written if band and band.box.overlaps(line.box))


def test_a_goal_shows_once_it_has_begun_with_its_progress(player):
    player.play_level(WRECK)
    player.run_for(2)
    assert "Required  ·  0:03 left" in player.text
    assert "{wreck}" not in player.text
    assert "0 / 0" not in player.text
    player.run_for(4)
    assert "Get the climber to the {wreck}" in player.text
    assert "Goal met: Wait for the tide" in player.seen["log"]
    assert f"moment:{ticks(5) - 1}" in player.seen["spots"]


def test_an_island_with_no_dinosaurs_does_not_tell_how_to_hunt(player):
    player.play_level(WRECK)
    assert "Right click: go, supply" in player.text
    player.play("island")
    set_out(player)
    assert "Right click: go, hunt" in player.text


def test_a_level_with_no_goals_has_no_strips(player):
    player.play_level(CELLAR)
    plain = player.seen
    player.play_level(ERRAND)
    assert "goals" in player.seen["spots"].keys() - plain["spots"].keys()
    assert player.seen["room"][3] < plain["room"][3]


def test_speeches_wait_their_turn_in_real_time_and_leave_the_board_still(player):
    player.play_level(WRECK)
    board = player.seen["board"]
    player.run_for(6)
    player.wait(20)
    assert said(player) == "Climber: Help! I am in the {lagoon}."
    player.press("speed:4.0", "pause")
    player.wait(4)
    assert "Help!" in said(player)
    player.wait(2)
    assert said(player) == "She has laid some planks."
    player.click("speech")
    assert said(player) == "Something stirs."
    assert player.seen["board"] == board
    assert "Climber: Help! I am in the {lagoon}." in player.seen["log"]


def test_a_rewind_undoes_what_triggers_said_and_did(player):
    player.play_level(WRECK)
    player.run_for(6)
    assert "unit:climber-1" in player.seen["spots"]
    player.click("unit:climber-1")
    player.key("BackSpace")
    seen = player.seen
    assert (said(player), seen["log"], "unit:climber-1" in seen["spots"]) == ("", [], False)


@pytest.mark.parametrize(
    ("level", "speaker", "face"),
    [
        (BARE_ISLAND, "scout-1", "kinds/scout"),
        (BARE_ISLAND, "swimmer-2", "kinds/swimmer"),
        (BARE_ISLAND, "yours", "kinds/leader"),
        (BARE_ISLAND, "film-crew", "island/filmer-director"),
        (CELLAR, "cronies", "lesson/crabbe"),
        (CELLAR, "student-9", "lesson/gryffindor-1"),
        (CELLAR, "malfoy", "lesson/malfoy"),
    ],
    ids=lambda value: value[-12:].strip(),
)
def test_every_sort_of_speaker_has_a_face(player, level, speaker, face):
    player.play_level(level + MANY_GOALS)
    assert player.game.scene.voice_of(speaker).face == face


@pytest.mark.parametrize("level", [BARE_ISLAND, CLASS], ids=["island", "class"])
@pytest.mark.parametrize(("text_size", "size"), [(100, (960, 540)), (150, (1280, 720))])
def test_the_most_goals_and_the_longest_texts_fit(player, level, text_size, size):
    player.app.change_settings(text_size=text_size)
    player.resize(*size)
    player.play_level(level + MANY_GOALS + LONG_SPEECH)
    player.run_for(2)

    def faults():
        player.app.ui.pointer = None  # its note lies over the screen on purpose
        return [fault for fault in layout_faults(player) if not fault.startswith("cut short")]

    read = []
    while page := said(player):
        room, ui = player.game.scene.board.room, player.app.ui
        assert not any(ui.named(name).box.overlaps(room) for name in ("speech", "goal:20"))
        assert faults() == []
        read.append(page)
        player.click("speech")
    assert " ".join(read) == LONG_TEXT
    player.click("goals")
    assert (layout_faults(player), LONG_TEXT[3:] in player.text) == ([], True)
    player.click("back")
    player.run_for(20)
    player.until_screen("EndScreen")
    assert (faults(), "20 / 20" in player.text) == ([], True)


def test_a_broken_never_says_that_the_game_cannot_be_won(player):
    player.play_level(ERRAND)
    player.right_click((2, 1))
    player.run_for(3)
    assert "can no longer be won" in player.text
    assert "Goal failed: Keep Harry from the door" in player.seen["log"]
    player.key("BackSpace")
    assert "can no longer be won" not in player.text


def test_an_arrow_leads_to_a_place_that_is_out_of_view(player):
    player.play_level(WRECK.replace("[14, 4]", "[22, 5]"))
    player.run_for(6)
    assert "goal_arrow:0" not in player.seen["spots"]
    player.wheel("leader", 4)
    player.click("goal_arrow:0")
    assert player.game.scene.board.shows((22, 5))


def test_a_levels_own_translations_are_used_from_its_shop_to_its_end(player):
    player.app.change_settings(language="pl")
    player.play_level(WRECK_WITH_A_SHOP)
    assert "Osiągnij cele w 4:00" in player.text
    assert "Zaczekaj na odpływ" in player.text
    player.click("set_out")
    assert "Statek wszedł na mieliznę." in player.text
    player.run_for(2)
    assert "{lagunie}" in said(player)
    player.click("menu")
    assert "Wrak" in player.seen["texts"]
    player.click("resume")
    player.run_for(200)
    player.until_screen("EndScreen")
    assert "Statek zatonął." in player.text
    assert "Wymagany  ·  nieosiągnięty" in player.text
    player.press("menu", "back", "load")
    player.until_text("Wrak")


def test_the_help_and_the_saves_claim_no_usual_win(player):
    player.play_level(WRECK)
    player.run_for(6)
    player.press("help", "help:rules")
    assert "Meet every required goal" in player.text
    assert "Bring every dinosaur" not in player.text
    player.press("back", "menu", "title", "load")
    player.until_text("Required goals met: 1 of 2")


def test_last_words_are_read_before_the_end_screen(player):
    player.play_level(CELLAR + '[[goal]]\ntext = "Wait"\nwhen = { seconds = 1 }\n' + LONG_SPEECH)
    player.click("pause")
    player.wait(5)
    assert (player.world.ending.outcome, "word00" in said(player)) == ("won", True)
    player.until_screen("EndScreen")


def test_the_dungeon_follows_its_terrain_and_no_key_changes(player):
    walled_up, salt = terrain("seconds = 1", [[8, 1]], "#"), terrain("seconds = 1", [[1, 4]], "#")
    player.play_level(CELLAR + walled_up + salt + terrain("seconds = 1", [[5, 0]], "~"))
    before = player.pixels()
    player.run_for(1.1)
    assert ("jar", (5, 0)) in player.labels
    assert ("jar", (8, 1)) not in player.labels
    assert "order:empty" in player.seen["spots"]
    player.key("3")
    assert [order.target for order in player.view.wizards["harry"].orders] == ["W"]
    player.run_until(lambda view: view.wizards["harry"].cauldron.formula == "W")
    assert "No jar has this now: Nettle" in player.text
    rows, first_rows = player.view.rows, player.world.level.rows
    assert dungeon_of(rows, None, first_rows).look_at(0) is dungeon_of(first_rows, None).look_at(0)
    player.key("BackSpace")
    x, y = map(round, player.place_of((5, 0)))
    assert (
        player.pixels()[y - 9 : y + 9, x - 9 : x + 9] == before[y - 9 : y + 9, x - 9 : x + 9]
    ).all()


@pytest.mark.parametrize("level", [WRECK, CLASS_ERRAND], ids=["island", "class"])
def test_a_triggers_tuning_is_no_retuning(player, level):
    player.play_level(level)
    usual = player.view.tuning
    player.run_for(6)
    changed = player.view.tuning
    assert changed != usual

    def assert_untroubled(tuning):
        player.wait(1)
        assert (player.seen["screen"], player.view.tuning) == ("PlayScreen", tuning)
        assert not player.game.playthrough.meta.retuned

    assert_untroubled(changed)
    player.key("BackSpace")
    assert_untroubled(usual)
    player.key("space")
    player.wait(6)
    assert_untroubled(changed)
    player.key("space", "F5")
    player.app.writer.finish()
    player.press("menu", "title", "continue")
    assert_untroubled(changed)
    assert said(player) == ""


def test_a_bots_game_and_a_recording_show_goals_and_speech(player):
    level = CELLAR + MANY_GOALS + trigger("seconds = 1", 'say = "Begin."')
    player.play(write_at_home("level.toml", level), bot=built_in_bot("lesson"))
    player.run_for(2)
    assert (said(player), "goal:20" in player.seen["spots"]) == ("Begin.", True)
    player.press("menu", "title", "recordings", "file:0")
    player.until(lambda seen: "speech" in seen["spots"])
    assert (player.seen["screen"], "goal:20" in player.seen["spots"]) == ("ViewerScreen", True)
