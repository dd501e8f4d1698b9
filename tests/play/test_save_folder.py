import itertools
import os
import re
import threading
import time

import pytest

from jurassic_potions.files.places import recordings_folder, saves_folder
from jurassic_potions.files.problems import in_full
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.storage import rotation, save_folder
from jurassic_potions.play.storage.save_writer import SaveWriter
from jurassic_potions.play.storage.saves import SAVE
from tests.files.faults import each_fault
from tests.play.sittings import begin

pytestmark = pytest.mark.usefixtures("_dated_in_turn")


@pytest.fixture
def _dated_in_turn(monkeypatch):
    """Each file is a second newer than the last, however coarse the disk's clock is."""
    # From now on: a draft dated long ago would be swept away as abandoned by another copy.
    usual, seconds = os.fsync, itertools.count(int(time.time()))

    def fsync(descriptor):
        if os.utime in os.supports_fd:
            os.utime(descriptor, (now := next(seconds), now))
        else:
            usual(descriptor)

    monkeypatch.setattr(os, "fsync", fsync)


def contents(title, outcome="running"):
    """Nothing here looks inside a world."""
    meta = {"title": str(title), "outcome": outcome}
    return {"game": "lesson", "meta": meta, "world": {"tick": 1}}


def titles():
    return [entry.heading.meta.title for entry in save_folder.saves() if entry.heading]


def said(write):
    return [ENGLISH.message(in_full(problem)) for problem in write.result()]


def spoil(path):
    path.write_text(text := path.read_text().replace("tick = 1", "tick = 2"))
    return text


def test_a_game_keeps_its_latest_few_autosaves():
    ours = SaveWriter()
    assert [said(ours.autosave("a", contents(n))) for n in range(7)] == [[]] * 7
    assert titles() == ["6", "5", "4"]


def test_every_unfinished_game_keeps_its_last_autosave_and_named_saves_never_go():
    ours = SaveWriter()
    ours.save(save_folder.named_save_path("mine"), contents("mine"))
    for game in range(20):
        for n in range(4):
            ours.autosave(f"game-{game}", contents(f"{game}.{n}"))
    ours.finish()
    recent = [
        f"{game}.{n}" for game in range(19, 19 - rotation.RECENT_GAMES, -1) for n in (3, 2, 1)
    ]
    older = [f"{game}.3" for game in range(19 - rotation.RECENT_GAMES, -1, -1)]
    assert titles() == [*recent, *older, "mine"]


def test_a_won_games_autosaves_go_at_once_and_a_lost_ones_when_another_is_played():
    ours = SaveWriter()
    for game in ("won", "lost"):
        ours.quick_save(game, contents(f"quick {game}"))
        ours.autosave(game, contents(f"before {game}"))
        ours.autosave(game, contents(game, game)).result()
        assert "before won" not in titles()
    assert titles() == ["before lost", "quick lost"]
    ours.autosave("next", contents("next")).result()
    assert titles() == ["next", "quick lost"]
    assert len(list(saves_folder().iterdir())) == 2


def test_the_files_of_release_1_0_are_each_counted_as_their_own_game():
    old = [saves_folder() / f"auto-20260101-1200{n:02}-0a1b2c3d-0.toml" for n in range(12)]
    old.append(saves_folder() / "quick-20260101-120000-0a1b2c3d.toml")
    for path in old:
        SAVE.write(path, contents("old"))
    ours = SaveWriter()
    for n in range(13):
        ours.quick_save("a", contents(n))
        ours.autosave("a", contents(n)).result()
    assert all(path.exists() for path in old)


def test_recordings_are_kept_game_by_game_and_a_crashs_always(monkeypatch):
    monkeypatch.setattr(rotation, "RECORDED_GAMES", 2)
    monkeypatch.setattr(rotation, "RECORDINGS_OF_A_GAME", 2)
    ours, recording = SaveWriter(), begin("lesson").recording()
    ours.record("x", "0", recording).result()
    (recordings_folder() / "game-x-0.toml").rename(recordings_folder() / "crash-0.toml")
    for game, stamp in zip("abcccc", "123456", strict=True):
        ours.record(game, stamp, recording).result()
    kept = [it.path.stem for it in save_folder.recordings() if it.heading]
    assert kept == ["game-c-6", "game-c-5", "game-b-2", "crash-0"]


def test_a_clock_that_was_put_back_does_not_cost_the_newest_save():
    ours = SaveWriter()
    for n in range(rotation.AUTOSAVES_OF_A_GAME):
        ours.autosave("a", contents(n)).result()
    for entry in save_folder.saves():
        os.utime(entry.path, (next_year := time.time() + 365 * 24 * 3600, next_year))
    ours.autosave("a", contents("now")).result()
    assert ("now" in titles(), len(titles())) == (True, rotation.AUTOSAVES_OF_A_GAME)


def test_two_copies_at_once_keep_their_own_saves():
    copies = {name: SaveWriter() for name in "ab"}
    writes = [
        write
        for n in range(5)
        for name, copy in copies.items()
        for write in (
            copy.autosave(name, contents(f"{name}{n}")),
            copy.quick_save(name, contents(name)),
        )
    ]
    assert not any(map(said, writes))
    assert sorted(titles()) == ["a", "a2", "a3", "a4", "b", "b2", "b3", "b4"]
    for name, copy in copies.items():
        assert save_folder.peek(copy.latest_quick_save(), SAVE).heading.meta.title == name


def test_a_fresh_start_finds_the_last_quick_save():
    assert SaveWriter().latest_quick_save() is None
    (ours := SaveWriter()).quick_save("a", contents(1))
    assert ours.latest_quick_save() == SaveWriter().latest_quick_save() is not None


def test_a_save_that_has_been_edited_or_damaged_is_never_written_over_or_rotated_away():
    (ours := SaveWriter()).quick_save("a", contents(1))
    ours.autosave("a", contents(1)).result()
    edited = {entry.path: spoil(entry.path) for entry in save_folder.saves()}
    for n in range(5):
        ours.quick_save("a", contents(n))
        ours.autosave("a", contents(n, "won" if n == 4 else "running")).result()
    assert {path: path.read_text() for path in edited} == edited


def test_a_damaged_recording_is_set_aside_with_a_word_and_not_overwritten():
    ours, recording = SaveWriter(), begin("lesson").recording()
    ours.record("a", "0", recording).result()
    (path := recordings_folder() / "game-a-0.toml").write_text("precious")
    assert "kept as game-a-0.toml.kept-1" in said(ours.record("a", "0", recording))[0]
    assert path.with_name(f"{path.name}.kept-1").read_text() == "precious"


def test_bad_files_are_listed_with_the_reason_and_continue_passes_over_them():
    ours, folder = SaveWriter(), saves_folder()
    for name in ("good", "example-1"):
        ours.save(folder / f"{name}.toml", contents(name)).result()
    whole = SAVE.wrap(contents("x"))
    bad = {
        "cut short": whole[:-30],
        "newer release": whole.replace(f"version = {SAVE.version}", "version = 99"),
        "not plain text": "\0" * 99,
        "not a save": " \n" * 400_000,
    }
    for reason, text in bad.items():
        (folder / f"{reason}.toml").write_text(text)
    problems = {
        it.path.stem: ENGLISH.message(it.problem.message)
        for it in save_folder.saves()
        if it.problem
    }
    assert problems.keys() == bad.keys()
    assert all(reason in problem for reason, problem in problems.items())
    assert save_folder.latest_save().path.stem == "good"


@each_fault
def test_a_failing_disk_is_reported_and_costs_no_earlier_save(fault):
    (ours := SaveWriter()).quick_save("a", contents(1)).result()
    with pytest.MonkeyPatch.context() as monkeypatch:
        why = fault(monkeypatch)
        assert why in said(ours.quick_save("a", contents(2)))[0]
        assert why in said(ours.autosave("a", contents(2)))[0]
    assert titles() == ["1"]
    assert (said(ours.quick_save("a", contents(3))), titles()) == ([], ["3"])


def test_a_slow_disk_holds_up_nobody_and_shows_that_it_is_busy(monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait(30))
    (ours := SaveWriter()).autosave("a", contents(1))
    assert (ours.is_autosaving, titles()) == (True, [])
    disk.set()
    ours.finish()
    assert (ours.is_autosaving, titles()) == (False, ["1"])


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("Zażółć Gęślą!", "zazolc-gesla"),
        ("../../etc/passwd", "etc-passwd"),
        ("C:\\con?*\0", "c-con"),
        ("🦕", "game"),
        ("x" * 999, "x" * 40),
    ],
    ids=range(5),
)
def test_any_title_makes_a_plain_name_of_its_own(title, slug):
    path = save_folder.named_save_path(title)
    assert path.parent == saves_folder()
    assert re.fullmatch(rf"save-{slug}-[_0-9a-f]+\.toml", path.name)
    assert path != save_folder.named_save_path(title)
