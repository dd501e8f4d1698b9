"""A new key or field must cost a line, and make no old recording stray."""

from pathlib import Path

import pytest
from attrs import define, evolve

from jurassic_potions import load
from jurassic_potions.files import toml
from jurassic_potions.files.text import read_source
from jurassic_potions.island.world.state import Island
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage import history, migrations
from jurassic_potions.play.storage.recordings import RECORDING
from jurassic_potions.play.storage.saves import SAVE, hash_of
from jurassic_potions.play.tuning import layers
from tests.play.sittings import as_recording, both_games, play, played_by_the_bot, watch_to_the_end
from tests.tuned import use_rules

FIXTURES = Path(__file__).parents[1] / "fixtures"


def stored(name):
    return toml.parse(read_source(FIXTURES / f"{name}.toml"))


@both_games
def test_an_old_save_owes_nothing_to_todays_defaults(game, monkeypatch):
    usual = load(FIXTURES / f"save-1-{game}.toml").hash
    monkeypatch.setattr("jurassic_potions.files.tuning._parsed", lambda source: {})
    assert load(FIXTURES / f"save-1-{game}.toml").hash == usual


@both_games
def test_a_step_leaves_the_stored_table_alone_and_does_nothing_to_a_current_one(game):
    old = stored(f"save-1-{game}")["world"]
    new = migrations.migrate_world(game, old, 1)
    assert new != old == stored(f"save-1-{game}")["world"]
    assert migrations.migrate_world(game, old, SAVE.version) == old
    assert max(step.version for step in migrations.STEPS) <= SAVE.version


def test_a_step_can_reach_each_entry_of_a_list(monkeypatch):
    step = migrations.Step(2, "island", "party.*", migrations.fill(morale=1))
    monkeypatch.setattr(migrations, "STEPS", [step])
    world = {"party": [{"morale": 5}, {}, "damaged"]}
    assert migrations.migrate_world("island", world, 1)["party"][:2] == [
        {"morale": 5},
        {"morale": 1},
    ]


@both_games
async def test_a_change_of_tuning_in_an_old_recording_is_migrated_too(game):
    table = stored(f"recording-1-{game}")
    contents = RECORDING.unwrap(read_source(FIXTURES / "settings-1.toml"), table)
    tuning = stored(f"save-1-{game}")["world"]["tuning"]
    contents["changes"][0] = {"tick": contents["changes"][0]["tick"], "tuning": tuning}
    async with Playthrough.of_recording(as_recording(contents)) as watched:
        await watched.seek(watched.history.changes[0].tick + 1)
    assert watched.world.tuning == load(FIXTURES / f"save-1-{game}.toml").view.tuning
    assert watched.errors_swallowed == 0


@define(kw_only=True, eq=False)
class LaterIsland(Island):
    sunrises: int = 0
    last_sunrise: int | None = None


async def test_a_new_field_that_changes_in_play_makes_no_old_recording_stray(monkeypatch):
    rules = GAMES["island"].rules

    def run_timers(world):
        world.sunrises, world.last_sunrise = world.sunrises + 1, world.tick
        rules.run_timers(world)

    old = as_recording((await played_by_the_bot("island", 1300)).recording())
    monkeypatch.setattr(history, "SAVE", evolve(SAVE, version=SAVE.version + 1))
    use_rules(monkeypatch, "island", evolve(rules, world_type=LaterIsland, run_timers=run_timers))
    async with Playthrough.of_recording(old) as it:
        await watch_to_the_end(it)
    assert (it.strayed_at, it.world.sunrises) == (None, 1300)


async def test_other_rules_still_make_an_old_recording_stray(monkeypatch):
    old, rules = (await played_by_the_bot("lesson", 700)).recording(), GAMES["lesson"].rules
    use_rules(monkeypatch, "lesson", evolve(rules, behave=lambda *it: rules.behave(*it) + 1))
    async with Playthrough.of_recording(as_recording(old)) as it:
        await watch_to_the_end(it)
    assert it.strayed_at is not None


@both_games
async def test_an_old_recording_can_be_taken_over_and_recorded_anew(game):
    async with Playthrough.of_recording(open_file(FIXTURES / f"recording-1-{game}.toml")) as taken:
        await taken.seek(700)
        await play(taken, 600)
    recording = as_recording(taken.recording())
    assert {it.version for it in recording.history.keyframes} == {1, SAVE.version}
    async with Playthrough.of_recording(recording) as watched:
        await watch_to_the_end(watched)
    assert (watched.errors_swallowed, hash_of(watched.world)) == (0, hash_of(taken.world))


@pytest.mark.parametrize(
    ("name", "is_wild"), [("1-island", False), ("2-island", False), ("2-wild", True)]
)
def test_an_old_island_has_a_survey_and_a_score_if_its_shape_is_wild(name, is_wild):
    level = open_file(FIXTURES / f"save-{name}.toml").world.level
    assert (level.survey, level.score) == (is_wild, is_wild)


def test_the_islands_of_an_old_voyage_have_a_survey_and_a_score():
    voyage = open_file(FIXTURES / "save-2-voyage.toml").world
    levels = [voyage.island.level, *(offer.level for offer in voyage.offers)]
    assert [(level.survey, level.score) for level in levels] == [(True, True)] * 3


def test_plural_herd_keys_work_in_any_layer_of_the_tuning_and_the_last_layer_wins():
    level = {"dragon": {"like": "tyrannosaur"}, "hard": {"dragons": 2, "brontosaurs": 9}}
    player = {"hard": {"herd": {"brontosaur": 1}, "tyrannosaurs": 0}}
    both = [layers.TuningLayer({"island": table}) for table in (level, player)]
    herd = layers.tuning_for("island", *both).hard.herd
    assert herd == {"brontosaur": 1, "tyrannosaur": 0, "dragon": 2}
    assert level["hard"] == {"dragons": 2, "brontosaurs": 9}
