"""What finishing a mission or a tutorial earns. A mission's stars go by its level alone."""

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.play.bests import why_unranked
from jurassic_potions.play.games import featured_in, game_of, points_of
from jurassic_potions.play.progress import Best, PlayerProgress, RecordBook
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.scenario.evaluator import is_met
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.views import goal_views
from jurassic_potions.scenario.world import ScenarioWorld


def most_stars(level: LevelNotes) -> int:
    """Count the stars that a level has as a mission."""
    return 1 + len(level.optional_goals or level.usual_stars(1))


def tutorial_of(game: str, meta: Meta) -> str:
    """Name the tutorial that is being played: a featured generator's, or the game's own."""
    return next((name for name in featured_in(game) if name == meta.tutorial), game)


@frozen
class StarRating:
    """A win's stars: one, and another for each goal met. A second try never earns the last."""

    goals_met: tuple[bool, ...]
    first_try: bool = True

    @property
    def most_stars(self) -> int:
        return 1 + len(self.goals_met)

    @property
    def stars(self) -> int:
        within_reach = self.most_stars if self.first_try else max(1, self.most_stars - 1)
        return min(1 + sum(self.goals_met), within_reach)


def award(
    progress: PreferenceFile[PlayerProgress], world: AnyWorld, meta: Meta
) -> StarRating | None:
    """Note a game that the player has won. Returns its stars, if its level gives any.

    Only a mission's are kept, so no other level's can be forfeited.
    """
    game = game_of(world)
    if meta.edited or not isinstance(world, ScenarioWorld):
        return None
    if meta.tutorial_step is not None:
        progress.change(lambda old: old.with_tutorial(tutorial_of(game, meta)))
        return None
    met = tuple(goal.met for goal in goal_views(world) if goal.optional)
    if not meta.mission:
        return StarRating(met) if met else None
    if not met:
        conditions = world.level.usual_stars(world.tuning.rules.time)
        met = tuple(is_met(world, when) for when in conditions)
    score = StarRating(met, first_try=not (meta.rewound or meta.taken_over))
    points = None if why_unranked(world, meta) else points_of(world)
    win = Best(score.stars, world.tick // TICKS_PER_SECOND, points)
    records, mission = RecordBook(progress, meta.preset.base), meta.mission
    records.change(lambda old: old.with_win(mission, win))
    return score
