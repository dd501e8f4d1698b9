"""The saves that releases 1.0 and 1.1 left in the folder."""

import os
import re
from pathlib import Path

from jurassic_potions.files.places import saves_folder
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.saved_games import lists, rotation
from jurassic_potions.play.saved_games.folders import SaveKind
from jurassic_potions.play.saved_games.loading import with_its_past
from jurassic_potions.play.saved_games.old_files import carry_over
from jurassic_potions.play.storage.saves import Heading

FIXTURES = Path(__file__).parents[2] / "fixtures"


def leave_behind(*files):
    """Each is a name, a fixture, and what its heading is to say. Returns their texts, in order."""
    saves_folder().mkdir(parents=True)
    texts = []
    for number, (name, fixture, meta) in enumerate(files):
        text = (FIXTURES / f"{fixture}.toml").read_text("utf-8")
        for key, value in meta.items():  # these releases did not seal it
            text = re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", text, count=1)
        (path := saves_folder() / name).write_text(text, "utf-8")
        os.utime(path, (1e9 + number, 1e9 + number))
        texts.append(text)
    return texts


def of_1_1(kind, number, **meta):
    return f"{kind}-voyage-0123456789-20261231_12000{number}_0a1b2c3d.toml", "save-2-voyage", meta


def games():
    return [[save.path.read_text("utf-8") for save in game.saves()] for game in lists.games()]


def test_each_try_at_a_seed_becomes_a_game_with_its_files_unchanged():
    texts = leave_behind(
        of_1_1("auto", 0, tick=5000),
        of_1_1("quick", 1, tick=5400),
        of_1_1("auto", 2, tick=30),
        ("auto-20260101-120000-0a1b2c3d-0.toml", "save-1-island", {}),
        ("quick-20260101-120000-0a1b2c3d.toml", "save-1-lesson", {}),
    )
    carry_over()
    assert games() == [[texts[4]], [texts[3]], [texts[2]], [texts[1], texts[0]]]
    assert open_file(lists.latest_quick_save()).world.tick == 346


def test_a_game_that_had_ended_is_finished_and_what_follows_is_another():
    leave_behind(of_1_1("auto", 0), of_1_1("auto", 1, outcome='"lost"'), of_1_1("auto", 2))
    carry_over()
    assert [game.is_unfinished() for game in lists.games()] == [True, False]


def test_any_other_file_stays_where_it_is():
    names = ["save-mine-20261231_120000_0a1b2c3d.toml", "auto-race.toml", "crash-1.toml"]
    leave_behind(*((name, "save-2-class", {}) for name in names), of_1_1("auto", 0, version=99))
    before = sorted(saves_folder().iterdir())
    carry_over()
    assert sorted(saves_folder().iterdir()) == before


def test_an_old_game_is_offered_loads_quietly_and_no_rotation_removes_its_saves():
    files = (of_1_1("auto", number, tick=number + 600, by_bot="false") for number in range(6))
    texts = leave_behind(*files)
    carry_over()
    [game] = lists.games()
    save = open_file(path := game.saves()[0].path)
    assert lists.try_to_offer(Heading("voyage", save.meta.stamped(save.world))).path == path
    loaded = with_its_past(save, path)
    assert (loaded.folder, loaded.save.warnings, loaded.save.meta.edited) == (game, (), False)
    rotation.after_a_save(game, SaveKind.AUTO)
    rotation.discard_if_barely_begun(game)
    rotation.retire(game, keep_quick_save=False)
    assert games() == [texts[::-1]]
