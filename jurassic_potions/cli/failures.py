"""The message and the exit status of a command that fails."""

import click

from jurassic_potions.cli.output import show_problems, tell
from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.island.levels.shop import RefusedPartyError
from jurassic_potions.play.crashes import as_crash
from jurassic_potions.play.games.crews import CrewError
from jurassic_potions.play.games.shapes import ShapeError

FAILED, WRONG_COMMAND_LINE, INTERRUPTED = 1, 2, 130


def report_failure(error: Exception) -> int:
    """Tell the player, and return the status."""
    match error:
        case click.Abort():  # its word for Ctrl-C
            return INTERRUPTED
        case click.UsageError():
            error.show()
            return WRONG_COMMAND_LINE
        case RefusedPartyError():
            tell([say("command.refused_party", why=str(error))])
            return WRONG_COMMAND_LINE
        case ShapeError():
            tell([say("command.refused_shape", why=str(error))])
            return WRONG_COMMAND_LINE
        case CrewError():
            tell([say("command.refused_crew", why=str(error))])
            return WRONG_COMMAND_LINE
        case BadFileError():
            show_problems(error.problems)
        case _:
            tell(as_crash(error).lines)
    return FAILED
