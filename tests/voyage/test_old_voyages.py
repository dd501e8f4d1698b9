"""A voyage of release 1.1, saved at any stage, opens whole and sails on by today's rules."""

import tomllib
from pathlib import Path

import pytest

from jurassic_potions.play.opening import open_file
from jurassic_potions.play.storage.migrations import migrate_world
from jurassic_potions.voyage import calls
from jurassic_potions.voyage.stops import all_stops
from tests.proof import through_toml
from tests.voyage.passage import Passage

FIXTURES = Path(__file__).parents[1] / "fixtures"


def stored(name):
    return tomllib.loads((FIXTURES / f"save-2-{name}.toml").read_text("utf-8"))["world"]


@pytest.mark.parametrize(
    ("name", "stages"),
    [
        ("voyage-aboard", ["gear", "chart", "stop"]),
        ("voyage-chart", ["stop", "class", "shop", "island", "gear"]),
        ("voyage-class", ["shop", "island", "gear"]),
        ("voyage-shop", ["island", "gear"]),
        ("voyage", ["gear"]),  # in the middle of an island
    ],
)
async def test_it_opens_with_its_crew_coins_chest_and_log_and_sails_on(name, stages):
    old = stored(name)
    async with Passage(open_file(FIXTURES / f"save-2-{name}.toml").world) as passage:
        report = passage.rules.report(passage.world)
        for key in ("stage", "crew", "coins", "chest"):
            assert report[key] == old[key]
        for leg, entry in zip(report["legs"], old["legs"], strict=True):
            assert {
                key: list(leg[key]) if isinstance(leg[key], tuple) else leg[key] for key in entry
            } == entry
        leg = passage.view.leg
        if not old["is_settled"]:
            await passage.sail_to("island", leg)
            passage.pen(99)
            await passage.run(1)
        await passage.sail_to(stages[-1], leg + ("chart" in stages))
        view = passage.view
        assert [event.details["stage"] for event in passage.told("stage")] == stages
        assert bool(view.route[-1][0].beast) == (name != "voyage")  # which has legs of its own
        if "chart" in stages:
            assert (len(view.gear), 5 <= view.legs[-1].heads <= 10) == (1, True)
        assert through_toml(passage.world).legs == passage.world.legs


def test_the_legs_to_come_are_todays_unless_the_player_wrote_their_own():
    def legs(world):
        return migrate_world("voyage", world, 2)["tuning"]["easy"]["legs"]

    old = stored("voyage-shop")
    own = old["tuning"]["easy"]["legs"]
    assert (legs(old)[:2], legs(old)[3]["beast"]) == (own[:2], True)
    own[0]["heads"] = 3
    assert legs(old) == own


def test_a_stop_that_ends_an_old_islands_twist_lets_out_those_who_waited_for_it():
    voyage, stop = open_file(FIXTURES / "save-2-voyage-shop.toml").world, all_stops()["lightning"]
    assert any(unit.hidden for unit in voyage.destination.level.units)
    calls.answer(voyage, stop, stop.options[0])
    assert not any(unit.hidden for unit in voyage.destination.level.units)
