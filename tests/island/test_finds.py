"""Finds (I32), and the actions of triggers that they brought."""

import tomllib

import pytest

from jurassic_potions.engine.grid import distance
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import Words
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.levels.writing import write_level
from jurassic_potions.island.world.finds import find_kinds
from tests.island.expedition import STILL, tuned
from tests.island.scenarios import goal, mission, read_text, text_of, trigger

PICTURE = 'BLS...TT......O ...."".........'
REWARDS = {
    "lookout": lambda view: "?" not in view.rows[0] and "brontosaur-1" in view.marks,
    "chest": lambda view: view.party["leader"].potions == ("sleep", "sleep", "lure"),
    "raft": lambda view: "swiftness" in view.party["leader"].potions,
    "wreck": lambda view: view.party["transporter-1"].fuel == view.party["transporter-1"].tank,
    "castaway": lambda view: "scout-2" in view.party and "brontosaur-1" in view.marks,
    "nest": lambda view: [(cloud.potion, cloud.at) for cloud in view.clouds] == [("lure", (3, 1))],
    "depot": lambda view: len(view.able("catching")) == 2,
    "mast": lambda view: len(view.able("catching", "hauling")) == 3,
}


def placed(kind, x=3, y=1):
    return f"finds = [{{ kind = '{kind}', at = [{x}, {y}] }}]\n"


@pytest.mark.parametrize("kind", find_kinds())
async def test_each_is_taken_once_by_stepping_on_it_and_gives_its_reward(kind):
    async with mission(PICTURE, placed(kind), STILL) as trip:
        for x in (3, 2, 3):
            trip.order("leader", "move", to=(x, 1))
        await trip.run(8)
        assert [(event.unit, event.details["find"]) for event in trip.told("found")] == [
            ("leader", kind)
        ]
        assert trip.view.finds[0].taken
        assert REWARDS[kind](trip.view)


@pytest.mark.parametrize(("kind", "taken"), [("chest", True), ("depot", False)])
async def test_some_are_only_for_the_leader(kind, taken):
    async with mission(PICTURE, placed(kind), STILL) as trip:
        trip.order("scout-1", "move", to=(3, 1))
        await trip.run(3)
        assert trip.view.finds[0].taken == taken


@pytest.mark.parametrize("survey", ["true", "false"])
async def test_in_the_fog_it_is_a_rumour_if_there_is_a_survey_and_otherwise_nothing(survey):
    async with mission(PICTURE, f"survey = {survey}\n" + placed("chest", 10, 1), STILL) as trip:
        rumours = [(distance(find.at, (10, 1)), find.radius) for find in trip.view.finds]
        assert rumours == ([(2, 2)] if survey == "true" else [])
        trip.order("scout-1", "move", to=(8, 1))
        await trip.run(6)
        assert [(find.at, find.radius) for find in trip.view.finds] == [((10, 1), 0)]


async def test_a_goal_may_wait_for_one_and_a_trigger_may_do_what_they_do():
    script = placed("chest") + goal("event = 'found', details = { find = 'chest' }")
    script += trigger(
        "seconds = 0.1", "give = { potions = ['cloak'], at = [3, 0] }", "mark = 'brontosaur'"
    )
    async with mission(PICTURE, script, STILL) as trip:
        trip.order("leader", "move", to=(3, 1))
        await trip.run(5)
        assert (trip.view.ending.outcome, trip["scout-1"].potions) == ("won", ["cloak"])
        assert "brontosaur-1" in trip.view.marks


def test_finds_and_ferns_are_written_as_they_were_read():
    level, _ = read_text(text_of(PICTURE, "name = 'Isle'\nsigns = true\n" + placed("nest")))
    assert (level.ferns, level.rows[1]) == (((4, 1), (5, 1)), "." * 15)
    assert read_text(write_level(level))[0] == level
    assert tuple(tomllib.loads(write_level(level))["map"].split()) == level.rows


@pytest.mark.parametrize(
    ("script", "error"),
    [
        (placed("chets"), r"finds\[1\].kind.*chest"),
        (placed("chest", 0, 0), r"finds\[1\].at.*must lie on land"),
        (placed("chest", 99, 0), r"finds\[1\].at.*must lie on land"),
        (placed("chest").replace("}]", "}, { kind = 'nest', at = [3, 1] }]"), "already"),
        (trigger("seconds = 1", "burst = { potions = ['slep'], at = [1, 1] }"), "sleep"),
        (trigger("seconds = 1", "give = { potions = ['lure'], at = [1, 9] }"), "off the map"),
        (trigger("seconds = 1", "mark = 'dinosuar'"), "dinosaur"),
    ],
)
def test_a_mistake_is_named(script, error):
    with pytest.raises(BadFileError, match=error):
        read_text(text_of(PICTURE, script))


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("kind", find_kinds())
def test_each_has_its_words_and_its_line_in_the_survey(kind, language):
    words, (level, _) = Words(language), read_text(text_of(PICTURE, placed(kind)))
    (line,) = survey_of(level, tuned()).news()
    assert words.message(line).startswith(words.catalogue[f"find.{kind}.name"])
    assert {f"find.{kind}.about", f"find.{kind}.found"} <= words.catalogue.keys()


OPEN_FIELD = " ".join(row.ljust(20, ".") for row in ("BLS", "", "", "", "", "", "O"))


@pytest.mark.parametrize("at", [(10, 0), (14, 0), (10, 4), (14, 4)])
async def test_explore_with_a_cell_searches_its_square_and_takes_the_find_there(at):
    async with mission(OPEN_FIELD, placed("chest", *at), STILL + "scout.sight = 1") as trip:
        trip.order("scout-1", "explore", to=(12, 2))
        await trip.run(20, until="done")
        assert (trip["scout-1"].at, trip.view.finds[0].taken) == (at, True)


async def test_a_search_goes_where_other_explorers_were_once_put_to_flight():
    async with mission(OPEN_FIELD.replace("O", "X"), placed("chest", 14, 0), STILL) as trip:
        trip["tyrannosaur-1"].dreaded = [(14, 0)]
        trip.order("scout-1", "explore", to=(12, 2))
        await trip.run(10, until="found")
        assert trip.told("found")


async def test_a_search_only_charts_a_square_whose_find_is_for_somebody_else():
    async with mission(OPEN_FIELD, placed("depot", 14, 4), STILL + "scout.sight = 1") as trip:
        trip.order("scout-1", "explore", to=(12, 2))
        await trip.run(20, until="done")
        assert trip.told("done")
        assert "?" not in "".join(row[10:15] for row in trip.view.rows[:5])
        assert (trip.view.terrain((18, 2)), trip.view.finds[0].taken) == ("?", False)


async def test_a_search_is_refused_once_its_find_proves_to_be_out_of_reach():
    async with mission("BLS.........^.O", placed("lookout", 12, 0), STILL) as trip:
        trip.order("scout-1", "explore", to=(12, 0))
        await trip.run(9)
        assert trip.refusals() == ["no_route"]


async def test_a_castaway_marks_only_the_two_farthest_that_nobody_has_sighted():
    async with mission("BL........O.O.O.O", placed("castaway", 2, 0), STILL) as trip:
        trip["brontosaur-4"].last_seen = (9, 0)
        trip.order("leader", "move", to=(2, 0))
        await trip.run(1)
        assert {mark.at[0] for mark in trip.view.marks.values()} == {9, 12, 14}
