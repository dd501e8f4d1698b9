"""Makes each screen, when another says where to go."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from attrs import evolve

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import places
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.play.bests import rank
from jurassic_potions.play.campaign import Mission, Score, mission_named
from jurassic_potions.play.game_setup import GameSetup, Prepared, fresh_seed
from jurassic_potions.play.games import Party, game_of
from jurassic_potions.play.opening import Opened, OpenLevel, built_in_levels, open_as, open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage import save_folder
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import Meta, Save
from jurassic_potions.play.tuning.doubts import doubts_about
from jurassic_potions.play.tuning.layers import NO_CHANGES, layer_of_level, tuning_for
from jurassic_potions.ui.app import App
from jurassic_potions.ui.game import tutorial
from jurassic_potions.ui.game.game_screen import GameScreen
from jurassic_potions.ui.game.playing import PlayScreen
from jurassic_potions.ui.game.watching import ViewerScreen
from jurassic_potions.ui.games import PRESENTATIONS
from jurassic_potions.ui.interface import Action
from jurassic_potions.ui.menus.best_games import BestGames
from jurassic_potions.ui.menus.choose import Briefing, Choose
from jurassic_potions.ui.menus.dialogs import Dialog, NameDialog, ProblemsDialog, Waiting
from jurassic_potions.ui.menus.endings.contest import PointsEndScreen
from jurassic_potions.ui.menus.endings.plain import EndScreen
from jurassic_potions.ui.menus.endings.scored import ScoreEndScreen
from jurassic_potions.ui.menus.featured import Featured
from jurassic_potions.ui.menus.field_guide import FieldGuideScreen
from jurassic_potions.ui.menus.files import FileList, SaveList
from jurassic_potions.ui.menus.help import Help
from jurassic_potions.ui.menus.options import Options
from jurassic_potions.ui.menus.pause import PauseMenu
from jurassic_potions.ui.menus.title import Title


class Navigator:
    """The `Destinations` of an app, and the ways in from outside it."""

    def __init__(self, app: App) -> None:
        self._app = app

    # Menus.

    def title(self) -> None:
        if self._app.screens:
            self._app.over_title()
        else:
            self._app.push(Title(self._app))

    def levels(self, game: str, briefing: Mission | None = None) -> None:
        self._app.over_title(Choose(self._app, game))
        if briefing:
            self.briefing(game, briefing)

    def briefing(self, game: str, mission: Mission) -> None:
        self._app.push(Briefing(self._app, game, mission))

    def featured(self, generator: str) -> None:
        self._app.push(Featured(self._app, generator))

    def best_games(self, generator: str, difficulty: Difficulty | None = None) -> None:
        """By default at the hardest difficulty that has any."""
        progress = self._app.progress.value
        tried = [it for it in Difficulty if progress.best_games(generator, it)]
        self._app.push(BestGames(self._app, generator, difficulty or (Difficulty.EASY, *tried)[-1]))

    def field_guide(self, game: str, tuning: object = None, key: str | None = None) -> None:
        """By default it has the kinds of the game that is showing, or else the player's."""
        app = self._app
        showing = (it.playthrough.world.tuning for it in app.screens if it.playthrough)
        tuning = tuning or next(showing, None) or tuning_for(game, app.tuning.over(NO_CHANGES))
        if guide := PRESENTATIONS[game].guide:
            app.push(FieldGuideScreen(app, guide.entries(app.words, tuning), key))

    def saves(self) -> None:
        self._app.writer.finish()
        self._app.push(
            SaveList(self._app, "load", save_folder.saves(), places.saves_folder(), self.saved_game)
        )

    def recordings(self) -> None:
        self._app.writer.finish()
        entries, folder = save_folder.recordings(), places.recordings_folder()
        self._app.push(FileList(self._app, "recordings", entries, folder, self.recording))

    def settings(self, tab: str = "general") -> None:
        self._app.push(Options(self._app, tab))

    def question(self, title: str, text: Sequence[str], answers: Mapping[str, Action]) -> None:
        self._app.push(Dialog(self._app, title, text, answers))

    def problems(self, problems: Sequence[Problem]) -> None:
        self._app.speaker.play("refused")
        self._app.push(ProblemsDialog(self._app, problems))

    def naming(self, suggestion: str, accept: Callable[[str], object]) -> None:
        self._app.push(NameDialog(self._app, suggestion, accept))

    # Sheets over a game.

    @property
    def _showing(self) -> GameScreen:
        return next(it for it in self._app.screens if isinstance(it, GameScreen))

    @property
    def _playing(self) -> PlayScreen:
        return next(it for it in self._app.screens if isinstance(it, PlayScreen))

    def pause_menu(self) -> None:
        self._app.push(PauseMenu(self._playing))

    def help(self) -> None:
        game = self._showing
        self._app.push(Help(self._app, game.playthrough.name, game.key_mode, game.playthrough.view))

    def game_sheet(self, name: str) -> None:
        game = self._showing
        self._app.push(game.presentation.sheets[name](self._app, game.playthrough.view))

    def ending(self, score: Score | None) -> None:
        setup, show = self._playing.setup, partial(self._show_ending, score)
        if setup.shape and setup.is_from_a_save:  # its level is made again, to see that it is that
            self._app.push(Waiting(self._app, self._app.words("waiting.score"), show))
        else:
            show()

    def _show_ending(self, score: Score | None) -> None:
        app, game = self._app, self._playing
        playthrough, presentation = game.playthrough, game.presentation
        if ranking := rank(app.progress, playthrough.world, playthrough.meta, game.setup):
            game.saver.keep_if_best(ranking)
        tally = presentation.tally(app.words, playthrough.view)
        if tally and (taught := game.tutorial):  # it has run its course, whoever is ahead
            app.progress.change(lambda it: it.with_tutorial(taught.name))
        if tally:
            app.push(PointsEndScreen(game, score, tally, ranking))
        elif card := presentation.scorecard(
            app.words, playthrough.view, playthrough.history.moments
        ):
            app.push(ScoreEndScreen(game, score, card, ranking))
        else:
            app.push(EndScreen(game, score))

    # New games.

    def new_game(self, setup: GameSetup) -> None:
        """By way of the shop, if it has one, unless the party is given or a bot is to play."""
        if setup.shape:  # the plain ones are made in no time
            sign = self._app.words(f"featured.{setup.generator}.making")
            self._app.push(Waiting(self._app, sign, partial(self._prepare, setup)))
        else:
            self._prepare(setup)

    def _prepare(self, setup: GameSetup) -> None:
        app = self._app
        players = app.tuning.over(layer_of_level(setup.level) if setup.level else NO_CHANGES)
        is_tutorial = setup.meta.tutorial_step is not None  # its steps rely on its own numbers
        prepared = setup.prepare(NO_CHANGES if is_tutorial else players)
        app.complain(*doubts_about(prepared.tuning, prepared.level, app.tuning.path.name))
        begin = partial(self._begin, prepared)
        is_chosen = setup.bot or setup.party is not None
        if not is_chosen and (shop := PRESENTATIONS[setup.game].shop(app, prepared, begin)):
            app.push(shop)
        else:
            begin(setup.party)

    def _begin(self, prepared: Prepared, party: Party | None) -> None:
        setup = prepared.setup
        playthrough = self._enter(Playthrough(prepared.begin(party), setup.meta), setup.bot)
        # The player gets to look round first, unless a bot or the tutorial is to lead.
        is_led = setup.bot or (setup.meta.tutorial and not tutorial.waits(setup.meta.tutorial))
        self._play(playthrough, setup, paused=not is_led)

    def _enter(self, playthrough: Playthrough, bot: Bot | None = None) -> Playthrough:
        self._app.run(playthrough.__aenter__())
        self._app.run(playthrough.set_bot(bot))
        return playthrough

    def _play(self, playthrough: Playthrough, setup: GameSetup, *, paused: bool) -> PlayScreen:
        self._app.leave_all_but_title()
        self._app.push(screen := PlayScreen(self._app, playthrough, setup, paused=paused))
        return screen

    def mission(self, mission: Mission) -> None:
        try:
            it = open_as(
                OpenLevel, "level", built_in_levels()[mission.level], self._app.tuning.layer
            )
        except BadFileError as error:
            self.problems(error.problems)
            return
        meta = Meta(level=it.title, mission=mission.level)
        self.new_game(GameSetup.of(it.level, mission.seed, mission.difficulty, meta))

    def tutorial(self, name: str) -> None:
        script, meta = tutorial.script(name), Meta(tutorial=name, tutorial_step=0)
        self.new_game(GameSetup.of(tutorial.level(name), script.seed, script.difficulty, meta))

    def restart(self, *, new_seed: bool = False) -> None:
        """The game in play, from its shop if it has one. A mission or tutorial keeps its seed."""
        game = self._playing
        name, setup = game.playthrough.name, game.setup
        if mission := mission_named(name, game.playthrough.meta.mission):
            self.mission(mission)
        elif game.tutorial:
            self.tutorial(game.tutorial.name)
        else:
            seed = fresh_seed() if new_seed else setup.seed
            self.new_game(evolve(setup, seed=seed, party=None, is_from_a_save=False))

    # Games that have begun.

    def saved_game(self, path: Path) -> None:
        try:
            save = open_as(Save, "save", path)
        except BadFileError as error:
            self.problems(error.problems)
        else:
            self._app.complain(*save.warnings)
            self._resume(save)

    def quick_save(self) -> None:
        app = self._app
        if path := app.writer.latest_quick_save():
            self.saved_game(path)
        else:
            app.notify(app.words("notice.no_quick_save", key=app.keymap.label_for("quick_save")))

    def _resume(self, save: Save, bot: Bot | None = None, bot_file: Path | None = None) -> None:
        self.take_over(self._enter(Playthrough(save.world, save.meta), bot), bot_file)

    def take_over(self, playthrough: Playthrough, bot_file: Path | None = None) -> None:
        """Go on with a game that has begun. It starts paused."""
        setup = evolve(GameSetup.behind(playthrough.world, playthrough.meta), bot_file=bot_file)
        self._play(playthrough, setup, paused=True).offer_own_tuning()

    def recording(self, path: Path) -> None:
        try:
            self.watch(open_as(Recording, "recording", path))
        except BadFileError as error:
            self.problems(error.problems)

    def best_recording(self, name: str) -> None:
        """Over the list, to which the viewer then goes back."""
        self._app.writer.finish()
        try:
            recording = open_as(Recording, "recording", save_folder.best_recording_path(name))
        except BadFileError as error:
            self.problems(error.problems)
        else:
            self._app.push(
                ViewerScreen(self._app, self._enter(Playthrough.of_recording(recording)))
            )

    def watch(self, recording: Recording) -> None:
        playthrough = self._enter(Playthrough.of_recording(recording))
        self._app.over_title(ViewerScreen(self._app, playthrough))

    # From outside the window.

    def named(self, opened: Opened, bot: Bot | None, bot_file: Path | None) -> None:
        """What `jurassic-potions play` names."""
        self._app.complain(*opened.warnings)
        if opened.setup:
            self.new_game(evolve(opened.setup, bot=bot, bot_file=bot_file))
        else:
            self._resume(opened.save, bot, bot_file)

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window. A game in play is autosaved as it is left."""
        try:
            contents = open_file(path, self._app.tuning.layer)
        except BadFileError as error:
            self.problems(error.problems)
            return
        match contents:
            case OpenLevel():
                self._app.over_title(Choose(self._app, game_of(contents.level), dropped=contents))
            case Save():
                self._app.complain(*contents.warnings)
                self._resume(contents)
            case Recording():
                self.watch(contents)
            case _:
                self.problems([Problem(str(path), say("stored.other_kind", wanted="game"))])
