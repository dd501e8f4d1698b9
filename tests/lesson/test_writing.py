"""Any level is written as TOML that reads back equal, and plays the same."""

import pytest
from attrs import evolve
from PIL import Image

from jurassic_potions.bots.lesson import play
from jurassic_potions.files.pictures.bitmaps import decode
from jurassic_potions.files.places import DATA
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.generators import full_class, ships_class
from jurassic_potions.lesson.levels.writing import write_level
from jurassic_potions.lesson.world.level import Look
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import open_file
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import Goal
from tests.lesson.classroom import RECIPES, built_in, lesson, room, tuned
from tests.lesson.reading.levels import CLASSIC, errors, from_smalltalk, from_toml, program

FILES = {
    path.stem: path
    for path in sorted([*built_in_levels().values(), *DATA.glob("tutorials/*-level.toml")])
    if path.suffix == ".st" or 'game = "lesson"' in path.read_text("utf-8")
}
MAKERS = {
    "class": full_class.generate,
    "hold": lambda seed: ships_class.generate(seed, ("sleep", "lure", "swift"), 90.5),
}


def level_called(name):
    if name in MAKERS:
        return MAKERS[name](1)
    return open_file(FILES[name]).level


def orders_that_play_follows(level):
    chemistry, analysis = level.chemistry, RecipeAnalysis(level.chemistry)
    lasting = [formula for formula in chemistry.substances if not chemistry[formula].goes_off]
    lookalikes = {formula: analysis.lookalikes(formula) for formula in lasting}
    return list(chemistry.ingredients), list(level.prizes), lookalikes


def read_back(level):
    text = write_level(level)
    copy = from_toml(text)[0]
    assert copy == level
    return copy


def test_every_shipped_lesson_is_tried():
    assert {"lesson", "greenhouse", "mirage", "lesson-level", "class-level"} <= set(FILES)


@pytest.mark.parametrize("name", [*FILES, *MAKERS])
async def test_a_level_comes_back_whole_and_plays_the_same(name):
    level, games = level_called(name), []
    copy = read_back(level)
    assert orders_that_play_follows(copy) == orders_that_play_follows(level)
    for played in (level, copy):
        async with lesson(played, tuned(), difficulty="hard") as game:
            await game.run(15, bot=play)
            games.append(game.events)
    assert games[0] == games[1] != []


@pytest.mark.parametrize("shape", RECIPES)
def test_every_shape_of_recipe_comes_back(shape):
    read_back(room("#ABCDEF#", "#      #", chemistry=RECIPES[shape]))


def test_the_notes_and_the_look_come_back():
    tuning = {"speed": {"pair": 2}, "lesson": {"malfoy": {"hard": {"wariness": 1}}, "pair": {}}}
    notes = {"description": 'Żółć, "quoted" \\ #1', "par_seconds": 90.5, "tuning": tuning}
    read_back(evolve(built_in("lesson"), look=Look.CRYPT, **notes))


def test_whole_numbers_are_written_without_a_point():
    goal = Goal(text="Wait.", when=When(seconds=30.0))
    text = write_level(evolve(level_called("class"), par_seconds=90.0, seconds=200.0, goal=(goal,)))
    assert "par_seconds = 90\n" in text
    assert "seconds = 200 " in text
    assert "when = { seconds = 30 }" in text


def test_a_picture_in_the_tuning_survives_without_its_file(tmp_path):
    Image.new("RGB", (30, 30), "teal").save(tmp_path / "scout.png")
    path = tmp_path / "mine.toml"
    path.write_text(f"{CLASSIC}\n[tuning.island]\nscout.picture = 'scout.png'", "utf-8")
    path.write_text(write_level(open_file(path).level), "utf-8")
    (tmp_path / "scout.png").unlink()
    drawn = decode(open_file(path).level.tuning["island"]["scout"]["picture"].bitmap)
    assert drawn.resize((30, 30)).getpixel((15, 15)) == (0, 128, 128, 255)


def test_a_lookalike_that_follows_its_prize_stays_after_it():
    sham = '[potions.sham]\nrecipe = "sunbeam + plums"\ndescription = "Orange lava"\n'
    text = FILES["the-fork"].read_text("utf-8").partition("[[goal]]")[0] + sham
    level = from_toml(text)[0]
    assert orders_that_play_follows(read_back(level)) == orders_that_play_follows(level)


@pytest.mark.parametrize("words", ["x" * 200, "Żółć", "after", "Raw ash"])
def test_any_description_gives_a_key(words):
    read_back(from_smalltalk(program(f"(a + b) description: '{words}'; wins."))[0])


def test_bare_floor_at_the_edge_of_a_map_comes_back():
    rows = ("        ", " #ABCD# ", "  @@ !  ", "  &%%   ")
    assert read_back(from_smalltalk(program(rows=rows))[0]).rows == rows


@pytest.mark.parametrize(
    ("rows", "complaint"), [("[]", "empty"), ("[1]", "text"), ('["##", "#?"]', "?")]
)
def test_a_bad_list_of_rows_is_refused(rows, complaint):
    before, _, after = CLASSIC.split("'''")
    first, *_ = errors(before + rows + after, from_toml)
    assert "map" in first
    assert complaint in first
