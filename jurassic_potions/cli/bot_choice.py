"""The bot that the command line asks for."""

from pathlib import Path

import click
from attrs import frozen

from jurassic_potions.cli.options import refuse_together
from jurassic_potions.engine.bots.player import Bot, check_lag, lagging
from jurassic_potions.play.bot_files import BotFile


@frozen
class BotChoice:
    """The flags that choose a bot. They hold no code, so can be sent to another process."""

    built_in: bool
    file: Path | None
    lag_seconds: float

    def __attrs_post_init__(self) -> None:
        refuse_together(bot=self.built_in, bot_file=self.file)
        try:
            check_lag(self.lag_seconds)  # click's range lets "nan" through
        except ValueError as error:
            raise click.UsageError(f"--{error}") from None
        if self.lag_seconds and not (self.built_in or self.file):
            raise click.UsageError("--lag needs --bot or --bot-file")

    @property
    def bot_file(self) -> BotFile | None:
        return BotFile(self.file, self.lag_seconds) if self.file else None

    def load(self, game: str) -> Bot | None:
        if self.bot_file:
            return self.bot_file.read()
        if not self.built_in:
            return None
        from jurassic_potions.bots import built_in_bot  # slow to import

        return lagging(built_in_bot(game), self.lag_seconds)
