import random
import re

import pytest

from jurassic_potions.files import envelope, toml
from jurassic_potions.play.opening import open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import SAVE, Meta, Save, hash_of, snapshot, write_save
from tests.files.ways import SLOPPY_WAYS, WAYS
from tests.play.sittings import (
    any_order,
    begin,
    both_games,
    play,
    played_by_the_bot,
    refusal,
    save_of,
)


def load(path):
    return open_as(Save, "save", path)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


@pytest.fixture
def contents():
    return save_of(begin("lesson"))


@both_games
async def test_a_loaded_game_goes_on_as_it_would_have_with_orders_given_in_pause(game, path):
    dice = random.Random(0)
    async with begin(game) as first:
        for _ in range(12):
            await play(first, 20)
            first.give(any_order(first, dice))
        first.take_events()
        write_save(path, save_of(first))
        save = load(path)
        async with Playthrough(save.world, save.meta) as second:
            assert await play(second, 600) == await play(first, 600) != []
    assert hash_of(second.world) == hash_of(first.world)


@both_games
def test_a_save_is_the_same_however_an_editor_saved_it(game, path):
    world = begin(game).world
    text = SAVE.wrap(snapshot(world, Meta(title="Żółw")))
    for saved in (WAYS | SLOPPY_WAYS).values():
        path.write_bytes(saved(text))
        save = load(path)
        assert (hash_of(save.world), save.meta.title) == (hash_of(world), "Żółw")


def test_any_title_comes_back_and_none_changes_the_hash(path):
    world, title = begin("lesson").world, '"\n[world]\nhash = \x1b\0 {x} \\ 🦕'
    write_save(path, snapshot(world, Meta(title=title, rewound=True)))
    save = load(path)
    assert (save.meta.title, save.meta.rewound) == (title, True)
    assert SAVE.wrap(snapshot(world, Meta())).endswith(f'"{hash_of(save.world)}"\n')


async def test_a_snapshot_is_not_changed_by_the_game_going_on():
    playthrough = await played_by_the_bot("island", 100)
    text = SAVE.wrap(contents := save_of(playthrough))
    async with playthrough:
        await play(playthrough, 300)
    assert SAVE.wrap(contents) == text


def test_a_save_cut_short_at_any_byte_is_refused_as_that(path, contents):
    raw = SAVE.wrap(contents).encode().rstrip()
    first_line = raw.index(b"\n")
    ends = {*range(120), *range(0, len(raw), 197), *range(len(raw) - 100, len(raw))}
    for end in ends | {found.start() for found in re.finditer(rb"\n\[", raw)}:
        path.write_bytes(raw[:end])
        reason = "cut short" if end >= first_line else "empty|TOML|quotes"
        assert re.search(reason, refusal(load, path)), end


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("[world]\nseed = 0", '[world]\nseed = "one"', "world.seed: must be a number"),
        ("tick = 0\norders", "tick = 9\norders", "world.wizards[1].due_at: this contradicts"),
        ('game = "lesson"', 'game = "island"', "world.rows: this key is missing"),
        (
            f"version = {SAVE.version}",
            "version = 999",
            "a newer release wrote this (format version 999",
        ),
        (f"version = {SAVE.version}", 'version = "1"', "does not say which version"),
        ('format = "save"', 'format = "settings"', "this is not a save"),
        ("seed = 0", "seed = \0\0\0", "not plain text"),
        ("rewound = false", "rewound = 3", "meta.rewound: must be true or false"),
    ],
)
def test_a_spoilt_save_is_refused_with_the_reason(path, contents, old, new, reason):
    path.write_text(SAVE.wrap(contents).replace(old, new, 1), "utf-8")
    assert reason in refusal(load, path)


@pytest.mark.parametrize(
    "order",
    [{"do": "fly"}, {"do": "move"}, {"do": "wait", "seconds": -1}, {"do": "pour", "target": "x"}],
)
def test_a_well_sealed_save_with_a_malformed_order_in_a_queue_is_refused(path, contents, order):
    harry = next(it for it in contents["world"]["wizards"] if it["name"] == "harry")
    harry["jobs"] = [{"number": 1, "order": {"unit": "harry", **order}}]
    write_save(path, contents)
    assert re.search("game.toml: world\\b", refusal(load, path))


@pytest.mark.parametrize("limit", [(envelope, "LARGEST_FILE_BYTES"), (toml, "MOST_TABLES")])
def test_a_save_too_large_to_load_never_replaces_one_that_loads(path, contents, limit):
    write_save(path, contents)
    newer = save_of(begin("lesson", seed=1))
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(*limit, 1)
        assert "limit" in refusal(write_save, path, newer)
    assert load(path).world.seed == 0


def test_an_edited_save_that_makes_sense_loads_with_a_warning_and_stays_marked(path, contents):
    path.write_text(SAVE.wrap(contents).replace("seed = 0", "seed = 1"), "utf-8")
    save = load(path)
    assert (save.world.seed, save.meta.edited, save.warnings[0].warning) == (1, True, True)
    write_save(path, snapshot(save.world, save.meta))
    assert (load(path).meta.edited, load(path).warnings) == (True, ())


@pytest.mark.parametrize(
    "edits",
    [
        {"by_bot = true": "by_bot = false"},
        {"by_bot = true\n": ""},
        {'level = ""': 'level = ""\nmission = "eclipse"'},
        {"by_bot = true": "by_bot = false", f"version = {SAVE.version}": "version = 2"},
        {"by_bot = true": "by_bot = false", "[end]\nmeta": "[end]\n# meta"},
    ],
)
def test_a_change_to_a_saves_marks_is_an_edit(path, edits):
    text = SAVE.wrap(snapshot(begin("lesson").world, Meta(by_bot=True)))
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text, "utf-8")
    assert load(path).meta.edited


def test_a_new_title_is_no_edit(path, contents):
    path.write_text(SAVE.wrap(contents).replace('title = ""', 'title = "Mine"', 1), "utf-8")
    assert (load(path).meta.title, load(path).meta.edited) == ("Mine", False)


def test_a_tutorials_step_in_a_game_that_has_no_tutorial_is_refused(path):
    write_save(path, snapshot(begin("voyage").world, Meta(tutorial_step=3)))
    assert "meta.tutorial_step: this contradicts" in refusal(load, path)


@pytest.mark.parametrize(
    "precious",
    [
        b'game = "lesson"\nmap = "#"\n',
        b'format = "recording"\nversion = 1\n',
        b'[notes]\nformat = "save"\n',
        b'# format = "save"\n',
        b"Dear diary,",
        b"\x89PNG\0\0",
    ],
)
def test_a_save_replaces_no_other_kind_of_file(path, contents, precious):
    path.write_bytes(precious)
    assert "game.toml: there is a file of this name already" in refusal(write_save, path, contents)
    assert path.read_bytes() == precious


@pytest.mark.parametrize("length", [0, 40, 999, None])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_save_replaces_an_empty_file_or_a_save_even_one_cut_short(path, length, encoding):
    path.write_text(SAVE.wrap(save_of(begin("lesson")))[:length], encoding)
    write_save(path, save_of(begin("lesson", seed=1)))
    assert load(path).world.seed == 1
