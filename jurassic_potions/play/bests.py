"""The player's best points in generated games, and which games may count for them."""

from datetime import date
from enum import StrEnum, auto
from functools import partial

from attrs import frozen

from jurassic_potions.engine.world import AnyWorld, Difficulty
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.play import daily
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import game_of, points_of
from jurassic_potions.play.progress import Progress
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.play.tuning.layers import NO_CHANGES, layer_of_level, tuning_for


class Unranked(StrEnum):
    """Why a game sets no best."""

    EDITED = auto()
    BOT = auto()
    TAKEN_OVER = auto()
    RETUNED = auto()
    REWOUND = auto()


@frozen
class Standing:
    """The best at one difficulty, or in one day's game."""

    table: Difficulty | date
    best: int | None
    is_new: bool  # this game has just set it


@frozen
class Ranking:
    standings: tuple[Standing, ...]
    unranked: Unranked | None


def note_points(
    progress: PreferenceFile[Progress], world: AnyWorld, meta: Meta, setup: GameSetup
) -> Ranking | None:
    """Note a finished game, won or not. Returns None unless it was generated, and has points."""
    generator, points = setup.generator, points_of(world)
    if generator is None or points is None:
        return None
    unranked = why_unranked(world, meta)
    # A save's title for its level is not under its seal, so any level could claim a generator's.
    if not unranked and world.level != setup.prepare(NO_CHANGES).level:
        unranked = Unranked.EDITED
    day = daily.day_of(setup.seed, setup.difficulty)
    tables: tuple[Difficulty | date, ...] = (day, setup.difficulty) if day else (setup.difficulty,)
    standings = []
    for table in tables:
        is_new = not unranked and points > (progress.value.best(generator, table) or 0)
        if is_new:
            progress.change(
                partial(Progress.with_points, generator=generator, table=table, points=points)
            )
        best = progress.value.best(generator, table)  # another copy may have done better still
        standings.append(Standing(table, best, is_new and best == points))
    return Ranking(tuple(standings), unranked)


def why_unranked(world: AnyWorld, meta: Meta) -> Unranked | None:
    usual = tuning_for(game_of(world), layer_of_level(world.level))
    reasons = {
        Unranked.EDITED: meta.edited,
        Unranked.BOT: meta.by_bot,
        Unranked.TAKEN_OVER: meta.taken_over,
        Unranked.RETUNED: meta.retuned or world.tuning != usual,
        Unranked.REWOUND: meta.rewound,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)
