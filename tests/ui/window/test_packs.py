"""A pack in the window, and a maker's own files as they are edited during play."""

import shutil
import sys

import pytest

from jurassic_potions.files.places import levels_folder
from jurassic_potions.play.bot_files import BotFile
from jurassic_potions.play.packs.archives import write_zip
from tests.island.scenarios import text_of
from tests.packs import MANIFEST, MEADOW, write_pack
from tests.ui.home import write_at_home

CLASS, SECOND, THIRD = (f"two-days-ola/{stem}" for stem in ("class", "wyspy-łąka", "dodo"))


@pytest.fixture
def zipped(tmp_path):
    write_zip(write_pack(tmp_path / "days"), tmp_path / "days.zip")
    return tmp_path / "days.zip"


def win_the_island(player):
    player.run_for(3)
    player.until_screen("EndScreen")


def stars(player):
    return {key: best.stars for key, best in player.app.progress.value.missions.items()}


def test_a_dropped_pack_is_a_campaign_that_is_kept_with_its_stars(reopen, zipped):
    (player := reopen()).drop(zipped)
    assert {"Two days", "By Ola", "Meet the dodo"} <= {*player.seen["texts"]}
    player.click(f"mission:{SECOND}")
    assert {"Sit still.", "Win within 0:05", "Lose nobody on the way"} <= {*player.seen["texts"]}
    player.click("start")
    win_the_island(player)
    player.press("next_mission", "start")
    assert player.world.seed == 7
    win_the_island(player)
    assert "next_mission" not in player.seen["spots"]
    player.click("menu")
    assert (player.seen["screen"], stars(player)) == ("PackPage", {SECOND: 3, THIRD: 1})
    zipped.unlink()
    (player := reopen()).click("packs")
    assert "4 / 8" in player.seen["texts"]
    player.click("pack:0")
    assert player.app.top.default == f"mission:{CLASS}"


def test_a_save_outlives_its_pack_and_still_earns_its_stars(reopen, zipped):
    (player := reopen()).drop(zipped)
    player.press(f"mission:{SECOND}", "start")
    player.run_for(1)
    player.key("F5")
    shutil.rmtree(levels_folder())
    (player := reopen()).click("continue")
    win_the_island(player)
    assert (stars(player), "next_mission" in player.seen["spots"]) == ({SECOND: 3}, False)
    player.click("again")
    assert player.game.playthrough.meta.mission == SECOND


@pytest.mark.parametrize(
    ("answer", "author"), [("pack.only_play", "A class"), ("pack.replace", "New")]
)
def test_another_version_replaces_a_pack_only_when_agreed(player, zipped, tmp_path, answer, author):
    player.drop(zipped)
    player.drop(tmp_path / "days")
    assert player.seen["screen"] == "PackPage"
    player.drop(write_pack(tmp_path / "days", pack=MANIFEST.replace("A class", "New")))
    player.click(answer)
    assert "New, and then" in player.text
    player.press("back", "packs", "pack:0")
    assert f"{author}, and then" in player.text


def test_a_packs_preset_joins_the_players(player, zipped):
    player.drop(zipped)
    player.press("pack_presets", "preset:slow")
    assert player.app.tuning.rules["time"] == 5


def test_nothing_in_the_folder_of_levels_is_passed_over(reopen):
    write_at_home("levels/loose/one.toml", MEADOW)
    write_at_home("levels/trip.toml", 'game = "voyage"\nname = "My trip"')
    (player := reopen()).click("packs")
    assert "needs a file pack.toml" in player.text
    player.click("pack:1")
    assert (player.seen["screen"], "My trip" in player.seen["texts"]) == ("SeriesPage", True)


def test_a_levels_description_shows_in_free_play_and_the_shop_and_no_bridge_is_promised(player):
    level = text_of("B.....O ....... .......", 'description = "Bring a net."')
    player.drop(write_at_home("net.toml", level))
    assert ("Bring a net." in player.text, "need a bridge" in player.text) == (True, False)
    player.click("start")
    assert (player.seen["screen"], "Bring a net." in player.text) == ("Shop", True)


@pytest.mark.parametrize("is_in_a_pack", [False, True])
def test_a_changed_level_is_announced_and_restart_reads_it(player, is_in_a_pack):
    if is_in_a_pack:
        path = write_pack(levels_folder() / "days") / "wyspy/łąka.toml"
        player.drop(levels_folder() / "days")
        player.press(f"mission:{SECOND}", "start")
    else:
        player.play(path := write_at_home("łąka.toml", MEADOW))
    path.write_text(MEADOW.replace("road = 9", "rod = 9"), "utf-8")
    player.until_text("łąka.toml has changed")
    player.press("menu", "restart")
    assert "speed.rod" in player.text
    path.write_text(MEADOW.replace("road = 9", "road = 7"), "utf-8")
    player.press("menu.ok", "restart")
    assert player.view.tuning.scout.speed.road == 7


def test_a_changed_bot_is_announced_and_restart_reads_it_and_its_helpers(player, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    text = "import jars\nasync def play(player):\n    player.give('{}', 'add', target=jars.FIRST)"
    write_at_home("jars.py", "FIRST = '3'")
    bot_file = BotFile(write_at_home("bot.py", text.format("harry")))
    player.play("lesson", bot=bot_file.read(), bot_file=bot_file)
    write_at_home("jars.py", "FIRST = '2'  # and not 3")
    write_at_home("bot.py", text.format("hermione"))
    player.until_text("bot.py has changed")
    player.press("menu", "restart")
    player.run_for(0.1)
    assert [order.target for order in player.view.wizards["hermione"].orders] == ["2"]
    del sys.modules["jars"]
