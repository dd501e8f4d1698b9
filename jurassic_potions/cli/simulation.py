"""One game with no window."""

import asyncio
import json
import sys
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path

from attrs import Factory, define, evolve, frozen

from jurassic_potions.cli.bot_choice import BotChoice
from jurassic_potions.cli.output import show, show_problems
from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.order_checks import fault_in
from jurassic_potions.engine.orders import Order
from jurassic_potions.files import toml
from jurassic_potions.files.problems import BadFileError, Problem, file_error
from jurassic_potions.files.text import read_source
from jurassic_potions.files.words import ENGLISH, printable
from jurassic_potions.play.bot_files import blame
from jurassic_potions.play.crashes import rescue
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.orders_file import OrdersByTick, read_orders
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.report import report
from jurassic_potions.play.storage.recordings import RECORDING, Recording, write_recording
from jurassic_potions.play.storage.saves import SAVE, hash_of, snapshot, write_save


def _is_news(event: Event) -> bool:
    return event.kind not in ("step", "done", "cancelled")


@define
class FinishedGame:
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
        refusals = [event for event in self.events if event.kind == "refused"]
        for event in refusals[:10]:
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
    named: NamedGame
    ticks: int
    orders_file: Path | None
    bot: BotChoice

    def run(self, *, every_event: bool = False) -> FinishedGame:
        """Play the game. Its steps could fill the memory, so they are kept only if asked for."""
        with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the report
            return asyncio.run(self._run(every_event))

    async def _run(self, every_event: bool) -> FinishedGame:
        opened = self.named.open()
        save = opened.save
        orders: OrdersByTick = {}
        if self.orders_file:
            source = read_source(self.orders_file)
            orders = read_orders(source, toml.parse(source), save.world)
        meta = evolve(save.meta, by_bot=True) if orders else save.meta
        async with Playthrough(save.world, meta) as playthrough:
            await playthrough.set_bot(self.bot.load(playthrough.name))
            finished = FinishedGame(playthrough, opened.warnings)
            try:
                end = playthrough.tick + self.ticks
                while playthrough.tick < end and not save.world.ending:
                    for order in orders.get(playthrough.tick, ()):
                        self._give(playthrough, order)
                    events = await playthrough.advance(at_most_to=None if orders else end)
                    finished.events += (event for event in events if every_event or _is_news(event))
            except BadFileError:
                raise
            except Exception as error:
                raise await rescue(error, playthrough) from None
            if playthrough.bot_error:
                finished.bot_problem = blame(playthrough.bot_error, self.bot.file)
            return finished

    def _give(self, playthrough: Playthrough, order: Order) -> None:
        """Check an order and give it. A voyage's units come and go, so it was too soon before."""
        if fault := fault_in(order, playthrough.rules, playthrough.world):
            why = say("voyage.order_at", tick=playthrough.tick, why=fault)
            raise file_error(str(self.orders_file), why)
        playthrough.give(order)


def simulate_one(
    simulation: Simulation, save: Path | None, record: Path | None, *, as_json: bool
) -> None:
    """Play, write the files and print the report. Only then is a bot's error raised."""
    for format, path in ((SAVE, save), (RECORDING, record)):
        if path:  # before a long game, and before either is written
            format.check_replaceable(path)
    finished = simulation.run(every_event=as_json)
    show_problems(finished.warnings)
    playthrough = finished.playthrough
    if save:
        write_save(save, snapshot(playthrough.world, playthrough.meta))
    if record:
        write_recording(record, playthrough.recording())
    show(json.dumps(report(playthrough.world, finished.events)) if as_json else finished.as_text())
    if finished.bot_problem:
        raise BadFileError(finished.bot_problem)


def strays_at(recording: Recording) -> int | None:
    """Find the first tick at which a replay does not come out as recorded, if any."""

    async def replay() -> int | None:
        async with Playthrough.of_recording(recording) as playthrough:
            while playthrough.in_the_past and playthrough.strayed_at is None:
                await playthrough.replay_tick()
            return playthrough.strayed_at

    return asyncio.run(replay())
