import asyncio
import itertools
from collections import Counter

import pytest

from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.orders import Order
from tests.engine.toy import run, toy


def sign_in(world, actor):
    world.log.append(actor.number)
    return world.tick + 1


async def turn_orders(ticks, *, actors=4, seed=0, start=0):
    game = toy(sign_in, actors=actors, seed=seed)
    game.world.tick = start
    for actor in game.world.cast:
        actor.due_at = start
    async with game:
        await run(game, ticks)
    return [tuple(game.world.log[n : n + actors]) for n in range(0, ticks * actors, actors)]


async def test_a_tick_is_timers_then_actors_then_the_check_for_the_end():
    def noting(what):
        return lambda world: world.log.append(what)

    async with toy(sign_in, actors=1, run_timers=noting("timers"), judge=noting("end")) as game:
        await run(game, 2)
    assert game.world.log == ["timers", 0, "end"] * 2


async def test_the_actors_order_is_fixed_by_the_seed_and_the_tick():
    orders = await turn_orders(40)
    assert all(sorted(order) == [0, 1, 2, 3] for order in orders)
    assert await turn_orders(20, start=20) == orders[20:]
    assert await turn_orders(40, seed=1) != orders


async def test_of_any_two_actors_each_is_first_half_of_the_time():
    orders = await turn_orders(2000, actors=5)
    ahead = Counter(pair for order in orders for pair in itertools.combinations(order, 2))
    assert all(900 < ahead[pair] < 1100 for pair in itertools.permutations(range(5), 2))


async def test_each_actor_is_one_task_of_its_own_and_none_outlives_the_game():
    def note_task(world, actor):
        world.log.append((actor.name, asyncio.current_task()))
        return world.tick + 1

    async with toy(note_task, actors=30) as game:
        await run(game, 3)
    tasks = set(game.world.log)
    assert len(tasks) == len({task for _, task in tasks}) == 30
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_only_those_who_are_due_are_woken():
    def nap(world, actor):
        world.log.append((world.tick, actor.number))
        return world.tick + 4 if actor.number else NEVER

    async with toy(nap) as game:
        await run(game, 10)
    assert sorted(game.world.log) == [(0, 0), (0, 1), (4, 1), (8, 1)]


async def test_an_actor_that_raises_stops_the_game_on_that_tick():
    async with toy(lambda world, actor: world.tick + 1 + 0 // (3 - world.tick)) as game:
        with pytest.raises(ExceptionGroup) as raised:
            await run(game, 10)
    assert raised.group_contains(ZeroDivisionError)
    assert game.world.tick == 3


async def test_an_actor_that_names_no_later_tick_is_a_fault():
    async with toy(lambda world, actor: world.tick) as game:
        with pytest.raises(ExceptionGroup) as raised:
            await game.tick()
    assert raised.group_contains(RuntimeError, match="did not say when")


async def test_one_who_is_taken_out_before_its_turn_does_not_act():
    def duel(world, actor):
        world.remove(world.cast[1 - actor.number])
        world.log.append(actor.number)
        return NEVER

    async with toy(duel) as game:
        await run(game, 2)
    assert len(game.world.log) == len(game.world.occupants) == 1


async def test_new_tuning_wakes_everyone_as_soon_as_they_are_free():
    def sleep(world, actor):
        world.log.append((world.tick, actor.number))
        return NEVER

    async with toy(sleep) as game:
        await run(game, 5)
        game.world.cast[1].busy_until = 8
        game.retune(None)
        await run(game, 5)
    assert game.world.log[2:] == [(5, 0), (8, 1)]


async def test_the_view_is_kept_until_something_changes():
    async with toy() as game:
        assert game.view is game.view
        game.give(Order("a0", "move", to=(5, 5)))
        await game.tick()
        assert game.view[0] == (5, 5)
