import pytest

from jurassic_potions.lesson.chemistry.planning import Do, obstacle, plan_for
from jurassic_potions.lesson.chemistry.substances import SPOILED
from tests.lesson.reading.levels import CLASSIC, from_toml, level_with

CHEMISTRY = from_toml(CLASSIC)[0].chemistry


def plan(recipes):
    return plan_for(level_with(recipes).chemistry)


def outline(plan):
    return [(step.do, step.added, step.turns) for step in plan.steps]


def test_the_classic_target_is_five_steps_for_one_student():
    elixir = plan_for(CHEMISTRY)
    assert outline(elixir) == [
        (Do.ADD, "3", None),
        (Do.ADD, "2", None),
        (Do.ADD, "4", 6),
        (Do.WAIT, None, 2),
        (Do.ADD, "1", None),
    ]
    assert (elixir.makes, elixir.hands) == (CHEMISTRY.target, 1)


@pytest.mark.parametrize(
    ("held", "stage"),
    [
        (None, 0),
        ("3", 1),
        ("((3+2)+4)@2", 4),
        (CHEMISTRY.target, 5),
        ("2", None),
        ("(3+2)@6", None),
        (SPOILED, None),
    ],
)
def test_a_brew_is_at_a_stage_or_is_ruined(held, stage):
    assert plan_for(CHEMISTRY).stage(held) == stage


@pytest.mark.parametrize("formula", CHEMISTRY.substances)
def test_following_any_plan_makes_its_substance(formula):
    def follow(plan):
        held = None
        for step in plan.steps:
            if step.do is Do.WAIT:
                held = CHEMISTRY[held].becomes
            else:
                held = CHEMISTRY.mix(held, follow(step.brew) if step.brew else step.added)
            assert held == step.makes
        return held

    assert follow(plan_for(CHEMISTRY, formula)) == formula


def test_two_mixtures_are_joined_by_a_pour():
    joined = plan("(say value: (say value: a + b) + (say value: c + d)) wins.")
    assert outline(joined)[-1] == (Do.POUR, "(C+D)", None)
    assert [brew.makes for brew in joined.brews()] == ["(C+D)", "((A+B)+(C+D))"]
    assert joined.hands == 2


def test_an_ingredient_that_has_to_react_first_needs_a_cauldron_of_its_own():
    aged = plan("(say value: a + (say value: (b after: 3))) wins.")
    assert outline(aged.steps[-1].brew) == [(Do.ADD, "B", None), (Do.WAIT, None, 3)]
    assert aged.hands == 2


def test_an_ingredient_that_explodes_alone_can_still_be_added():
    assert outline(plan("b explodes: 1. (say value: a + b) wins."))[-1] == (Do.ADD, "B", None)


def test_a_brew_that_splashes_is_caught_rather_than_poured():
    assert outline(plan("(say value: a + (b + c splash: 1)) wins."))[-1][0] is Do.SPLASH


@pytest.mark.parametrize(
    ("target", "hands"),
    [
        ("j value: a value: (j value: b value: (j value: c value: d))", 2),
        ("j value: (j value: a value: (j value: b value: c)) value: (j value: c value: d)", 2),
        (
            "j value: (j value: a value: (j value: b value: c))"
            " value: (j value: b value: (j value: c value: d))",
            3,
        ),
    ],
)
def test_the_harder_half_is_brewed_first_to_save_hands(target, hands):
    assert plan(f"j := [:x :y | say value: x + y]. ({target}) wins.").hands == hands


@pytest.mark.parametrize(
    ("target", "last", "hands"),
    [
        ("quick + c", Do.POUR, 2),
        ("quick", Do.ADD, 2),
        ("c + quick", Do.POUR, 3),
        ("quick after: 1", Do.WAIT, 1),
    ],
)
def test_a_brew_that_reacts_in_one_turn_is_too_quick_for_its_maker(target, last, hands):
    quick = "quick := say value: a + b. say value: (quick after: 1)."
    hurried = plan(f"{quick} (say value: ({target})) wins.")
    assert (hurried.steps[-1].do, hurried.hands) == (last, hands)


def test_only_the_containers_that_a_plan_uses_matter():
    assert obstacle(CHEMISTRY, "(3+2)@6", "23") is None
    assert obstacle(CHEMISTRY, "((3+2)@6+(1+2))", "23").args == {
        "name": "Unicorn hair",
        "mark": "1",
    }
