"""Starting, restarting and loading games, and opening recordings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from attrs import evolve

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.files.disk import is_there
from jurassic_potions.files.places import recordings_folder
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.bot_files import BotFile
from jurassic_potions.play.game_setup import GameSetup, Prepared, fresh_seed
from jurassic_potions.play.games import GAMES, Party
from jurassic_potions.play.named_game import Opened
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.packs.library import find_mission
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.saved_games.folders import GameFolder, best_recording_path
from jurassic_potions.play.saved_games.headings import TICKS_WORTH_KEEPING
from jurassic_potions.play.saved_games.loading import LoadedGame, with_its_past
from jurassic_potions.play.stars import tutorial_of
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import Meta, Save
from jurassic_potions.play.tuning.layers import NO_CHANGES, layer_of_level
from jurassic_potions.play.tuning.unfinishable import warn_if_unfinishable
from jurassic_potions.ui.game import tutorial
from jurassic_potions.ui.game.interlude import Interlude
from jurassic_potions.ui.game.leaving import game_in_play, once_saved
from jurassic_potions.ui.game.open_game_screen import OpenGameScreen
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.game.open_games.played_game import PlayedGame
from jurassic_potions.ui.game.open_games.watched_game import WatchedGame
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.game.viewer_screen import ViewerScreen
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App

T = TypeVar("T")


def screen_for(open_game: OpenGame) -> OpenGameScreen:
    """Make the screen for the stage that a game is at."""
    if page := open_game.stages.page:
        return Interlude(open_game, page)
    return PlayScreen(open_game) if isinstance(open_game, PlayedGame) else ViewerScreen(open_game)


class GameStarter:
    """The `Destinations` that lead into a game."""

    def __init__(self, app: App) -> None:
        self._app = app

    # New games.

    def new_game(self, setup: GameSetup) -> None:
        """Start a game, unless the player would rather continue their unfinished one of it."""
        once_saved(self._app, partial(self._offer_or_start, setup))

    def _offer_or_start(self, setup: GameSetup) -> None:
        if not setup.bot and (unfinished := lists.try_to_offer(setup.heading)):
            self._app.go.offer_to_continue(unfinished.path, partial(self._start, setup))
        else:
            self._start(setup)

    def _start(self, setup: GameSetup, replacing: GameFolder | None = None) -> None:
        """Go by way of the shop, if it has one, unless the party is given or a bot is to play."""
        app = self._app
        if setup.generator or GAMES[setup.game].inner_games:
            app.put_up_sign(f"featured.{setup.generator or setup.game}.making")
        players = app.tuning.over(layer_of_level(setup.level) if setup.level else NO_CHANGES)
        is_tutorial = setup.meta.tutorial_step is not None  # its steps rely on its own numbers
        prepared = setup.prepare(NO_CHANGES if is_tutorial else players)
        app.show_problems(
            *warn_if_unfinishable(prepared.tuning, prepared.level, app.tuning.path.name)
        )
        begin = partial(self._begin, prepared, replacing)
        is_chosen = setup.bot or setup.party is not None
        if not is_chosen and (shop := PRESENTATIONS[setup.game].shop(app, prepared, begin)):
            app.push(shop)
        else:
            begin(setup.party)

    def _begin(self, prepared: Prepared, replacing: GameFolder | None, party: Party | None) -> None:
        setup = prepared.setup
        playthrough = self._enter(Playthrough(prepared.begin(party), setup.meta), setup.bot)
        # The player gets to look round first, unless a bot or the tutorial is to lead.
        name = setup.meta.tutorial
        is_led = setup.bot or (name and not tutorial.script(name).starts_paused)
        self._play(playthrough, setup, paused=not is_led)
        if replacing:
            self._app.writer.discard(replacing)

    def _enter(self, playthrough: Playthrough, bot: Bot | None = None) -> Playthrough:
        self._app.run(playthrough.__aenter__())
        self._app.run(playthrough.set_bot(bot))
        return playthrough

    def _play(
        self,
        playthrough: Playthrough,
        setup: GameSetup,
        *,
        paused: bool,
        loaded: LoadedGame | None = None,
    ) -> PlayedGame:
        self._app.leave_all_but_title()
        open_game = PlayedGame(self._app, playthrough, setup, loaded, paused=paused)
        self._app.push(screen_for(open_game))
        return open_game

    def _attempt(self, read: Callable[[], T]) -> T | None:
        """Read from files. Returns None, and tells the player why, if any is bad."""
        try:
            return read()
        except BadFileError as error:
            self._app.go.problems(error.problems)
            return None

    def _open(self, kind: type[T], wanted: str, path: Path) -> T | None:
        return self._attempt(partial(open_as, kind, wanted, path, self._app.tuning.layer))

    def tutorial(self, name: str) -> None:
        self.new_game(_setup_of_tutorial(name))

    def restart(self, *, new_seed: bool = False) -> None:
        """Start the game in play afresh, and ask first whether to keep it, if it is unfinished."""
        app, game = self._app, game_in_play(self._app)
        if not (game and (setup := self._attempt(partial(self._setup_again, game, new_seed)))):
            return
        history = game.playthrough.history
        if game.is_over or history.end < TICKS_WORTH_KEEPING:
            self.new_game(setup)
            return
        keep, replace = partial(self._start, setup), partial(self._start, setup, game.saver.folder)
        answers: dict[str, Action] = {
            "menu.back": lambda: None,
            "restart.replace": partial(once_saved, app, replace),
            "restart.keep": partial(once_saved, app, keep),
        }
        app.go.question(app.words("restart.question"), [app.words("restart.choice")], answers)

    def _setup_again(self, game: PlayedGame, with_new_seed: bool) -> GameSetup:
        """Read a game's level and bot again. A mission or a tutorial keeps its seed."""
        name, meta, setup = game.playthrough.name, game.playthrough.meta, game.setup
        if meta.tutorial_step is not None:
            return _setup_of_tutorial(tutorial_of(name, meta))
        bot = setup.bot_file.read_again() if setup.bot_file else setup.bot
        if found := find_mission(meta.mission, setup.pack):
            pack, mission = found
            setup = pack.setup_of(mission)
        elif setup.level_file and is_there(setup.level_file):
            opened = open_as(OpenLevel, "level", setup.level_file, self._app.tuning.layer)
            self._app.show_problems(*opened.warnings)
            setup = opened.setup(setup.seed, setup.difficulty)
        if with_new_seed and not meta.mission:
            setup = evolve(setup, seed=fresh_seed())
        two_players = meta.two_players and PRESENTATIONS[setup.game].two_players
        return evolve(
            setup,
            meta=evolve(setup.meta, mission=meta.mission, two_players=bool(two_players)),
            bot=bot,
            bot_file=game.setup.bot_file,
            party=None,
            is_from_a_save=False,
        )

    # Games that have begun.

    def saved_game(self, path: Path) -> None:
        self._app.writer.finish()
        if save := self._open(Save, "save", path):
            self._resume(save, path)

    def quick_load(self) -> None:
        """Load the quick save of the game in play, or else the latest of any game."""
        app, game = self._app, game_in_play(self._app)
        app.writer.finish()
        if path := (game and game.saver.folder.quick_save()) or lists.latest_quick_save():
            self.saved_game(path)
        else:
            app.notify(app.words("notice.no_quick_save", key=app.keymap.label_for("quick_save")))

    def _resume(
        self, save: Save, path: Path, bot: Bot | None = None, bot_file: BotFile | None = None
    ) -> None:
        # Saving the game in play may rotate one of its own saves away, so that one's past is read
        # first. A file from elsewhere is compared with the games as they stand afterwards.
        own = with_its_past(save, path) if GameFolder.holding(path) else None

        def resume() -> None:
            loaded = own or with_its_past(save, path)
            self._app.show_problems(*loaded.save.warnings)
            self._go_on_with(self._enter(loaded.playthrough(), bot), loaded, bot_file)

        once_saved(self._app, resume)

    def take_over(self, playthrough: Playthrough) -> None:
        """Go on from a moment of a recording, as a new game."""
        self._go_on_with(playthrough, None, None)

    def _go_on_with(
        self, playthrough: Playthrough, loaded: LoadedGame | None, bot_file: BotFile | None
    ) -> None:
        setup = evolve(
            GameSetup.of_loaded_game(playthrough.world, playthrough.meta), bot_file=bot_file
        )
        self._play(playthrough, setup, paused=True, loaded=loaded).retuning.offer_own_tuning()

    def named(self, opened: Opened, bot: Bot | None, bot_file: BotFile | None) -> None:
        """Play what `jurassic-potions play` names."""
        self._app.show_problems(*opened.warnings)
        if opened.setup:
            self.new_game(evolve(opened.setup, bot=bot, bot_file=bot_file))
        elif opened.path:
            self._resume(opened.save, opened.path, bot, bot_file)

    # Recordings.

    def recording(self, path: Path) -> None:
        if recording := self._open_recording(path):
            self.watch(recording)

    def best_recording(self, name: str) -> None:
        """Show a best game over the list, to which the viewer then goes back."""
        self._app.writer.finish()
        path = best_recording_path(name)
        if not is_there(path) and is_there(usual := recordings_folder() / path.name):
            path = usual  # the disk was too full for a copy of its own
        if recording := self._open_recording(path):
            self._app.push(self._viewer(recording))

    def _open_recording(self, path: Path) -> Recording | None:
        self._app.put_up_sign("waiting.game")
        return self._open(Recording, "recording", path)

    def watch(self, recording: Recording) -> None:
        once_saved(self._app, lambda: self._app.over_title(self._viewer(recording)))

    def _viewer(self, recording: Recording) -> OpenGameScreen:
        self._app.show_problems(*recording.warnings)
        return screen_for(WatchedGame(self._app, self._enter(Playthrough.of_recording(recording))))


def _setup_of_tutorial(name: str) -> GameSetup:
    script, meta = tutorial.script(name), Meta(tutorial=name, tutorial_step=0)
    return GameSetup.of(tutorial.level(name), script.seed, script.difficulty, meta)
