"""Games with no window: one, or many on every core."""

import asyncio
import multiprocessing
import signal
import statistics
import sys
import threading
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from attrs import Factory, define, evolve, frozen
from rich.console import Console
from rich.progress import track

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import TICKS_PER_SECOND, clock_face
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.world import Outcome
from jurassic_potions.files import toml
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.text import read_source
from jurassic_potions.files.words import ENGLISH, printable
from jurassic_potions.play.bot_files import blame, read_bot
from jurassic_potions.play.crashes import rescue
from jurassic_potions.play.opening import Setup
from jurassic_potions.play.orders_file import Script, read_script
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import hash_of, outcome_of

_given_up = threading.Event()


def _is_news(event: Event) -> bool:
    return event.kind not in ("step", "done", "cancelled")


@define
class Finished:
    playthrough: Playthrough
    warnings: tuple[Problem, ...]
    events: list[Event] = Factory(list)
    bot_problem: Problem | None = None

    def as_text(self) -> str:
        world = self.playthrough.world
        outcome = "still running" if not world.ending else str(world.ending.outcome)
        lines = [f"The {self.playthrough.name}: {outcome} at {clock_face(world.tick)}."]
        if world.ending:
            lines.append(ENGLISH.message(world.ending.why))
        for event in [it for it in self.events if it.kind == "refused"][:10]:
            reason = ENGLISH.message(event.details["reason"])
            lines.append(printable(f"{clock_face(event.tick)} {event.unit} refused: {reason}"))
        counts = Counter(event.kind for event in self.events if _is_news(event))
        if counts:
            lines.append("Events: " + ", ".join(f"{kind} {n}" for kind, n in counts.items()))
        lines.append(f"Seed {world.seed}, {world.difficulty}, tick {world.tick}.")
        lines.append(f"Hash {hash_of(world)}")
        return "\n".join(lines)


@frozen
class Simulation:
    setup: Setup
    ticks: int
    orders_file: Path | None
    built_in_bot: bool
    bot_file: Path | None

    def run(self, *, every_event: bool = False) -> Finished:
        """A long game's steps would fill the memory, so they are only kept if asked for."""
        with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the report
            return asyncio.run(self._run(every_event))

    async def _run(self, every_event: bool) -> Finished:
        opened = self.setup.open()
        save = opened.save
        script: Script = {}
        if self.orders_file:
            source = read_source(self.orders_file)
            script = read_script(source, toml.parse(source), save.world)
        async with Playthrough(save.world, save.meta) as playthrough:
            if self.bot_file:
                await playthrough.set_bot(read_bot(self.bot_file))
            elif self.built_in_bot:
                await playthrough.set_bot(built_in_bot(playthrough.name))
            finished = Finished(playthrough, opened.warnings)
            try:
                for tick in range(playthrough.tick, playthrough.tick + self.ticks):
                    if save.world.ending or _given_up.is_set():
                        break
                    for order in script.get(tick, ()):
                        playthrough.give(order)
                    events = await playthrough.advance()
                    finished.events += (it for it in events if every_event or _is_news(it))
            except Exception as error:
                raise await rescue(error, playthrough) from None
            if playthrough.bot_error:
                finished.bot_problem = blame(playthrough.bot_error, self.bot_file)
            return finished

    def run_many(self, games: int) -> tuple[dict[str, Any], list[Problem]]:
        """A summary of this many seeds, and whatever the bot raised in them."""
        seeds = range(self.setup.seed, self.setup.seed + games)
        # Spawning is all that Windows can do, and all that is safe on macOS.
        pool = ProcessPoolExecutor(None, multiprocessing.get_context("spawn"), _give_up_at_ctrl_c)
        try:
            played = pool.map(self._outcome, seeds)
            console = Console(stderr=True)
            quiet = not console.is_terminal
            results = list(track(played, "Playing", games, console=console, disable=quiet))
        finally:
            pool.shutdown(cancel_futures=True)
        outcomes = Counter(outcome for outcome, _, _ in results)
        summary = {
            "games": games,
            **{str(kind): outcomes[kind] for kind in (*list(Outcome)[1:], Outcome.RUNNING)},
            "median_seconds": _median_seconds([tick for _, tick, _ in results]),
            "median_win_seconds": _median_seconds(
                [tick for outcome, tick, _ in results if outcome is Outcome.WON]
            ),
        }
        return summary, list({repr(it): it for _, _, it in results if it}.values())

    def _outcome(self, seed: int) -> tuple[Outcome, int, Problem | None]:
        finished = evolve(self, setup=evolve(self.setup, seed=seed)).run()
        world = finished.playthrough.world
        return outcome_of(world), world.tick, finished.bot_problem


def _give_up_at_ctrl_c() -> None:
    """Quietly, for the parent answers it. Each worker would print a traceback."""
    signal.signal(signal.SIGINT, lambda *_: _given_up.set())


def _median_seconds(ticks: list[int]) -> float | None:
    return round(statistics.median(ticks) / TICKS_PER_SECOND, 2) if ticks else None


def summary_as_text(summary: dict[str, Any]) -> str:
    counts = ", ".join(f"{summary[kind]} {kind}" for kind in ("won", "lost", "draw", "running"))
    text = f"{summary['games']} games: {counts}.\nMedian game: {summary['median_seconds']:.0f} s."
    if summary["median_win_seconds"] is not None:
        text += f" Median win: {summary['median_win_seconds']:.0f} s."
    return text
