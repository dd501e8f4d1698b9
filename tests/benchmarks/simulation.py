"""Games with no window."""

import asyncio
import random
import statistics
import time

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from tests.benchmarks import SEEDS, amount
from tests.benchmarks.expeditions import bots_game, first_win, play, roaming, scaled


def headless_vs_real_time():
    start = time.process_time()
    played = sum(bots_game("island", seed).tick for seed in SEEDS) / TICKS_PER_SECOND
    spent = time.process_time() - start
    return round(played / spent), f"{played:.0f} game seconds in {spent:.1f} s, seeds 1 to 5"


def tenfold_growth():
    async def cost(times, seed):
        async with scaled(times, seed) as playthrough:
            start = time.process_time()
            await play(playthrough, roaming, amount(120))
            return (time.process_time() - start) / (playthrough.tick / TICKS_PER_SECOND)

    def best_of_two(seed):
        rounds = [[asyncio.run(cost(times, seed)) for times in (1, 10)] for _ in range(2)]
        return map(min, *rounds)

    usual, tenfold = map(statistics.mean, zip(*map(best_of_two, SEEDS), strict=True))
    details = f"{tenfold * 1e3:.2f} against {usual * 1e3:.2f} ms a game second"
    return round(tenfold / usual, 1), details


def seek_seconds():
    playthrough = first_win("island")[1]
    history, luck = playthrough.history, random.Random(0)

    async def seek_about():
        times = []
        async with playthrough:
            for _ in range(amount(200)):
                start = time.process_time()
                await playthrough.seek(luck.randrange(history.end))
                times.append(time.process_time() - start)
        return times

    times = asyncio.run(seek_about())
    size = sum(len(frame.packed) for frame in history.keyframes) / 2**20
    return round(max(times), 3), (
        f"the worst of 200; median {statistics.median(times):.3f} s, in a game of "
        f"{history.end // TICKS_PER_SECOND} s with {size:.1f} MB of keyframes"
    )
