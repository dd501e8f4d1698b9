"""Which bot the command line asks for."""

from pathlib import Path

from attrs import frozen

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.bots.player import Bot, lagging
from jurassic_potions.play.bot_files import read_bot


@frozen
class BotChoice:
    """It holds no code, so it can be sent to another process."""

    built_in: bool
    file: Path | None
    lag_seconds: float

    def load(self, game: str) -> Bot | None:
        if self.file:
            return lagging(read_bot(self.file), self.lag_seconds)
        return lagging(built_in_bot(game), self.lag_seconds) if self.built_in else None
