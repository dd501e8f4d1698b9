import math

import pytest

from jurassic_potions.engine import jobs
from jurassic_potions.engine.jobs import LONGEST_QUEUE
from jurassic_potions.engine.order_checks import fault_in
from jurassic_potions.engine.orders import Order
from tests.engine.toy import STEP, run, toy


def move(x, y, **options):
    return Order("a0", "move", to=(x, y), **options)


WAIT = Order("a0", "wait", seconds=1)


@pytest.fixture
async def game():
    async with toy() as game:
        yield game


async def ends(game, ticks, *orders):
    for order in orders:
        game.give(order)
    return [it for it in await run(game, ticks) if it[1] != "step"]


async def test_orders_are_carried_out_in_turn_each_once_the_unit_is_free(game):
    assert await ends(game, 100, move(5, 5), WAIT, move(6, 6)) == [
        (0, "done", 1),
        (STEP + 60, "done", 2),
        (STEP + 60, "done", 3),
    ]


async def test_an_order_wakes_an_idle_unit_on_the_very_next_tick(game):
    await run(game, 7)
    assert await ends(game, 1, move(5, 5)) == [(7, "done", 1)]


async def test_a_refusal_that_is_known_at_once_comes_before_any_tick(game):
    assert await ends(game, 0, move(-1, 0)) == [(0, "refused", 1)]


async def test_the_queue_goes_on_after_a_refusal(game):
    assert await ends(game, 1, move(1, 0), move(5, 5)) == [(0, "refused", 1), (0, "done", 2)]


async def test_a_waiting_unit_says_so(game):
    await ends(game, 5, WAIT)
    assert game.world.cast[0].waiting.code == "waits.as_told"
    await run(game, 60)
    assert game.world.cast[0].waiting is None


async def test_stop_empties_the_queue_at_once(game):
    happened = await ends(game, 0, WAIT, move(5, 5), Order("a0", "stop"))
    assert happened == [(0, "cancelled", 1), (0, "cancelled", 2), (0, "done", 3)]
    assert await run(game, 100) == []


async def test_a_replacing_order_cuts_a_wait_short_but_not_a_step(game):
    await ends(game, 3, move(4, 4), WAIT)
    assert await ends(game, 20, move(5, 5, replace=True)) == [
        (3, "cancelled", 2),
        (STEP, "done", 3),
    ]
    await ends(game, 3, WAIT)
    assert await ends(game, 1, move(6, 6, replace=True)) == [(26, "cancelled", 4), (26, "done", 5)]


async def test_a_replacing_order_that_is_refused_leaves_the_queue_alone(game):
    happened = await ends(game, 61, WAIT, move(-1, 0, replace=True))
    assert happened == [(0, "refused", 2), (60, "done", 1)]


async def test_a_full_queue_refuses_more_but_can_be_replaced(game):
    assert await ends(game, 0, *[WAIT] * (LONGEST_QUEUE + 1)) == [(0, "refused", LONGEST_QUEUE + 1)]
    game.give(move(5, 5, replace=True))
    assert len(game.world.cast[0].jobs) == 1


async def test_once_the_whole_game_has_too_many_orders_only_short_queues_grow(game, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_QUEUED", 10)
    count = jobs.SHORT_QUEUE + 1
    assert await ends(game, 0, *[WAIT] * count) == [(0, "refused", count)]


async def test_a_unit_that_is_out_of_the_game_loses_its_orders_and_takes_no_more(game):
    game.give(WAIT)
    game.world.remove(game.world.cast[0])
    assert await ends(game, 100, WAIT) == [(0, "cancelled", 1), (0, "refused", 2)]


@pytest.mark.parametrize(
    ("order", "code"),
    [
        (Order("nobody", "stop"), "order.not_yours"),
        (Order("a1", "stop"), "order.not_yours"),
        (Order("a0", "fly"), "order.unknown"),
        (Order("a0", "move"), "order.needs"),
        (move(1, 1, target="x"), "order.does_not_take"),
        (move(1, 1, amount=0), "order.bad_amount"),
        *((Order("a0", "wait", seconds=it), "order.bad_seconds") for it in (-1, 1e7, math.nan)),
    ],
)
def test_a_malformed_order_is_told_from_one_that_is_merely_forbidden(order, code):
    game = toy()
    game.world.cast[1].yours = False
    assert fault_in(order, game.rules, game.world).code == code
    assert fault_in(move(-1, -1), game.rules, game.world) is None
