"""What the player has achieved, as `progress.toml` keeps it."""

from attrs import Factory, evolve, frozen

from jurassic_potions.files.envelope import Format

PROGRESS = Format("progress", version=2)


@frozen
class Best:
    """Of a mission. Each part may be from a different win."""

    stars: int
    seconds: int
    points: int | None = None  # of one that goes by points

    def joined(self, other: "Best") -> "Best":
        points = max((it for it in (self.points, other.points) if it is not None), default=None)
        return Best(max(self.stars, other.stars), min(self.seconds, other.seconds), points)


@frozen
class Progress:
    tutorials: tuple[str, ...] = ()
    missions: dict[str, Best] = Factory(dict)
    # The most points in each generator's games: by difficulty, and by date for a game of the day.
    bests: dict[str, dict[str, int]] = Factory(dict)

    def with_tutorial(self, name: str) -> "Progress":
        return evolve(self, tutorials=tuple(sorted({*self.tutorials, name})))

    def with_win(self, level: str, win: Best) -> "Progress":
        best = win.joined(self.missions.get(level, win))
        return evolve(self, missions=self.missions | {level: best})

    def best(self, generator: str, table: object) -> int | None:
        """`table` is a difficulty or a date."""
        return self.bests.get(generator, {}).get(str(table))

    def with_points(self, generator: str, table: object, points: int) -> "Progress":
        own = self.bests.get(generator, {})
        most = max(points, own.get(str(table), points))
        return evolve(self, bests=self.bests | {generator: own | {str(table): most}})
