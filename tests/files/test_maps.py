import pytest

from jurassic_potions.files import toml
from jurassic_potions.files.maps import LONGEST_SIDE, map_problems, rows_in_toml
from jurassic_potions.files.problems import in_full
from jurassic_potions.files.text import Source
from jurassic_potions.files.words import ENGLISH


def problems(body):
    source = Source("a.toml", f"game = 'x'\nmap = '''\n{body}\n'''\n")
    rows = rows_in_toml(source, toml.parse(source)["map"])
    return [ENGLISH.message(in_full(it)) for it in map_problems(source, rows, "~.T")]


def test_blank_lines_and_spaces_round_a_map_are_not_part_of_it():
    assert problems("\n   ~~~ \t\n   ~T~\n   ~~~  \n  ") == []


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("~~\n~.~\n~~~", "a.toml:3:1: this row is 2 cells wide, but the others are 3"),
        ("~~~\n~\t~\n~~~", "a.toml:4:2: there is a tab in the map"),
        ("~~~\n~\u00a0~\n~~~", "a.toml:4:2: there is a non-breaking"),
        ("  ~~~\n  ~t~", "a.toml:4:4: unknown map symbol “t”; the symbols are ~ . T; capitals"),
        ("", "a.toml: map: the map is empty"),
        ("~" * (LONGEST_SIDE + 1), "a.toml:3:1: the map is larger than the limit"),
        ("~\n" * (LONGEST_SIDE + 1), "a.toml:3:1: the map is larger than the limit"),
    ],
    ids=["ragged", "tab", "odd space", "case", "empty", "wide", "tall"],
)
def test_a_mistake_in_a_map_is_named_at_its_place(body, said):
    (problem,) = problems(body)
    assert problem.startswith(said)
