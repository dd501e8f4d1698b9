"""How a game was set up, so that it can be played again."""

from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.games import AnyWorld, IslandLevel, Level
from jurassic_potions.play.storage.saves import Meta


@frozen(kw_only=True)
class GameSetup:
    level: Level | None  # None for an island that is generated from the seed
    seed: int
    difficulty: Difficulty
    meta: Meta
    bot: Bot | None = None
    bot_file: Path | None = None

    @classmethod
    def behind(cls, world: AnyWorld, meta: Meta) -> "GameSetup":
        """That of a game which was loaded. Only a generated island has no level's title."""
        is_generated = isinstance(world.level, IslandLevel) and not meta.level
        return cls(
            level=None if is_generated else world.level,
            seed=world.seed,
            difficulty=world.difficulty,
            meta=Meta(level=meta.level, two_players=meta.two_players),
        )
