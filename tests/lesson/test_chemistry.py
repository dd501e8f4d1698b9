from collections import Counter

import pytest
from attrs import evolve

from jurassic_potions.files import schema, toml
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.schema import WrongValueError
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.chemistry.substances import (
    MOST_SUBSTANCES,
    SPOILED,
    Chemistry,
    Substance,
)
from jurassic_potions.lesson.world.level import LessonLevel
from tests.lesson.reading.levels import CLASSIC, from_toml

LEVEL, _ = from_toml(CLASSIC)
CHEMISTRY = LEVEL.chemistry
MURKY, RED = "(3+2)", "(3+2)@6"


@pytest.mark.parametrize(
    ("held", "added", "result"),
    [
        (None, "3", "3"),
        (None, MURKY, MURKY),
        (None, SPOILED, SPOILED),
        (SPOILED, "3", SPOILED),
        (SPOILED, SPOILED, SPOILED),
        ("3", SPOILED, SPOILED),
        ("3", "3", "3"),
        (MURKY, "2", MURKY),
        (RED, "3", RED),
        (RED, MURKY, RED),
        ("3", MURKY, SPOILED),
        ("3", "2", MURKY),
        ("2", "3", SPOILED),
        ("3", "1", "(3+1)"),
        (RED, "(1+2)", "((3+2)@6+(1+2))"),
    ],
)
def test_mixing_follows_the_first_line_that_fits(held, added, result):
    assert CHEMISTRY.mix(held, added) == result


def test_the_classic_lesson_mixes_as_the_original_does():
    lasting = [formula for formula, it in CHEMISTRY.substances.items() if not it.goes_off]
    results = Counter(
        {SPOILED: "spoiled", held: "same"}.get(CHEMISTRY.mix(held, added), "declared")
        for held in lasting
        for added in lasting
    )
    assert results == {"declared": 20, "same": 42, "spoiled": 82}


def test_containing_beats_a_declared_recipe():
    twice = Substance("(3+3)", "Thick blood", parts=("3", "3"))
    assert Chemistry(CHEMISTRY.substances | {"(3+3)": twice}, "3").mix("3", "3") == "3"


def test_the_target_contains_every_stage_and_nothing_else():
    inside = {it for it in CHEMISTRY.substances if CHEMISTRY.contains(CHEMISTRY.target, it)}
    assert inside == {*"1234", MURKY, "((3+2)+4)", "((3+2)+4)@2", CHEMISTRY.target}


def test_spoiled_potion_has_its_own_description_and_is_harmless():
    spoiled = CHEMISTRY[SPOILED]
    assert SPOILED in CHEMISTRY
    assert SPOILED not in CHEMISTRY.substances
    assert spoiled.description not in {it.description for it in CHEMISTRY.substances.values()}
    assert not spoiled.poisons
    assert not spoiled.goes_off


def test_a_radius_of_nothing_still_goes_off():
    assert Substance("A", name="Ash", explodes=0).goes_off
    assert Substance("A", name="Ash", splash=0).goes_off


def test_a_level_knows_its_ingredients_containers_and_cast():
    assert CHEMISTRY.ingredients["2"].name == "Bezoar"
    assert LEVEL.containers() == {"1": [(7, 1)], "4": [(1, 7)], "2": [(13, 7)], "3": [(7, 13)]}
    starts = LEVEL.starts()
    assert [starts[who] for who in ("harry", "hermione")] == [(7, 5), (8, 5)]
    assert [starts[who] for who in ("crabbe", "malfoy", "goyle")] == [(7, 10), (8, 10), (9, 10)]
    assert (starts["student-1"], starts["student-29"]) == ((4, 5), (12, 10))


def reloaded(table):
    source = Source("save.toml", toml.dumps(table))
    return schema.structure(toml.parse(source), LessonLevel, source)


def test_a_level_survives_being_saved():
    again = reloaded(schema.unstructure(LEVEL))
    assert again == LEVEL
    assert again.chemistry.contains(RED, "2")


@pytest.mark.parametrize(
    "changes", [{"speed": 0}, {"rows": []}, {"rows": ["##", "#"]}, {"rows": ["#Z#"]}]
)
def test_a_saved_level_that_makes_no_sense_is_refused(changes):
    with pytest.raises(BadFileError):
        reloaded(schema.unstructure(LEVEL) | changes)


def test_a_saved_radius_cannot_be_negative():
    table = schema.unstructure(LEVEL)
    table["chemistry"]["substances"]["(3+1)"]["explodes"] = -1
    with pytest.raises(BadFileError, match="explodes: must be from 0"):
        reloaded(table)


@pytest.mark.parametrize(
    ("formula", "changes"),
    [
        ("3", {"formula": "2"}),
        ("3", {"name": None}),
        ("3", {"description": ""}),
        ("3", {"reacted_from": "3"}),
        ("3", {"becomes": "2"}),
        ("3", {"after": 2, "becomes": "3@2"}),
        (MURKY, {"parts": ("2", "3")}),
        (MURKY, {"parts": ("3",)}),
        (MURKY, {"parts": ("3", "9")}),
        (MURKY, {"name": "Murk"}),
        (MURKY, {"after": 5}),
        (MURKY, {"after": None, "becomes": None}),
        (MURKY, {"splash": 1}),
        (RED, {"reacted_from": "3"}),
        ("(3+1)", {"splash": 1}),
    ],
)
def test_a_chemistry_that_contradicts_itself_is_refused(formula, changes):
    changed = CHEMISTRY.substances | {formula: evolve(CHEMISTRY[formula], **changes)}
    with pytest.raises(WrongValueError, match="contradiction"):
        Chemistry(changed, CHEMISTRY.target)


def test_the_target_must_be_one_of_the_substances():
    with pytest.raises(WrongValueError, match="unknown_substance"):
        Chemistry(CHEMISTRY.substances, SPOILED)


def test_a_chemistry_is_limited_in_size():
    with pytest.raises(WrongValueError, match="too_many_substances"):
        Chemistry({str(n): CHEMISTRY["1"] for n in range(MOST_SUBSTANCES + 1)}, "1")
