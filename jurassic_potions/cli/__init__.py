"""The `jurassic-potions` command. Its commands and flags are public; this code is internal."""

import gc
import io
import os
import sys


def main() -> None:
    # As numpy is imported, its BLAS reserves memory for a thread on every core. One will do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # At the usual 700, each module that loads is searched for garbage again and again.
    gc.set_threshold(20_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # no locale may turn a name into a crash
            stream.reconfigure(errors="backslashreplace")
    try:
        from jurassic_potions.cli.commands import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
