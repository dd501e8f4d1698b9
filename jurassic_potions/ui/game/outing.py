"""How a game was set up, so that it can be played again."""

from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.player import Bot
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.games import Level
from jurassic_potions.play.saves import Meta


@frozen(kw_only=True)
class Outing:
    level: Level | None  # None for an island that is generated from the seed
    seed: int
    difficulty: Difficulty
    meta: Meta
    bot: Bot | None = None
    bot_file: Path | None = None
