"""What a game earns the player: what is still at stake, and what its end has brought."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import Factory, frozen

from jurassic_potions.engine.world import AnyWorld, Outcome
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.play.bests import Ranking, Unranked, rank, why_unranked
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GAMES, game_of, points_of
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.progress import PlayerProgress, RecordBook
from jurassic_potions.play.saved_games.game_saver import GameSaver
from jurassic_potions.play.stars import StarRating, award, tutorial_of
from jurassic_potions.play.storage.saves import Meta, outcome_of


class Stake(StrEnum):
    BEST = auto()
    THIRD_STAR = auto()


def at_stake(world: AnyWorld, meta: Meta, setup: GameSetup) -> list[Stake]:
    """List what a game may still earn, and a rewind would forfeit."""
    stakes = []
    if _has_bests(world, meta, setup) and not why_unranked(world, meta):
        stakes.append(Stake.BEST)
    if meta.mission and not (meta.edited or meta.rewound or meta.taken_over):
        stakes.append(Stake.THIRD_STAR)
    return stakes


def forfeited(world: AnyWorld, meta: Meta, setup: GameSetup) -> dict[Stake, Unranked]:
    """Map what a game of this kind could earn, but this one cannot, to the reason."""
    lost = {}
    if _has_bests(world, meta, setup) and (reason := why_unranked(world, meta)):
        lost[Stake.BEST] = reason
    if meta.mission and (meta.rewound or meta.taken_over):
        lost[Stake.THIRD_STAR] = Unranked.TAKEN_OVER if meta.taken_over else Unranked.REWOUND
    return lost


def _has_bests(world: AnyWorld, meta: Meta, setup: GameSetup) -> bool:
    return points_of(world) is not None and bool(setup.generator or meta.mission)


def unlock(progress: PreferenceFile[PlayerProgress], world: AnyWorld, meta: Meta) -> list[str]:
    """Note what the player's own deeds in a game have earned. Returns what is new."""
    if not _is_players_own(meta):
        return []
    earned = GAMES[game_of(world)].unlocks(world)
    if new := [key for key in earned if key not in progress.value.unlocked]:
        progress.change(lambda old: old.with_unlocked(new))
    return new


def _add_to_park(
    progress: PreferenceFile[PlayerProgress], world: AnyWorld, meta: Meta
) -> Counter[str]:
    """Add a finished game's animals to the park, won or lost. Return those that are new, by kind.

    A seed and a difficulty name a voyage, so one that ends again adds only what it lacked before.
    """
    rescued = GAMES[game_of(world)].rescued
    if rescued is None or not _is_players_own(meta):
        return Counter()
    voyage, herd = f"{world.difficulty}-{world.seed}", Counter(rescued(world))
    if newcomers := herd - Counter(progress.value.park.get(voyage, {})):
        progress.change(lambda old: old.with_herd(voyage, herd))
    return newcomers


def _is_players_own(meta: Meta) -> bool:
    return not (meta.by_bot or meta.taken_over or meta.edited)


@frozen
class Prizes:
    score: StarRating | None  # of a mission that was won, or a level with optional goals
    ranking: Ranking | None  # of a generated game that has points
    newcomers: Mapping[str, int] = Factory(dict)  # to the park, by kind


def conclude(
    progress: PreferenceFile[PlayerProgress],
    playthrough: Playthrough,
    setup: GameSetup,
    saver: GameSaver,
) -> Prizes:
    """Note a finished game in the player's progress, unless it was over when it was opened."""
    world, meta = playthrough.world, playthrough.meta
    records = RecordBook(progress, meta.preset.base)
    if saver.has_ended:
        return Prizes(None, rank(records, world, meta, setup, None))
    saver.end()
    if ranking := rank(records, world, meta, setup, saver.folder.recording_name):
        saver.keep_if_best(ranking)
    if meta.tutorial_step is not None and points_of(world) is not None:
        # A class has run its course, whoever is ahead.
        progress.change(lambda old: old.with_tutorial(tutorial_of(playthrough.name, meta)))
    is_players_win = outcome_of(world) is Outcome.WON and not playthrough.has_bot
    score = award(progress, world, meta) if is_players_win else None
    return Prizes(score, ranking, _add_to_park(progress, world, meta))
