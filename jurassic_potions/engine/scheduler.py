"""The tick scheduler: a timer wheel of futures that wakes only who is due."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable

from jurassic_potions.engine.chance import scramble
from jurassic_potions.engine.world import Actor

_PRIME = 32749  # above any actor's number, and small enough to keep the arithmetic in one word


_Alarms = dict[int, asyncio.Future[None]]  # by the actor's number


class Scheduler:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._loop = asyncio.get_running_loop()
        self._wheel: defaultdict[int, _Alarms] = defaultdict(dict)

    def due(self, actor: Actor) -> asyncio.Future[None]:
        """Make the future that an actor's task awaits to sleep until `actor.due_at`."""
        alarm: asyncio.Future[None] = asyncio.Future(loop=self._loop)
        self._wheel[actor.due_at][actor.number] = alarm
        return alarm

    def bring_forward(self, actor: Actor, tick: int) -> None:
        """Wake a sleeping actor sooner than it asked."""
        if tick >= actor.due_at:
            return
        alarms = self._wheel[actor.due_at]
        if alarm := alarms.pop(actor.number, None):
            self._wheel[tick][actor.number] = alarm
        if not alarms:
            del self._wheel[actor.due_at]
        actor.due_at = tick

    def first_due(self, start: int, end: int) -> int:
        """Find the first tick from `start` in which anyone is due, or `end` if that is sooner."""
        while start < end and start not in self._wheel:
            start += 1
        return start

    def wake(self, tick: int) -> bool:
        """Wake all who are due, in an order drawn from seed and tick (T5). False if none is."""
        alarms = self._wheel.pop(tick, None)
        if not alarms:
            return False
        for alarm in self._in_turn(alarms, tick) if len(alarms) > 1 else alarms.values():
            alarm.set_result(None)
        return True

    def _in_turn(self, alarms: _Alarms, tick: int) -> Iterable[asyncio.Future[None]]:
        offset, stride = divmod(scramble(self._seed, tick), _PRIME - 1)
        offset, stride = offset % _PRIME, stride + 1
        drawn = {(number * stride + offset) % _PRIME: alarm for number, alarm in alarms.items()}
        return map(drawn.__getitem__, sorted(drawn))
