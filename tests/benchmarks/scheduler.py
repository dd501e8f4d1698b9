"""The scheduler against SimPy."""

import asyncio
import time

import simpy
from attrs import define

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.rules import Rules
from jurassic_potions.engine.world import Actor, Difficulty, World
from tests.benchmarks import amount

ACTORS, TICKS, EVERY, ROUNDS = 1000, amount(1000, 20), 10, amount(15)


@define(kw_only=True, eq=False)
class Counter(Actor):
    steps: int = 0


@define(kw_only=True, eq=False)
class Crowd(World):
    counters: list

    def actors(self):
        return self.counters


def crowd():
    counters = [
        Counter(name=str(n), number=n, chance=Chance(n), at=(n, 0), due_at=n % EVERY)
        for n in range(ACTORS)
    ]
    return Crowd(seed=0, difficulty=Difficulty.NORMAL, counters=counters)


def step(world, actor):
    actor.steps += 1
    return world.tick + EVERY


def nothing(*_):
    return None


RULES = Rules(
    name="crowd", world_type=Crowd, verbs={}, check_targets=nothing, run_timers=nothing,
    behave=step, judge=nothing, retune=nothing, view=nothing, report=nothing,
)  # fmt: skip


async def ours(world):
    """Time the real `Game`, with a task for each actor and each tick's order drawn by seed."""
    async with Game(RULES, world) as game:
        start = time.process_time()
        for _ in range(TICKS):
            await game.tick()
        return time.process_time() - start


def simpys(world):
    clock = simpy.Environment()

    def live(actor):
        yield clock.timeout(actor.due_at)
        while True:
            step(world, actor)
            yield clock.timeout(EVERY)

    for actor in world.counters:
        clock.process(live(actor))
    start = time.process_time()
    clock.run(until=TICKS)
    return time.process_time() - start


def scheduler_vs_simpy():
    times = []
    for _ in range(ROUNDS):
        first, second = crowd(), crowd()
        times.append((asyncio.run(ours(first)), simpys(second)))
        assert all(a.steps == b.steps for a, b in zip(first.counters, second.counters, strict=True))
    our, their = (min(column) * 1e6 / ACTORS / TICKS for column in zip(*times, strict=True))
    return round(our / their, 2), f"{our:.3f} against {their:.3f} µs per actor per tick"
