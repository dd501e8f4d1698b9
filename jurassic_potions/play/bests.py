"""The player's best points and games from each generator, and which games may count."""

from datetime import date
from enum import StrEnum, auto

from attrs import frozen

from jurassic_potions.engine.world import AnyWorld, Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GAMES, game_of, points_of
from jurassic_potions.play.progress import BestGame, RecordBook
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.play.tuning.layers import layer_of_level, tuning_for
from jurassic_potions.play.tuning.reading import shipped_preset


class Unranked(StrEnum):
    """The reasons why a game sets no best."""

    ENDED_ELSEWHERE = auto()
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
    listed: BestGame | None = None  # this game, if it is now among the best
    place: int | None = None  # and where, from 1
    dropped: tuple[BestGame, ...] = ()  # those that are among them no longer


def rank(
    records: RecordBook,
    world: AnyWorld,
    meta: Meta,
    setup: GameSetup,
    recording: str | None,
) -> Ranking | None:
    """Note a finished game, won or not. Returns None unless it was generated, and has points.

    `recording` is the name of its recording, or None if it was already over when it was opened.
    If it is `listed`, the caller is to write that, and delete those of the `dropped`.
    """
    generator, points = setup.generator, points_of(world)
    if generator is None or points is None:
        return None
    unranked = why_unranked(world, meta) if recording else Unranked.ENDED_ELSEWHERE
    # An old save's title for its level is not sealed, so any level could claim a generator's.
    preset = shipped_preset(meta.preset.base)
    if not unranked and setup.is_from_a_save and world.level != setup.prepare(preset).level:
        unranked = Unranked.EDITED
    counted = 0 if unranked else points
    tables: list[Difficulty | date] = [key for key in (setup.day, setup.difficulty) if key]
    standings = tuple(_note_points(records, generator, table, counted) for table in tables)
    if counted <= 0 or not recording:
        return Ranking(standings, unranked)
    choice = GAMES[setup.game].crew_of(world.level)
    game = BestGame(
        seed=setup.seed,
        shape=setup.picked_shape,
        crew=choice.crew,
        hardships=choice.hardships,
        difficulty=setup.difficulty,
        points=points,
        date=str(daily.today()),
        recording=recording,
    )
    before = records.value.best_games(generator, setup.difficulty)
    records.change(lambda old: old.with_game(generator, game))
    after = records.value.best_games(generator, setup.difficulty)
    dropped = tuple(earlier for earlier in before if earlier not in after)
    if game not in after:
        return Ranking(standings, unranked, dropped=dropped)
    return Ranking(standings, unranked, game, after.index(game) + 1, dropped)


def _note_points(
    records: RecordBook, generator: str, table: Difficulty | date, points: int
) -> Standing:
    is_new = points > (records.value.best(generator, table) or 0)
    if is_new:
        records.change(lambda old: old.with_points(generator, table, points))
    best = records.value.best(generator, table)  # another copy may have done better still
    return Standing(table, best, is_new and best == points)


def why_unranked(world: AnyWorld, meta: Meta) -> Unranked | None:
    usual = tuning_for(
        game_of(world), layer_of_level(world.level), shipped_preset(meta.preset.base)
    )
    reasons = {
        Unranked.EDITED: meta.edited,
        Unranked.BOT: meta.by_bot,
        Unranked.TAKEN_OVER: meta.taken_over,
        Unranked.RETUNED: meta.retuned or world.given_tuning != usual,
        Unranked.REWOUND: meta.rewound,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)
