"""The tick scheduler: a timer wheel of futures that wakes only who is due."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable

from jurassic_potions.engine.chance import scramble
from jurassic_potions.engine.world import Actor

_PRIME = 32749  # above any actor's number, and small enough to keep the arithmetic in one word


class Scheduler:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._loop = asyncio.get_running_loop()
        self._wheel: defaultdict[int, dict[int, asyncio.Future[None]]] = defaultdict(dict)

    def due(self, actor: Actor) -> asyncio.Future[None]:
        """What an actor's task awaits to sleep until `actor.due_at`."""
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

    def wake(self, tick: int) -> bool:
        """Wake all who are due, in an order drawn from seed and tick (T5). Returns if any are."""
        alarms = self._wheel.pop(tick, None)
        if not alarms:
            return False
        for number in self._in_turn(alarms, tick) if len(alarms) > 1 else alarms:
            alarms[number].set_result(None)
        return True

    def _in_turn(self, numbers: Iterable[int], tick: int) -> list[int]:
        offset, stride = divmod(scramble(self._seed, tick), _PRIME - 1)
        offset, stride = offset % _PRIME, stride + 1
        return sorted(numbers, key=lambda number: (number * stride + offset) % _PRIME)
