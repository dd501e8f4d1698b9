"""Pictures in saves and recordings, of this release and of 1.1."""

import base64
import copy
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from jurassic_potions import load
from jurassic_potions.files import toml
from jurassic_potions.files.pictures.bitmaps import decode
from jurassic_potions.files.pictures.references import bitmap_of
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.saved_games.game_saver import GameSaver
from jurassic_potions.play.saved_games.writer import SaveWriter
from jurassic_potions.play.storage import recordings
from jurassic_potions.play.storage.saves import SAVE, hash_of, read_save
from jurassic_potions.play.tuning.listing import values_in_force
from jurassic_potions.play.tuning.watching import TuningWatch
from tests.files.pictures.samples import DEEP, TEAL, encoded, noise, svg
from tests.play.sittings import as_recording, begin, play, save_of, watch_to_the_end

FIXTURES = Path(__file__).parents[1] / "fixtures"
ORANGE = (255, 165, 0, 255)


def colour_of(kind):
    bitmap = bitmap_of(kind.picture)
    return bitmap and decode(bitmap).getpixel((128, 128))


def as_save(contents):
    source = Source("save.toml", SAVE.wrap(contents))
    return read_save(source, toml.parse(source))


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "dodo.svg").write_text(svg())
    (tmp_path / "mine.toml").write_text("[island.dodo]\nlike = 'troodon'\npicture = 'dodo.svg'")
    return tmp_path / "mine.toml"


def with_bitmap(contents, png):
    text = base64.b64encode(png).decode() if isinstance(png, bytes) else png
    return contents | {"pictures": dict.fromkeys(contents["pictures"], text)}


def test_a_bitmap_is_stored_once_and_one_save_cannot_replace_anothers(mine):
    played = begin("round-up", tuning_file=mine)
    contents = save_of(played)
    (text,) = contents["pictures"].values()
    assert SAVE.wrap(contents).count(text) == 1
    forged = with_bitmap(contents, encoded(Image.new("RGBA", (256, 256), ORANGE)))
    worlds = [as_save(forged).world, as_save(contents).world, as_save(forged).world, played.world]
    assert [colour_of(world.tuning.dodo) for world in worlds] == [ORANGE, TEAL, ORANGE, TEAL]
    assert len(set(map(hash_of, worlds))) == 1


def with_packed_text():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("note", "x" * 500_000, zip=True)
    return encoded(Image.new("L", (9, 9)), pnginfo=notes)


BAD_BITMAPS = {
    "wide": encoded(Image.new("1", (257, 9))),
    "heavy": encoded(noise(0, 128)),
    "a JPEG": encoded(Image.new("L", (9, 9)), "jpeg"),
    "an SVG": svg().encode(),
    "cut": encoded(noise(0, 32))[:999],
    "packed text": with_packed_text(),
    "not base64": "ż",
    "not text": 7,
}


@pytest.mark.parametrize("png", BAD_BITMAPS.values(), ids=BAD_BITMAPS)
async def test_a_bad_bitmap_gives_way_with_a_warning_and_costs_nothing_else(mine, png):
    played = begin("round-up", tuning_file=mine)
    save = as_save(with_bitmap(save_of(played), png))
    assert [problem.key for problem in save.warnings] == ["world.tuning.dodo.picture"]
    assert (colour_of(save.world.tuning.dodo), save.meta.edited) == (None, False)
    assert hash_of(save.world) == hash_of(played.world)
    assert len(as_recording(with_bitmap(played.recording(), png)).warnings) == 1


async def test_a_picture_is_in_one_part_of_a_games_recording_and_outlasts_a_rewind(mine):
    writer = SaveWriter()
    async with begin("round-up", tuning_file=mine) as played:
        saver = GameSaver(writer, played, lambda write: write.result())
        for _ in range(3):
            await play(played, 5)
            saver.autosave()
    parts = saver.folder.parts_folder.glob("*.toml")
    assert sorted("[pictures]" in part.read_text("utf-8") for part in parts) == [False, False, True]
    writer.record_killed_games().result()
    async with Playthrough.of_recording(open_file(saver.folder.recording_path)) as watched:
        for tick in (15, 0):
            await watched.seek(tick)
            assert colour_of(watched.world.tuning.dodo) == TEAL


def test_a_save_of_1_1_keeps_its_good_picture_and_loses_its_bad_one(tmp_path):
    save = open_file(FIXTURES / "save-2-pictures.toml")
    assert [problem.key for problem in save.warnings] == ["world.tuning.spy.picture"]
    load(FIXTURES / "save-2-pictures.toml").save(tmp_path / "new.toml")
    assert "<svg" not in (tmp_path / "new.toml").read_text()
    for world in save.world, open_file(tmp_path / "new.toml").world:
        assert (colour_of(world.tuning.dodo), colour_of(world.tuning.spy)) == (TEAL, None)
        assert bitmap_of(world.level.tuning["island"]["dodo"]["picture"])
    assert not save.meta.edited


def test_a_voyage_of_1_1_has_its_pictures_taken_out_of_its_inner_game_too():
    table = toml.parse(read_source(FIXTURES / "save-2-voyage.toml"))
    world, looks = table["world"], {"scout": {"picture": svg()}, "catcher": {"picture": DEEP}}
    world["level"]["tuning"] = {"island": copy.deepcopy(looks)}
    for holder, key in (world["tuning"], "island"), (world["island"], "tuning"):
        holder[key] = toml.overlay(holder[key], looks)
    voyage = read_save(Source("save.toml", ""), table).world
    for tuning in voyage.tuning.island, voyage.island.tuning:
        assert (colour_of(tuning.scout), colour_of(tuning.catcher)) == (TEAL, None)
    assert "<svg" not in str(voyage.level.tuning)


async def test_a_recording_of_1_1_shows_each_picture_in_its_time_and_so_does_its_copy():
    recording = open_file(FIXTURES / "recording-2-pictures.toml")
    assert [problem.key for problem in recording.warnings] == ["world.tuning.spy.picture"]
    for _ in range(2):
        async with Playthrough.of_recording(recording) as watched:
            assert colour_of(watched.world.tuning.dodo) == TEAL
            await watched.seek(61)
            assert colour_of(watched.world.tuning.dodo) == ORANGE
            await watch_to_the_end(watched)
        assert (watched.tick, watched.strayed_at) == (660, None)
        recording = as_recording(watched.recording())
        assert not any("<svg" in str(frame.state(None)) for frame in recording.history.keyframes)


def test_endless_copies_of_old_pictures_cost_a_recording_only_its_inner_keyframes(monkeypatch):
    monkeypatch.setattr(recordings, "_MOST_SVG_CHARACTERS", 10)
    history = open_file(FIXTURES / "recording-2-pictures.toml").history
    assert [frame.tick for frame in history.keyframes] == [0, 660]


def test_a_picture_is_shown_to_its_author_by_its_name(mine):
    watch = TuningWatch([mine])
    assert {change.key: change.value for change in watch.changes}[
        "island.dodo.picture"
    ] == "dodo.svg"
    assert 'picture = "dodo.svg"  # yours' in values_in_force(watch.layer)
