"""The seat from which a bot plays: the player's view, orders, and game time to wait in.

A bot stands outside the world, as a person does, so it may be any coroutine. It is never saved: a
load or a rewind starts it again, and it must pick up from what the view shows.
"""

import asyncio
import heapq
import itertools
import math
import operator
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, Generic, Protocol, cast

from attrs import frozen

from jurassic_potions.engine.bots.bot_tasks import BotTasks
from jurassic_potions.engine.clock import NEVER, TICKS_PER_SECOND, ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.rules import V

# A result takes a turn of the event loop for each `gather` or task group that it passes through.
_QUIET_TURNS = 8
_STILL_TURNS = 4  # of those, how many in a row may resume none of the bot's tasks
_MOST_TURNS = 1000
# A loop with no `await` in it would freeze the game, so it is stopped at this many looks or orders.
MOST_CALLS_IN_A_TICK = 100_000
LONGEST_LAG_SECONDS = 60


@frozen
class Result:
    """The way that an order ended. It is true if the order was carried out."""

    done: bool
    reason: str | None = None  # "cancelled", or a refusal's code

    def __bool__(self) -> bool:
        return self.done


class Host(Protocol[V]):
    """The game that a bot sits at."""

    @property
    def view(self) -> V: ...
    @property
    def tick(self) -> int: ...
    def checked(self, order: Order) -> Order: ...
    def give(self, order: Order) -> int: ...
    def check_event_kinds(self, kinds: tuple[str, ...]) -> None: ...


class Player(Generic[V]):
    """A bot's handle on a game, which stands still while it thinks and runs while it awaits."""

    def __init__(self, seat: "Seat[Any]", *, is_inner: bool = False) -> None:
        self._seat, self._is_inner = seat, is_inner
        self._is_dismissed = False

    @property
    def view(self) -> V:
        """Return what the player knows now."""
        self._end_if_dismissed()
        view = self._seat.look()
        return cast("V", view.game if self._is_inner else view)

    @property
    def lag(self) -> float:
        """Return the seconds that each order takes to reach the game: 0, but for `--lag`."""
        return self._seat.lag / TICKS_PER_SECOND

    def give(
        self,
        unit: str,
        do: str,
        *,
        to: Cell | None = None,
        target: str | None = None,
        seconds: float | None = None,
        cargo: str | None = None,
        amount: int | None = None,
        replace: bool = False,
        careful: bool | None = None,
        potion: str | None = None,
    ) -> Awaitable[Result]:
        """Give an order at once. Await the answer to learn how it ended, or don't."""
        self._end_if_dismissed()
        order = order_of(
            unit,
            do,
            to=to,
            target=target,
            seconds=seconds,
            cargo=cargo,
            amount=amount,
            replace=replace,
            careful=careful,
            potion=potion,
        )
        return self._seat.give(order)

    async def sleep(self, seconds: float) -> None:
        """Let game time pass: one tick at least."""
        await self._seat.alarm(max(1, ticks(seconds)))

    async def until(self, condition: Callable[[V], object], *, seconds: float = math.inf) -> bool:
        """Wait for something to be true of the view. False if `seconds` pass first."""
        deadline = self._seat.host.tick + ticks(seconds)
        while not condition(self.view):
            if self._seat.host.tick >= deadline:
                return False
            await self.sleep(0.1)
        return True

    async def event(self, *kinds: str) -> Event:
        """Wait for the next event of one of these kinds, or of any, that the player sees.

        Raises ValueError if no game has any of them.
        """
        self._seat.host.check_event_kinds(kinds)
        return await self._seat.next_event(kinds)

    async def play_game(self, bot: "Bot") -> None:
        """Have a bot for the lesson or the island play a voyage's `view.game` until it ends."""
        game = getattr(self.view, "game", None)
        if game is None or game.ending:
            return
        inner: Player[Any] = Player(self._seat, is_inner=True)
        task = asyncio.create_task(bot(inner))  # if it fails, so does the whole bot
        try:
            await self._seat.next_event(("game_over",))
        finally:
            inner._is_dismissed = True
            task.cancel()

    def _end_if_dismissed(self) -> None:
        """Cancel a task that an inner game's bot has left running, lest it play the next game."""
        if self._is_dismissed:
            raise asyncio.CancelledError


def order_of(
    unit: str, do: str, *, to: Cell | None = None, amount: int | None = None, **details: Any
) -> Order:
    """Make an order of a program's values, whose cell and amount may be of any whole numbers."""
    cell = None if to is None else _as_cell(to)
    amount = None if amount is None else operator.index(amount)
    return Order(unit, do, to=cell, amount=amount, **details)


def _as_cell(to: Iterable[int]) -> Cell:
    """Make a cell of a pair, which may be a list or hold numpy's integers."""
    try:
        x, y = map(operator.index, to)
    except (TypeError, ValueError):
        raise ValueError(f"to must be a cell such as (3, 4), not {to!r}") from None
    return x, y


Bot = Callable[[Player[Any]], Coroutine[Any, Any, None]]


def check_lag(seconds: float) -> None:
    if not 0 <= seconds <= LONGEST_LAG_SECONDS:
        raise ValueError(f"lag must be from 0 to {LONGEST_LAG_SECONDS} seconds")


def lagging(bot: Bot, seconds: float) -> Bot:
    """Give a bot a person's reflexes: its orders take this long each, one at a time."""

    async def play(player: Player[Any]) -> None:
        player._seat.lag = ticks(seconds)
        await bot(player)

    return play


class Seat(Generic[V]):
    """The runner of one bot, which lets it think between the ticks of a game."""

    def __init__(self, host: Host[V], bot: Bot) -> None:
        self.host = host
        self.lag = 0  # ticks
        self._lagged_orders: deque[tuple[int, Order, asyncio.Future[Result]]] = deque()
        self._loop = asyncio.get_running_loop()
        self._results: dict[int, asyncio.Future[Result]] = {}
        self._alarms: list[tuple[int, int, asyncio.Future[None]]] = []
        self._alarm_numbers = itertools.count()
        self._listeners: list[tuple[tuple[str, ...], asyncio.Future[Event]]] = []
        self._is_active = True
        self._has_left = False
        self._calls = 0
        self._tasks = BotTasks(self._play(bot))
        self.task = self._tasks.first

    async def _play(self, bot: Bot) -> None:
        try:
            await bot(Player(self))
        except asyncio.CancelledError as cancelled:
            if self._has_left:
                raise
            # Passed on as it is, it would look as if whoever runs the game had been cancelled.
            raise RuntimeError("it ended with a CancelledError that nothing caught") from cancelled

    @property
    def error(self) -> BaseException | None:
        """Return what the bot raised, if it has."""
        return self._tasks.error

    def look(self) -> V:
        self._count_a_call()
        return self.host.view

    def _count_a_call(self) -> None:
        self._calls += 1
        if self._calls > MOST_CALLS_IN_A_TICK:
            raise RuntimeError("this loop lets no game time pass; await player.sleep(0.1) in it")

    def give(self, order: Order) -> asyncio.Future[Result]:
        self._count_a_call()
        future = self._new_future()
        if self._has_left:  # or a bot's `finally` could give orders to a person's game
            return future
        if self.lag:
            free_at = self._lagged_orders[-1][0] if self._lagged_orders else self.host.tick
            self._lagged_orders.append((free_at + self.lag, self.host.checked(order), future))
        else:
            self._results[self.host.give(order)] = future
        return future

    def _deliver(self) -> None:
        if self._lagged_orders and self._lagged_orders[0][0] <= self.host.tick:
            _, order, future = self._lagged_orders.popleft()
            try:
                self._results[self.host.give(order)] = future
            except ValueError:  # it was for a game of a voyage that has been left meanwhile
                self._answer(future, Result(False, "refused.out_of_the_game"))

    def alarm(self, ticks_from_now: int) -> asyncio.Future[None]:
        future = self._new_future()
        due = self.host.tick + ticks_from_now
        heapq.heappush(self._alarms, (due, next(self._alarm_numbers), future))
        return future

    def next_event(self, kinds: tuple[str, ...]) -> asyncio.Future[Event]:
        self._listeners.append((kinds, future := self._new_future()))
        return future

    def _new_future(self) -> asyncio.Future[Any]:
        self._is_active = True
        return self._loop.create_future()

    def hear(self, events: Iterable[Event]) -> None:
        """Take in the events of a tick that has run, and wake what was waiting for them."""
        self._calls = 0
        for event in events:
            if event.kind in ("done", "refused", "cancelled"):
                reason = event.details["reason"].code if event.kind == "refused" else event.kind
                result = Result(True) if event.kind == "done" else Result(False, reason)
                self._answer(self._results.pop(event.details["order"], None), result)
            if self._listeners and event.seen:
                for kinds, future in self._listeners:
                    if event.kind in kinds or not kinds:
                        self._answer(future, event)
                self._listeners = [entry for entry in self._listeners if not entry[1].done()]
        while self._alarms and self._alarms[0][0] <= self.host.tick:
            self._answer(heapq.heappop(self._alarms)[2], None)

    def _answer(self, future: asyncio.Future[Any] | None, answer: object) -> None:
        if future and not future.done():
            future.set_result(answer)
            self._is_active = True

    @property
    def idle_until(self) -> int:
        """Return the tick when the bot, or a lagged order, is due if no event comes first."""
        if self._is_active:
            return self.host.tick
        alarm = self._alarms[0][0] if self._alarms else NEVER
        return min(alarm, self._lagged_orders[0][0]) if self._lagged_orders else alarm

    async def think(self) -> None:
        """Let the bot run until all of it is waiting again, so that its play is repeatable."""
        self._deliver()
        if not self._is_active:
            return
        quiet = still = 0
        for _ in range(_MOST_TURNS):
            self._is_active, steps = False, self._tasks.steps
            await asyncio.sleep(0)
            quiet = 0 if self._is_active else quiet + 1
            still = still + 1 if self._tasks.steps == steps else 0
            if quiet == _QUIET_TURNS or still == _STILL_TURNS:
                return

    async def leave(self) -> None:
        """End the bot, and every task that it started."""
        self._has_left = True
        await self._tasks.dismiss()
