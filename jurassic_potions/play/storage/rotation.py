"""Which of the files that the window makes by itself may go, to make room for a new one.

Files are counted game by game, so no game can push out the last save of one that is unfinished.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.disk import listing
from jurassic_potions.play.storage.save_folder import (
    AUTOSAVE,
    QUICK_SAVE,
    RECORDED,
    identity_of,
    peek,
)
from jurassic_potions.play.storage.saves import SAVE

AUTOSAVES_OF_A_GAME = 3
RECENT_GAMES = 4  # an older one keeps only its last autosave
RECORDINGS_OF_A_GAME = 5
RECORDED_GAMES = 20

# Whether a file is as the game wrote it. One that is damaged or edited is not ours to destroy, and
# does not count as a copy of the rest.
IsIntact = Callable[[Path], bool]


def surplus(newest: Path, is_intact: IsIntact) -> Iterator[Path]:
    """The newest is named and not found by its date, as the clock may have been put back."""
    if newest.name.startswith(AUTOSAVE):
        yield from _surplus_autosaves(newest, is_intact)
    elif newest.name.startswith(QUICK_SAVE):
        yield from _beyond(_by_game(newest, QUICK_SAVE)[identity_of(newest)], 1, is_intact)
    elif newest.name.startswith(RECORDED):
        for n, files in enumerate(_by_game(newest, RECORDED).values()):
            yield from _beyond(files, RECORDINGS_OF_A_GAME * (n < RECORDED_GAMES), is_intact)


def _surplus_autosaves(newest: Path, is_intact: IsIntact) -> Iterator[Path]:
    quick_saves = _by_game(newest, QUICK_SAVE)
    for n, (game, files) in enumerate(_by_game(newest, AUTOSAVE).items()):
        heading = peek(files[0], SAVE).heading
        outcome = heading.meta.outcome if heading else Outcome.RUNNING
        if outcome is Outcome.RUNNING or (n == 0 and outcome is not Outcome.WON):
            # A game that has just been lost may yet be taken up from earlier.
            yield from _beyond(files, AUTOSAVES_OF_A_GAME if n < RECENT_GAMES else 1, is_intact)
        else:
            yield from _beyond(files, n == 0, is_intact)
            if n and game != next(iter(quick_saves), None):  # that one is still a key press away
                yield from _beyond(quick_saves.get(game, []), 0, is_intact)


def _by_game(newest: Path, prefix: str) -> dict[str, list[Path]]:
    """The games, and the files of each, newest first."""
    games = defaultdict(list)
    for path in sorted(listing(newest.parent, ".toml"), key=lambda it: it != newest):
        if path.name.startswith(prefix):
            games[identity_of(path)].append(path)
    return dict(games)


def _beyond(files: list[Path], keep: int, is_intact: IsIntact) -> list[Path]:
    return list(filter(is_intact, files))[keep:] if len(files) > keep else []
