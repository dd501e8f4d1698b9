"""One game played over many seeds, and summed up."""

import json
import statistics
import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

import click
from attrs import evolve, frozen

from jurassic_potions.cli.output import show, show_problems
from jurassic_potions.cli.simulation import Simulation
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.problems import BadFileError, Problem, in_full
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.bot_files import forgetting_imports
from jurassic_potions.play.parallel.workers import in_parallel
from jurassic_potions.play.storage.saves import outcome_of

_OUTCOMES = (Outcome.WON, Outcome.LOST, Outcome.DRAW, Outcome.RUNNING)
_MOST_SEEDS_NAMED = 50  # in the text; the JSON has them all


@frozen
class SeedResult:
    seed: int
    outcome: Outcome
    seconds: float
    figures: dict[str, Any]  # a class's `points`, or a `score`, as the game's own report has them
    bot_problem: Problem | None

    def as_json(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "outcome": str(self.outcome),
            "seconds": round(self.seconds, 2),
            **self.figures,
            "error": ENGLISH.message(in_full(self.bot_problem)) if self.bot_problem else None,
        }


@frozen
class Sweep:
    games: list[SeedResult]

    @property
    def bot_problems(self) -> list[Problem]:
        """List whatever the bot raised, once each."""
        problems = (game.bot_problem for game in self.games)
        return list({repr(problem): problem for problem in problems if problem}.values())

    def as_json(self) -> dict[str, Any]:
        # A game that went on without its bot says nothing of how well the bot plays.
        sound = [game for game in self.games if not game.bot_problem]
        return {
            "games": len(self.games),
            **{str(kind): sum(game.outcome is kind for game in sound) for kind in _OUTCOMES},
            "crashed": len(self.games) - len(sound),
            "median_seconds": _median_seconds(sound),
            "median_win_seconds": _median_seconds(
                game for game in sound if game.outcome is Outcome.WON
            ),
            **_median_figures(sound),
            "results": [game.as_json() for game in self.games],
        }

    def as_text(self) -> str:
        summary = self.as_json()
        crashed = [str(game.seed) for game in self.games if game.bot_problem]
        counted = [*_OUTCOMES, "crashed"] if crashed else _OUTCOMES
        counts = ", ".join(f"{summary[kind]} {kind}" for kind in counted)
        lines = [f"{len(self.games)} games: {counts}."]
        if summary["median_seconds"] is not None:
            lines.append(f"Median game: {summary['median_seconds']:.0f} s.")
        if summary["median_win_seconds"] is not None:
            lines[-1] += f" Median win: {summary['median_win_seconds']:.0f} s."
        if points := summary.get("median_points"):
            houses = ", ".join(f"{house.title()} {n:.0f}" for house, n in points.items())
            lines.append(f"Median points: {houses}.")
        if "median_score" in summary:
            lines.append(f"Median score: {summary['median_score']:.0f}.")
        if crashed:
            seeds = ", ".join(crashed[:_MOST_SEEDS_NAMED])
            if unnamed := crashed[_MOST_SEEDS_NAMED:]:
                seeds += f" and {len(unnamed)} more"
            lines.append(ENGLISH("sweep.raised_for", n=len(crashed), seeds=seeds))
        return "\n".join(lines)


def simulate_many(simulation: Simulation, games: int, *, as_json: bool) -> None:
    """Play and print the summary. Only then are a bot's errors raised."""
    opened = simulation.named.open()
    show_problems(opened.warnings)
    if opened.setup is None:
        show_problems([Problem(str(simulation.named.game), say("stored.own_seed"), warning=True)])
    first_seed = opened.setup.seed if opened.setup else simulation.named.seed or 0
    sweep = run_sweep(simulation, range(first_seed, first_seed + games))
    show(json.dumps(sweep.as_json()) if as_json else sweep.as_text())
    if sweep.bot_problems:
        raise BadFileError(*sweep.bot_problems)


def run_sweep(simulation: Simulation, seeds: range) -> Sweep:
    with (
        in_parallel(partial(_play_seed, simulation), seeds) as played,
        click.progressbar(
            played, len(seeds), "Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as shown,
    ):
        return Sweep(sorted(shown, key=lambda game: game.seed))


def _play_seed(simulation: Simulation, seed: int) -> SeedResult:
    with forgetting_imports():
        finished = evolve(simulation, named=evolve(simulation.named, seed=seed)).run()
    world = finished.playthrough.world
    report = finished.playthrough.rules.report(world)
    figures = {key: report[key] for key in ("points", "score") if report.get(key) is not None}
    seconds = world.tick / TICKS_PER_SECOND
    return SeedResult(seed, outcome_of(world), seconds, figures, finished.bot_problem)


def _median_figures(games: list[SeedResult]) -> dict[str, Any]:
    medians: dict[str, Any] = {}
    if points := [game.figures["points"] for game in games if "points" in game.figures]:
        medians["median_points"] = {
            house: statistics.median(each[house] for each in points) for house in points[0]
        }
    if scores := [game.figures["score"] for game in games if "score" in game.figures]:
        medians["median_score"] = statistics.median(scores)
    return medians


def _median_seconds(games: Iterable[SeedResult]) -> float | None:
    seconds = [game.seconds for game in games]
    return round(statistics.median(seconds), 2) if seconds else None
