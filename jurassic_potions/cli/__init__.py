"""The `jurassic-potions` command. Its commands and flags are public; this code is internal."""

import asyncio
import io
import os
import sys

from jurassic_potions.cli.commands import app
from jurassic_potions.cli.output import complain, tell
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.crashes import CrashError, rescue


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # no locale may turn a name into a crash
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="jurassic-potions")
    except BadFileError as error:
        complain(error.problems)
    except BrokenPipeError:  # as in `| head`. Python would complain again as it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except CrashError as crash:
        tell(crash.lines)
    except Exception as error:
        tell(asyncio.run(rescue(error, None)).lines)
    sys.exit(1)  # typer has already exited if all went well
