"""The player's achievements, as `progress.toml` keeps them."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, Self

from attrs import Factory, evolve, frozen

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.files.schema import Between, Sparse
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games.crews import CrewChoice
from jurassic_potions.play.tuning.preset_names import STANDARD


class _ProgressFormat(Format):
    def unwrap(self, source: Source, table: Table) -> Table:
        """Set apart the voyages of release 1.1, whose great herds no later score could match."""
        contents, earlier = super().unwrap(source, table), {}
        for name in ("bests", "games") if table["version"] < _CHART_SINCE else ():
            if isinstance(records := contents.get(name), dict) and "voyage" in records:
                earlier[name] = {"voyage": records.pop("voyage")}
        return contents | {"earlier": {"1.1": earlier}} if earlier else contents


PROGRESS = _ProgressFormat("progress", version=3)
_CHART_SINCE = 3  # the version

BEST_GAMES = 5  # of each generator, at each difficulty

Heads = Annotated[int, Between(0, 1_000_000)]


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
class BestGame(Sparse):
    seed: int
    shape: str | None = None
    crew: str | None = None
    hardships: tuple[str, ...] = ()
    difficulty: Difficulty
    points: int
    date: str
    recording: str  # its file's name

    @property
    def choice(self) -> CrewChoice:
        return CrewChoice(self.crew, self.hardships)

    def is_same_level_as(self, other: "BestGame") -> bool:
        return (self.seed, self.shape, self.choice) == (other.seed, other.shape, other.choice)


@frozen(kw_only=True)
class Records:
    """The stars and bests that have been earned under one shipped preset."""

    missions: dict[str, Best] = Factory(dict)
    # The most points in each generator's games: by difficulty, and by date for a game of the day.
    bests: dict[str, dict[str, int]] = Factory(dict)
    games: dict[str, tuple[BestGame, ...]] = Factory(dict)  # by generator

    def with_win(self, level: str, win: Best) -> Self:
        best = win.joined(self.missions.get(level, win))
        return evolve(self, missions=self.missions | {level: best})

    def best(self, generator: str, table: object) -> int | None:
        """Return the most points in a `table`, which is a difficulty or a date."""
        return self.bests.get(generator, {}).get(str(table))

    def with_points(self, generator: str, table: object, points: int) -> Self:
        own = self.bests.get(generator, {})
        most = max(points, own.get(str(table), points))
        return evolve(self, bests=self.bests | {generator: own | {str(table): most}})

    def best_games(self, generator: str, difficulty: Difficulty) -> list[BestGame]:
        """List a generator's best games at a difficulty, the best first."""
        games = (game for game in self.games.get(generator, ()) if game.difficulty is difficulty)
        return sorted(games, key=lambda game: -game.points)

    def earlier_games(self, generator: str, difficulty: Difficulty) -> list[tuple[str, BestGame]]:
        """List the best games under an earlier release's rules, each after its release."""
        return []

    def with_game(self, generator: str, game: BestGame) -> Self:
        """Add a game. A level is listed once, with its best try; of equals, the earlier leads."""
        rivals = self.best_games(generator, game.difficulty)
        if any(rival.is_same_level_as(game) and rival.points >= game.points for rival in rivals):
            return self
        listed = [*(rival for rival in rivals if not rival.is_same_level_as(game)), game]
        listed.sort(key=lambda rival: -rival.points)
        others = (other for other in self.games.get(generator, ()) if other not in rivals)
        return evolve(self, games=self.games | {generator: (*others, *listed[:BEST_GAMES])})


@frozen(kw_only=True)
class PlayerProgress(Records):
    """All that the player has done. The records that it holds itself are those under no preset."""

    tutorials: tuple[str, ...] = ()
    met: tuple[str, ...] = ()  # the kinds that the field guide has filled in
    unlocked: tuple[str, ...] = ()  # the crews that have been earned, and the hardships
    presets: dict[str, Records] = Factory(dict)
    park: dict[str, dict[str, Heads]] = Factory(dict)  # each voyage's animals, by kind
    earlier: dict[str, Records] = Factory(dict)  # by release: bests whose rules have gone

    def earlier_games(self, generator: str, difficulty: Difficulty) -> list[tuple[str, BestGame]]:
        return [
            (release, game)
            for release, records in self.earlier.items()
            for game in records.best_games(generator, difficulty)
        ]

    def with_tutorial(self, name: str) -> Self:
        return evolve(self, tutorials=tuple(sorted({*self.tutorials, name})))

    def with_met(self, kinds: Iterable[str]) -> Self:
        return evolve(self, met=tuple(sorted({*self.met, *kinds})))

    def with_unlocked(self, keys: Iterable[str]) -> Self:
        return evolve(self, unlocked=tuple(sorted({*self.unlocked, *keys})))

    def with_herd(self, voyage: str, herd: Counter[str]) -> Self:
        """Add a voyage's animals to the park. Of each kind, it counts the most that it has had."""
        most = Counter(self.park.get(voyage, {})) | herd
        return evolve(self, park=self.park | {voyage: dict(most)})

    def animals(self) -> Counter[str]:
        return sum(map(Counter, self.park.values()), Counter[str]())

    def under(self, preset: str) -> Records:
        return self if preset == STANDARD else self.presets.get(preset, Records())

    def stars_to_show(self, level: str, preset: str) -> tuple[int, str]:
        """Return a mission's stars and their preset: this one if it has any, or else the best."""
        stars = {
            key: best.stars
            for key in (STANDARD, *self.presets)
            if (best := self.under(key).missions.get(level))
        }
        shown = preset if preset in stars else max(stars, key=stars.__getitem__, default=STANDARD)
        return stars.get(shown, 0), shown


@frozen
class RecordBook:
    """One preset's records, in the file of the player's progress."""

    _file: PreferenceFile[PlayerProgress]
    _preset: str

    @property
    def value(self) -> Records:
        return self._file.value.under(self._preset)

    def change(self, edit: Callable[[Records], Records]) -> None:
        def edit_progress(old: PlayerProgress) -> PlayerProgress:
            new = edit(old.under(self._preset))
            if isinstance(new, PlayerProgress):
                return new
            return evolve(old, presets=old.presets | {self._preset: new})

        self._file.change(edit_progress)
