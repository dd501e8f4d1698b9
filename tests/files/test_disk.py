import os
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from jurassic_potions.files import places
from jurassic_potions.files.disk import listing, sweep_drafts, write_text
from tests.files.faults import each_fault
from tests.play.sittings import refusal

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "zażółć" / "save.toml"
    write_text(path, "old ż\n")
    return path


def test_text_is_written_as_utf8_and_leaves_nothing_else(old):
    assert old.read_bytes() == b"old \xc5\xbc\n"
    assert list(old.parent.iterdir()) == [old]


@each_fault
def test_a_failing_disk_leaves_the_old_file_whole(old, monkeypatch, fault):
    why = fault(monkeypatch)
    assert refusal(write_text, old, "new") == f"{old}: cannot be written: {why}"
    assert old.read_text("utf-8") == "old ż\n"
    assert list(old.parent.iterdir()) == [old]


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    assert "permission is denied" in refusal(write_text, old, "new")


@posix
def test_a_path_that_cannot_be_a_file_says_why(old):
    assert "it is a folder" in refusal(write_text, old.parent, "new")
    assert "it is a folder" in refusal(write_text, Path("/"), "new")
    assert "not a folder" in refusal(write_text, old / "inside.toml", "new")


_KILLED_HALF_WAY = """
import os, resource, signal, sys
from pathlib import Path
from jurassic_potions.files.disk import write_text

# The kernel stops the write after 4096 bytes, and the process dies there.
signal.signal(signal.SIGXFSZ, lambda *_: os.kill(os.getpid(), signal.SIGKILL))
resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
write_text(Path(sys.argv[1]), "new" * 100_000)
"""


@posix
def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file_whole(old):
    killed = subprocess.run([sys.executable, "-B", "-c", _KILLED_HALF_WAY, old])
    assert killed.returncode == -9
    assert old.read_text("utf-8") == "old ż\n"
    assert listing(old.parent, ".toml") == [old]

    (draft,) = set(old.parent.iterdir()) - {old}
    assert draft.stat().st_size == 4096
    sweep_drafts(old.parent)
    assert draft.exists()  # it might be another copy's, and still being written
    os.utime(draft, (0, 0))
    sweep_drafts(old.parent)
    assert list(old.parent.iterdir()) == [old]


@posix
def test_a_link_stays_a_link_and_a_private_file_private(old):
    old.chmod(0o600)
    (link := old.with_name("link.toml")).symlink_to(old)
    write_text(link, "new")
    assert link.is_symlink()
    assert (old.read_text(), stat.S_IMODE(old.stat().st_mode)) == ("new", 0o600)


def test_a_file_that_another_program_holds_for_a_moment_is_still_replaced(old, monkeypatch):
    usual, refusals = Path.replace, [PermissionError(), PermissionError()]

    def replace(draft, target):
        if refusals:
            raise refusals.pop()
        usual(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    write_text(old, "new")
    assert old.read_text() == "new"


@posix
def test_writers_that_race_never_leave_a_mixture(old):
    def write_and_read(letter):
        write_text(old, letter * 50_000)
        text = old.read_text()
        return len(text), len(set(text))

    with ThreadPoolExecutor(4) as writers:
        assert set(writers.map(write_and_read, "abcd" * 10)) == {(50_000, 1)}


def test_a_listing_is_newest_first_and_empty_where_there_is_no_folder(old):
    os.utime(old, (0, 0))
    write_text(new := old.with_name("a.TOML"), "")
    old.with_name("folder.toml").mkdir()
    assert listing(old.parent, ".toml") == [new, old]
    assert listing(old.parent / "missing", ".toml") == []


def test_one_variable_moves_all_of_a_players_files(home, monkeypatch):
    assert places.config_folder() == places.data_folder() == home
    assert places.recordings_folder() == home / "saves" / "recordings"
    monkeypatch.setenv("JURASSIC_POTIONS_HOME", "~/games")
    assert places.levels_folder() == Path.home() / "games" / "levels"


def test_a_checkout_saves_beside_the_code_and_an_installed_game_with_the_user(monkeypatch):
    monkeypatch.delenv("JURASSIC_POTIONS_HOME")
    monkeypatch.setattr(places, "IS_CHECKOUT", True)
    assert places.saves_folder() == Path(places.__file__).resolve().parents[2] / "saves"
    monkeypatch.setattr(places, "IS_CHECKOUT", False)
    assert places.saves_folder() == places.data_folder() / "saves"
