"""However a save or a recording is spoilt, it is refused in words or it plays."""

import base64
import copy
import json
import random
import zlib
from pathlib import Path

import pytest
from attrs import evolve

from jurassic_potions.files import toml
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import read_source
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.recordings import RECORDING, Recording
from jurassic_potions.play.storage.saves import SAVE, Save
from tests.play.sittings import save_of
from tests.play.spoiling import ROUNDS, SEED, assert_in_words, garble, mutate, play_on
from tests.voyage.passage import voyage_at

FIXTURES = Path(__file__).parents[1] / "fixtures"


def each_fixture(*patterns):
    found = sorted(path for pattern in patterns for path in FIXTURES.glob(pattern))
    assert found
    return pytest.mark.parametrize("fixture", found, ids=lambda it: it.stem)


def contents_of(fixture, format):
    """With the format at the fixture's own version, to seal them again."""
    table = toml.parse(source := read_source(fixture))
    return format.unwrap(source, table), evolve(format, version=table["version"])


def mutate_keyframe(contents, dice):
    frame = dice.choice(contents["keyframes"])
    state = mutate(json.loads(zlib.decompress(base64.b64decode(frame["world"]))), dice)
    packed = zlib.compress(json.dumps(state, default=lambda _: None).encode())
    frame["world"] = base64.b64encode(packed).decode()
    return contents


async def is_played(path, dice):
    """False if it is refused."""
    try:
        contents = open_file(path)
    except BadFileError as error:
        assert_in_words(error.problems, path)
        return False
    if isinstance(contents, Recording):
        async with Playthrough.of_recording(contents) as it:
            for tick in (it.history.start + 50, it.history.end - 1, it.history.end):
                await it.seek(min(tick, it.history.keyframe_before(tick).tick + 600))
                GAMES[it.name].unfogged(it.world)
                assert it.span.start <= it.span.nearest(tick)
    elif isinstance(contents, Save):
        await play_on(contents, dice)
    return True


@each_fixture("save-?-lesson.toml", "save-?-island.toml", "save-?-class.toml", "save-?-wild.toml")
async def test_a_save_with_changed_values_and_a_fresh_seal_is_refused_or_plays(fixture, tmp_path):
    dice, path, played = random.Random(f"{SEED} {fixture.stem}"), tmp_path / "save.toml", []
    whole, format = contents_of(fixture, SAVE)
    for _ in range(ROUNDS):
        part = dice.choice(["meta", *["world"] * 9])
        format.write(path, whole | {part: mutate(copy.deepcopy(whole[part]), dice)})
        played.append(await is_played(path, dice))
    assert set(played) == {True, False}


@pytest.mark.parametrize("stage", ["chart", "class", "shop", "island"])
async def test_a_voyage_with_changed_values_and_a_fresh_seal_is_refused_or_plays(stage, tmp_path):
    dice, path, played = random.Random(f"{SEED} {stage}"), tmp_path / "save.toml", []
    async with voyage_at(stage, leg=2) as it:
        whole = save_of(it)
    for _ in range(ROUNDS // 3):
        world = copy.deepcopy(whole["world"])
        # Most of it is tunings and inner games, which the other tests spoil.
        spared = dice.sample(["tuning", "lesson", "island", "offers"], k=dice.choice([0, 3, 4]))
        kept = {key: world.pop(key) for key in spared if key in world}
        SAVE.write(path, whole | {"world": mutate(world, dice) | kept})
        played.append(await is_played(path, dice))
    assert False in played


@each_fixture("recording-*.toml")
async def test_a_recording_with_changed_values_and_a_fresh_seal_is_refused_or_plays(
    fixture, tmp_path
):
    dice, path, played = random.Random(f"{SEED} {fixture.stem}"), tmp_path / "recording.toml", []
    whole, format = contents_of(fixture, RECORDING)
    for _ in range(ROUNDS // 3):
        format.write(path, dice.choice([mutate, mutate_keyframe])(copy.deepcopy(whole), dice))
        played.append(await is_played(path, dice))
    assert False in played


async def test_garbled_bytes_are_refused_or_play(tmp_path):
    dice, path, played = random.Random(SEED), tmp_path / "file.toml", []
    stored = sorted([*FIXTURES.glob("save-*"), *FIXTURES.glob("recording-*")])
    for _ in range(2 * ROUNDS):
        path.write_bytes(garble(dice.choice(stored).read_bytes(), dice))
        played.append(await is_played(path, dice))
    assert False in played
