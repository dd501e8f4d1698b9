"""Finds which of the player's games a save belongs to, and that game's past."""

from contextlib import suppress
from pathlib import Path

from attrs import evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.play.games import game_of
from jurassic_potions.play.opening import open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.saved_games.folders import CARRIED_OVER, GameFolder, SaveFile
from jurassic_potions.play.saved_games.recording_parts import read_parts
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import Heading, Save, hash_of


@frozen
class LoadedGame:
    save: Save
    file: SaveFile | None = None  # None for a file from elsewhere
    recording: Recording | None = None  # up to the save

    @property
    def folder(self) -> GameFolder | None:
        return GameFolder.holding(self.file.path) if self.file else None

    def playthrough(self) -> Playthrough:
        meta = evolve(self.save.meta, title="")  # which is this save's, and not its game's
        return Playthrough.resumed(self.save.world, meta, self.recording)


def with_its_past(save: Save, path: Path) -> LoadedGame:
    """Find the game of a save that has been read from this path, and read its recording."""
    if not (folder := GameFolder.holding(path)):
        twin = _twin_of(save)
        return with_its_past(*twin) if twin else LoadedGame(save)
    file = SaveFile.at(path.resolve())
    try:
        recording = read_parts(folder, file.token)
    except BadFileError:
        recording = None
    game, tick = game_of(save.world), save.world.tick
    if recording and recording.game == game and recording.history.end == tick:
        return LoadedGame(save, file, recording)
    if file.token != CARRIED_OVER:
        warning = Problem(str(path), say("saves.recording_lost"), warning=True)
        save = evolve(save, warnings=(*save.warnings, warning))
    return LoadedGame(save, file)


def _twin_of(save: Save) -> tuple[Save, Path] | None:
    """Find a game that stands just where a file from elsewhere does.

    Opening one file twice then makes one game, until that game is played on.
    """
    world = save.world
    for entry in lists.unfinished_tries(Heading(game_of(world), save.meta.stamped(world))):
        if entry.heading and entry.heading.meta.tick == world.tick:
            with suppress(BadFileError):
                own = open_as(Save, "save", entry.path)
                if hash_of(own.world) == hash_of(world):
                    return own, entry.path
    return None
