import re
from pathlib import Path

import pytest

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.substances import SPOILED
from tests.lesson.reading.levels import (
    CLASSIC,
    GREENHOUSE,
    errors,
    from_smalltalk,
    from_toml,
    program,
    warnings,
)
from tests.lesson.scripted import scripted

LEVEL = """\
game = "lesson"
speed = 6
target = "goal"
map = '''
#ABCD#
#@@ !#
#&%% #
'''

[ingredients]
a = { mark = "A", name = "ash", description = "Raw ash" }
b = { mark = "B", name = "bark", description = "Raw bark" }
c = { mark = "C", name = "clay", description = "Raw clay" }
d = { mark = "D", name = "dew", description = "Raw dew", splash = 0 }

[potions]
goal = { recipe = "old-mud + c", description = "Goal" }
old-mud = { recipe = "mud after 2", description = "Old mud", poisons = true }
mud = { recipe = "a + b", description = "Mud" }

[accidents]
"mud + c" = { explodes = 2 }
"""


def changed(old, new):
    assert old in LEVEL
    return LEVEL.replace(old, new)


def test_toml_and_smalltalk_give_the_same_level():
    recipes = (
        "mud := a + b description: 'Mud'. old := (mud after: 2) description: 'Old mud'; poisons."
        "(old + c) description: 'Goal'; wins. mud + c explodes: 2. d splash: 0."
    )
    assert from_toml(LEVEL) == from_smalltalk(program(recipes))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"a + b"', '" a+b "'),
        ("after 2", "after: 2"),
        ('"Mud"', '"Mud "'),
        ('"A"', '"A "'),
        ('"goal"', '" goal"'),
        ("#ABCD#\n#@@ !#\n#&%% #\n", "\n  #ABCD#  \n  #@@ !#\n  #&%% # \n\n  "),
        ('"mud + c" = { explodes = 2 }', '[accidents."mud + c"]\nexplodes = 2'),
    ],
)
def test_spacing_and_layout_change_nothing(old, new):
    assert from_toml(changed(old, new)) == from_toml(LEVEL)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("speed = 6", "speed = 0", " speed: the speed must be from 1"),
        ("speed = 6", 'speed = "6"', " speed: this number is in quotes"),
        ("speed = 6", "speed = 2.5", " speed: must be a whole number"),
        ('target = "goal"', "", " target: a lesson needs a target"),
        ('"goal"', '"gaol"', " target: there is no ingredient or potion called “gaol”; did you"),
        ("poisons", "poison", " potions.old-mud.poison: unknown key; did you mean poisons?"),
        ('"a + b"', '"a + B"', " potions.mud: there is no ingredient or potion called “B”; capit"),
        ('"a + b"', '"a + b + c"', " potions.mud: “a + b + c” is not a recipe"),
        ("after 2", "after 2.5", " potions.old-mud: “mud after 2.5” is not a recipe"),
        ("after 2", "after 0", " potions.old-mud: a delay must be from 1"),
        ('"a + b"', '"a + old-mud"', " potions.old-mud: this potion is made from itself"),
        (', description = "Mud"', "", " potions.mud: (A+B) has no description"),
        ('"mud + c"', '"a+b"', ' accidents."a+b": potions.mud has the same recipe'),
        ("explodes = 2", "", ' accidents."mud + c": ((A+B)+C) has no description'),
        ("= 2 }", "= -2 }", ' accidents."mud + c".explodes: a radius must be from 0'),
        ("= 2 }", "= 2, splash = 1 }", ' accidents."mud + c".splash: ((A+B)+C) already explodes'),
        ('"Goal"', '"Goal", splash = 1', " target: the target cannot be made and kept"),
        ('mark = "D"', 'mark = "C"', " ingredients.d.mark: the mark C already belongs to clay"),
        ("goal = {", '"my goal" = {', " potions.my goal: a substance's key must be one word"),
        ("goal = {", "a = {", " potions.a: an ingredient has this key already"),
        ("#@@ !#", "#@@ !", "6:1: this row is 5 cells wide"),
        ("#@@ !#", "#@@.!#", "6:4: unknown map symbol “.”"),
        ("#@@ !#", "#@@!!#", "6:5: the map needs 1 of “!”, but has 2"),
        ("#ABCD#\n#@@ !#\n#&%% #\n", "", " map: the map is empty"),
        ("[potions]", f"#{'#' * 500_000}\n[potions]", " the level is longer than the limit"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_names_its_key_or_its_cell(old, new, error):
    assert errors(changed(old, new), from_toml)[0].startswith(f"level.toml:{error}")


def test_the_last_row_may_end_in_floor():
    assert from_toml(changed("#&%% #", "#&%%  "))[0].rows[-1] == "#&%%  "


def test_a_blank_line_does_not_hide_a_row_too_many():
    tall = changed("#ABCD#\n", " \n" + "#ABCD#\n" * 199)
    assert "larger than the limit of 200" in errors(tall, from_toml)[0]


def test_too_many_recipes_are_refused_before_they_are_followed():
    many = "".join(f'p{n} = {{ recipe = "p{n} + a" }}\n' for n in range(2000))
    [error] = errors(changed("[potions]\n", f"[potions]\n{many}"), from_toml)
    assert "more substances than the limit of 2000" in error


def test_a_misspelt_name_is_one_mistake_however_much_depends_on_it():
    assert len(errors(changed('"a + b"', '"a + e"'), from_toml)) == 1


@pytest.mark.parametrize("mistake", [('"a + b"', '"a + e"'), ("poisons", "poison")])
def test_the_map_is_checked_whatever_else_is_wrong(mistake):
    assert len(errors(changed(*mistake).replace("#@@ !#", "#@@?!#"), from_toml)) == 2


def test_warnings_name_their_key():
    [warning] = warnings(changed('"mud + c"', '"mud + a"'), from_toml)
    assert warning.startswith('level.toml: accidents."mud + a": warning: ((A+B)+A) can never form')


@pytest.mark.parametrize(("text", "read"), [(CLASSIC, from_toml), (GREENHOUSE, from_smalltalk)])
def test_a_built_in_level_is_sound_and_has_the_same_lookalikes_in_polish(text, read):
    level, found = read(text)
    assert found == []
    substances = [*level.chemistry.substances.values(), level.chemistry[SPOILED]]
    english = {level.name, *(it.name or it.description for it in substances)}
    english = (english | {it.description for it in substances}) - {""}
    polish = Words("pl").catalogue
    assert len({polish[f"phrase.{phrase}"] for phrase in english}) == len(english)


def test_the_manuals_two_examples_are_one_sound_level():
    pages = Path(__file__).parents[3] / "docs/reference"
    manual = "".join((pages / it).read_text("utf-8") for it in ("lesson-levels.md", "smalltalk.md"))
    in_toml, goals, in_smalltalk = re.findall(r"```(?:toml|smalltalk)\n(.*?)```", manual, re.DOTALL)
    level, found = from_toml(in_toml)
    assert found == []
    assert from_smalltalk(in_smalltalk) == (level, [])
    assert len(scripted(in_toml, goals).goal) == 2
