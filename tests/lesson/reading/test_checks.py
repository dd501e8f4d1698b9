import pytest

from jurassic_potions.lesson.levels.draft import MOST_PROBLEMS
from tests.lesson.reading.levels import ROOM, errors, from_smalltalk, program, warnings

GOAL = "goal := (a + b) description: 'Goal'; wins. "


def test_a_sound_level_has_no_warnings():
    level, found = from_smalltalk(program())
    assert (level.name, level.rows, level.speed, found) == ("", ROOM, 6, [])


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("a + c.", "(A+C) has no description"),
        ("a + c description: ' '.", "(A+C) has no description"),
        ("c after: 2.", "C@2 has no description"),
        ("Ingredient new: 'Elm' mark: 'E'.", "Elm [E] has no description"),
        ("(Ingredient new: '' mark: 'E') splash: 1.", "needs a name"),
        ("(Ingredient new: 'Elm' mark: 'e') splash: 1.", "capitals matter, so write E"),
        ("(Ingredient new: 'Elm' mark: 'EL') splash: 1.", "“EL” cannot be a mark"),
        ("(Ingredient new: 'Elm' mark: '') splash: 1.", "“” cannot be a mark"),
        ("(Ingredient new: 'Elm' mark: $#) splash: 1.", "“#” cannot be a mark"),
        ("(Ingredient new: 'Elm' mark: 'Ą') splash: 1.", "“Ą” cannot be a mark"),
        ("(Ingredient new: 'Elm' mark: #A) splash: 1.", "A already belongs to ash [A]"),
        ("c wins.", "Goal [(A+B)] wins already"),
        ("c explodes: 1; splash: 1.", "clay [C] already explodes with radius 1"),
        ("c splash: 0; splash: 2.", "already splashes with radius 0"),
        ("(c after: 1) splash: 1. c explodes: 1.", "already reacts after 1 turn;"),
        ("(c after: 2) splash: 1. (c after: 3) splash: 1.", "already reacts after 2 turns"),
        ("(c after: 0) splash: 1.", "a delay must be from 1 to 10000, not 0"),
        ("c explodes: -1.", "a radius must be from 0 to 10000, not -1"),
        ("c splash: 10001.", "a radius must be from 0 to 10000, not 10001"),
        ("goal explodes: 1.", "cannot be made and kept: (A+B) explodes or splashes"),
        ("a splash: 1.", "cannot be made and kept: A explodes or splashes"),
        ("a description: (String new: 1001 withAll: $a).", "longer than the limit of 1000"),
    ],
)
def test_a_mistake_in_the_chemistry_is_told_once_with_its_line(mistake, words):
    [error] = errors(program(GOAL + mistake))
    assert error.startswith("level.st:2:")
    assert words in error


def test_saying_the_same_thing_twice_is_no_mistake():
    twice = "goal wins. c splash: 1; splash: 1. (d after: 2) splash: 1. d after: 2."
    assert warnings(program(GOAL + twice)) == []


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("(a + b description: 'Mud') + a", "(A+B) already contains A"),
        ("a + (b + c explodes: 1)", "(B+C) explodes or splashes"),
        ("a + (b + c splash: 0)", "(B+C) explodes or splashes"),
        ("a + (b + b description: 'Twice')", "B already contains B"),
    ],
)
def test_a_target_that_cannot_be_made_is_an_error(target, words):
    [error] = errors(program(f"({target}) description: 'Goal'; wins."))
    assert "the target cannot be made" in error
    assert words in error


def test_a_target_may_be_an_ingredient_or_have_to_be_shown_fresh():
    assert from_smalltalk(program("a wins. (a after: 3) splash: 1."))[0].chemistry.target == "A"


def test_a_level_needs_a_target():
    assert errors(program("")) == [
        "level.st:3:11: nothing wins; send wins to the potion that Snape wants"
    ]


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        (("#ABCD", *ROOM[1:]), "level.st:4:2: this row is 5 cells wide, but the others are 6"),
        ((*ROOM, "# Z  #"), "level.st:7:4: unknown map symbol “Z”"),
        ((*ROOM, "#\t#"), "level.st:7:3: there is a tab in the map"),
        ((*ROOM, "#  @ #"), "level.st:7:5: the map needs 2 of “@”, but has 3"),
        ((*ROOM[:2], "# %% #"), "level.st:3:11: the map needs 1 of “&”, but has 0"),
        (
            ("#A CD#", *ROOM[1:]),
            "level.st:2:30: the target cannot be made and kept: the map has no",
        ),
        ((), "level.st:3:11: the map is empty"),
        (("#" * 201,), "level.st:4:2: the map is larger than the limit of 200"),
        (("#",) * 201, "level.st:4:2: the map is larger than the limit of 200"),
        (
            (*ROOM, *["++++++"] * 170),
            "level.st:172:6: there are more actors than the limit of 1000",
        ),
    ],
)
def test_a_mistake_in_the_map_points_at_its_cell(rows, error):
    [found] = errors(program(rows=rows))
    assert found.startswith(error)


def test_the_list_of_ingredients_gives_the_marks_their_meaning():
    [error] = errors(program(listed="a. b. d"))
    assert error.startswith("level.st:4:5: clay [C] is on the map, but not in the level's list")


def test_a_bad_speed_points_at_its_own_keyword():
    assert errors(program(speed=0)) == ["level.st:8:1: the speed must be from 1 to 10000, not 0"]


def test_all_the_mistakes_come_at_once():
    found = errors(program("a + b. c explodes: -2.", rows=(*ROOM, "#!Z#"), speed=0))
    assert len(found) == 7


def test_a_mistake_in_a_loop_is_told_once():
    assert len(errors(program(GOAL + "5 timesRepeat: [c explodes: -1]."))) == 1


def test_a_flood_of_mistakes_is_cut_short():
    found = errors(program(GOAL + "1 to: 500 do: [:n | c explodes: n negated]."))
    assert len(found) == MOST_PROBLEMS + 1
    assert "there may be more mistakes" in found[-1]


def test_a_recipe_that_can_never_happen_is_a_warning():
    [warning] = warnings(program(GOAL + "goal + a splash: 1."))
    assert "warning: ((A+B)+A) can never form: (A+B) already contains A" in warning


def test_being_walled_off_is_a_warning():
    found = warnings(program(rows=("#ABCD#", "#@@ !#", "# %% #", "######", "#&#+##")))
    assert [warning.lower() for warning in found] == [
        "level.st:8:3: warning: malfoy is walled off from every container of a, b, c, d",
        "level.st:8:3: warning: malfoy is walled off from snape",
    ]


def test_a_diagonal_gap_is_a_way_through_and_one_container_of_a_kind_is_enough():
    assert warnings(program(rows=("#ABCD###", "#@@ !##A", "#%%#####", "###&####"))) == []


def test_a_recipe_for_more_hands_than_a_side_has_is_a_warning():
    recipes = (
        "j := [:x :y | x + y description: 'Mud']. left := j value: a value: (j value: b value: c)."
        "(j value: left value: (j value: b value: (j value: c value: d))) wins."
    )
    [warning] = warnings(program(recipes))
    assert "takes 3 students' cauldrons, but the player has 2" in warning


def pairs(count, fate):
    """Recipes for so many mixtures, with short formulas."""
    return (
        f"all := {{a. b. c. d}}. a wins. 0 to: {count} do: [:n |"
        f" all add: ((all at: n // 50 + 1) + (all at: (n rem: 50) + 1) {fate})]."
    )


@pytest.mark.parametrize(
    ("recipes", "words"),
    [
        (pairs(2400, "splash: 1"), "more substances than the limit of 2000"),
        (pairs(600, "description: 'Mud'"), "stay in a cauldron than the limit of 500"),
        ("[a := a + a] repeat.", "formula is longer than the limit of 300"),
    ],
)
def test_the_chemistry_has_limits(recipes, words):
    assert words in errors(program(recipes))[-1]
