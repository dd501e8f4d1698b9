"""The rescue after a crash: a save, the recording and the details, and where they are."""

import asyncio
import traceback
from contextlib import suppress
from datetime import datetime

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.disk import write_text
from jurassic_potions.files.places import recordings_folder, saves_folder
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.recordings import write_recording
from jurassic_potions.play.storage.saves import snapshot, write_save


class CrashError(Exception):
    """The game has crashed, and all that could be rescued has been. `lines` say what and where."""

    def __init__(self, *lines: Message) -> None:
        super().__init__(*lines)
        self.lines = lines


def as_crash(error: Exception) -> CrashError:
    """Make a crash of an error from outside any game, and write its details unless that is done."""
    return error if isinstance(error, CrashError) else asyncio.run(rescue(error, None))


async def rescue(error: BaseException, playthrough: Playthrough | None) -> CrashError:
    stem = f"crash-{datetime.now():%Y%m%d-%H%M%S-%f}"
    cause = error
    while isinstance(cause, BaseExceptionGroup):
        cause = cause.exceptions[0]
    lines = [say("crash.what", kind=type(cause).__name__, what=str(cause))]
    # Each part is tried on its own, and a second failure must not hide the first.
    if playthrough:
        with suppress(Exception):
            await playthrough.recover()
            path = saves_folder() / f"{stem}.toml"
            write_save(path, snapshot(playthrough.world, playthrough.meta))
            lines.append(say("crash.save", path=str(path)))
        with suppress(Exception):
            path = recordings_folder() / f"{stem}.toml"
            write_recording(path, playthrough.recording())
            lines.append(say("crash.recording", path=str(path)))
    with suppress(Exception):
        path = saves_folder() / f"{stem}.txt"
        write_text(path, "".join(traceback.format_exception(error)))
        lines.append(say("crash.details", path=str(path)))
    return CrashError(*lines)
