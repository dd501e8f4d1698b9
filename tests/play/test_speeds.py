"""The table [speed], first guesses at a tuning file, and the file that the game writes."""

import re
from pathlib import Path

import pytest

from jurassic_potions import BadFileError, load
from jurassic_potions.engine.orders import Order
from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.files.tuning import defaults
from jurassic_potions.play.campaign import missions
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.opening import Setup, doubts_in_built_in_levels, open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.tuning import layers, listing, players_file
from jurassic_potions.play.tuning.watching import TuningFollower, TuningWatch
from tests.island.expedition import PINNED, STILL, island, tuned
from tests.play.sittings import both_games, play, refusal
from tests.tuned import layer_of, tuning_for


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


async def events_of(game, path, text, seconds, orders=()):
    path.write_text(text)
    save = Setup(game, 1, tuning_file=path).open().save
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
    save = Setup("lesson", tuning_file=path).open().save
    async with Playthrough(save.world, save.meta) as playthrough:
        await play(playthrough, 600)
        playthrough.retune(tuning_for("lesson", "speed.rivals = 5"))
        assert ticks_of(await play(playthrough, 600), "malfoy", "added")


@both_games
def test_the_whole_games_speed_is_no_part_of_a_world(game, path):
    path.write_text("speed = 0.5")
    assert layers.speeds_for(layers.read_layer(path))["game"] == 0.5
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
        watch := TuningWatch(path), Setup("island", tuning_file=path).open().save.world
    )
    for speed in ("3", "4.5", "{ flat = 7 }"):
        path.write_text(f"island.x = {{ like = 'scout', speed = {speed} }}")
        assert (watch.look(), follower.follow()) == (True, True)
        assert follower.tuning.x == tuning_for("island", path.read_text()).x


@pytest.mark.parametrize(
    ("guess", "mend"),
    [
        ("game_speed = 0.5", "a line such as game = 0.5 under [speed]"),
        ("[game]\nspeed = 0.5", "such as game ="),
        ("[lesson]\nspeed = 0.5", "such as game ="),
        ("[lesson.speed]\npair = 2", "such as pair ="),
        ("[lesson.snape]\nspeed = 2", "are pace, longest_run, pause_seconds). To change a speed"),
        ("[lesson.snape]\npace = 30", "such as snape ="),
        ("[lesson.harry]\npace = 2", "such as pair ="),
        ("[lesson]\nmalfoy = 0.5", "for example, malfoy = { pace = 1.0 }. To change a speed"),
        ("[lesson.malfoy]\nreading_seconds = 5", "It belongs in [lesson.malfoy.normal]"),
        ("[island.dinosaurs]\nspeed = 0.5", "such as dinosaurs ="),
        ("[island]\nscout = 3", "must be a table, not 3; for example, scout = {"),
        ("[island.scout]\nspeed = 'fast'", "for example, speed = { flat"),
        ("[speed]\ndinosaur = 0.5", "did you mean dinosaurs?"),
        ("[speed]\ngame = 50", "speed.game: must be from 0.1 to 10"),
        ("turn_seconds = 5", "It belongs in [lesson]"),
        ("[speed]\n[lesson]\n[speed]", "in the file already"),
    ],
)
def test_a_first_guess_is_shown_the_way(guess, mend, path):
    path.write_text(guess)
    said = refusal(open_file, path)
    assert (mend in said, "did you mean snape" in said, said.count("\n")) == (True, False, 0)


@pytest.mark.parametrize("level", ["lesson", "widows-kiss", "fire-and-frost"])
@pytest.mark.parametrize("slowed", ["speed.rivals = 0.25", "lesson.malfoy.pace = 0.5"])
async def test_a_warning_comes_just_when_malfoy_cannot_finish(level, slowed, path):
    quiet = "lesson.cronies.attacks = false\nlesson.students.pace = 0\n"
    events = await events_of(
        level, path, f"{quiet}lesson.malfoy.normal.reading_seconds = 1\n{slowed}", 300
    )
    warnings = Setup(level, tuning_file=path).open().warnings
    assert bool(warnings) != bool(ticks_of(events, "malfoy", "shown"))


def test_a_tuning_on_its_own_is_tried_on_the_built_in_lessons():
    def codes(text):
        return [it.message.args["problem"].code for it in doubts_in_built_in_levels(layer_of(text))]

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
        party = load(mission.level, difficulty=mission.difficulty, tuning=path).view.party.values()
        assert all(it.fuel <= it.tank and it.detectors <= it.most_detectors for it in party)


def test_a_tuning_may_not_take_away_the_cast_of_the_missions():
    with pytest.raises(BadFileError, match="must stay a person"):
        tuning_for("island", "island.recommended = []\nisland.scout.like = 'brontosaur'")


def test_the_file_made_for_a_player_changes_nothing_and_has_every_key_with_a_note(path):
    players_file.make_sure_of(path)
    assert toml.flattened(open_file(path).table) == {}
    text = path.read_text("utf-8")
    switched_on = re.sub(r"(?m)^# (\w+ = [\[{\d\"tf]|    [\"{]|\]$)", r"\1", text)
    assert toml.parse(Source("", switched_on)) == defaults()
    assert text.index("[speed]") == text.index("\n[") + 1
    noted_above = ["recommended", "legs", "legs", "legs"]
    assert re.findall(r"(?m)^# (\w+) = [^#\n]*$", text) == noted_above


LAYOUTS = [
    "",
    "# only a comment",
    "speed = 0.5  # mine",
    "speed = { snape = 3 }  # mine\n[lesson]\nvariety = 0",
    "speed = {\n  snape = 3,  # mine\n}",
    "speed = {}",
    "speed.snape = 3  # mine\nlesson.variety = 0\nspeed.pair = 2",
    "'speed'.\"people\" = 3\n[island]\nscout.sight = 5\ncatcher.tank = 99",
    "[island]\nscout.sight = 5  # mine\ncatcher.tank = 99",
    '[island]\n# people = 1\nscout.name = "\\e"\n[ speed ]  # mine\n[lesson]\nvariety = 0',
    "[speed]\npeople = 2  # mine\n# people = 1\n",
    players_file.template(),
]


@pytest.mark.parametrize("text", LAYOUTS, ids=range(len(LAYOUTS)))
def test_a_speed_can_be_turned_however_the_file_is_laid_out(text, path):
    path.write_text(text, "utf-8")
    expected = layers.read_layer(path).table
    for key, value in [("people", 1.5), ("game", 2), ("people", 0.25)]:
        players_file.set_speed(path, key, value)
        expected = toml.overlay(expected, {"speed": {key: value}})
        assert layers.check(layers.read_layer(path)).table == expected
    assert path.read_text("utf-8").count("# mine") == text.count("# mine")


def test_a_speed_is_turned_on_its_own_line_of_a_new_file(path):
    players_file.set_speed(path, "snape", 3)
    expected = players_file.template().replace("# snape = 1 ", "snape = 3 ")
    assert path.read_text("utf-8") == expected


def test_an_edit_is_told_key_by_key_with_what_must_wait_for_the_next_game(path):
    path.write_text("speed.pair = 2")
    watch = TuningWatch(path)
    path.write_text("[island]\nscout.speed = 3\ncatcher.tank = 9\nhard.herd.brontosaur = 1")
    watch.look()
    assert [(it.key, it.value, it.from_next_game) for it in watch.changes] == [
        ("island.scout.speed", 3, False),
        ("island.catcher.tank", 9, True),
        ("island.hard.herd.brontosaur", 1, True),
        ("speed.pair", None, False),
    ]


def test_the_values_in_force_are_themselves_a_tuning_file_that_means_the_same():
    mine = layer_of("speed.snape = 4\nisland.'żółw' = { like = 'scout', speed = 3, name = 'a\"b' }")
    listed = listing.values_in_force(mine)
    assert "snape = 4  # yours" in listed
    for game in GAMES:
        assert tuning_for(game, listed) == layers.tuning_for(game, mine)


@pytest.mark.parametrize("addition", ["", "# mine\n"])
def test_the_stub_that_release_1_0_made_is_replaced_unless_it_was_written_in(addition, path):
    stub = (Path(__file__).parents[1] / "fixtures" / "tuning-stub-1.toml").read_text("utf-8")
    path.write_text(stub + addition, "utf-8")
    players_file.make_sure_of(path)
    assert path.read_text("utf-8") == (stub + addition if addition else players_file.template())
