"""What the balance runs share: playing each seed in each style and difficulty, on every core."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean


def sweep(options, play, styles=("bot",)):
    """Yield a label and the results of `await play(options, style, difficulty, seed)` for each."""
    if unknown := set(options.styles or ()) - set(styles):
        raise SystemExit(f"no style is called {unknown.pop()}; there are {', '.join(styles)}")
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        for style in options.styles or styles:
            for difficulty in options.difficulty:
                results = pool.map(partial(_run, play, options, style, difficulty), options.seeds)
                yield f"{style:15} {difficulty:7}", list(results)


def _run(play, *arguments):
    return asyncio.run(play(*arguments))


def means(games, decimals):
    """Format the mean of each figure in the games' results."""
    return ", ".join(f"{key} {fmean(game[key] for game in games):.{decimals}f}" for key in games[0])
