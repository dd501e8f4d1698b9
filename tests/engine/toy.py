"""The smallest game that the engine can run, so that its tests depend on neither real one."""

from attrs import Factory, define

from jurassic_potions.engine import jobs
from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import RefusedError
from jurassic_potions.engine.rules import Rules
from jurassic_potions.engine.world import Actor, Difficulty, World

STEP = 10


@define(kw_only=True, eq=False)
class Yard(World[Actor]):
    cast: list[Actor]
    log: list = Factory(list)

    def actors(self):
        return self.cast


def _check_move(world, unit, order, first):
    if min(order.to) < 0:
        raise RefusedError(say("off_the_map"))


def _move(world, unit, job):
    """A leap, however far."""
    if job.order.to in world.occupants:
        raise RefusedError(say("taken"))
    world.step(unit, job.order.to, STEP)
    return jobs.DONE


VERBS = {"move": jobs.Verb(_move, _check_move, needs=("to",), may=("amount",))} | jobs.COMMON_VERBS


def obey(world, unit):
    return jobs.work(world, unit, VERBS) or NEVER


def toy(behave=obey, *, actors=2, seed=0, run_timers=lambda world: None, judge=lambda world: None):
    cast = [
        Actor(name=f"a{n}", number=n, chance=Chance.of(seed, str(n)), yours=True, at=(n, 0))
        for n in range(actors)
    ]
    rules = Rules(
        name="toy",
        world_type=Yard,
        verbs=VERBS,
        check_targets=lambda world, order: None,
        run_timers=run_timers,
        behave=behave,
        judge=judge,
        retune=lambda world, tuning: None,
        view=lambda world: [actor.at for actor in world.cast],
        report=lambda world: {},
    )
    return Game(rules, Yard(seed=seed, difficulty=Difficulty.NORMAL, cast=cast))


async def run(game, ticks):
    """Returns what happened, as (tick, kind, order's number)."""
    for _ in range(ticks):
        await game.tick()
    return [(it.tick, it.kind, it.details.get("order")) for it in game.take_events()]
