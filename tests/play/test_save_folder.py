import os
import re
import threading

import pytest

from jurassic_potions.files.places import recordings_folder, saves_folder
from jurassic_potions.files.problems import in_full
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.storage import save_folder
from jurassic_potions.play.storage.save_folder import SaveWriter
from jurassic_potions.play.storage.saves import SAVE
from tests.files.faults import each_fault
from tests.play.sittings import begin

pytestmark = pytest.mark.usefixtures("_dated_in_turn")


@pytest.fixture
def _dated_in_turn(monkeypatch):
    """Each file is a second newer than the last, however coarse the disk's clock is."""
    usual, seconds = os.fsync, iter(range(10**9, 2 * 10**9))

    def fsync(descriptor):
        if os.utime in os.supports_fd:
            os.utime(descriptor, (now := next(seconds), now))
        else:
            usual(descriptor)

    monkeypatch.setattr(os, "fsync", fsync)


def contents(title):
    """The shelf never looks inside a world."""
    return {"game": "lesson", "meta": {"title": str(title)}, "world": {"tick": 1}}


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


def test_old_games_autosaves_go_but_named_saves_never_do():
    ours = SaveWriter()
    ours.save(save_folder.named_save_path("mine"), contents("mine"))
    for n in range(20):
        ours.autosave(f"game-{n}", contents(n))
    ours.finish()
    assert titles() == [*map(str, range(19, 19 - save_folder.AUTOSAVES_IN_ALL, -1)), "mine"]


def test_the_latest_recordings_are_kept_and_a_crashs_always(monkeypatch):
    monkeypatch.setitem(save_folder._MOST_KEPT, "game-", 2)
    ours, recording = SaveWriter(), begin("lesson").recording()
    ours.record("0", recording).result()
    (recordings_folder() / "game-0.toml").rename(recordings_folder() / "crash-0.toml")
    for stamp in "123":
        ours.record(stamp, recording).result()
    assert [it.path.stem for it in save_folder.recordings() if it.heading] == [
        "game-3",
        "game-2",
        "crash-0",
    ]


def test_a_clock_that_was_put_back_does_not_cost_the_newest_save():
    ours = SaveWriter()
    for n in range(save_folder.AUTOSAVES_IN_ALL):
        ours.autosave(f"game-{n}", contents(n)).result()
    for entry in save_folder.saves():
        os.utime(entry.path, (2 * 10**9, 2 * 10**9))
    ours.autosave("now", contents("now")).result()
    assert ("now" in titles(), len(titles())) == (True, save_folder.AUTOSAVES_IN_ALL)


def test_two_copies_at_once_keep_their_own_saves():
    copies = {name: (SaveWriter(), save_folder.fresh_stamp()) for name in "ab"}
    writes = [
        write
        for n in range(5)
        for name, (copy, stamp) in copies.items()
        for write in (copy.autosave(stamp, contents(f"{name}{n}")), copy.quick_save(contents(name)))
    ]
    assert not any(map(said, writes))
    assert sorted(titles()) == ["a", "a2", "a3", "a4", "b", "b2", "b3", "b4"]
    for name, (copy, _) in copies.items():
        assert save_folder.peek(copy.latest_quick_save(), SAVE).heading.meta.title == name


def test_a_fresh_start_finds_the_last_quick_save():
    assert SaveWriter().latest_quick_save() is None
    (ours := SaveWriter()).quick_save(contents(1))
    assert ours.latest_quick_save() == SaveWriter().latest_quick_save() is not None


def test_a_damaged_save_is_set_aside_with_a_word_and_not_overwritten():
    (ours := SaveWriter()).quick_save(contents(1))
    damaged = spoil(path := ours.latest_quick_save())
    (warning,) = said(ours.quick_save(contents(2)))
    assert f"kept as {path.name}.kept-1" in warning
    assert path.with_name(f"{path.name}.kept-1").read_text() == damaged
    assert titles() == ["2"]


def test_a_damaged_autosave_is_never_rotated_away():
    (ours := SaveWriter()).autosave("old", contents("old")).result()
    damaged = spoil(path := save_folder.saves()[0].path)
    os.utime(path, (0, 0))
    for n in range(save_folder.AUTOSAVES_IN_ALL + 2):
        ours.autosave(f"game-{n}", contents(n)).result()
    assert path.read_text() == damaged


def test_bad_files_are_listed_with_the_reason_and_continue_passes_over_them():
    ours, folder = SaveWriter(), saves_folder()
    for name in ("good", "edited", "example-1"):
        ours.save(folder / f"{name}.toml", contents(name)).result()
    spoil(folder / "edited.toml")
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
    (ours := SaveWriter()).quick_save(contents(1)).result()
    with pytest.MonkeyPatch.context() as monkeypatch:
        why = fault(monkeypatch)
        assert why in said(ours.quick_save(contents(2)))[0]
        assert why in said(ours.autosave("a", contents(2)))[0]
    assert titles() == ["1"]
    assert (said(ours.quick_save(contents(3))), titles()) == ([], ["3"])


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
    assert re.fullmatch(rf"save-{slug}-[-0-9a-f]+\.toml", path.name)
    assert path != save_folder.named_save_path(title)
