"""Makes each screen, when another says where to go."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import places
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.play.bests import rank
from jurassic_potions.play.campaign import Mission, Score, mission_named, tutorial_of
from jurassic_potions.play.game_setup import GameSetup, Prepared, fresh_seed
from jurassic_potions.play.games import GAMES, Party, game_of
from jurassic_potions.play.named_game import Opened
from jurassic_potions.play.opening import OpenLevel, built_in_levels, open_as, open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage import save_folder
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import Meta, Save
from jurassic_potions.play.tuning.doubts import doubts_about
from jurassic_potions.play.tuning.layers import NO_CHANGES, layer_of_level, tuning_for
from jurassic_potions.ui.app import App
from jurassic_potions.ui.game import tutorial
from jurassic_potions.ui.game.game_screen import GameScreen
from jurassic_potions.ui.game.interlude import Interlude
from jurassic_potions.ui.game.playing import PlayScreen
from jurassic_potions.ui.game.sitting import Playing, Sitting, SittingScreen, Watching
from jurassic_potions.ui.game.watching import ViewerScreen
from jurassic_potions.ui.games import PRESENTATIONS
from jurassic_potions.ui.interface import Action
from jurassic_potions.ui.menus.best_games import BestGames
from jurassic_potions.ui.menus.dialogs import Dialog, NameDialog, ProblemsDialog
from jurassic_potions.ui.menus.endings.contest import PointsEndScreen
from jurassic_potions.ui.menus.endings.logged import LogEndScreen, LogSheet
from jurassic_potions.ui.menus.endings.plain import EndScreen
from jurassic_potions.ui.menus.endings.scored import ScoreEndScreen
from jurassic_potions.ui.menus.field_guide import FieldGuideScreen
from jurassic_potions.ui.menus.files import FileList, SaveList
from jurassic_potions.ui.menus.help import Help
from jurassic_potions.ui.menus.new_game.briefing import Briefing
from jurassic_potions.ui.menus.new_game.choose import Choose
from jurassic_potions.ui.menus.new_game.featured import Featured
from jurassic_potions.ui.menus.new_game.series_page import SeriesPage
from jurassic_potions.ui.menus.options import Options
from jurassic_potions.ui.menus.pause import PauseMenu
from jurassic_potions.ui.menus.title import Title
from jurassic_potions.ui.series import Series

T = TypeVar("T")


def _screen_for(sitting: Sitting) -> SittingScreen:
    """For the stage that it is at."""
    if sitting.series and sitting.playthrough.innermost is sitting.playthrough.world:
        return Interlude(sitting)
    return PlayScreen(sitting) if isinstance(sitting, Playing) else ViewerScreen(sitting)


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

    def quit(self) -> None:
        self._app.quit()

    def _menu_of(self, game: str, dropped: OpenLevel | None = None) -> None:
        app, presentation = self._app, PRESENTATIONS[game]
        if isinstance(presentation, Series):
            app.over_title(SeriesPage(app, game, presentation, dropped))
        else:
            app.over_title(Choose(app, game, dropped))

    def levels(self, game: str, briefing: Mission | None = None) -> None:
        self._menu_of(game)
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
        showing = (it.playthrough.innermost.tuning for it in app.screens if it.playthrough)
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

    def question(
        self,
        title: str,
        text: Sequence[str],
        answers: Mapping[str, Action],
        *,
        is_rash: bool = False,
    ) -> None:
        self._app.push(Dialog(self._app, title, text, answers, is_rash=is_rash))

    def problems(self, problems: Sequence[Problem]) -> None:
        self._app.speaker.play("refused")
        self._app.push(ProblemsDialog(self._app, problems))

    def naming(self, suggestion: str, accept: Callable[[str], object]) -> None:
        self._app.push(NameDialog(self._app, suggestion, accept))

    # Sheets over a game.

    @property
    def _showing(self) -> SittingScreen:
        return next(it for it in self._app.screens if isinstance(it, SittingScreen))

    @property
    def _playing(self) -> PlayScreen:
        return next(it for it in self._app.screens if isinstance(it, PlayScreen))

    def pause_menu(self) -> None:
        if isinstance(sitting := self._showing.sitting, Playing):
            self._app.push(PauseMenu(sitting))

    def help(self) -> None:
        game = self._showing
        if isinstance(game, GameScreen):
            self._app.push(Help(self._app, game.name, game.key_mode, self._inner_view))
        else:
            self._app.push(Help(self._app, game.playthrough.name, None, game.playthrough.view))

    @property
    def _inner_view(self) -> Any:
        playthrough = self._showing.playthrough
        return GAMES[playthrough.name].innermost_view(playthrough.view)

    def game_sheet(self, name: str) -> None:
        sheets = PRESENTATIONS[game_of(self._showing.playthrough.innermost)].sheets
        self._app.push(sheets[name](self._app, self._inner_view))

    def next_stage(self) -> None:
        old = self._showing
        old.sitting.begin_stage()
        self._app.replace(old, _screen_for(old.sitting))

    def stage_report(self) -> None:
        sitting = self._playing.sitting
        if sitting.series:
            self._app.push(sitting.series.report(self._app, sitting.look, sitting.command))

    def series_log(self) -> None:
        sitting = self._showing.sitting
        if sitting.series:
            self._app.push(LogSheet(self._app, sitting.series, sitting.look()))

    def ending(self, score: Score | None) -> None:
        app, game = self._app, self._playing
        playthrough, presentation = game.playthrough, game.sitting.presentation
        if game.setup.generator and game.setup.is_from_a_save:
            app.put_up_sign("waiting.score")  # its level is made again, to see that it is that
        if ranking := rank(app.progress, playthrough.world, playthrough.meta, game.setup):
            game.saver.keep_if_best(ranking)
        tally = presentation.tally(app.words, playthrough.view)
        if tally and (taught := game.tutorial):  # it has run its course, whoever is ahead
            app.progress.change(lambda it: it.with_tutorial(taught.name))
        if series := game.sitting.series:
            app.push(LogEndScreen(game, series, ranking))
        elif tally:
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
        app = self._app
        if setup.generator or GAMES[setup.game].parts:
            app.put_up_sign(f"featured.{setup.generator or setup.game}.making")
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

    def _play(self, playthrough: Playthrough, setup: GameSetup, *, paused: bool) -> Playing:
        self._app.leave_all_but_title()
        sitting = Playing(self._app, playthrough, setup, paused=paused)
        self._app.push(_screen_for(sitting))
        return sitting

    def _open(self, kind: type[T], wanted: str, path: Path) -> T | None:
        """Returns None, and tells the player why, if the file is bad."""
        try:
            return open_as(kind, wanted, path, self._app.tuning.layer)
        except BadFileError as error:
            self.problems(error.problems)
            return None

    def mission(self, mission: Mission) -> None:
        if it := self._open(OpenLevel, "level", built_in_levels()[mission.level]):
            meta = Meta(level=it.title, mission=mission.level)
            self.new_game(GameSetup.of(it.level, mission.seed, mission.difficulty, meta))

    def tutorial(self, name: str) -> None:
        script, meta = tutorial.script(name), Meta(tutorial=name, tutorial_step=0)
        self.new_game(GameSetup.of(tutorial.level(name), script.seed, script.difficulty, meta))

    def restart(self, *, new_seed: bool = False) -> None:
        """The game in play, from its shop if it has one. A mission or tutorial keeps its seed."""
        sitting = self._showing.sitting
        assert isinstance(sitting, Playing)
        name, meta, setup = sitting.playthrough.name, sitting.playthrough.meta, sitting.setup
        if mission := mission_named(name, meta.mission):
            self.mission(mission)
        elif meta.tutorial_step is not None:
            self.tutorial(tutorial_of(name, meta))
        else:
            seed = fresh_seed() if new_seed else setup.seed
            self.new_game(evolve(setup, seed=seed, party=None, is_from_a_save=False))

    # Games that have begun.

    def saved_game(self, path: Path) -> None:
        if save := self._open(Save, "save", path):
            self._resume(save)

    def quick_save(self) -> None:
        app = self._app
        if path := app.writer.latest_quick_save():
            self.saved_game(path)
        else:
            app.notify(app.words("notice.no_quick_save", key=app.keymap.label_for("quick_save")))

    def _resume(self, save: Save, bot: Bot | None = None, bot_file: Path | None = None) -> None:
        self._app.complain(*save.warnings)
        self.take_over(self._enter(Playthrough(save.world, save.meta), bot), bot_file)

    def take_over(self, playthrough: Playthrough, bot_file: Path | None = None) -> None:
        """Go on with a game that has begun. It starts paused."""
        setup = evolve(GameSetup.behind(playthrough.world, playthrough.meta), bot_file=bot_file)
        self._play(playthrough, setup, paused=True).offer_own_tuning()

    def recording(self, path: Path) -> None:
        if recording := self._open_recording(path):
            self.watch(recording)

    def best_recording(self, name: str) -> None:
        """Over the list, to which the viewer then goes back."""
        if recording := self._open_recording(save_folder.best_recording_path(name)):
            self._app.push(self._viewer(recording))

    def _open_recording(self, path: Path) -> Recording | None:
        self._app.put_up_sign("waiting.game")
        self._app.writer.finish()
        return self._open(Recording, "recording", path)

    def watch(self, recording: Recording) -> None:
        self._app.over_title(self._viewer(recording))

    def _viewer(self, recording: Recording) -> SittingScreen:
        return _screen_for(Watching(self._app, self._enter(Playthrough.of_recording(recording))))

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
                self._menu_of(game_of(contents.level), contents)
            case Save():
                self._resume(contents)
            case Recording():
                self.watch(contents)
            case _:
                self.problems([Problem(str(path), say("stored.other_kind", wanted="game"))])
