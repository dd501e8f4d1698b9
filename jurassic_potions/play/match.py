"""The public way for a script to load a game, run it and save it."""

import json
import operator
from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Self

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.games.crews import CrewChoice
from jurassic_potions.play.named_game import LARGEST_SEED, NamedGame
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.report import report
from jurassic_potions.play.storage.recordings import write_recording
from jurassic_potions.play.storage.saves import hash_of, outcome_of, snapshot, write_save


class Match:
    """A game with no window. Get one from `load`, and use it as `async with`."""

    def __init__(self, playthrough: Playthrough) -> None:
        self._playthrough = playthrough
        self._events: list[Event] = []
        self._bot: Bot | None = None
        self._is_open = False

    async def __aenter__(self) -> Self:
        await self._playthrough.__aenter__()
        self._is_open = True
        return self

    async def __aexit__(self, *_: object) -> None:
        self._is_open = False
        await self._playthrough.__aexit__()

    async def run(self, *, seconds: float = 3600, bot: Bot | None = None) -> list[Event]:
        """Play until the game ends or `seconds` of game time pass. Returns what happened.

        Given the same bot as last time, it goes on where it was. If the bot raises, so does this,
        and the match can still be run or saved.
        """
        if not self._is_open:
            raise RuntimeError("a match only runs inside `async with load(...) as match:`")
        playthrough = self._playthrough
        if bot != self._bot or not playthrough.has_bot:
            self._bot = bot
            await playthrough.set_bot(bot)
        first, end = len(self._events), playthrough.tick + ticks(seconds)
        while playthrough.tick < end and not playthrough.world.ending:
            self._events += await playthrough.advance(at_most_to=end)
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
    seed: int = 0,
    difficulty: str = "normal",
    tuning: str | PathLike[str] | None = None,
    party: dict[str, int] | None = None,
    shape: str | None = None,
    crew: str | None = None,
    hardships: Sequence[str] = (),
) -> Match:
    """Open a level, a save or a built-in level's name. Raises `BadFileError` if it is bad.

    `tuning` is a file, or the name of a preset.
    `party` is what to buy where there is a shop, by kind. By default it is the recommended party.
    `shape` is that of a generated `island`: "classic", which is the default, a wild one, or "any".
    `crew` and `hardships` are the keys of those with which a new voyage begins.
    """
    seed = operator.index(seed)
    if abs(seed) > LARGEST_SEED:
        raise ValueError(f"the seed must be from -{LARGEST_SEED} to {LARGEST_SEED}")
    tunings = [] if tuning is None else [Path(tuning)]
    choice = CrewChoice(crew, (hardships,) if isinstance(hardships, str) else tuple(hardships))
    named = NamedGame(fspath(game), seed, Difficulty(difficulty), tunings, party, shape, choice)
    save = named.open().save
    return Match(Playthrough(save.world, save.meta))
