"""The chart: its branches, its stops, Malfoy and the beast, and the two islands on offer (V2)."""

from itertools import pairwise

import pytest
from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.dinosaurs.great import beasts_of
from jurassic_potions.island.generators import wild
from jurassic_potions.voyage import legs
from jurassic_potions.voyage.route import route_for
from jurassic_potions.voyage.state import Charter
from jurassic_potions.voyage.stops import all_stops, outcomes
from jurassic_potions.voyage.tuning import MOST_LEGS
from tests.tuned import tuning_for
from tests.voyage.passage import short, voyage_at

TUNING = tuning_for("voyage")


def routes(difficulty=Difficulty.NORMAL, tuning=TUNING, seeds=60):
    return [route_for(seed, difficulty, tuning) for seed in range(seeds)]


@pytest.mark.parametrize("length", [1, 2, 3, 4, MOST_LEGS])
def test_every_island_can_be_reached_and_leads_to_two_of_different_shapes(length):
    plans = (TUNING.normal.legs[1],) * length
    for route in routes(tuning=evolve(TUNING, normal=evolve(TUNING.normal, legs=plans)), seeds=9):
        assert (len(route), len(route[0])) == (length, 2)
        for places, ahead in pairwise(route):
            assert {lane for place in places for lane in place.leads_to} == set(range(len(ahead)))
            assert all(len({ahead[n].shape for n in place.leads_to}) == 2 for place in places)
        assert not any(place.leads_to for place in route[-1])


def test_a_choice_closes_islands_and_stops_that_its_neighbour_leaves_open():
    for places in route_for(0, Difficulty.NORMAL, TUNING)[:2]:
        assert len({place.leads_to for place in places}) == len(places)


def test_no_way_to_the_last_leg_has_one_shape_twice_running():
    for route in routes():
        for places, ahead in pairwise(route[:-1]):
            assert all(ahead[n].shape != place.shape for place in places for n in place.leads_to)


def test_stops_lie_before_every_island_but_the_first_and_none_comes_twice():
    seen = set()
    for first, *later in routes():
        assert [place.stop for place in first] == [None, None]
        keys = [place.stop.key for places in later for place in places]
        assert len(set(keys)) == len(keys) == 8
        assert all(len({place.stop.kind for place in places}) == len(places) for places in later)
        seen.update(keys)
    assert seen == set(all_stops())


def test_a_stop_lies_only_where_its_options_would_change_something():
    for route in routes():
        for place in (place for places in route[1:] for place in places):
            effects = [part for option in place.stop.options for part in outcomes(option)]
            assert place.malfoy not in [part.malfoy for part in effects]
            assert place.leads_to or {part.pay for part in effects} == {1}


@pytest.mark.parametrize("difficulty", Difficulty)
def test_malfoy_and_the_beast_are_on_the_chart_from_the_start(difficulty):
    plans, beasts = TUNING.at(difficulty).legs, set()
    assert all(5 <= plan.heads + plan.beast <= 10 for plan in plans)
    for route in routes(difficulty, seeds=20):
        landings = [sum(place.malfoy for place in places) for places in route]
        assert landings == [plan.malfoy for plan in plans]
        (beast,) = {place.beast for place in route[-1]}
        assert len({place.shape for place in route[-1]} & set(wild.shapes_for(beast))) == 2
        assert not any(place.beast for places in route[:-1] for place in places)
        beasts.add(beast)
    assert beasts == set(beasts_of(TUNING.island))


@pytest.mark.parametrize(("difficulty", "length"), [(Difficulty.NORMAL, 4), (Difficulty.EASY, 1)])
def test_each_offer_is_as_charted_and_neither_is_plainly_the_better(difficulty, length):
    voyage = legs.begin(Charter(), TUNING, length, difficulty)
    for number, (plan, places) in enumerate(
        zip(voyage.plans[:length], voyage.route, strict=False), 1
    ):
        if number > 1:
            legs.open_the_chart(voyage)
        calm, rich = voyage.offers
        assert calm.level.time_limit_seconds > rich.level.time_limit_seconds
        assert (calm.reward < rich.reward, calm.fame < rich.fame) == (True, True)
        assert calm.quota == rich.quota
        for offer in voyage.offers:
            place, survey = places[offer.lane], offer.survey
            assert (survey.shape, survey.beast) == (place.shape, place.beast)
            assert (survey.rival is not None) == place.malfoy
            assert sum(survey.herd.values()) == plan.heads + plan.beast
            assert len(offer.level.finds) >= 2
            assert {"depot", "mast"}.isdisjoint(find.kind for find in offer.level.finds)
        legs.set_sail(voyage, 1 + number % 2)


async def test_only_the_two_islands_that_the_last_choice_leads_to_are_generated(monkeypatch):
    three = short().replace("legs = [", 'legs = [{ island = "easy", clock = 1, share = 0 },')
    async with voyage_at("island", tuning=three) as passage:
        generate, shapes = wild.generate, []
        monkeypatch.setattr(
            wild,
            "generate",
            lambda *args, **more: shapes.append(args[3]) or generate(*args, **more),
        )
        await passage.sail_to("chart", leg=2)
        view = passage.view
        lanes = view.route[0][view.legs[0].lane].leads_to
        assert shapes == [view.route[1][lane].shape for lane in lanes]
        assert {offer.lane for offer in view.offers} == set(lanes)
