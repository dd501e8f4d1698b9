"""The player's achievements, as `progress.toml` keeps them."""

from collections.abc import Iterable

from attrs import Factory, evolve, frozen

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.envelope import Format

PROGRESS = Format("progress", version=2)

BEST_GAMES = 5  # of each generator, at each difficulty


@frozen
class Best:
    """The best results in a mission. Each may be from a different win."""

    stars: int
    seconds: int
    points: int | None = None  # of one that goes by points

    def joined(self, other: "Best") -> "Best":
        points = max(
            (points for points in (self.points, other.points) if points is not None), default=None
        )
        return Best(max(self.stars, other.stars), min(self.seconds, other.seconds), points)


@frozen(kw_only=True)
class BestGame:
    seed: int
    shape: str | None = None
    difficulty: Difficulty
    points: int
    date: str
    recording: str  # its file's name

    def is_same_level_as(self, other: "BestGame") -> bool:
        return (self.seed, self.shape) == (other.seed, other.shape)


@frozen
class PlayerProgress:
    tutorials: tuple[str, ...] = ()
    missions: dict[str, Best] = Factory(dict)
    # The most points in each generator's games: by difficulty, and by date for a game of the day.
    bests: dict[str, dict[str, int]] = Factory(dict)
    games: dict[str, tuple[BestGame, ...]] = Factory(dict)  # by generator
    met: tuple[str, ...] = ()  # the kinds that the field guide has filled in

    def with_tutorial(self, name: str) -> "PlayerProgress":
        return evolve(self, tutorials=tuple(sorted({*self.tutorials, name})))

    def with_met(self, kinds: Iterable[str]) -> "PlayerProgress":
        return evolve(self, met=tuple(sorted({*self.met, *kinds})))

    def with_win(self, level: str, win: Best) -> "PlayerProgress":
        best = win.joined(self.missions.get(level, win))
        return evolve(self, missions=self.missions | {level: best})

    def best(self, generator: str, table: object) -> int | None:
        """Return the most points in a `table`, which is a difficulty or a date."""
        return self.bests.get(generator, {}).get(str(table))

    def with_points(self, generator: str, table: object, points: int) -> "PlayerProgress":
        own = self.bests.get(generator, {})
        most = max(points, own.get(str(table), points))
        return evolve(self, bests=self.bests | {generator: own | {str(table): most}})

    def best_games(self, generator: str, difficulty: Difficulty) -> list[BestGame]:
        """List a generator's best games at a difficulty, the best first."""
        games = (game for game in self.games.get(generator, ()) if game.difficulty is difficulty)
        return sorted(games, key=lambda game: -game.points)

    def with_game(self, generator: str, game: BestGame) -> "PlayerProgress":
        """Add a game. A level is listed once, with its best try; of equals, the earlier leads."""
        rivals = self.best_games(generator, game.difficulty)
        if any(rival.is_same_level_as(game) and rival.points >= game.points for rival in rivals):
            return self
        listed = [*(rival for rival in rivals if not rival.is_same_level_as(game)), game]
        listed.sort(key=lambda rival: -rival.points)
        others = (other for other in self.games.get(generator, ()) if other not in rivals)
        return evolve(self, games=self.games | {generator: (*others, *listed[:BEST_GAMES])})
