import datetime
import math
from typing import Annotated

import pytest
from attrs import Factory, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema
from jurassic_potions.files.problems import MOST_PROBLEMS
from jurassic_potions.files.text import Source
from tests.play.sittings import refusal


@frozen
class Pet:
    name: str
    legs: Annotated[int, schema.Between(0, 8)] = 4


@frozen
class Farm:
    acres: float = 1
    fenced: bool = False
    gate: Cell | None = None
    difficulty: Difficulty = Difficulty.EASY
    pets: tuple[Pet, ...] = ()
    prices: dict[str, int] = Factory(dict)
    sign: Message | None = None


def read(table):
    return schema.structure(table, Farm, Source("farm.toml", ""))


def test_a_thing_comes_back_from_its_table():
    sign = say("a", n=1, share=0.5, inner=say("b", who="x"))
    farm = Farm(2.5, True, (3, 4), Difficulty.HARD, (Pet("Rex"),), {"egg": 2}, sign)
    assert read(schema.unstructure(farm)) == farm
    assert "gate" not in schema.unstructure(Farm())


def test_a_whole_number_in_a_fields_default_is_written_as_it_will_be_loaded():
    table = schema.unstructure(Farm())
    assert repr(schema.unstructure(read(table))) == repr(table)


def test_a_whole_number_may_have_a_point_and_a_choice_stray_spaces():
    farm = read({"prices": {"egg": 2.0}, "difficulty": " hard "})
    assert type(farm.prices["egg"]) is int
    assert farm.difficulty is Difficulty.HARD


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ({"acres": "2,5"}, "acres: this number is in quotes; write 2.5 without them"),
        ({"acres": True}, "acres: must be a number, not true"),
        ({"acres": math.nan}, "acres: this value makes no sense"),
        ({"acres": 10**200}, "acres: this value makes no sense"),
        ({"fenced": "false"}, 'fenced: must be true or false, without quotes, not "false"'),
        ({"gate": [1, 2, 3]}, "gate: must be a cell such as [3, 4], not […]"),
        ({"prices": {"egg": 1.5}}, "prices.egg: must be a whole number, not 1.5"),
        ({"prices": []}, "prices: must be a table, not […]"),
        ({"pets": "abc"}, 'pets: must be a list, not "abc"'),
        ({"pets": [{"name": "a"}, {}]}, "pets[2].name: this key is missing"),
        ({"pets": [{"name": 3}]}, "pets[1].name: must be text in quotes, not 3"),
        ({"pets": [{"name": "a", "legs": 9}]}, "pets[1].legs: must be from 0 to 8, not 9"),
        ({"acers": 1}, "acers: unknown key; did you mean acres?"),
        ({"Acres": 1}, "Acres: unknown key; capitals matter, so write acres"),
        ({"difficulty": "tough"}, 'difficulty: "tough" is not one of easy, normal, hard'),
        ({"pets": [{}] * 50_001}, "pets: has more entries than the limit of 50000"),
        (
            {"sign": {"code": "a", "args": {"n": datetime.date(2000, 1, 2)}}},
            "sign: must be a number, not 2000-01-02",
        ),
    ],
)
def test_nothing_is_taken_on_trust(table, said):
    assert refusal(read, table).partition(" (the keys")[0] == f"farm.toml: {said}"


def test_every_mistake_is_listed_until_there_are_too_many_to_read():
    assert len(refusal(read, {"acres": "x", "pets": [{}, 1], "cows": 1}).splitlines()) == 4
    assert len(refusal(read, {"pets": [{}] * 500}).splitlines()) == MOST_PROBLEMS + 1


def test_an_unknown_key_is_answered_with_those_that_exist():
    assert refusal(read, {"cows": 1}).endswith(f"here are {', '.join(schema.keys_of(Farm))})")
