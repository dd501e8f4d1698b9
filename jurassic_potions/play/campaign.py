"""The campaign's missions and tutorials, and what finishing them earns."""

import math

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.world import AnyWorld, Difficulty
from jurassic_potions.files import content
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.play.bests import why_unranked
from jurassic_potions.play.games import featured_in, game_of, points_of
from jurassic_potions.play.progress import Best, PlayerProgress, RecordBook
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.evaluator import is_met
from jurassic_potions.scenario.views import goal_views
from jurassic_potions.scenario.world import ScenarioWorld


@frozen
class _Mission:
    level: str
    difficulty: Difficulty
    seed: int


@frozen
class Race(_Mission):
    """A mission whose other stars are for winning within par, and for losing nobody."""

    par_seconds: int

    def star_conditions(self, time: float) -> tuple[When, ...]:
        past_par = self.par_seconds * time + 1 / TICKS_PER_SECOND
        return When(seconds=past_par, never=True), When(lost=1, never=True)


@frozen
class ForPoints(_Mission):
    """A mission that always lasts as long, so that its other stars go by points."""

    points: tuple[int, int]  # for the second star, and the third

    def star_conditions(self, time: float) -> tuple[When, ...]:
        """List the conditions. Only a shorter class asks for fewer points."""
        return tuple(When(points=math.ceil(points * min(1, time))) for points in self.points)


@frozen
class ForGoals(_Mission):
    """A mission whose other stars are for its level's optional goals."""


Mission = Race | ForGoals | ForPoints


@frozen
class _Campaign:
    mission: tuple[Race, ...] = ()
    for_goals: tuple[ForGoals, ...] = ()
    for_points: tuple[ForPoints, ...] = ()


@content.cached
def missions(game: str) -> tuple[Mission, ...]:
    if game not in content.files_in("campaign", ".toml"):
        return ()
    campaign = content.load(f"campaign/{game}.toml", _Campaign)
    return (*campaign.mission, *campaign.for_goals, *campaign.for_points)


def par_seconds(game: str, world: AnyWorld, meta: Meta) -> float | None:
    """Return the time to beat: a mission's, or else the level's own, if it has one."""
    if isinstance(mission := mission_named(game, meta.mission), Race):
        return float(mission.par_seconds * world.tuning.rules.time)
    par: float | None = world.level.par(world.tuning)
    return par


def mission_named(game: str, level: str | None) -> Mission | None:
    return next((mission for mission in missions(game) if mission.level == level), None)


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
    if not (mission := mission_named(game, meta.mission)):
        return StarRating(met) if met else None
    if not isinstance(mission, ForGoals):
        conditions = mission.star_conditions(world.tuning.rules.time)
        met = tuple(is_met(world, when) for when in conditions)
    score = StarRating(met, first_try=not (meta.rewound or meta.taken_over))
    points = None if why_unranked(world, meta) else points_of(world)
    win = Best(score.stars, world.tick // TICKS_PER_SECOND, points)
    RecordBook(progress, meta.preset.base).change(lambda old: old.with_win(mission.level, win))
    return score
