"""Recordings: a game's history as a file.

The keyframes let a later release, whose rules may differ, still show the game to its end.
"""

import base64
import itertools
from collections.abc import Container, Iterator
from pathlib import Path

from attrs import Factory, evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import GAMES, GameName, game_of
from jurassic_potions.play.storage.history import (
    MOST_KEYFRAMES,
    MOST_TICKS,
    Change,
    History,
    Keyframe,
    Moment,
)
from jurassic_potions.play.storage.migrations import migrate_tuning
from jurassic_potions.play.storage.old_tutorials import without_tutorial_version
from jurassic_potions.play.storage.packing import pack
from jurassic_potions.play.storage.pictures import (
    PICTURES,
    Bitmaps,
    StoredPictures,
    bitmaps_in,
    table_of,
    with_bitmaps,
)
from jurassic_potions.play.storage.saves import SAVE, Heading, Meta

RECORDING = Format("recording", version=3, sealed=True)

_BITMAPS_SINCE = 3  # the version of the save format; before it each keyframe held every SVG whole
_MOST_SVG_CHARACTERS = 48 * 2**20  # of all those copies: as many as can be read in half a second


@frozen
class Recording:
    game: GameName
    meta: Meta
    history: History
    source: Source
    warnings: tuple[Problem, ...] = ()


@frozen
class _StoredKeyframe:
    tick: int
    changes: int
    world: str  # a save's `world` table, as JSON, through zlib and base64
    save_version: int | None = None  # if it is older than the rest, as after a take-over


@frozen(kw_only=True)
class _Stored:
    game: GameName
    save_version: int  # of the keyframes' worlds, and of the tunings among the changes
    meta: Meta = Factory(Meta)
    keyframes: list[_StoredKeyframe]
    changes: list[Change] = Factory(list)
    moments: list[Moment] = Factory(list)


def record(history: History, world: AnyWorld, meta: Meta) -> Table:
    """Make a recording's contents, given the world as it stands at the end of its history."""
    last = Keyframe.of(world, len(history.changes))
    return record_up_to(history, last, Heading(game_of(world), meta.stamped(world)))


def record_up_to(
    history: History, last: Keyframe, heading: Heading, *, but_for: Container[str] = ()
) -> Table:
    """Make a recording's contents, given a keyframe of the end of its history.

    `but_for` are the pictures that an earlier part of the same recording holds.
    """
    shown = table_of(_bitmaps_of(history, last, heading.game))
    pictures = {reference: png for reference, png in shown.items() if reference not in but_for}
    frames = [frame for frame in history.keyframes if frame.tick < last.tick]
    frames = frames or history.keyframes[:1]
    # A history minds its limits only as it takes a keyframe, and a pause may hold many orders.
    kept = History(history.news, [*frames, last], last.tick, [*history.changes], [*history.moments])
    kept.keep_within_bounds(other_bytes=sum(map(len, pictures.values())) * 3 // 4)
    *earlier, last = kept.keyframes
    stored = _Stored(
        game=heading.game,
        save_version=SAVE.version,
        meta=heading.meta,
        keyframes=[_as_stored(frame) for frame in (*(earlier or [last]), last)],
        changes=kept.changes,
        moments=kept.moments,
    )
    return schema.unstructure(stored) | ({PICTURES: pictures} if pictures else {})


def _bitmaps_of(history: History, last: Keyframe, game: str) -> Iterator[Bitmaps]:
    """Yield the bitmaps that a history shows, the latest first."""
    yield from (frame.bitmaps for frame in (last, *reversed(history.keyframes)))
    tunings = (change.tuning for change in reversed(history.changes) if change.tuning)
    yield from (bitmaps_in(game, {"tuning": tuning}) for tuning in tunings)


def _as_stored(keyframe: Keyframe) -> _StoredKeyframe:
    world = base64.b64encode(keyframe.packed).decode()
    version = None if keyframe.version == SAVE.version else keyframe.version
    return _StoredKeyframe(keyframe.tick, keyframe.changes, world, version)


def write_recording(path: Path, contents: Table) -> None:
    """Write a recording, over nothing but another recording or an empty file."""
    RECORDING.check_replaceable(path)
    RECORDING.write(path, contents)


def read_recording(
    source: Source, table: Table, *, check_worlds: bool = True, earlier: Bitmaps | None = None
) -> Recording:
    """Read a recording. Unless its worlds are checked, a bad one raises when it is loaded.

    `earlier` are the pictures of its earlier parts, if it is a part.
    """
    contents = without_tutorial_version(RECORDING.unwrap(source, table))
    stored_bitmaps = contents.pop(PICTURES, None)
    stored = schema.structure(contents, _Stored, source)
    SAVE.check_version(source, {"format": SAVE.name, "version": stored.save_version})
    if not _in_order(stored):
        raise source.error(say("stored.damaged"))
    pictures = StoredPictures(source, stored.game, stored_bitmaps)
    frames = [_from_stored(frame, stored.save_version, source) for frame in stored.keyframes]
    frames = _without_svgs(frames, pictures, source)
    changes = [_with_references(change, pictures) for change in stored.changes]
    bitmaps, warnings = pictures.finish()
    bitmaps = {**(earlier or {}), **bitmaps}
    frames = [evolve(frame, bitmaps=bitmaps) for frame in frames]
    if check_worlds:  # so that nothing is found wrong half way through a viewing
        for frame in frames:
            frame.load(stored.game, source)
    changes = [_migrated(change, stored, source, bitmaps) for change in changes]
    news = GAMES[stored.game].rules.news
    history = History(news, frames, frames[-1].tick, changes, stored.moments)
    return Recording(stored.game, stored.meta, history, source, warnings)


def _without_svgs(
    frames: list[Keyframe], pictures: StoredPictures, source: Source
) -> list[Keyframe]:
    """Put references in old keyframes. If that takes too long, the later inner ones are dropped."""
    kept = []
    for frame in frames:
        if frame.version >= _BITMAPS_SINCE:
            kept.append(frame)
        elif pictures.svg_characters <= _MOST_SVG_CHARACTERS or frame is frames[-1]:
            before, state = pictures.svg_characters, pictures.note(frame.state(source))
            has_svgs = pictures.svg_characters > before
            kept.append(evolve(frame, packed=pack(state)) if has_svgs else frame)
    return kept


def _with_references(change: Change, pictures: StoredPictures) -> Change:
    if change.tuning is None:
        return change
    return evolve(change, tuning=pictures.note({"tuning": change.tuning})["tuning"])


def _migrated(change: Change, stored: _Stored, source: Source, bitmaps: Bitmaps) -> Change:
    if change.tuning is None:
        return change
    tuning = migrate_tuning(stored.game, change.tuning, stored.save_version)
    tuning = with_bitmaps(stored.game, {"tuning": tuning}, bitmaps)["tuning"]
    schema.structure(tuning, GAMES[stored.game].tuning_type, source, stored.game)
    return evolve(change, tuning=tuning)


def _in_order(stored: _Stored) -> bool:
    frames = stored.keyframes
    if not 2 <= len(frames) <= MOST_KEYFRAMES + 1:
        return False
    dates = [frames[0].tick, *(change.tick for change in stored.changes), frames[-1].tick]
    rising = (dates, [frame.tick for frame in frames], [frame.changes for frame in frames])
    return (
        all(a <= b for numbers in rising for a, b in itertools.pairwise(numbers))
        and (frames[0].changes, frames[-1].changes) == (0, len(stored.changes))
        and frames[-1].tick - frames[0].tick <= MOST_TICKS
        and all(frames[0].tick <= moment.tick <= frames[-1].tick for moment in stored.moments)
    )


def _from_stored(stored: _StoredKeyframe, version: int, source: Source) -> Keyframe:
    version = version if stored.save_version is None else stored.save_version
    SAVE.check_version(source, {"format": SAVE.name, "version": version})
    try:
        return Keyframe(stored.tick, stored.changes, base64.b64decode(stored.world), version)
    except ValueError:
        raise source.error(say("stored.damaged")) from None
