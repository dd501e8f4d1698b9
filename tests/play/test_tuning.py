import pytest
from attrs import evolve

from jurassic_potions.engine.orders import Order
from jurassic_potions.files import schema, toml
from jurassic_potions.files.problems import in_full
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import write_save
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.following import TuningFollower
from jurassic_potions.play.tuning.reading import read_tuning
from jurassic_potions.play.tuning.watching import TuningWatch
from tests.files.ways import SLOPPY_WAYS, WAYS, each_of
from tests.play.sittings import at_speed, begin, both_games, play, refusal, save_of, yours
from tests.tuned import layer_of, tuning_for


def tuning_in_file(game, path):
    return layers.tuning_for(game, read_tuning(path))


def turn_seconds(watch):
    return layers.tuning_for("lesson", watch.layer).turn_seconds


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


def test_a_file_changes_only_its_own_keys():
    expected = schema.unstructure(tuning_for("island"))
    expected["scout"]["speed"]["flat"] = 3.21
    assert (
        schema.unstructure(tuning_for("island", "[island.scout]\nspeed = { flat = 3.21 }"))
        == expected
    )


@each_of(WAYS | SLOPPY_WAYS)
def test_it_is_read_however_an_editor_saved_it(path, saved):
    path.write_bytes(saved("# Żwawiej\n[lesson]\nturn_seconds = 1.23\n"))
    assert tuning_in_file("lesson", path).turn_seconds == 1.23


def test_all_of_its_mistakes_are_listed_by_key():
    text = '[lesson]\nturn_seconds = -1\nsnape.pace = "0.5"\n[island.scout]\nsped = 1\n[Island]'
    said = refusal(layers.check, layer_of(text)).splitlines()
    assert {line.split(": ")[1] for line in said if line.startswith("mine.toml")} == {
        "lesson.turn_seconds",
        "lesson.snape.pace",
        "island.scout.sped",
        "Island",
    }


def test_the_watch_follows_edits_and_keeps_the_old_values_through_a_bad_one(path):
    watch = TuningWatch([path])
    assert (watch.layer.table, watch.look()) == ({}, False)

    path.write_text("lesson.turn_seconds = 1.23")
    assert (watch.look(), watch.look(), turn_seconds(watch)) == (True, False, 1.23)

    path.write_text("lesson.turn_seconds = 1,5")
    assert (watch.look(), turn_seconds(watch)) == (True, 1.23)
    assert "decimal comma" in ENGLISH.message(in_full(watch.problems[0]))

    path.write_text("lesson.snape.pace = 0.123")
    assert (watch.look(), watch.problems) == (True, ())
    assert turn_seconds(watch) == tuning_for("lesson").turn_seconds

    path.unlink()
    assert (watch.look(), watch.layer.table) == (True, {})


def test_a_file_that_is_bad_from_the_start_leaves_the_defaults(path):
    path.write_bytes(b"\0\0\0\0")
    watch = TuningWatch([path])
    assert (watch.layer.table, len(watch.problems)) == ({}, 1)


def test_an_edit_reaches_a_loaded_game_without_disturbing_its_other_values(path):
    path.write_text("lesson.turn_seconds = 1.23\nlesson.snape.pace = 0.123")
    world = begin("lesson", tuning_file=path).world
    path.unlink()
    follower = TuningFollower(watch := TuningWatch([path]), world)
    assert (
        follower.players_own(layers.NO_CHANGES) == world.tuning
    )  # the player's files name neither key
    path.write_text("lesson.snape.pace = 0.77")
    assert (watch.look(), follower.follow(), follower.follow()) == (True, True, False)
    assert follower.tuning == evolve(world.tuning, snape=evolve(world.tuning.snape, pace=0.77))


async def test_speeds_hold_at_once_and_capacities_prices_and_sizes_from_the_next_game(path):
    path.write_text(
        "[island]\ncatcher = { tank = 77, price = 7, speed.flat = 3.21 }\neasy.width = 35"
    )
    async with begin("island") as running:
        running.retune(tuning_in_file("island", path))
    assert running.world.tuning == tuning_for("island", "island.catcher.speed.flat = 3.21")
    assert begin("island", tuning_file=path).world.tuning == tuning_in_file("island", path)


async def test_tuning_that_changes_nothing_is_not_recorded():
    async with begin("island") as running:
        running.retune(tuning_for("island", "island.catcher.tank = 77"))
    assert running.history.changes == []


def test_a_tuning_file_is_laid_over_a_saves_own_values(path, tmp_path):
    path.write_text("lesson.turn_seconds = 1.23")
    write_save(save := tmp_path / "save.toml", save_of(begin("lesson", tuning_file=path)))
    path.write_text("lesson.snape.pace = 0.123")
    tuning = NamedGame(save, tunings=[path]).open().save.world.tuning
    assert (tuning.turn_seconds, tuning.snape.pace) == (1.23, 0.123)


async def test_one_who_stood_still_in_a_save_walks_as_soon_as_its_tuning_allows(path, tmp_path):
    path.write_text("lesson.snape.pace = 0")
    async with begin("lesson", tuning_file=path) as still:
        await play(still, 600)
    write_save(save := tmp_path / "save.toml", save_of(still))
    path.write_text("lesson.snape = { pace = 1, pause_seconds = 0.1 }")
    opened = NamedGame(save, tunings=[path]).open().save
    async with Playthrough(opened.world, opened.meta) as retuned:
        assert any((it.kind, it.unit) == ("step", "snape") for it in await play(retuned, 400))


@both_games
async def test_a_save_that_is_retuned_as_it_is_opened_can_be_rewound(game, path, tmp_path):
    async with begin(game) as first:
        first.give(Order(yours(first)[0].name, "wait", seconds=100))
        await play(first, 100)
    write_save(save := tmp_path / "save.toml", save_of(first))
    path.write_text(toml.dumps(layers.as_in_a_file(game, at_speed(first, 0.37))))
    opened = NamedGame(save, tunings=[path]).open().save
    async with Playthrough(opened.world, opened.meta) as retuned:
        await play(retuned, 5)
        before = schema.unstructure(retuned.world)
        await retuned.seek(100)
        await retuned.seek(105)
        assert schema.unstructure(retuned.world) == before
