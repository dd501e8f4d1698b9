"""The campaign's missions and tutorials, and what finishing them earns."""

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.world import AnyWorld, Difficulty
from jurassic_potions.files import content
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.play.bests import why_unranked
from jurassic_potions.play.games import featured_in, game_of, points_of
from jurassic_potions.play.progress import Best, Progress
from jurassic_potions.play.storage.saves import Meta


@frozen
class _Mission:
    level: str
    difficulty: Difficulty
    seed: int


@frozen
class Race(_Mission):
    """A mission whose other stars are for winning within par, and for losing nobody."""

    par_seconds: int

    def goals_met(self, world: AnyWorld) -> tuple[bool, ...]:
        nobody_lost = all(actor.at for actor in world.actors() if actor.yours)
        return world.tick <= ticks(self.par_seconds), nobody_lost


@frozen
class ForPoints(_Mission):
    """A mission that always lasts as long, so that its other stars go by points."""

    points: tuple[int, int]  # for the second star, and the third

    def goals_met(self, world: AnyWorld) -> tuple[bool, ...]:
        return tuple((points_of(world) or 0) >= wanted for wanted in self.points)


Mission = Race | ForPoints


@frozen
class _Campaign:
    mission: tuple[Race, ...]
    for_points: tuple[ForPoints, ...] = ()


@content.cached
def missions(game: str) -> tuple[Mission, ...]:
    if game not in content.files_in("campaign", ".toml"):
        return ()
    campaign = content.load(f"campaign/{game}.toml", _Campaign)
    return (*campaign.mission, *campaign.for_points)


def par_seconds(game: str, world: AnyWorld, meta: Meta) -> float | None:
    """Return the time to beat: a mission's, or else the level's own, if it has one."""
    mission = mission_named(game, meta.mission)
    return mission.par_seconds if isinstance(mission, Race) else world.level.par_seconds


def mission_named(game: str, level: str | None) -> Mission | None:
    return next((mission for mission in missions(game) if mission.level == level), None)


def tutorial_of(game: str, meta: Meta) -> str:
    """Name the tutorial that is being played: a featured generator's, or the game's own."""
    return next((name for name in featured_in(game) if name == meta.tutorial), game)


@frozen
class Score:
    """A win is one star, and each goal met is another. A second try never earns the third."""

    goals_met: tuple[bool, ...]
    first_try: bool

    @property
    def stars(self) -> int:
        return min(1 + sum(self.goals_met), 3 if self.first_try else 2)


def award(progress: PreferenceFile[Progress], world: AnyWorld, meta: Meta) -> Score | None:
    """Note a game that the player has won. Returns its score, if it was a mission."""
    game = game_of(world)
    if meta.edited:
        return None
    if meta.tutorial_step is not None:
        progress.change(lambda old: old.with_tutorial(tutorial_of(game, meta)))
    elif mission := mission_named(game, meta.mission):
        score = Score(mission.goals_met(world), first_try=not (meta.rewound or meta.taken_over))
        points = None if why_unranked(world, meta) else points_of(world)
        win = Best(score.stars, world.tick // TICKS_PER_SECOND, points)
        progress.change(lambda old: old.with_win(mission.level, win))
        return score
    return None
