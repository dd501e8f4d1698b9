"""The answer to "Can it be won?": the bot plays a few seeds of a level in other processes."""

import asyncio
import math
import statistics
from contextlib import ExitStack
from functools import partial

from attrs import evolve, frozen

from jurassic_potions.bots import built_in_bot
from jurassic_potions.editor.templates import settings
from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Outcome
from jurassic_potions.play.crashes import CrashError
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import points_of
from jurassic_potions.play.parallel.workers import in_background
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import outcome_of
from jurassic_potions.play.tuning.layers import TuningLayer


@frozen
class BotGame:
    seed: int
    is_won: bool
    seconds: float
    points: int | None
    why: Message  # it ended


class BotTrial:
    """The games of one version of a level. They go on until they are over, or it is stopped."""

    def __init__(self, setup: GameSetup, tuning: TuningLayer) -> None:
        self.setup, self.tuning = setup, tuning
        self.games: list[BotGame] = []
        self.seeds = range(setup.seed, setup.seed + settings().bot.games)
        self.is_running = True
        self.failure: Message | None = None
        self._workers = ExitStack()
        play = partial(play_seed, setup, tuning)
        self._answers = self._workers.enter_context(in_background(play, self.seeds))

    def collect(self) -> bool:
        """Take the games that have ended, without waiting. Returns whether there is any news."""
        count, was_running = len(self.games), self.is_running
        try:
            while self.is_running and (game := next(self._answers)):
                self.games.append(game)
        except StopIteration:
            self.stop()
        except CrashError as error:
            self.failure = error.lines[0]
            self.stop()
        return (count, was_running) != (len(self.games), self.is_running)

    def stop(self) -> None:
        self.is_running = False
        self._workers.close()

    @property
    def wins(self) -> list[BotGame]:
        return [game for game in self.games if game.is_won]

    @property
    def par_seconds(self) -> int | None:
        """Suggest a time that a good player can beat, if the bot has won."""
        if not self.wins:
            return None
        bot, usual = settings().bot, statistics.median(game.seconds for game in self.wins)
        return max(1, math.ceil(usual * bot.par_factor / bot.par_step)) * bot.par_step


def play_seed(setup: GameSetup, tuning: TuningLayer, seed: int) -> BotGame:
    world = evolve(setup, seed=seed).prepare(tuning).begin()
    end = ticks(settings().bot.longest_seconds)

    async def play() -> None:
        async with Playthrough(world, setup.meta) as playthrough:
            await playthrough.set_bot(built_in_bot(setup.game))
            while playthrough.tick < end and not world.ending:
                await playthrough.advance(at_most_to=end)

    asyncio.run(play())
    why = world.ending.why if world.ending else say("editor.bot.gave_up")
    is_won = outcome_of(world) is Outcome.WON
    return BotGame(seed, is_won, world.tick / TICKS_PER_SECOND, points_of(world), why)
