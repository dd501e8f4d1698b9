"""A running world: one asyncio task for each actor, all on one scheduler."""

import asyncio
from collections.abc import Iterable
from typing import Any, Generic, Self

from jurassic_potions.engine import jobs
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.rules import Rules, V
from jurassic_potions.engine.scheduler import Scheduler
from jurassic_potions.engine.world import A, W


class Game(Generic[W, A, V]):
    """Use as `async with Game(rules, world) as game`. Loading a save is just doing that again."""

    def __init__(self, rules: Rules[W, A, V], world: W) -> None:
        self.rules = rules
        self.world = world
        self._actors: dict[str, A] = {actor.name: actor for actor in world.actors()}
        self._view: V | None = None
        self._failed = False
        self._inner: Game[Any, Any, Any] | None = None

    async def __aenter__(self) -> Self:
        self._scheduler = Scheduler(self.world.seed)
        self._tasks = asyncio.TaskGroup()
        self._cast = asyncio.create_task(self._run_cast(), name="cast")
        await asyncio.sleep(0)  # the cast opens its group of tasks
        await self._start_tasks(self._actors.values())
        await self._follow_inner()
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._inner:
            await self._inner.__aexit__()
        if not self._failed:
            self._cast.cancel()
            await asyncio.wait([self._cast])

    async def _follow_inner(self) -> None:
        """Stop the tasks of an inner game that has been left, and start those of the next."""
        inner = self.rules.inner(self.world)
        if self._inner and not (inner and inner[1] is self._inner.world):
            await self._inner.__aexit__()
            self._inner = None
        if inner and not self._inner:
            self._inner = await Game(*inner).__aenter__()

    async def _run_cast(self) -> None:
        async with self._tasks:
            await asyncio.Future()  # a newcomer may join at any time, so only cancelling ends it

    async def _start_tasks(self, actors: Iterable[A]) -> None:
        for actor in actors:
            if not actor.is_out:
                self._tasks.create_task(self._live(actor), name=actor.name)
        await asyncio.sleep(0)  # each falls asleep until it is due

    async def _live(self, actor: A) -> None:
        """Run an actor's whole life. Nothing is kept in this frame, so a save misses nothing."""
        world, behave, due = self.world, self.rules.behave, self._scheduler.due
        try:
            while True:
                await due(actor)
                if actor.at is None and actor.is_out:
                    return
                actor.due_at = behave(world, actor)
                if actor.due_at <= world.tick:
                    raise RuntimeError(f"{actor.name} did not say when it will act again")
        except Exception:
            self._failed = True
            raise

    async def tick(self) -> None:
        """Run one tick (T5). If an actor raises, so does this."""
        world = self.world
        if self._inner and not self._inner.world.ending:
            await self._inner.tick()
            world.events += self._inner.take_events()
        self.rules.run_timers(world)
        if self._scheduler.wake(world.tick):
            # The loop runs callbacks first in, first out, so by the time this task has its turn
            # again, each actor has acted and gone back to sleep.
            await asyncio.sleep(0)
        if self._failed:
            await self._cast
        world.ending = self.rules.judge(world)
        world.tick += 1
        if world.newcomers:
            newcomers, world.newcomers = world.newcomers, []
            self._actors |= {actor.name: actor for actor in newcomers}
            await self._start_tasks(newcomers)
        if self._inner or self.rules.inner(world):
            await self._follow_inner()
        self._changed()

    def skip_idle_ticks(self, limit: int) -> None:
        """Go straight to the next tick in which anything can happen, but not beyond `limit`."""
        self._skip(self._idle_ticks(limit - self.world.tick))

    def _idle_ticks(self, most: int) -> int:
        world = self.world
        if world.events:
            return 0
        most = min(most, self.rules.next_timer(world) - world.tick)
        if most > 0 and self._inner and not self._inner.world.ending:
            most = self._inner._idle_ticks(most)
        return self._scheduler.first_due(world.tick, world.tick + most) - world.tick

    def _skip(self, ticks: int) -> None:
        if ticks:
            self.world.tick += ticks
            self._view = None
            if self._inner and not self._inner.world.ending:
                self._inner._skip(ticks)

    def give(self, order: Order) -> int:
        """Hand a well-formed order to its unit, between ticks. Returns the order's number."""
        world, inner = self.world, self._inner
        if not inner or order.unit in self._actors:
            number = jobs.give(world, self._actors[order.unit], order, self.rules.verbs)
        elif inner.world.ending:  # it has no more ticks, so the order would never be answered
            reason = say("refused.out_of_the_game")
            number = jobs.refuse(world, inner._actors[order.unit], order, reason)
        else:
            inner.world.orders_given = world.orders_given  # so that no two have one number
            world.orders_given = number = inner.give(order)
            world.events += inner.take_events()
        self._changed()
        return number

    def retune(self, tuning: object) -> None:
        """Put a new tuning in force. The rules retune their inner game too."""
        self.rules.retune(self.world, tuning)
        if self._inner:
            self._inner._wake_everyone()
        self._wake_everyone()

    def _wake_everyone(self) -> None:
        for actor in self._actors.values():
            self.world.wake(actor)
        self._changed()

    def _changed(self) -> None:
        self._view = None
        world = self.world
        while world.woken:
            actor = world.woken.pop()
            # A save starts no task for whoever is out, so their fields must stay as they are.
            if not actor.is_out:
                self._scheduler.bring_forward(actor, max(world.tick, actor.busy_until))

    def take_events(self) -> list[Event]:
        """Return the events since the last call, and forget them."""
        events, self.world.events = self.world.events, []
        return events

    @property
    def view(self) -> V:
        if self._view is None:
            self._view = self.rules.view(self.world)
        return self._view
