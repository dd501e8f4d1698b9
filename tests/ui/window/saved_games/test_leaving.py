"""A save that fails on the way out."""

import pytest

from jurassic_potions.files.places import DATA
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.storage.saves import hash_of
from tests.files.faults import fill_the_disk
from tests.ui.home import block_the_saves

WAYS_OUT = {
    "main menu": lambda player: player.press("menu", "title"),
    "quit": lambda player: player.press("menu", "quit"),
    "close": lambda player: player.window.on_close(),
    "quick load": lambda player: player.key("F9"),
    "load": lambda player: player.press("menu", "load", "file:0"),
    "restart": lambda player: player.press("menu", "restart", "restart.keep"),
    "a dropped level": lambda player: player.drop(DATA / "campaigns/lesson/eclipse.toml"),
}


@pytest.fixture
def unsaved(player):
    """Plays on past a quick save, and returns the hash of where the game has got to."""
    player.play("lesson")
    player.run_for(11)
    player.key("F5")
    player.run_for(5)
    player.app.writer.finish()
    return player.hash


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_the_player_is_told_and_may_stay_or_try_again(player, unsaved, way_out):
    with pytest.MonkeyPatch.context() as monkeypatch:
        fill_the_disk(monkeypatch)
        WAYS_OUT[way_out](player)
        assert "the disk is full" in player.text
        player.click("leaving.again")
        player.key("Escape")
        assert player.hash == unsaved
        while player.seen["screen"] != "PlayScreen":
            player.key("Escape")
        WAYS_OUT[way_out](player)
        assert "This game is not saved" in player.text
    folder, playing = player.game.saver.folder, player.game
    player.click("leaving.again")
    assert playing not in player.app.screens
    assert hash_of(open_file(folder.saves()[0].path).world) == unsaved


def test_it_can_be_saved_in_a_typed_folder_after_one_that_will_not_do(player, unsaved, tmp_path):
    block_the_saves(player)
    (tmp_path / "file").touch()
    player.press("menu", "title", "leaving.elsewhere")
    player.type(str(tmp_path / "file"))
    player.key("Return")
    assert "There too the save cannot be written" in player.text
    player.click("place:0")
    player.type(f'"{tmp_path}/my stick" ')
    player.key("Return", "Return")
    [path] = (tmp_path / "my stick").iterdir()
    assert (player.seen["screen"], hash_of(open_file(path).world)) == ("Title", unsaved)
    assert player.app.close() == []


def test_the_player_may_leave_without_saving(player, unsaved, tmp_path):
    block_the_saves(player)
    player.press("menu", "quit", "leaving.anyway")
    assert (player.app.screens, player.app.close()) == ([], [])
    assert list((tmp_path / "Documents").iterdir()) == []


def test_when_the_system_ends_the_program_the_game_goes_wherever_it_fits(player, unsaved, tmp_path):
    block_the_saves(player)
    failure, rescue = player.app.close()
    assert failure.message.code == "file.unwritable"
    [path] = (tmp_path / "Documents").iterdir()
    assert (rescue.file, hash_of(open_file(path).world)) == (str(path), unsaved)
