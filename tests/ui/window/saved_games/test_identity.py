"""Starting, restarting, loading and finishing, and which game each of those is."""

import shutil

import pytest

from jurassic_potions.files import places
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.saved_games import headings, lists
from jurassic_potions.play.saved_games.folders import GameFolder
from jurassic_potions.play.storage.saves import write_save
from tests.lesson.mission_plays import PLAYS
from tests.play.sittings import save_of
from tests.ui.window.lesson.ways import ring_the_bell
from tests.ui.window.voyage import ways


def games(player):
    player.app.writer.finish()
    return list(lists.games())


def play_a_class(player, seconds=11, seed=5):
    player.play("class", seed=seed)
    player.run_for(seconds)
    return player.hash


def test_starting_a_seed_again_offers_its_unfinished_game_and_keeps_it_either_way(player):
    before = play_a_class(player)
    for _ in range(4):
        player.ask_to_play("class", seed=5)
        assert "0:11" in player.text
        player.click("saves.start_another")
        assert player.view.tick == 0
    player.ask_to_play("class", seed=5)
    player.key("Return")
    assert player.hash == before


@pytest.mark.parametrize("other", [{"seed": 6}, {"seed": 5, "difficulty": "easy"}])
def test_another_seed_or_difficulty_just_starts(player, other):
    play_a_class(player)
    player.ask_to_play("class", **other)
    assert player.seen["screen"] == "PlayScreen"


def test_a_mission_and_an_island_of_any_shape_are_offered_too(player):
    for start in (("lesson", "mission:eclipse", "start"), ("island", "daily:island")):
        player.press(*start)
        if "set_out" in player.seen["spots"]:
            player.click("set_out")
        player.run_for(11)
        player.press("menu", "title", *start)
        assert player.seen["screen"] == "OfferToContinue"
        player.click("menu.back")
        player.app.go.title()


@pytest.mark.parametrize(("answer", "kept"), [("restart.keep", 1), ("restart.replace", 0)])
def test_a_restart_replaces_a_game_only_if_told_to(player, answer, kept):
    before = play_a_class(player)
    player.press("menu", "restart")
    player.key("Escape")
    assert player.hash == before
    player.press("restart", answer)
    assert (player.view.tick, len(games(player))) == (0, kept)


def test_a_replaced_game_stays_until_the_new_one_begins_and_its_named_saves_for_ever(player):
    player.play("island")
    player.click("set_out")
    player.run_for(11)
    player.game.open_game.save_as("mine")
    player.press("menu", "restart", "restart.replace", "back")
    [game] = games(player)
    assert len(game.saves()) > 1
    player.press("restart", "restart.replace", "set_out")
    assert [save.kind for game in games(player) for save in game.saves()] == ["save"]


def test_the_timeline_reaches_back_through_every_sitting_and_the_best_is_whole(reopen):
    player, hashes = reopen(), {}
    player.app.change_settings(autosave_seconds=5)
    player.play("class", seed=5)
    for killed in (False, True, False):
        player.key("1")
        player.run_for(6)
        hashes[player.view.tick] = player.hash
        player.app.writer.finish()  # no autosave begins while another is being written
        player.run_for(6)
        player.app.writer.finish()
        player = reopen(killed=killed)
        player.click("continue")
    for tick, then in hashes.items():
        player.game.seek(tick)
        assert player.hash == then
    player.game.seek(player.game.playthrough.history.end)
    assert "New best!" in ring_the_bell(player, (0.5, "harry", 999))["texts"]
    player.press("best_games", "watch:1")
    history = player.game.playthrough.history
    assert (history.start, history.end, len(history.changes)) == (0, 36 * 60 + 120, 3)
    assert (len(lists.recordings()), games(player)) == (1, [])


def test_a_voyage_is_recorded_from_its_chart_across_sittings(reopen):
    player = reopen()
    for step in (ways.to_chart, *ways.LEG):
        step(player)
        player = reopen()
        player.click("continue")
        player.wait(2)
    end = player.view.tick
    player.app.go.title()
    [path] = lists.recordings()
    assert (open_file(path).history.start, open_file(path).history.end) == (0, end)


def test_leaving_while_looking_back_keeps_the_present(reopen):
    before = play_a_class(player := reopen(), seconds=70)
    player.game.seek(0)
    player.wait(1)
    player = reopen()
    player.click("continue")
    assert (player.hash, player.game.playthrough.meta.rewound) == (before, False)


def test_playing_on_from_the_end_screen_leaves_the_finished_games_recording_alone(player):
    player.play("lesson", difficulty="hard")
    player.run_for(3600)
    player.until_screen("EndScreen")
    player.app.writer.finish()
    [finished] = lists.recordings()
    whole = finished.read_bytes()
    player.press("go_back", "pause")
    player.wait(1)
    player.press("menu", "title")
    assert (len(lists.recordings()), finished.read_bytes()) == (2, whole)
    assert [game.is_unfinished() for game in games(player)] == [True, False]


def test_quick_loads_after_a_loss_make_one_new_game(player):
    player.play("lesson", difficulty="hard")
    player.run_for(11)
    player.key("F5")
    player.run_for(3600)
    for _ in range(3):
        player.key("F9")
        player.run_for(1)
    assert [game.is_unfinished() for game in games(player)].count(True) == 1


@pytest.mark.parametrize("way_out", ["close", "rewind"])
def test_a_win_counts_though_its_end_screen_is_never_seen(reopen, way_out):
    player = reopen()
    player.press("lesson", "mission:sleeping-draught", "start")
    with player.helped_by_the_bot(PLAYS["sleeping-draught"]):
        player.run_for(600)
    assert player.seen["screen"] == "PlayScreen"
    if way_out == "rewind":
        player.key("BackSpace")
    assert reopen().app.progress.value.missions["sleeping-draught"].stars == 3


@pytest.mark.parametrize("start", [("featured:class",), ("mission:the-fork",)])
def test_a_game_that_ended_elsewhere_earns_nothing_and_stores_nothing(
    reopen, home, start, tmp_path
):
    player = reopen()
    player.press("lesson", *start, "start")
    ring_the_bell(player, (0.5, "harry", 999))
    write_save(theirs := tmp_path / "theirs.toml", save_of(player.game.playthrough))
    player = reopen()
    shutil.rmtree(home)
    player = reopen()
    player.drop(theirs)
    player.until_screen("EndScreen")
    assert "New best!" not in player.text
    reopen()
    assert list(home.rglob("*.toml")) == []


def test_load_has_one_row_for_each_game_with_its_saves_behind_it(player):
    early = play_a_class(player)
    player.key("F5")
    for _ in range(3):
        player.run_for(61)
    play_a_class(player, seed=6)
    player.press("menu", "title", "load")
    player.wait(1)
    assert [name for name in player.seen["spots"] if "file:" in name] == ["file:0", "file:1"]
    assert all(text in player.text for text in ("seed 6  ·  0:11", "seed 5  ·  3:14", "4 saves"))
    player.press("saves:1", "file:3")
    assert player.hash == early


def test_the_list_reads_only_the_games_on_its_page(player, monkeypatch):
    play_a_class(player)
    player.press("menu", "title")
    [game] = games(player)
    for number in range(40):
        shutil.copytree(game.path, f"{game.path}{number}")
    read, usual = set(), headings.read_source
    monkeypatch.setattr(headings, "read_source", lambda path: read.add(path) or usual(path))
    player.click("load")
    rows = [name for name in player.seen["spots"] if "file:" in name]
    assert len({GameFolder.holding(path) for path in read}) == len(rows) < 10


@pytest.mark.parametrize(
    ("page", "shown"),
    [(["lesson"], 2), (["lesson", "featured:class"], 1), (["voyage"], 1), (["island"], 0)],
)
def test_each_games_page_shows_its_unfinished_games(player, page, shown):
    player.play("voyage")
    player.key("F5")
    player.play("lesson")
    player.run_for(11)
    play_a_class(player)
    player.press("menu", "title", *page)
    assert sum(name.startswith("unfinished:") for name in player.seen["spots"]) == shown
    if shown:
        player.click("unfinished:0")
        assert player.game.playthrough.name == page[0]


def test_with_large_text_the_unfinished_games_are_a_button_away(player):
    before = play_a_class(player)
    player.app.change_settings(text_size=150)
    player.press("menu", "title", "lesson", "unfinished", "file:0")
    assert player.hash == before


def test_a_game_folder_with_no_save_in_it_is_a_row_that_can_be_deleted(player):
    (places.games_folder() / "lesson_x" / "recording").mkdir(parents=True)
    player.press("lesson", "back", "load")
    assert "holds no save" in player.text
    player.press("delete:0", "files.delete")
    assert games(player) == []
