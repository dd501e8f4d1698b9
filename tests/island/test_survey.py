"""The survey of a wild island, and the shop's advice that follows from it."""

import pytest

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.world.level import IslandLevel, Placing
from tests.island.expedition import tuned

NORMAL = Difficulty.NORMAL
TUNING = tuned("normal.budget = 1700")
LEAST = {"catcher": 2, "transporter": 1}


def strip(ground, **herd):
    """An island four cells deep, with the same ground in each row and dinosaurs by their column."""
    rows = (f"~B.....{ground}~", *[f"~......{ground}~"] * 3)
    units = tuple(Placing(kind=kind, at=(7 + x, 1)) for kind, x in herd.items())
    return IslandLevel(rows=rows, units=units, survey=True)


def party_for(level, tuning=TUNING):
    return {ware: n for ware, n in shop.recommended(level, tuning, NORMAL).items() if n}


@pytest.mark.parametrize(
    ("level", "water", "forest"),
    [
        (strip("..w..TT..", brontosaur=0), 0, 0),
        (strip("..w..TT..", brontosaur=3, tyrannosaur=8), 2, 1),
        (strip("..TTTTT..", troodon=3), 0, 0),  # it is flushed out on the near side
        (strip("..TTTTT..", troodon=5), 0, 1),
        (strip("..wwww...", nothosaur=2), 0, 0),
        (strip("..^^.....", brontosaur=6), 0, 0),  # no tool would help
    ],
)
def test_it_counts_the_dinosaurs_whose_ground_takes_a_tool(level, water, forest):
    survey, party = survey_of(level, TUNING), party_for(level)
    assert (survey.beyond_water, survey.beyond_forest) == (water, forest)
    assert ("builder" in party, "clearer" in party) == (water > 0, forest > 0)


def test_where_either_tool_would_do_it_names_the_clearer():
    level = IslandLevel(rows=("B..T..", "...w.."), units=(Placing(kind="brontosaur", at=(5, 0)),))
    survey = survey_of(level, TUNING)
    assert (survey.beyond_water, survey.beyond_forest) == (0, 1)


def test_it_shows_the_coast_the_herd_and_the_lie_of_the_land():
    survey = survey_of(strip("w..^^^^", brontosaur=1, triceratops=2), TUNING)
    assert survey.coast[0] == "~B????????????~"
    assert survey.herd == {"brontosaur": 1, "triceratops": 1}
    assert [ENGLISH.message(it) for it in survey.lines()] == [
        "2 dinosaurs live beyond water.",
        "Much of it is rock: a climber sees it soonest.",
    ]


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize(
    ("ground", "remark"),
    [("..^^^^", "rock"), ("..www", "water"), ("..TTTTTTT", "forest"), ("." * 30, "far")],
)
def test_each_remark_has_its_line(ground, remark, language):
    survey = survey_of(strip(ground, brontosaur=ground.rindex(".")), TUNING)
    assert survey.remarks == (remark,)
    assert [it.code for it in survey.lines()] == ["survey.open", f"survey.{remark}"]
    assert all(it.code in Words(language).catalogue for it in survey.lines())


def test_the_party_answers_the_survey():
    plain = party_for(strip("....", brontosaur=3))
    assert (plain["catcher"], plain["transporter"]) == (4, 2)
    assert not {"swimmer", "climber"} & plain.keys()
    assert party_for(strip("..^^^^", brontosaur=1))["climber"] == 1
    assert party_for(strip("....w", nothosaur=3))["swimmer"] == 1
    pinched = tuned(f"normal.budget = {shop.cost(TUNING, LEAST | {'detector': 2})}")
    assert party_for(strip("....", velociraptor=3), pinched) == LEAST | {"detector": 2}


def test_islands_with_the_same_survey_get_the_same_party():
    with_a_wood, bare = strip("....T.", brontosaur=1), strip("......", brontosaur=3)
    assert survey_of(with_a_wood, TUNING) == survey_of(bare, TUNING)
    assert party_for(with_a_wood) == party_for(bare)


def test_a_party_is_warned_of_what_the_survey_shows():
    level = strip("..TT..w..", velociraptor=0, troodon=2, nothosaur=5)
    doubts = [it.code for it in shop.weaknesses(level, TUNING, NORMAL, LEAST)]
    assert doubts == [f"outfit.no_{it}" for it in ("clearing", "bait", "beater", "swimmer")]
    assert shop.weaknesses(level, TUNING, NORMAL, party_for(level)) == []
