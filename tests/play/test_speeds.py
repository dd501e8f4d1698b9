"""The table [speed], and tunings under which a level cannot be finished."""

import pytest

from jurassic_potions import BadFileError, load
from jurassic_potions.engine.orders import Order
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.packs.library import missions, warnings_for_built_in_levels
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.following import TuningFollower
from jurassic_potions.play.tuning.reading import read_tuning
from jurassic_potions.play.tuning.watching import TuningWatch
from tests.island.expedition import PINNED, STILL, island, tuned
from tests.play.sittings import both_games, play
from tests.tuned import layer_of, tuning_for


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


async def events_of(game, path, text, seconds, orders=()):
    path.write_text(text)
    save = NamedGame(game, 1, tunings=[path]).open().save
    async with Playthrough(save.world, save.meta) as playthrough:
        for order in orders:
            playthrough.give(order)
        return await play(playthrough, round(seconds * 60))


def ticks_of(events, unit, *kinds):
    return [it.tick for it in events if it.unit == unit and it.kind in kinds]


ALONE = """game = "lesson"
speed = 5
target = "tea"
map = '''
#############
#W  @      N#
#     !     #
#############
#W  &   %  N#
#############
#@#%# +     #
#####       #
#####       #
#############
'''
ingredients.water = { mark = "W", name = "Water", description = "Wet" }
ingredients.nettle = { mark = "N", name = "Nettle", description = "Green" }
potions.tea = { recipe = "water + nettle", description = "Tea" }
"""
CHORES = [*(Order("harry", "add", target=it) for it in "WN"), Order("harry", "cover")]


@pytest.mark.parametrize(
    ("group", "unit"),
    [("pair", "harry"), ("rivals", "malfoy"), ("snape", "snape"), ("students", "student-1")],
)
async def test_a_group_in_the_lesson_does_all_that_it_does_in_half_the_time(group, unit, path):
    (level := path.with_name("alone.toml")).write_text(ALONE)
    still = "lesson.cronies.attacks = false\n" + "lesson.snape.pace = 0\n" * (group == "pair")
    orders = CHORES if group == "pair" else ()
    usual = await events_of(level, path, still, 60, orders)
    quick = await events_of(level, path, f"{still}speed.{group} = 2", 30, orders)
    usual, quick = (ticks_of(it, unit, "step", "added", "covered")[:12] for it in (usual, quick))
    assert len(usual) == 12 or (group == "pair" and len(usual) > 8)
    assert [2 * it for it in quick] == pytest.approx(usual, rel=0.04, abs=4)


def test_a_group_on_the_island_scales_every_terrain_and_every_duration_and_nobody_else():
    usual = tuning_for("island", "island.brontosaur.speed.forest = 1")
    slow = tuning_for("island", "island.brontosaur.speed.forest = 1\nspeed.dinosaurs = 0.5")
    rex, was = slow.kinds["tyrannosaur"], usual.kinds["tyrannosaur"]
    assert (slow.kinds["brontosaur"].speed.forest, rex.speed.flat) == (0.5, was.speed.flat / 2)
    assert (rex.roar_seconds, rex.rest_seconds) == (2 * was.roar_seconds, 2 * was.rest_seconds)
    assert (rex.territory, slow.kinds["scout"]) == (was.territory, usual.kinds["scout"])
    assert slow.tyrannosaur == usual.tyrannosaur  # the finer keys keep their meaning


async def test_a_change_takes_effect_in_the_middle_of_a_long_job():
    async with island("AT.", STILL + "speed.machines = 0.1", charted=True) as trip:
        trip.order("clearer-1", "move", to=(1, 0))
        await trip.run(20)
        trip.game.retune(tuned(PINNED, STILL))
        await trip.run(30, until="cleared")
    assert trip.told("cleared")[0].tick == pytest.approx(22 * 60, abs=2)


async def test_and_in_the_middle_of_malfoys_reading(path):
    path.write_text("speed.rivals = 0.1")
    save = NamedGame("lesson", tunings=[path]).open().save
    async with Playthrough(save.world, save.meta) as playthrough:
        await play(playthrough, 600)
        playthrough.retune(tuning_for("lesson", "speed.rivals = 5"))
        assert ticks_of(await play(playthrough, 600), "malfoy", "added")


@both_games
def test_the_whole_games_speed_is_no_part_of_a_world(game, path):
    path.write_text("speed = 0.5")
    assert layers.shared_table("speed", read_tuning(path))["game"] == 0.5
    assert load(game, tuning=path).hash == load(game).hash


@pytest.mark.parametrize(
    ("changes", "speeds"),
    [
        (["x = { like = 'scout', speed = 4 }"], (4, 4, 2)),
        (["scout.speed = 4", "x.like = 'scout'"], (4, 4, 2)),
        (["x = { like = 'scout', speed = 4 }", "x.speed.road = 9"], (4, 9, 2)),
        (["x = { like = 'scout', speed.road = 9 }", "x.speed = 4"], (4, 4, 2)),
        (["x = { like = 'scout', speed = 0 }"], (0, 0, 0)),
        (["scout.speed = 0", "x = { like = 'scout', speed = 3 }"], (3, 3, 0)),
    ],
)
def test_one_number_is_a_kinds_speed_on_open_ground_and_the_rest_in_proportion(changes, speeds):
    speed = tuned(PINNED, *changes).x.speed
    assert (speed.flat, speed.road, speed.forest, speed.rock) == (*speeds, 0)


def test_and_can_be_edited_again_and_again_while_the_game_runs(path):
    path.write_text("island.x = { like = 'scout', speed.forest = 2 }")
    follower = TuningFollower(
        watch := TuningWatch([path]), NamedGame("island", tunings=[path]).open().save.world
    )
    for speed in ("3", "4.5", "{ flat = 7 }"):
        path.write_text(f"island.x = {{ like = 'scout', speed = {speed} }}")
        assert (watch.look(), follower.follow()) == (True, True)
        assert follower.tuning.x == tuning_for("island", path.read_text()).x


@pytest.mark.parametrize("level", ["lesson", "widows-kiss", "fire-and-frost"])
@pytest.mark.parametrize("slowed", ["speed.rivals = 0.25", "lesson.malfoy.pace = 0.5"])
async def test_a_warning_comes_just_when_malfoy_cannot_finish(level, slowed, path):
    quiet = "lesson.cronies.attacks = false\nlesson.students.pace = 0\n"
    events = await events_of(
        level, path, f"{quiet}lesson.malfoy.normal.reading_seconds = 1\n{slowed}", 300
    )
    warnings = NamedGame(level, tunings=[path]).open().warnings
    assert bool(warnings) != bool(ticks_of(events, "malfoy", "shown"))


def test_a_tuning_on_its_own_is_tried_on_the_built_in_lessons():
    def codes(text):
        return [
            it.message.args["problem"].code for it in warnings_for_built_in_levels(layer_of(text))
        ]

    assert codes("speed = { pair = 0.1, snape = 10 }") == [
        "too_slow.pair.late",
        "level.prize_too_slow",
        "level.prize_reacts",
    ]
    assert codes("lesson.malfoy.pace = 0") == ["too_slow.malfoy.still"]
    assert codes("speed.rivals = 2") == []


@pytest.mark.parametrize(
    "text",
    [
        "[island]\nscout.detectors = 0\nleader.detectors = 0\ncatcher.tank = 1",
        "[island]\nleader.abilities = []\nbuilder.abilities = []\nclearer.like = 'builder'",
        "".join(f"island.{it}.speed = 0\n" for it in tuning_for("island").kinds),
        "[island]\ncatcher.price = 1000000\neasy.budget = 0\nnormal.budget = 0",
    ],
    ids=range(4),
)
def test_no_legal_tuning_stops_a_mission_from_starting(text, path):
    path.write_text(text)
    for mission in missions("island"):
        party = load(mission.key, difficulty=mission.difficulty, tuning=path).view.party.values()
        assert all(it.fuel <= it.tank and it.detectors <= it.most_detectors for it in party)


def test_a_tuning_may_not_take_away_the_cast_of_the_missions():
    with pytest.raises(BadFileError, match="must stay a person"):
        tuning_for("island", "island.recommended = []\nisland.scout.like = 'brontosaur'")
