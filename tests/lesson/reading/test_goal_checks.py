"""A lesson's goals and triggers, as they are checked and written back."""

import pytest

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.lesson.levels.writing import write_level
from tests.lesson.scripted import CELLAR, CLASS, FOR_KEEPS, goal, read, scripted, terrain, trigger

DOOR = terrain("seconds = 9", [[10, 2]], " ")
LATECOMER = trigger("seconds = 1", 'spawn = { kind = "slytherin", at = [11, 1] }')
MISTAKES = [
    (CELLAR + goal('event = "addded"'), "added"),
    (CELLAR + goal('unit = "hary", at = [2, 2]'), "harry"),
    (CELLAR + trigger('unit = "gryffindor-1", at = [2, 2]', "lose = true"), "gryffindor"),
    (CELLAR + goal('event = "added", details = { target = 1979-05-27 }'), "a detail must be"),
    (CELLAR + goal("points = 5"), "it counts brewed, lost"),
    (CELLAR + goal("brewed = 2"), "only 1"),
    (CELLAR + goal('event = "scored"'), "nothing in this level"),
    (CELLAR + goal('event = "emptied"'), "nothing in this level"),
    (CELLAR + goal('event = "splashed"'), "nothing in this level"),
    (CELLAR + goal("at = [1, 1]"), "no floor"),
    (CELLAR + goal("at = [11, 2]"), "cannot get to [11, 2]"),
    (CELLAR + goal("at = [5, 3], within = 1, count = 3"), "only 2 can get there"),
    (CELLAR + goal("at = [0, 2], within = 1, unit = 'slytherin', count = 3"), "do not fit"),
    (CELLAR + goal('unit = "student-2", at = [2, 2]'), "only 0"),
    (CELLAR + terrain("seconds = 1", [[2, 2]], "@"), "'W'"),
    (CELLAR + trigger("seconds = 1", 'spawn = { kind = "snape", at = [2, 2] }'), "slytherin"),
    (CELLAR + trigger("seconds = 1", 'twist = "flood"'), "only an island"),
    (CLASS + trigger("seconds = 1", "tuning.lesson.full_class.minutes = 9"), "cannot change"),
    (CLASS + goal("seconds = 9999"), "the game ends after"),
    (CLASS + goal("lost = 1"), "only 0"),
    (CLASS + goal('event = "posted", unit = "harry"'), "happens to nobody"),
    (FOR_KEEPS + goal('event = "posted"'), "nothing in this level"),
    (FOR_KEEPS + goal("points = 76"), "only 75"),
]


@pytest.mark.parametrize(("text", "said"), MISTAKES, ids=[said for _, said in MISTAKES])
def test_a_mistake_is_named(text, said):
    with pytest.raises(BadFileError) as refusal:
        read(text)
    (problem,) = refusal.value.problems
    assert said in ENGLISH.message(problem.message)


@pytest.mark.parametrize(
    "text",
    [
        CELLAR + goal("at = [11, 2]") + DOOR,
        CELLAR + goal('unit = "student-2", at = [11, 3]') + LATECOMER,
        CELLAR + goal('event = "emptied"') + terrain("seconds = 1", [[0, 2]], "~"),
        CELLAR.replace("N #", "  #") + terrain("seconds = 1", [[8, 1]], "N"),
        CELLAR.replace("N # #", "  # N") + DOOR,
    ],
    ids=["a door", "a student", "a sink", "a jar", "a jar behind a door"],
)
def test_what_a_trigger_brings_is_counted(text):
    assert read(text)[1] == []


def test_goals_and_triggers_are_written_back_whole():
    level = scripted(
        CLASS,
        '[[goal]]\nid = "ash"\ntext = { en = "Add \\"ash\\"", pl = "Dodaj popiół" }\n',
        'when = { event = "added", details = { target = "3" }, count = 2 }\n',
        goal("lost = 1, never = true", "optional = true"),
        trigger('after = "ash"', "tuning.speed.snape = 2", 'say = "Hm."', 'speaker = "snape"'),
        LATECOMER,
        DOOR,
    )
    text = write_level(level)
    assert scripted(text) == level
    assert 'when = { event = "added", details = { target = "3" }, count = 2 }' in text.split("\n")
    assert '[[goal]]\nid = "ash"' in text
    assert level.translations['Add "ash"']["pl"] == "Dodaj popiół"
