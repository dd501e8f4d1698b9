"""Any island level, and any voyage's charter, comes back whole from its writer."""

from pathlib import Path

import pytest
from attrs import evolve
from PIL import Image

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import content, toml
from jurassic_potions.files.pictures.bitmaps import decode
from jurassic_potions.files.text import read_source
from jurassic_potions.island.generators import wild
from jurassic_potions.island.levels.writing import write_level
from jurassic_potions.island.world.level import Shape
from jurassic_potions.play.opening import open_file
from jurassic_potions.voyage.charters import write_charter
from tests.island.expedition import tuned

DATA = Path(content.find("tuning.toml")).parent
SHIPPED = [
    path
    for path in sorted([*DATA.glob("levels/*.toml"), *DATA.glob("tutorials/*-level.toml")])
    if toml.parse(read_source(path))["game"] == "island"
]
BARE = """
game = "island"
map = "B......w.."
unit = [{ kind = "brontosaur", at = [5, 0] }]
"""
EVERYTHING = r"""
game = "island"
name = "Żuraw's \"isle\" \\ \u007f"
description = "Bridge it."
par_seconds = 90.5
time_limit_seconds = 300
shape = "marsh"
survey = false
detectors = [[4, 0]]
potions = ["sleep", "fizz", "sleep"]
map = "B......w..\n.......w.."
twist = { kind = "flood", at_seconds = 30, cells = [[6, 0], [6, 1]] }
unit = [
    { kind = "leader", at = [1, 0], detectors = 2 },
    { kind = "builder", at = [1, 1], fuel = 0, material = 3 },
    { kind = "żmij", at = [9, 1], hidden = true },
]
[tuning]
speed = 2
island.catcher.tank = 50
island."żmij" = { like = "tyrannosaur", speed = 3, colour = "teal" }
island.potions.fizz = { seconds = 5, radius = 1, speed = 2 }
"""


@pytest.fixture
def read(tmp_path):
    def level_in(text):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return open_file(tmp_path / "mine.toml").level

    return level_in


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_level_comes_back_whole(read, path):
    level = open_file(path).level
    assert read(write_level(level)) == level


@pytest.mark.parametrize("shape", Shape)
def test_a_generated_level_comes_back_whole(read, shape):
    level = wild.generate(2, Difficulty.EASY, tuned(), shape)
    text = write_level(level)
    assert read(text) == evolve(level, name="mine")
    assert max(map(len, text.splitlines())) <= 100


def test_a_level_with_every_key_comes_back_whole(read):
    level = read(EVERYTHING)
    assert read(write_level(level)) == level


@pytest.mark.parametrize(
    ("keys", "survey", "score"),
    [
        ("", False, False),
        ("shape = 'marsh'", True, True),
        ("shape = 'marsh'\nscore = false", True, False),
        ("survey = true", True, False),
        ("score = true", False, True),
    ],
)
def test_a_wild_shape_turns_the_survey_and_the_score_on_unless_the_file_says(
    read, keys, survey, score
):
    level = read(keys + BARE)
    assert (level.survey, level.score) == (survey, score)
    text = write_level(level)
    assert read(text) == level
    assert ("survey" in text, "score" in text) == ("survey" in keys, "score" in keys)


def test_a_picture_survives_without_its_file(read, tmp_path):
    image = Image.new("RGBA", (60, 30), "teal")
    image.paste((255, 0, 0, 255), (0, 0, 30, 30))
    image.paste((0, 0, 0, 0), (50, 0, 60, 10))
    image.save(tmp_path / "scout.png")
    text = write_level(read(BARE + "tuning.island.scout.picture = 'scout.png'"))
    (tmp_path / "scout.png").unlink()
    drawn = decode(read(text).tuning["island"]["scout"]["picture"].bitmap).resize((60, 30))
    assert [drawn.getpixel(at) for at in ((10, 15), (45, 20))] == [
        (255, 0, 0, 255),
        (0, 128, 128, 255),
    ]
    assert drawn.getpixel((56, 4))[3] == 0


@pytest.mark.parametrize(
    "more",
    ["", "name = 'Far'\ndescription = 'And wide.'\npar_seconds = 900\ntuning.voyage.bottles = 1"],
)
def test_a_charter_comes_back_whole(read, more):
    charter = read(f"game = 'voyage'\n{more}")
    assert read(write_charter(charter)) == charter
