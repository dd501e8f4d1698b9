"""Trying a level from the editor, by hand or by the bot. Nothing is earned, and nothing is kept."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from jurassic_potions.bots import built_in_bot
from jurassic_potions.editor import findings
from jurassic_potions.editor.bot_trial import BotTrial
from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.toml import Table
from jurassic_potions.play.game_setup import GameSetup, fresh_seed
from jurassic_potions.play.games import Party
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.saved_games.game_saver import GameSaver
from jurassic_potions.play.saved_games.loading import LoadedGame
from jurassic_potions.play.tuning.layers import NO_CHANGES, TuningLayer, layer_of_level
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.editor.workbench import Workbench
from jurassic_potions.ui.game.bars import strip
from jurassic_potions.ui.game.open_games.played_game import PlayedGame
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.layout import Button, Element
from jurassic_potions.ui.presentations import PRESENTATIONS

PLAY_KEY = "f5"


class _NoSaver(GameSaver):
    def _begin(self, loaded: LoadedGame | None) -> None:
        self.is_new_game = False

    def autosave_if_due(self, seconds: int) -> None:
        pass

    def put_away(self) -> list[Problem]:
        return []


class _TrialGame(PlayedGame):
    saver_type = _NoSaver

    def put_away(self) -> list[Problem]:
        return []


class TrialScreen(PlayScreen):
    """A level in play over the editor, to which every way out leads."""

    def __init__(self, game: _TrialGame) -> None:
        super().__init__(game)
        self._species_cards = None  # meeting one here does not fill in the field guide

    def back(self) -> None:
        if self.commander.aiming:
            super().back()
        else:
            self.app.pop()

    def key(self, press: Press) -> None:
        if press.key == PLAY_KEY:
            self.app.pop()
        elif self.app.keymap.action_for(press.key, self.key_mode) not in (
            "quick_save",
            "quick_load",
        ):
            super().key(press)

    def show_outcome(self) -> None:
        app, world = self.app, self.playthrough.world
        assert world.ending
        app.pop()
        app.speaker.play(world.ending.outcome)
        code, time = f"editor.trial.{world.ending.outcome}", clock_face(world.tick)
        app.notify(
            f"{app.words(code, time=time)} {app.words.message(world.ending.why)}", is_warning=True
        )

    def strip(self) -> Element:
        words = self.app.words
        back = Button("to_editor", words("editor.trial.back"), self.app.pop, "pencil", small=True)
        text = words(
            "editor.trial.watching" if self.playthrough.has_bot else "editor.trial.playing"
        )
        usual = None if self.playthrough.has_bot else super().strip()
        return usual or strip("pencil", text, [back])


class Trials:
    """The ways to try the level. Each calls `refuse` instead if that has a mistake."""

    def __init__(self, bench: Workbench, refuse: Callable[[], object]) -> None:
        self._bench, self._app, self._refuse = bench, bench.app, refuse
        self.difficulty = Difficulty.NORMAL
        self.bot: BotTrial | None = None
        self._tried: Table = {}

    def _setup(self, seed: int) -> GameSetup | None:
        if opened := self._bench.check().opened:
            return opened.setup(seed, self.difficulty)
        self._app.speaker.play("refused")
        self._refuse()
        return None

    def play(self, *, by_way_of_the_shop: bool = False) -> None:
        if setup := self._setup(fresh_seed()):
            tuning = self._app.tuning.over(layer_of_level(setup.level))
            self._start(setup, tuning, by_way_of_the_shop)

    def watch(self, seed: int) -> None:
        """Show one of the bot's games, of the level as it was when that was played."""
        if trial := self.bot:
            setup = evolve(trial.setup, seed=seed, bot=built_in_bot(trial.setup.game))
            self._start(setup, trial.tuning, by_way_of_the_shop=False)

    def _start(self, setup: GameSetup, tuning: TuningLayer, by_way_of_the_shop: bool) -> None:
        app, prepared, editor = self._app, setup.prepare(tuning), self._app.top

        def begin(party: Party | None) -> None:
            while app.top is not editor:
                app.pop()
            playthrough = Playthrough(prepared.begin(party), prepared.setup.meta)
            app.run(playthrough.__aenter__())
            app.run(playthrough.set_bot(setup.bot))
            app.ui.cursor = None
            app.push(TrialScreen(_TrialGame(app, playthrough, setup, None, paused=False)))

        shop = partial(PRESENTATIONS[setup.game].shop, app, prepared, begin)
        if by_way_of_the_shop and (screen := shop()):
            app.push(screen)
        else:
            begin(None)

    def ask_the_bot(self) -> None:
        """Start the bot's games, under the numbers that a friend would have if that can be."""
        bench = self._bench
        if setup := self._setup(0):
            self.stop()
            stands_alone = findings.check(bench.document, NO_CHANGES, bench.packs_tuning).opened
            self.bot = BotTrial(setup, NO_CHANGES if stands_alone else bench.players_tuning)
            self._tried = bench.table

    @property
    def is_up_to_date(self) -> bool:
        """Tell whether the bot's games were of the level as it is, but for its par."""
        table, bot = self._bench.table | {"par_seconds": 0}, self.bot
        is_same = table == self._tried | {"par_seconds": 0}
        return bool(bot and is_same and bot.setup.difficulty is self.difficulty)

    def update(self) -> None:
        self._app.dirty |= bool(self.bot and self.bot.collect())

    def stop(self) -> None:
        if self.bot:
            self.bot.stop()
