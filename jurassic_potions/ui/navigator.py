"""The navigator, which makes each screen when another says where to go."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty, Outcome
from jurassic_potions.files import schema
from jurassic_potions.files.problems import Problem
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.opening import OpenLevel, open_file
from jurassic_potions.play.packs.archives import is_pack
from jurassic_potions.play.packs.library import campaign_of
from jurassic_potions.play.packs.reading import Mission, Pack, open_pack
from jurassic_potions.play.prizes import Prizes
from jurassic_potions.play.saved_games.folders import GameFolder
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import Save, outcome_of
from jurassic_potions.play.tuning.layers import NO_CHANGES, TuningLayer, tuning_for
from jurassic_potions.ui.editor.opening import EditorOpener
from jurassic_potions.ui.game.game_screen import GameScreen
from jurassic_potions.ui.game.leaving import once_saved
from jurassic_potions.ui.game.open_game_screen import OpenGameScreen
from jurassic_potions.ui.game.open_games.played_game import PlayedGame
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.game.starting import GameStarter, screen_for
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.menus.best_games import BestGames
from jurassic_potions.ui.menus.dialogs import Dialog, NameDialog, ProblemsDialog
from jurassic_potions.ui.menus.ending.end_screen import EndScreen
from jurassic_potions.ui.menus.field_guide import FieldGuideScreen
from jurassic_potions.ui.menus.help import Help
from jurassic_potions.ui.menus.log_sheet import LogSheet
from jurassic_potions.ui.menus.new_game.briefing import Briefing
from jurassic_potions.ui.menus.new_game.choose import Choose
from jurassic_potions.ui.menus.new_game.featured import Featured
from jurassic_potions.ui.menus.new_game.pack_list import PackList, keep_pack
from jurassic_potions.ui.menus.new_game.pack_page import PackPage
from jurassic_potions.ui.menus.new_game.series_page import SERIES, SeriesPage
from jurassic_potions.ui.menus.options import Options
from jurassic_potions.ui.menus.pause import PauseMenu
from jurassic_potions.ui.menus.presets import PresetList, keep_as_preset
from jurassic_potions.ui.menus.saves.elsewhere import SaveElsewhere
from jurassic_potions.ui.menus.saves.lists import GameList, RecordingList, SaveList
from jurassic_potions.ui.menus.saves.unfinished import OfferToContinue
from jurassic_potions.ui.menus.title import Title
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.screen import Screen
from jurassic_potions.ui.voyage.park.screen import ParkScreen


class Navigator(GameStarter):
    """The `Destinations` of an app, and the ways in from outside it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._editor = EditorOpener(app)
        for game in GAMES:
            app.work_ahead(partial(campaign_of, game))
        for name, game_type in GAMES.items():
            app.work_ahead(partial(schema.prepare, game_type.rules.world_type))
            app.work_ahead(PRESENTATIONS[name].prepare)

    def editor(self, level: object = None, file: Path | None = None) -> None:
        self._editor.open(level, file)

    # Menus.

    def title(self) -> None:
        if self._app.screens:
            once_saved(self._app, self._app.over_title)
        else:
            self._app.push(Title(self._app))

    def quit(self) -> None:
        once_saved(self._app, self._app.quit)

    def _leave_for(self, make_page: Callable[[], Screen], then: Action | None = None) -> None:
        """Save any game in play, and then show a page over the title screen."""

        def show() -> None:
            self._app.over_title(make_page())
            if then:
                then()

        once_saved(self._app, show)

    def _page_of(self, game: str, dropped: OpenLevel | None = None) -> Screen:
        page = SeriesPage if game in SERIES else Choose
        return page(self._app, game, dropped)

    def levels(self, game: str, then: Action | None = None) -> None:
        """Go to a game's page, and then perhaps on to a sheet over it."""
        self._leave_for(partial(self._page_of, game), then)

    def campaign(self, pack: Pack, then: Action | None = None) -> None:
        """Go to a pack's page, which for one of the game's own is that game's."""
        campaigns = {own.path: game for game in GAMES if (own := campaign_of(game))}
        if game := campaigns.get(pack.path):
            self.levels(game, then)
        else:
            self._leave_for(partial(PackPage, self._app, pack), then)

    def pack(self, path: Path) -> None:
        if pack := self._open_pack(path):
            self.campaign(pack)

    def _open_pack(self, path: Path) -> Pack | None:
        self._app.put_up_sign("pack.opening")
        pack = self._attempt(partial(open_pack, path))
        self._app.show_problems(*(pack.warnings if pack else ()))
        return pack

    def packs(self) -> None:
        self._app.put_up_sign("pack.opening")
        self._app.push(PackList(self._app))

    def briefing(self, pack: Pack, mission: Mission) -> None:
        self._app.push(Briefing(self._app, pack, mission))

    def featured(self, generator: str) -> None:
        self._app.push(Featured(self._app, generator))

    def best_games(self, generator: str, difficulty: Difficulty | None = None) -> None:
        """Show the best games, by default at the hardest difficulty that has any."""
        records = self._app.records
        tried = [
            level
            for level in Difficulty
            if records.best_games(generator, level) or records.earlier_games(generator, level)
        ]
        self._app.push(BestGames(self._app, generator, difficulty or (Difficulty.EASY, *tried)[-1]))

    def field_guide(self, game: str, tuning: object = None, key: str | None = None) -> None:
        """Show the field guide, by default with the open game's kinds, or else the player's."""
        if guide := PRESENTATIONS[game].guide:
            entries = guide.entries(self._app.words, tuning or self._tuning_of(game))
            self._app.push(FieldGuideScreen(self._app, entries, key))

    def park(self, newcomers: Mapping[str, int] | None = None) -> None:
        self._app.push(ParkScreen(self._app, self._tuning_of("island"), newcomers or {}))

    def _tuning_of(self, game: str) -> Any:
        """Return the tuning of the game that is open, or else the player's for this one."""
        app = self._app
        open_games = (screen for screen in app.screens if isinstance(screen, OpenGameScreen))
        showing = (screen.stages.world.tuning for screen in open_games)
        return next(showing, None) or tuning_for(game, app.tuning.over(NO_CHANGES))

    def saves(self, unfinished: str | None = None) -> None:
        self._app.writer.finish()
        self._app.push(GameList(self._app, unfinished))

    def saves_of(self, game: GameFolder) -> None:
        self._app.push(SaveList(self._app, game))

    def offer_to_continue(self, save: Path, start: Action) -> None:
        self._app.push(OfferToContinue(self._app, save, start))

    def save_elsewhere(self, save_in: Callable[[Path], Path], leave: Action) -> None:
        self._app.push(SaveElsewhere(self._app, save_in, leave))

    def recordings(self) -> None:
        self._app.writer.wait_for(self._app.writer.record_killed_games())
        self._app.push(RecordingList(self._app))

    def settings(self, tab: str = "general") -> None:
        if isinstance(showing := self._app.top, Options):
            showing.turn_to(tab)
        else:
            self._app.push(Options(self._app, tab))

    def presets(self) -> None:
        self._app.push(PresetList(self._app))

    def question(
        self,
        title: str,
        text: Sequence[str],
        answers: Mapping[str, Action],
        *,
        is_destructive: bool = False,
    ) -> None:
        self._app.push(Dialog(self._app, title, text, answers, is_destructive=is_destructive))

    def problems(self, problems: Sequence[Problem]) -> None:
        self._app.speaker.play("refused")
        self._app.push(ProblemsDialog(self._app, problems))

    def naming(self, title: str, suggestion: str, accept: Callable[[str], object]) -> None:
        self._app.push(NameDialog(self._app, title, suggestion, accept))

    # Sheets over a game.

    @property
    def _showing(self) -> OpenGameScreen:
        return next(screen for screen in self._app.screens if isinstance(screen, OpenGameScreen))

    @property
    def _playing(self) -> PlayScreen:
        return next(screen for screen in self._app.screens if isinstance(screen, PlayScreen))

    def pause_menu(self) -> None:
        if isinstance(open_game := self._showing.open_game, PlayedGame):
            self._app.push(PauseMenu(open_game))

    def help(self) -> None:
        screen, stages = self._showing, self._showing.stages
        key_mode = screen.key_mode if isinstance(screen, GameScreen) else None
        self._app.push(Help(self._app, stages.game, key_mode, stages.view()))

    def next_stage(self) -> None:
        old = self._showing
        old.open_game.begin_stage()
        self._app.replace(old, screen_for(old.open_game))

    def stage_report(self) -> None:
        game = self._playing.open_game
        if report := game.stages.report:
            self._app.push(report(self._app, game.look, game.command, self._playing.setbacks))

    def series_log(self) -> None:
        game = self._showing.open_game
        if draw_log := game.stages.draw_log:
            self._app.push(LogSheet(self._app, draw_log, game.look()))

    def ending(self, prizes: Prizes) -> None:
        self._app.push(EndScreen(self._playing, prizes))
        if prizes.newcomers and outcome_of(self._playing.playthrough.world) is Outcome.WON:
            self.park(prizes.newcomers)

    # From outside the window.

    def dropped(self, path: Path) -> None:
        """Open a file or a folder that was dropped on the window."""
        if self._app.top.take_file(path):
            return
        if is_pack(path):
            if pack := self._open_pack(path):
                keep_pack(self._app, pack)
            return
        if (contents := self._attempt(partial(open_file, path, self._app.tuning.layer))) is None:
            return
        match contents:
            case OpenLevel():
                self._leave_for(partial(self._page_of, game_of(contents.level), contents))
            case Save():
                self._resume(contents, path)
            case Recording():
                self.watch(contents)
            case TuningLayer(preset=preset):
                name, description = (preset.name, preset.description) if preset else (path.stem, "")
                keep_as_preset(
                    self._app, contents, name, description, then=lambda _: self.presets()
                )
            case _:
                self.problems([Problem(str(path), say("stored.other_kind", wanted="game"))])
