"""A bot with a person's reflexes."""

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.play.storage.saves import hash_of
from tests.play.sittings import begin, play


async def arrivals(bot, seconds=0.5, ticks=200):
    async with begin("lesson") as playthrough:
        await playthrough.set_bot(lagging(bot, seconds))
        await play(playthrough, ticks)
        assert playthrough.bot_error is None
        return [(it.tick, it.order.unit) for it in playthrough.history.changes]


async def test_orders_given_together_arrive_one_at_a_time_and_in_order():
    async def bot(player):
        for name in ("harry", "hermione", "harry"):
            player.give(name, "stop")

    assert await arrivals(bot) == [(30, "harry"), (60, "hermione"), (90, "harry")]


@pytest.mark.parametrize(("pause", "second"), [(0.25, 60), (0.5, 60), (2, 150)])
async def test_an_order_waits_for_the_one_before_only_if_that_is_still_on_its_way(pause, second):
    async def bot(player):
        player.give("harry", "stop")
        await player.sleep(pause)
        player.give("hermione", "stop")

    assert await arrivals(bot) == [(30, "harry"), (second, "hermione")]


async def test_the_result_comes_after_the_order_has_arrived_and_a_malformed_one_raises_at_once():
    told = []

    async def bot(player):
        with pytest.raises(ValueError, match="ron"):
            player.give("ron", "stop")
        told.append((await player.give("harry", "show")).reason)
        told.append(player.view.tick)

    assert await arrivals(bot) == [(30, "harry")]
    assert told == ["refused.empty_cauldron", 31]


@pytest.mark.parametrize("seconds", [0, 0.6])
async def test_a_bot_knows_its_lag(seconds):
    told = []

    async def bot(player):
        told.append(player.lag)

    await arrivals(bot, seconds, ticks=1)
    assert told == [seconds]


async def test_orders_on_their_way_do_not_reach_a_person_who_has_taken_over():
    async def bot(player):
        await player.give("harry", "cover")

    async with begin("lesson") as playthrough:
        await playthrough.set_bot(lagging(bot, 0.5))
        await play(playthrough, 10)
        await playthrough.set_bot(None)
        await play(playthrough, 50)
        assert playthrough.history.changes == []


async def test_a_lagging_game_replays_as_it_was_played():
    async with begin("island") as playthrough:
        await playthrough.set_bot(lagging(built_in_bot("island"), 0.6))
        await play(playthrough, 400)
        played = hash_of(playthrough.world)
        assert len(playthrough.history.changes) > 2
        await playthrough.seek(0)
        await playthrough.seek(400)
        assert hash_of(playthrough.world) == played
