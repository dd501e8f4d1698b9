"""The campaign's missions, and the player's progress through them."""

from functools import cache

from attrs import Factory, evolve, frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.world import AnyWorld, Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.places import DATA
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.files.text import read_source
from jurassic_potions.play.games import GameName, game_of
from jurassic_potions.play.storage.saves import Meta

PROGRESS = Format("progress", version=1)


@frozen
class Mission:
    level: str
    difficulty: Difficulty
    seed: int
    par_seconds: int


@cache
def missions(game: str) -> tuple[Mission, ...]:
    source = read_source(DATA / "campaign" / f"{game}.toml")
    return schema.structure(toml.parse(source)["mission"], tuple[Mission, ...], source, "mission")


def par_seconds(game: str, world: AnyWorld, meta: Meta) -> float | None:
    """The time to beat: a mission's, or else the level's own, if it has one."""
    mission = mission_named(game, meta.mission)
    return mission.par_seconds if mission else world.level.par_seconds


def mission_named(game: str, level: str | None) -> Mission | None:
    return next((mission for mission in missions(game) if mission.level == level), None)


@frozen
class Score:
    """A win is one star, and each of these is another. A second try never earns the third."""

    within_par: bool
    nobody_lost: bool
    first_try: bool

    @classmethod
    def of_win(cls, mission: Mission, world: AnyWorld, meta: Meta) -> "Score":
        return cls(
            within_par=world.tick <= ticks(mission.par_seconds),
            nobody_lost=all(actor.at for actor in world.actors() if actor.yours),
            first_try=not (meta.rewound or meta.taken_over),
        )

    @property
    def stars(self) -> int:
        return min(1 + self.within_par + self.nobody_lost, 3 if self.first_try else 2)


@frozen
class Best:
    stars: int
    seconds: int


@frozen
class Progress:
    tutorials: tuple[GameName, ...] = ()
    missions: dict[str, Best] = Factory(dict)

    def with_tutorial(self, game: str) -> "Progress":
        return evolve(self, tutorials=tuple(sorted({*self.tutorials, game})))

    def with_win(self, mission: Mission, stars: int, tick: int) -> "Progress":
        seconds = tick // TICKS_PER_SECOND
        old = self.missions.get(mission.level, Best(stars, seconds))
        best = Best(max(stars, old.stars), min(seconds, old.seconds))
        return evolve(self, missions=self.missions | {mission.level: best})


def award(progress: PreferenceFile[Progress], world: AnyWorld, meta: Meta) -> Score | None:
    """Note a game that the player has won. Returns its score, if it was a mission."""
    game = game_of(world)
    if meta.edited:
        return None
    if meta.tutorial_step is not None:
        progress.change(lambda it: it.with_tutorial(game))
    elif mission := mission_named(game, meta.mission):
        score = Score.of_win(mission, world, meta)
        progress.change(lambda it: it.with_win(mission, score.stars, world.tick))
        return score
    return None
