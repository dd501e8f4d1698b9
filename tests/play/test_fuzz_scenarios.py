"""However goals, triggers, gear, a preset or a pack is spoilt, it is refused in words or plays."""

import random

import pytest

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import content
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.island.setup import begin
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.packs.archives import as_zip
from jurassic_potions.play.packs.reading import open_pack
from jurassic_potions.play.storage.saves import Meta, Save
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.reading import read_tuning
from jurassic_potions.voyage.gear.retuning import geared
from jurassic_potions.voyage.gear.triggers import with_triggers
from tests.island.scenarios import text_of
from tests.play.spoiling import ROUNDS, SEED, assert_in_words, garble, play_on, spoilt

ISLAND = text_of("BLS.C... ..T....O", "")
GOALS = """
[[goal]]
id = "wait"
text = { en = "Wait", pl = "Czekaj" }
when = { seconds = 1 }

[[goal]]
text = "Keep two away"
when = { after = "wait", unit = "yours", at = [5, 1], within = 1, count = 2, never = true }
optional = true

[[goal]]
text = "See them come"
when = { event = "spawned", count = 3 }
"""
ON_THE_ISLAND = """
[[trigger]]
id = "first"
when = { after = "wait", seconds = 0.5 }
tuning.island.scout.sight = 2
terrain = { at = [6, 0], within = 1, to = "T" }
spawn = [{ kind = "scout", at = [3, 0] }, { kind = "tyrannosaur", at = [7, 0] }]
reveal = [[7, 1]]
mark = "dinosaur"
mark_at_most = 1

[[trigger]]
when = { after = "first" }
give = { potions = ["sleep"], at = [2, 0] }
burst = { potions = ["sleep"], at = [7, 0] }
twist = { kind = "flood", cells = [[5, 1]] }
say = "Look out"
speaker = "scout"
lose = false
"""
IN_THE_LESSON = """
[[trigger]]
when = { after = "wait", event = "step", unit = "snape" }
tuning.speed.rivals = 2
terrain = { cells = [[10, 2], [6, 3]], to = "~" }
spawn = { kind = "slytherin", at = [7, 2] }
say = "Silence"
speaker = "snape"
"""
GEAR = """
[voyage.gear.hooks]
name = { en = "Hooks", pl = "Haki" }
works_with = ["boilers"]
each_island = { detectors = 2, potions = ["sleep"] }
change = [
    { on = ["catching"], unless = ["scout"], at_least.rock = 0.8, times.pace = 2 },
    { on = ["island.rules"], plus.time = 1, set.fog = false },
    { on = ["island.potions"], at_most.seconds = 9 },
    { on = ["person"], loses = ["detectors"] },
]
trigger = [{ when.seconds = 1, repeats = 2, spawn = ["scout"], reveal = 3, burst = ["sleep"] }]
"""
PRESET = """
name = { en = "Mine", pl = "Mój" }
description = "Slower, and with no fog."
preset = "gentle"
speed = { game = 0.5, dinosaurs = 2 }
rules = { time = 2, fog = false }
"""
MANIFEST = """
name = { en = "Two days", pl = "Dwa dni" }
author = "Ola"
missions = ["one.toml", { level = "one.toml", difficulty = "easy", seed = 7, idea = "Again" }]
tuning.island.scout.sight = 3
"""


def as_a_level(path):
    return NamedGame(path).open().save


def as_a_preset(path):
    return NamedGame(path.with_name("one.toml"), tunings=[path]).open().save


def as_gear(path):
    """Land on a small island with all of a file's gear, as a voyage would."""
    tuning = layers.tuning_for("voyage", layers.check(read_tuning(path)))
    gear, level = list(tuning.gear.values()), open_file(path.with_name("one.toml")).level
    island = geared(tuning, gear).island
    return Save(begin(with_triggers(level, island, gear), island, 0, Difficulty.EASY, None), Meta())


def as_a_pack(path):
    return NamedGame(path.parent, mission=1).open().save


@pytest.mark.parametrize(
    ("name", "head", "text", "open_game"),
    [
        ("island.toml", ISLAND, GOALS + ON_THE_ISLAND, as_a_level),
        ("lesson.toml", content.read("levels/lesson.toml").text, GOALS + IN_THE_LESSON, as_a_level),
        ("gear.toml", "", GEAR, as_gear),
        ("preset.toml", "", PRESET, as_a_preset),
        ("pack.toml", "", MANIFEST, as_a_pack),
    ],
    ids=["island", "lesson", "gear", "preset", "pack"],
)
async def test_it_is_refused_or_plays(name, head, text, open_game, tmp_path):
    dice, path, played = random.Random(f"{SEED} {name}"), tmp_path / name, []
    (tmp_path / "one.toml").write_text(ISLAND)
    for raw in spoilt(text, dice, ROUNDS // 2):
        path.write_bytes(head.encode() + raw)
        try:
            save = open_game(path)
        except BadFileError as error:
            assert_in_words(error.problems, tmp_path)
            played.append(False)
        else:
            await play_on(save, dice)
            played.append(True)
    assert played[0]
    assert False in played


def test_a_garbled_zip_is_refused_or_read(tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (folder / "pack.toml").write_text(MANIFEST, "utf-8")
    (folder / "one.toml").write_text(ISLAND)
    dice, whole, path, refusals = random.Random(SEED), as_zip(folder), tmp_path / "pack.zip", []
    for _ in range(ROUNDS):
        path.write_bytes(garble(whole, dice))
        try:
            open_pack(path)
        except BadFileError as error:
            refusals += error.problems
    assert_in_words(refusals, path)
