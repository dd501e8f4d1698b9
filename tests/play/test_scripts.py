"""A script that steps a game with no asyncio of its own."""

import pytest

from jurassic_potions import BadFileError, load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.bots.player import lagging


def test_stepping_plays_as_running_does_and_replays(tmp_path):
    with load("lesson", seed=1, lag=0.6) as match:
        events = match.step(seconds=5, bot=built_in_bot("lesson"))
    with load("lesson", seed=1) as other:
        assert other.step(seconds=5, bot=lagging(built_in_bot("lesson"), 0.6)) == events
    assert (match.hash, match.view.seconds) == (other.hash, 5)


@pytest.mark.parametrize(("lag", "ticks"), [(0, [0, 0]), (0.5, [30, 60])])
def test_orders_arrive_one_at_a_time_after_the_lag_and_a_refusal_is_an_event(lag, ticks):
    with load("round-up", lag=lag) as match:
        for _ in ticks:
            match.give("leader", "hunt", target="brontosaur-1")
        events = match.step(seconds=0.7) + match.step(seconds=0.7)
    assert [event.tick for event in events if event.kind == "refused"] == ticks


def test_a_mistake_is_raised_where_it_is_made():
    with pytest.raises(ValueError, match="lag must be"):
        load("lesson", lag=-1)
    with pytest.raises(BadFileError, match=r"tuning: speed\.rivls"):
        load("lesson", tuning={"speed": {"rivls": 2}})
    with load("lesson", lag=1) as match, pytest.raises(ValueError, match="harry"):
        match.give("hary", "brew")
    with pytest.raises(RuntimeError, match="with load"):
        match.step()
