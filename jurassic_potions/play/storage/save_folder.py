"""The saves and recordings that the window keeps: their names, and the lists of them."""

import re
import secrets
import unicodedata
from datetime import datetime
from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import AnyWorld, Outcome
from jurassic_potions.files import schema, toml
from jurassic_potions.files.disk import listing, unwritable
from jurassic_potions.files.envelope import Format, digest
from jurassic_potions.files.places import recordings_folder, saves_folder
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.storage.recordings import RECORDING
from jurassic_potions.play.storage.saves import SAVE, Heading, Meta

AUTOSAVE, QUICK_SAVE, NAMED_SAVE, EXAMPLE = "auto-", "quick-", "save-", "example-"
RECORDED = "game-"
_END_OF_HEADING = re.compile(r"(?m)^[ \t]*+\[(?![ \t]*+meta\b)")


@frozen
class Entry:
    """A file in the folder: its heading, or else what is wrong with it."""

    path: Path
    heading: Heading | None = None
    problem: Problem | None = None

    @property
    def is_finished(self) -> bool:
        return self.heading is not None and self.heading.meta.outcome is not Outcome.RUNNING


def fresh_stamp() -> str:
    """The end of a file's name that no other, from any copy of the program, will have."""
    return f"{datetime.now():%Y%m%d_%H%M%S}_{secrets.token_hex(4)}"


def identity(world: AnyWorld, meta: Meta, *, by_a_bot: bool) -> str:
    """What a game's files are named by. It is the same after a load, and in a retry."""
    game = game_of(world)
    rows = () if GAMES[game].parts else world.level.rows
    setup = [game, meta.mission, meta.level, rows, world.seed, world.difficulty]
    return f"{game}-{digest({'setup': setup, 'players': [meta.two_players, by_a_bot]})[:10]}"


def identity_of(path: Path) -> str:
    """A file is named by its kind, its game's identity, and a stamp."""
    return path.stem.partition("-")[2].rpartition("-")[0]


def named_save_path(title: str) -> Path:
    """Whatever the title, a plain name that every file system takes."""
    letters = unicodedata.normalize("NFKD", title.lower().replace("ł", "l"))
    slug = "-".join(re.findall(r"[a-z0-9]+", letters.encode("ascii", "ignore").decode()))
    return saves_folder() / f"{NAMED_SAVE}{slug[:40] or 'game'}-{fresh_stamp()}.toml"


def best_recording_path(name: str) -> Path:
    """In a folder of their own, out of the rotation's way. No name leads out of it."""
    return recordings_folder() / "best" / re.sub(r"[^\w.-]", "_", name)


def saves() -> list[Entry]:
    """But for the autosave that only marks a game as finished."""
    entries = (peek(path, SAVE) for path in listing(saves_folder(), ".toml"))
    return [it for it in entries if not (it.is_finished and it.path.name.startswith(AUTOSAVE))]


def latest_save() -> Entry | None:
    """The newest that the player made and that can be read."""
    own = (path for path in listing(saves_folder(), ".toml") if not path.name.startswith(EXAMPLE))
    entries = (peek(path, SAVE) for path in own)
    return next((it for it in entries if it.heading and can_be_read(it.path, SAVE)), None)


def recordings() -> list[Entry]:
    return [peek(path, RECORDING) for path in listing(recordings_folder(), ".toml")]


def peek(path: Path, format: Format) -> Entry:
    """Parse only a file's heading, so that a long list opens at once."""
    try:
        source = read_source(path)
        if format.has_lost_its_end(source):
            raise source.error(say("stored.cut_short"))
        table = toml.parse(Source(source.name, _END_OF_HEADING.split(source.text, maxsplit=1)[0]))
        format.check_version(source, table)
        heading = {key: table[key] for key in ("game", "meta") if key in table}
        return Entry(path, schema.structure(heading, Heading, source))
    except BadFileError as error:
        return Entry(path, problem=error.problems[0])


def can_be_read(path: Path, format: Format) -> bool:
    try:
        format.read(read_source(path))
    except BadFileError:
        return False
    return True


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None
