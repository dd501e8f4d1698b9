"""A game as the command line or a script names it, and the world that it opens as."""

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import AnyWorld, Difficulty
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GAMES, Party, game_of, rules_of
from jurassic_potions.play.games.crews import NO_CHOICE, CrewChoice, CrewError
from jurassic_potions.play.level_names import is_generated, locate, shape_named
from jurassic_potions.play.opening import OpenLevel, not_a, open_file
from jurassic_potions.play.packs.archives import is_pack
from jurassic_potions.play.packs.reading import Pack, open_pack
from jurassic_potions.play.storage.saves import Save
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.layers import TuningLayer
from jurassic_potions.play.tuning.mode_keys import warn_of_other_modes_keys
from jurassic_potions.play.tuning.presets import mark_of
from jurassic_potions.play.tuning.reading import NamedTuning, read_tuning
from jurassic_potions.play.tuning.unfinishable import warn_if_unfinishable


@frozen
class Opened:
    save: Save
    setup: GameSetup | None = None  # None if it is a saved game, and not a new one
    warnings: tuple[Problem, ...] = ()
    path: Path | None = None  # a saved game's


@frozen
class NamedGame:
    game: str | Path  # a file, a pack, a built-in level or a generator
    seed: int | None = None  # a mission's own, or else 0
    difficulty: Difficulty | None = None  # a mission's own, or else normal
    tunings: Sequence[NamedTuning] = ()  # files and presets, of which the last wins
    party: Party | None = None  # the recommended one, unless given
    shape: str | None = None
    crew: CrewChoice = NO_CHOICE
    mission: int | None = None  # of a pack, counted from 1

    def open(self) -> Opened:
        """Open the game. Raises `BadFileError`, or `ValueError` for a bad party, shape or crew."""
        opened = self._open()
        if self.crew != NO_CHOICE and not (opened.setup and GAMES[opened.setup.game].with_crew):
            raise CrewError(say("command.no_crews", game=str(self.game)))
        if self.party is None or (opened.setup and GAMES[opened.setup.game].has_shop):
            return opened
        ignored = Problem(str(self.game), say("command.no_shop"), warning=True)
        return evolve(opened, warnings=(*opened.warnings, ignored))

    def pack(self) -> Pack | None:
        """Read the pack that is named, if it is one."""
        if is_generated(self.game) or not is_pack(path := locate(self.game)):
            return None
        return open_pack(path)

    def _open(self) -> Opened:
        shape = shape_named(self.shape, self.game, is_made=is_generated(self.game))
        tuning = read_tuning(*self.tunings)
        seed, difficulty = self.seed or 0, self.difficulty or Difficulty.NORMAL
        if pack := self.pack():
            return self._open_mission(pack, tuning)
        if self.mission is not None:
            raise not_a("pack", Path(self.game))
        if is_generated(self.game):
            layers.check(tuning)
            setup = GameSetup.generated(str(self.game), seed, difficulty, shape)
            return self._begin(setup, tuning, ())
        path = locate(self.game)
        match open_file(path, tuning):
            case OpenLevel() as opened:
                layers.check(tuning, over=layers.layer_of_level(opened.level))
                setup = opened.setup(seed, difficulty)
                return self._begin(setup, tuning, opened.warnings)
            case Save() as save:
                if _retune(save.world, tuning):
                    preset = save.meta.preset.after_retuning(mark_of(tuning))
                    save = evolve(save, meta=evolve(save.meta, retuned=True, preset=preset))
                return Opened(
                    save, None, save.warnings + _tuning_warnings(save.world, tuning), path
                )
        raise not_a("game", path)

    def _open_mission(self, pack: Pack, tuning: TuningLayer) -> Opened:
        """Open a mission. With another seed or difficulty it is only a level, with no stars."""
        mission = pack.mission_numbered(self.mission or 0)
        layers.check(tuning, over=layers.layer_of_level(mission.opened.level))
        own = mission.seed, mission.difficulty
        terms = own[0] if self.seed is None else self.seed, self.difficulty or own[1]
        setup = pack.setup_of(mission) if terms == own else mission.opened.setup(*terms)
        return self._begin(setup, tuning, mission.opened.warnings)

    def _begin(
        self, setup: GameSetup, tuning: TuningLayer, warnings: tuple[Problem, ...]
    ) -> Opened:
        prepared = evolve(setup, party=self.party, crew=self.crew).prepare(tuning)
        world, setup = prepared.begin(self.party), prepared.setup
        return Opened(Save(world, setup.meta), setup, warnings + _tuning_warnings(world, tuning))


def _tuning_warnings(world: AnyWorld, tuning: TuningLayer) -> tuple[Problem, ...]:
    if not tuning.values:
        return ()
    return (
        *warn_if_unfinishable(world.tuning, world.level, tuning.source.name),
        *warn_of_other_modes_keys(tuning, world.level, world.difficulty),
    )


def _retune(world: AnyWorld, changes: TuningLayer) -> bool:
    """Lay a tuning file over a save's own values. Returns whether that changed any."""
    if not changes.values:
        return False
    saved = layers.layer_of_world(world)
    tuning = layers.tuning_for(game_of(world), saved, layers.check(changes, over=saved))
    if (new := for_running_game(world.given_tuning, tuning)) == world.given_tuning:
        return False
    rules_of(world).retune(world, new)
    world.wake_everyone()
    return True
