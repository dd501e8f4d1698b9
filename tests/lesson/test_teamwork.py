"""Sharing a recipe among cauldrons."""

import pytest

from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need, share_out
from tests.lesson.classroom import recipes

JOIN = recipes("((A+B)+(C+D))")
PERISHABLE = recipes("((A+B)+(C+D))", {"(C+D)@4": {}})


def hints(chemistry, one, two):
    shared = share_out(RecipeAnalysis(chemistry), {"one": [one], "two": [two]})
    return shared.get("one"), shared.get("two")


@pytest.mark.parametrize(
    ("one", "two", "expected"),
    [
        (None, None, (Hint(Need.ADD, "A"), Hint(Need.ADD, "C"))),
        ("C", None, (Hint(Need.ADD, "D"), Hint(Need.ADD, "A"))),
        ("(A+B)", "C", (Hint(Need.HOLD, "two"), Hint(Need.ADD, "D"))),
        ("(C+D)", "(A+B)", (Hint(Need.POUR, "two"), Hint(Need.HOLD, "one"))),
        ("A", "(A+B)", (Hint(Need.DUMP), Hint(Need.HOLD, "one"))),
        ("((A+B)+(C+D))", None, (Hint(Need.SHOW), None)),
    ],
)
def test_two_halves_are_shared_by_what_each_already_holds(one, two, expected):
    assert hints(JOIN, one, two) == expected


def test_a_half_that_does_not_keep_waits_until_the_other_is_ready():
    assert hints(PERISHABLE, "A", "C")[1] == Hint(Need.HOLD, "one")
    assert hints(PERISHABLE, "(A+B)", "C")[1] == Hint(Need.ADD, "D")


def test_a_student_alone_is_told_that_nobody_can_help():
    assert share_out(RecipeAnalysis(JOIN), {"one": ["(A+B)"]}) == {"one": Hint(Need.HOLD)}


def test_a_second_brew_that_takes_both_hands_comes_first():
    nested = recipes("(E+((A+B)+(C+D)))")
    assert set(hints(nested, None, None)) == {Hint(Need.ADD, "A"), Hint(Need.ADD, "C")}
    assert hints(nested, "((A+B)+(C+D))", None)[1] == Hint(Need.ADD, "E")
