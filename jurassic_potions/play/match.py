"""The public way for a script to load a game, run it and save it."""

import asyncio
import json
import operator
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Self

from attrs import evolve

from jurassic_potions.engine.bots.player import Bot, check_lag, lagging, order_of
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.game_setup import LARGEST_SEED
from jurassic_potions.play.games.crews import CrewChoice
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.report import report
from jurassic_potions.play.storage.recordings import write_recording
from jurassic_potions.play.storage.saves import hash_of, outcome_of, snapshot, write_save


class Match:
    """A game with no window. Get one from `load`, and use it in `with` or `async with`."""

    def __init__(self, playthrough: Playthrough, lag: float = 0) -> None:
        self._playthrough, self._lag = playthrough, lag
        self._events: list[Event] = []
        self._bot: Bot | None = None
        self._lagged_orders: deque[tuple[int, Order]] = deque()  # each with the tick it arrives
        self._runner: asyncio.Runner | None = None
        self._is_open = False

    def __enter__(self) -> Self:
        self._runner = asyncio.Runner()
        return self._runner.run(self.__aenter__())

    def __exit__(self, *_: object) -> None:
        runner, self._runner = self._runner, None
        assert runner, "it has been entered"
        with runner:
            runner.run(self.__aexit__())

    async def __aenter__(self) -> Self:
        await self._playthrough.__aenter__()
        self._is_open = True
        return self

    async def __aexit__(self, *_: object) -> None:
        self._is_open = False
        await self._playthrough.__aexit__()

    def give(self, unit: str, do: str, **details: Any) -> None:
        """Give an order, as a bot's `player.give` does. The next events tell how it went."""
        if not self._is_open:
            raise RuntimeError("a match only takes orders inside `with load(...) as match:`")
        playthrough = self._playthrough
        order = playthrough.checked(order_of(unit, do, **details))
        playthrough.meta = evolve(playthrough.meta, by_bot=True)
        free_at = self._lagged_orders[-1][0] if self._lagged_orders else playthrough.tick
        self._lagged_orders.append((free_at + ticks(self._lag), order))
        self._deliver_orders()

    def _deliver_orders(self) -> None:
        while self._lagged_orders and self._lagged_orders[0][0] <= self._playthrough.tick:
            with suppress(ValueError):  # it was for a game of a voyage that has been left meanwhile
                self._playthrough.give(self._lagged_orders.popleft()[1])

    def step(self, *, seconds: float = 1, bot: Bot | None = None) -> list[Event]:
        """Do as `run` does, in a script that has no event loop."""
        if not self._runner:
            raise RuntimeError("a match only steps inside `with load(...) as match:`")
        return self._runner.run(self.run(seconds=seconds, bot=bot))

    async def run(self, *, seconds: float = 3600, bot: Bot | None = None) -> list[Event]:
        """Play until the game ends or `seconds` of game time pass. Returns what happened.

        Given the same bot as last time, it goes on where it was. If the bot raises, so does this,
        and the match can still be run or saved.
        """
        if not self._is_open:
            raise RuntimeError("a match only runs inside `async with load(...) as match:`")
        playthrough, waiting = self._playthrough, self._lagged_orders
        if bot != self._bot or not playthrough.has_bot:
            self._bot = bot
            await playthrough.set_bot(lagging(bot, self._lag) if bot else None)
        first, end = len(self._events), playthrough.tick + ticks(seconds)
        while playthrough.tick < end and not playthrough.world.ending:
            self._deliver_orders()
            self._events += await playthrough.advance(min(end, waiting[0][0]) if waiting else end)
            if playthrough.bot_error:
                raise playthrough.bot_error
        return self._events[first:]

    @property
    def view(self) -> Any:
        """Return what the player knows: a `LessonView`, an `IslandView` or a `VoyageView`."""
        return self._playthrough.view

    @property
    def outcome(self) -> str:
        """Return `running`, `won`, `lost` or `draw`."""
        return str(outcome_of(self._playthrough.world))

    @property
    def hash(self) -> str:
        """Digest the whole world. Two games with the same hash are the same."""
        return hash_of(self._playthrough.world)

    def report(self) -> dict[str, Any]:
        """Return what `simulate --json` prints."""
        as_json = json.dumps(report(self._playthrough.world, self._events))
        return dict(json.loads(as_json))  # so cells are lists, as they are there

    def save(self, path: str | PathLike[str]) -> None:
        """Write a save of the game as it stands."""
        write_save(Path(path), snapshot(self._playthrough.world, self._playthrough.meta))

    def record(self, path: str | PathLike[str]) -> None:
        """Write a recording of the game since it was loaded."""
        write_recording(Path(path), self._playthrough.recording())


def load(
    game: str | PathLike[str],
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    tuning: str | PathLike[str] | Mapping[str, Any] | None = None,
    party: dict[str, int] | None = None,
    shape: str | None = None,
    crew: str | None = None,
    hardships: Sequence[str] = (),
    mission: int | None = None,
    lag: float = 0,
) -> Match:
    """Open a level, a save, a pack or a built-in level. Raises `BadFileError` if it is bad.

    `seed` and `difficulty` are by default a mission's own, or else 0 and "normal".
    `tuning` is a file, the name of a preset, or a dict that is laid out as such a file is.
    `mission` is the number of one of a pack's, from 1.
    `lag` is the seconds that each order takes to arrive, whether from `give` or from a bot.
    `party` is what to buy where there is a shop, by kind. By default it is the recommended party.
    `shape` is that of a generated `island`: "classic", which is the default, a wild one, or "any".
    `crew` and `hardships` are the keys of those with which a new voyage begins.
    """
    seed = None if seed is None else operator.index(seed)
    if seed and abs(seed) > LARGEST_SEED:
        raise ValueError(f"the seed must be from -{LARGEST_SEED} to {LARGEST_SEED}")
    check_lag(lag)
    tunings = [] if tuning is None else [tuning if isinstance(tuning, Mapping) else Path(tuning)]
    how_hard = None if difficulty is None else Difficulty(difficulty)
    choice = CrewChoice(crew, (hardships,) if isinstance(hardships, str) else tuple(hardships))
    named = NamedGame(fspath(game), seed, how_hard, tunings, party, shape, choice, mission)
    save = named.open().save
    return Match(Playthrough(save.world, save.meta), lag)
