"""The queue of the bot's orders. With a lag there is time for few, so none is wasted."""

import asyncio
from functools import partial
from typing import Any

from attrs import frozen

from jurassic_potions import IslandView, Player, Result

Pending = asyncio.Future[Result]
CALLED_OFF = Result(False, "cancelled")

_FIRST = ("flee", "hunt", "use")  # these cannot wait, in this order


@frozen
class _Request:
    unit: str
    do: str
    details: dict[str, Any]
    queued: bool


class OrderQueue:
    def __init__(self, player: Player[IslandView]) -> None:
        self._player = player
        self._waiting: list[tuple[_Request, Pending]] = []
        self._latest: dict[str, tuple[_Request, Pending]] = {}  # for each unit
        self._on_the_way: str | None = None  # the unit whose order that is
        self._has_work = asyncio.Event()

    def send(self, unit: str, do: str, details: dict[str, Any], *, queued: bool) -> Pending:
        """Send an order, unless the same still stands. One that is overtaken is never given."""
        request = _Request(unit, do, details, queued)
        before, pending = self._latest.get(unit, (None, None))
        if request == before and pending and not pending.done():
            return pending
        for entry in [entry for entry in self._waiting if entry[0].unit == unit and not queued]:
            self._waiting.remove(entry)
            entry[1].set_result(CALLED_OFF)
        self._latest[unit] = entry = request, asyncio.get_running_loop().create_future()
        if self._player.lag:
            self._waiting.append(entry)
            self._has_work.set()
        else:
            self._give(*entry)
        return entry[1]

    def has_order_coming(self, unit: str) -> bool:
        return unit == self._on_the_way or any(request.unit == unit for request, _ in self._waiting)

    async def work(self) -> None:
        """Give the waiting orders one at a time, so that an urgent one never stands in line."""
        while await self._has_work.wait():
            while self._waiting:
                self._waiting.sort(key=lambda entry: _urgency(entry[0]))
                request, pending = self._waiting.pop(0)
                self._give(request, pending)
                self._on_the_way = request.unit
                await self._player.sleep(self._player.lag)
                self._on_the_way = None
            self._has_work.clear()

    def _give(self, request: _Request, pending: Pending) -> None:
        answer = self._player.give(
            request.unit, request.do, replace=not request.queued, **request.details
        )
        asyncio.ensure_future(answer).add_done_callback(partial(_pass_on, pending))


def _urgency(request: _Request) -> int:
    return _FIRST.index(request.do) if request.do in _FIRST else len(_FIRST)


def _pass_on(pending: Pending, answer: Pending) -> None:
    if not answer.cancelled():
        pending.set_result(answer.result())
