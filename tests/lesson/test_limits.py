"""How large a class may be, whether it is written or generated."""

import re
import shutil
from itertools import permutations
from string import ascii_uppercase

import pytest

from jurassic_potions.files import content, schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.generators import drafting, full_class
from jurassic_potions.lesson.generators.rooms import DUNGEONS
from jurassic_potions.lesson.levels.writing import write_level
from jurassic_potions.lesson.world.level import LessonLevel
from tests.lesson.reading.levels import errors, from_toml

MARKS = ascii_uppercase[:11]


def written(prizes, listed=1):
    jars = [f'{it} = {{ mark = "{it}", name = "{it}", description = "{it}" }}' for it in MARKS]
    potions = [
        f'{a}{b} = {{ recipe = "{a} + {b}", description = "{a}{b}", points = 1 }}'
        for a, b in permutations(MARKS, 2)
    ]
    heading = ['game = "lesson"', "speed = 6", f"blackboard = {['AB'] * listed}"]
    room = ["map = '''", MARKS, "@@  !   &%%", "'''"]
    return "\n".join([*heading, *room, "[ingredients]", *jars, "[potions]", *potions[:prizes]])


def test_a_class_may_reach_its_limits():
    level, _ = from_toml(written(100, 1000))
    assert (len(level.prizes), len(level.blackboard)) == (100, 1000)


@pytest.mark.parametrize(
    ("sizes", "error"),
    [
        ((101, 1), "potions: more potions have points than the limit of 100"),
        ((1, 1001), "blackboard: this list is longer than the limit of 1000"),
    ],
)
def test_a_class_past_its_limits_is_refused(sizes, error):
    assert errors(written(*sizes), from_toml) == [f"level.toml: {error}"]


def test_a_saved_class_has_the_same_limits():
    table = schema.unstructure(from_toml(written(100))[0])
    more = {"prizes": table["prizes"] | {"A": table["prizes"]["(A+B)"]}}
    for changes, limit in ((more, 100), ({"blackboard": ["(A+B)"] * 1001}, 1000)):
        with pytest.raises(BadFileError, match=f"limit of {limit}$"):
            schema.structure(table | changes, LessonLevel, Source("save.toml", ""))


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Gives a key of one of the generator's files a new value, in every table that has it."""
    folder = shutil.copytree(content.find("classes"), tmp_path / "classes")
    monkeypatch.setattr(content, "find", lambda name: tmp_path / name)

    def edit(file, key, value):
        path = folder / f"{file}.toml"
        text, found = re.subn(f"(?m)^{key} = .*", f"{key} = {value}", path.read_text("utf-8"))
        assert found
        path.write_text(text, "utf-8")
        content.load.cache_clear()

    yield edit
    content.load.cache_clear()


@pytest.mark.parametrize(
    ("file", "key", "value", "error"),
    [
        ("recipes", "ingredients", [6, 10], r"tree.ingredients\[2\]: must be from 3 to 9"),
        ("recipes", "stems", 0, "tree.stems: must be from 1 to 4"),
        ("recipes", "splashes", [], "traps.splashes: this list needs at least one number"),
        ("rooms", "widths", [9], r"families.benches.widths\[1\]: must be from 17 to 41"),
        ("rooms", "students", [500], r"families.benches.students\[1\]: must be from 0 to 20"),
    ],
)
def test_a_number_past_the_generators_limits_is_named(edit, file, key, value, error):
    edit(file, key, value)
    with pytest.raises(BadFileError, match=f"{file}.toml: {error}"):
        full_class.generate(1)


@pytest.mark.parametrize(
    ("file", "key", "value"), [("rooms", "spacing", 20), ("recipes", "lookalikes", [20])]
)
def test_numbers_that_no_class_fits_are_refused(edit, monkeypatch, file, key, value):
    monkeypatch.setattr(drafting, "_DRAFTS", 5)
    edit(file, key, value)
    with pytest.raises(BadFileError, match=r"classes: no class with the look \w+ fits"):
        full_class.generate(1)


def test_the_largest_rooms_of_every_family_give_sound_classes(edit):
    for key, most in {"widths": 41, "heights": 41, "students": 20}.items():
        edit("rooms", key, [most])
    unseen, seeds = set(DUNGEONS), iter(range(30))
    while unseen:
        level = full_class.generate(next(seeds))
        assert from_toml(write_level(level)) == (level, [])
        unseen.discard(level.look)
