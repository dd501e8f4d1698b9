"""What the window's writer keeps of each game, and what it clears away."""

import os
import re
import threading
import time

import pytest
from attrs import evolve

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.files.places import games_folder, recordings_folder, saves_folder
from jurassic_potions.files.problems import in_full
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.saved_games import lists, recording_parts, rotation
from jurassic_potions.play.saved_games.folders import GameFolder, SaveKind
from jurassic_potions.play.saved_games.game_saver import GameSaver
from jurassic_potions.play.saved_games.headings import peek
from jurassic_potions.play.saved_games.loading import with_its_past
from jurassic_potions.play.saved_games.writer import SaveWriter
from jurassic_potions.play.storage import history
from jurassic_potions.play.storage.saves import SAVE, hash_of, write_save
from tests.files.faults import each_fault
from tests.play.sittings import begin, play, save_of, watch_to_the_end


class Kept:
    """A lesson, with the saver that the window would give it."""

    def __init__(self, playthrough, writer, loaded=None):
        self.game, self.writer, self.writes = playthrough, writer, []
        self.saver = GameSaver(writer, playthrough, self.writes.append, loaded)

    async def autosave_after(self, ticks):
        self.game.give(Order("harry", "wait", seconds=0.1))
        await play(self.game, ticks)
        self.saver.autosave()
        self.writer.finish()

    def end(self, outcome):
        self.game.give(Order("harry", "stop"))
        self.game.world.ending = Ending(outcome, say("verbatim", text="over"))
        self.saver.end()
        assert self.saver.put_away() == []
        self.writer.finish()

    @property
    def saves(self):
        self.writer.finish()
        return [(str(save.kind), tick_of(save.path)) for save in self.saver.folder.saves()]

    @property
    def latest(self):
        self.writer.finish()
        return self.saver.folder.saves()[0].path


def tick_of(path):
    return peek(path, SAVE).heading.meta.tick


def said(problems):
    return " ".join(ENGLISH.message(in_full(problem)) for problem in problems)


@pytest.fixture
async def start():
    """Starts a new game, or the one in a save, as the window would."""
    writer, started = SaveWriter(), []

    async def start(path=None):
        loaded = path and with_its_past(open_file(path), path)
        started.append(loaded.playthrough() if loaded else begin("lesson"))
        kept = Kept(await started[-1].__aenter__(), writer, loaded)
        writer.finish()
        return kept

    yield start
    writer.finish()
    for playthrough in started:
        await playthrough.__aexit__()


async def replays_exactly(kept):
    end = hash_of(kept.game.world)
    await kept.game.seek(0)
    assert kept.game.tick == 0
    await watch_to_the_end(kept.game)
    return (kept.game.strayed_at, hash_of(kept.game.world)) == (None, end)


async def test_a_game_keeps_three_autosaves_one_quick_save_and_every_named_save(start):
    kept = await start()
    for _ in range(5):
        await kept.autosave_after(10)
        kept.saver.quick_save()
    for title in ("one", "one"):
        kept.saver.save_as(title)
    assert kept.saves == [
        *[("save", 50)] * 2,
        ("quick", 50),
        *(("auto", tick) for tick in (50, 40, 30)),
    ]


async def test_playing_on_from_an_early_save_keeps_the_furthest_autosave(start):
    kept = await start()
    kept.saver.save_as("early")
    early = kept.latest
    await kept.autosave_after(900)
    again = await start(early)
    for _ in range(5):
        await again.autosave_after(10)
    assert again.saves == [*(("auto", tick) for tick in (50, 40, 30, 900)), ("save", 0)]


async def test_loading_a_save_and_leaving_it_unplayed_writes_nothing(start):
    kept = await start()
    await kept.autosave_after(10)
    again = await start(kept.latest)
    assert (again.saver.put_away(), again.saves) == ([], [("auto", 10)])


async def test_every_save_has_its_own_past_whichever_way_the_game_went_on(start):
    kept = await start()
    await kept.autosave_after(700)
    kept.saver.save_as("before the rewind")
    abandoned = kept.latest
    await kept.game.seek(300)
    for ticks in (0, 0, 299, 1, 650):  # twice in one pause, and once on a keyframe's tick
        await kept.autosave_after(ticks)
    for path, orders in ((abandoned, 1), (kept.latest, 6)):
        loaded = await start(path)
        assert len(loaded.game.history.changes) == orders
        assert await replays_exactly(loaded)


async def test_an_autosave_writes_only_what_is_new_until_the_parts_are_too_many(start, monkeypatch):
    monkeypatch.setattr(recording_parts, "MOST_PARTS", 4)
    kept, starts = await start(), []
    for _ in range(9):
        await kept.autosave_after(5)
        token = kept.saver.folder.saves()[0].token
        [part] = kept.saver.folder.parts_folder.glob(f"{token}*.toml")
        starts.append(open_file(part).history.start)
    assert starts == [0, 5, 10, 15, 0, 25, 30, 35, 0]
    assert len(list(kept.saver.folder.parts_folder.glob("*.toml"))) == 5
    assert await replays_exactly(await start(kept.latest))


async def test_a_history_that_has_forgotten_its_start_is_still_saved_whole(start, monkeypatch):
    monkeypatch.setattr(history, "MOST_ORDERS", 2)
    kept = await start()
    for _ in range(5):
        await kept.autosave_after(400)
    loaded = (await start(kept.latest)).game.history
    assert (loaded.start, loaded.changes) == (kept.game.history.start, kept.game.history.changes)
    assert loaded.start > 0


@pytest.mark.parametrize("spoil", [lambda part: part.write_text("?"), lambda part: part.unlink()])
async def test_a_save_whose_recording_is_spoilt_loads_and_says_so(start, spoil):
    kept = await start()
    await kept.autosave_after(10)
    spoil(next(kept.saver.folder.parts_folder.glob("*.toml")))
    loaded = with_its_past(open_file(kept.latest), kept.latest)
    assert "so a new one begins here" in said(loaded.save.warnings)
    again = await start(kept.latest)
    await again.autosave_after(10)
    assert (await start(again.latest)).game.history.start == 10


async def test_parts_that_are_deleted_under_a_running_game_are_written_again(start):
    kept = await start()
    await kept.autosave_after(10)
    kept.saver.folder.delete()
    await kept.autosave_after(10)
    assert await replays_exactly(await start(kept.latest))


async def test_a_killed_games_recording_is_made_from_its_parts(start):
    kept = await start()
    await kept.autosave_after(10)
    await kept.autosave_after(10)
    kept.writer.record_killed_games().result()
    [path] = lists.recordings()
    assert (open_file(path).history.start, open_file(path).history.end) == (0, 20)
    path.unlink()  # by the player, who does not want it back
    kept.writer.record_killed_games().result()
    assert lists.recordings() == []


async def test_a_won_game_leaves_only_its_recording(start):
    kept = await start()
    await kept.autosave_after(10)
    kept.end(Outcome.WON)
    assert list(games_folder().iterdir()) == []
    assert lists.recordings() == [kept.saver.folder.recording_path]


async def test_a_lost_games_autosaves_stay_until_another_game_starts(start):
    lost = await start()
    await lost.autosave_after(10)
    lost.saver.quick_save()
    lost.end(Outcome.LOST)
    assert lost.saves == [("end", 10), ("quick", 10), ("auto", 10)]
    other = await start()
    assert lost.saves == [("end", 10), ("quick", 10)]
    other.saver.quick_save()
    await start()
    assert lost.saves == []


async def test_a_save_that_is_named_at_the_very_end_stays_and_the_game_is_still_over(start):
    kept = await start()
    await kept.autosave_after(10)
    kept.end(Outcome.WON)
    kept.saver.save_as("victory")
    kept.saver.put_away()
    await start()
    assert kept.saves == [("end", 10), ("save", 10)]


async def test_playing_on_from_a_finished_game_makes_a_new_one_with_the_same_past(start):
    kept = await start()
    await kept.autosave_after(10)
    kept.saver.save_as("half way")
    half_way = kept.latest
    await kept.autosave_after(10)
    kept.end(Outcome.LOST)
    finished = kept.saver.folder
    recording = finished.recording_path.read_bytes()
    loaded = await start(half_way)
    await kept.game.seek(5)
    for new in (loaded, kept):
        await new.autosave_after(600)
        new.saver.put_away()
        assert await replays_exactly(await start(new.latest))
    assert len({finished, loaded.saver.folder, kept.saver.folder}) == 3
    assert finished.recording_path.read_bytes() == recording


@pytest.mark.parametrize(("ticks", "is_kept"), [(599, False), (600, True)])
async def test_only_a_game_of_under_ten_seconds_makes_way_for_the_next(start, ticks, is_kept):
    kept = await start()
    await kept.autosave_after(ticks)
    await start()
    assert bool(kept.saves) == is_kept


async def test_a_file_from_elsewhere_is_one_new_game_until_that_is_played_on(start, tmp_path):
    async with begin("lesson") as theirs:
        await play(theirs, 600)
        write_save(path := tmp_path / "theirs.toml", save_of(theirs))
    first = await start(path)
    first.saver.put_away()
    second = await start(path)
    await second.autosave_after(10)
    assert first.saver.folder == second.saver.folder != (await start(path)).saver.folder


async def test_an_edited_or_damaged_save_is_never_removed(start):
    kept = await start()
    for spoil in (lambda text: text.replace("seed = 0", "seed = 1"), lambda text: text[:-99]):
        await kept.autosave_after(1)
        kept.latest.write_text(spoil(kept.latest.read_text("utf-8")), "utf-8")
    spoilt = {save.path: save.path.read_bytes() for save in kept.saver.folder.saves()}
    for _ in range(5):
        await kept.autosave_after(1)
    kept.end(Outcome.WON)
    kept.writer.discard(kept.saver.folder).result()
    assert {path: path.read_bytes() for path in spoilt} == spoilt


async def test_a_damaged_recording_is_set_aside_with_a_word_and_not_overwritten(start):
    kept = await start()
    await kept.autosave_after(1)
    (path := kept.saver.folder.recording_path).parent.mkdir()
    path.write_text("precious")
    kept.saver.put_away()
    assert f"kept as {path.name}.kept-1" in said(kept.writes[-1].result())
    assert path.with_name(f"{path.name}.kept-1").read_text() == "precious"


async def test_the_latest_games_recordings_are_kept_and_any_other_file(start, monkeypatch):
    monkeypatch.setattr(rotation, "RECORDED_GAMES", 2)
    paths = []
    for number in range(4):
        kept = await start()
        await kept.autosave_after(1)
        kept.end(Outcome.WON)
        paths.append(path := kept.saver.folder.recording_path)
        os.utime(path, (next_year := time.time() + 365 * 24 * 3600 + number, next_year))
        if number == 0:
            paths[0] = path.rename(recordings_folder() / "crash-0.toml")
    assert [path.exists() for path in paths] == [True, False, True, True]


async def test_the_files_dates_do_not_decide_which_save_is_the_latest(start):
    kept = await start()
    for _ in range(3):
        await kept.autosave_after(1)
        os.utime(kept.latest, (next_year := time.time() + 365 * 24 * 3600, next_year))
    await kept.autosave_after(1)
    assert kept.saves == [("auto", 4), ("auto", 3), ("auto", 2)]


async def test_two_copies_that_play_one_game_each_write_a_whole_past(start):
    first = await start()
    await first.autosave_after(600)
    second = await start(first.latest)
    for copy, times in ((second, 4), (first, 1), (second, 1)):
        for _ in range(times):
            await copy.autosave_after(7)
        loaded = await start(copy.latest)
        assert hash_of(loaded.game.world) == hash_of(copy.game.world)
        assert await replays_exactly(loaded)


async def test_continue_passes_over_examples_bad_files_and_finished_games(start):
    kept = await start()
    for _ in range(2):
        await kept.autosave_after(300)
    kept.latest.write_text(kept.latest.read_text("utf-8")[:-30], "utf-8")
    lost = await start()
    await lost.autosave_after(1)
    lost.end(Outcome.LOST)
    write_save(saves_folder() / "example-1.toml", save_of(begin("lesson")))
    whole = SAVE.wrap(save_of(begin("lesson")))
    bad = {
        "cut short": whole[:-30],
        "newer release": whole.replace(f"version = {SAVE.version}", "version = 99"),
        "not plain text": "\0" * 99,
        "not a save": " \n" * 400_000,
    }
    for reason, text in bad.items():
        (path := saves_folder() / f"{reason}.toml").write_text(text, "utf-8")
        assert reason in ENGLISH.message(peek(path, SAVE).problem.message)
    assert lists.save_to_continue().path == kept.saver.folder.saves()[1].path


async def test_a_bots_game_is_not_offered_to_a_player_until_it_is_taken_over(start):
    kept = await start()
    kept.game.meta = evolve(kept.game.meta, by_bot=True)
    await kept.autosave_after(600)
    heading = peek(kept.latest, SAVE).heading
    assert lists.try_to_offer(heading) is None
    kept.game.meta = evolve(kept.game.meta, taken_over=True)
    await kept.autosave_after(1)
    assert lists.try_to_offer(heading).path == kept.latest


@each_fault
async def test_a_failing_disk_is_reported_and_costs_no_save_and_no_past(start, fault):
    kept = await start()
    await kept.autosave_after(10)
    with pytest.MonkeyPatch.context() as monkeypatch:
        why = fault(monkeypatch)
        await kept.autosave_after(10)
        assert why in said(kept.writes[-1].result())
        assert why in said(kept.saver.quick_save().result())
        assert why in said(kept.saver.put_away())
    assert kept.saves == [("auto", 10)]
    assert (kept.saver.put_away(), kept.saves) == ([], [("auto", 20), ("auto", 10)])
    assert await replays_exactly(await start(kept.latest))


async def test_a_slow_disk_holds_up_nobody_and_no_autosaves_pile_up(start, monkeypatch):
    kept, disk = await start(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait(30))
    for _ in range(5):
        await play(kept.game, 60)
        kept.saver.autosave_if_due(1)
    disk.set()
    assert kept.saves == [("auto", 60)]


@pytest.mark.parametrize(("seconds", "ticks"), [(60, [4200, 600]), (0, [])])
async def test_a_new_games_first_autosave_comes_at_ten_seconds(start, seconds, ticks):
    kept = await start()
    for tick in range(300, 4500, 300):
        kept.game.history.end = kept.game.world.tick = tick
        kept.saver.autosave_if_due(seconds)
        kept.writer.finish()
    assert kept.saves == [("auto", tick) for tick in ticks]


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("Zażółć Gęślą!", "zazolc-gesla-"),
        ("../../etc/passwd", "etc-passwd-"),
        ("C:\\con?*\0", "c-con-"),
        ("🦕", ""),
        ("x" * 999, "x" * 40 + "-"),
    ],
    ids=range(5),
)
def test_any_title_makes_a_plain_name(title, slug):
    folder = GameFolder(games_folder() / "game")
    path = folder.next_save_path(SaveKind.NAMED, "0a1b", title)
    assert path.parent == folder.path
    assert re.fullmatch(rf"0001-save-{slug}0a1b\.toml", path.name)
