"""The bot that the command line asks for."""

from pathlib import Path

import click
from attrs import frozen

from jurassic_potions.cli.options import refuse_together
from jurassic_potions.engine.bots.player import Bot, lagging
from jurassic_potions.play.bot_files import read_bot

_LONGEST_LAG_SECONDS = 60


@frozen
class BotChoice:
    """The flags that choose a bot. They hold no code, so can be sent to another process."""

    built_in: bool
    file: Path | None
    lag_seconds: float

    def __attrs_post_init__(self) -> None:
        refuse_together(bot=self.built_in, bot_file=self.file)
        if not 0 <= self.lag_seconds <= _LONGEST_LAG_SECONDS:  # click's range lets "nan" through
            raise click.UsageError(f"--lag must be from 0 to {_LONGEST_LAG_SECONDS} seconds")
        if self.lag_seconds and not (self.built_in or self.file):
            raise click.UsageError("--lag needs --bot or --bot-file")

    def load(self, game: str) -> Bot | None:
        if self.file:
            return lagging(read_bot(self.file), self.lag_seconds)
        if not self.built_in:
            return None
        from jurassic_potions.bots import built_in_bot  # slow to import

        return lagging(built_in_bot(game), self.lag_seconds)
