"""The screen on which a game is played."""

from functools import partial

from attrs import evolve

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.orders import Order
from jurassic_potions.play.storage.saves import LogLine, Meta
from jurassic_potions.ui.board.goals.standing import prevents_a_win
from jurassic_potions.ui.board.pointing import CURSOR_KEYS, Pointing
from jurassic_potions.ui.board.series import SeriesStrip
from jurassic_potions.ui.board.setbacks import setback_cards
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.game.auto_pause import AutoPause
from jurassic_potions.ui.game.bars import strip
from jurassic_potions.ui.game.game_screen import GameScreen
from jurassic_potions.ui.game.open_games.played_game import PlayedGame
from jurassic_potions.ui.game.species_cards import SpeciesCards
from jurassic_potions.ui.game.tutorial import Tutorial
from jurassic_potions.ui.layout import Button, Element, Panel, Text
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Point

_REMINDED = ("pause", "help", "next_unit", "cover")


class PlayScreen(GameScreen):
    open_game: PlayedGame

    def __init__(self, open_game: PlayedGame) -> None:
        super().__init__(open_game)
        app, playthrough = self.app, self.playthrough
        self.setup, self.saver = open_game.setup, open_game.saver
        self.saver.with_screen = self._with_groups_and_log
        open_game.back_to_the_present = lambda: self.seek(playthrough.history.end)
        meta = playthrough.meta
        shared = self.presentation.two_players if meta.two_players else None
        self._two_players = shared(app, self.look, self.give) if shared else None
        self.scene.key_mode = self.key_mode
        self.commander = self.scene.new_commander(self.look, self.give)
        self.scene.commander = None if playthrough.has_bot else self.commander
        self.commander.groups = dict(meta.groups)
        for line in (logged for logged in meta.log if logged.tick <= self.scene.view.tick):
            self.scene.log.add(line.tick, line.message, bad=line.bad)
        self.tutorial = (
            None if meta.tutorial_step is None else Tutorial(app, playthrough, self.commander)
        )
        guide = self.presentation.guide
        self._species_cards = SpeciesCards(app, self.stages, guide) if guide else None
        self._pointing = Pointing(self.scene, self.commander)
        self._auto_pause = AutoPause(open_game, self.scene, may_offer=not (self.tutorial or shared))

    def set_speed(self, speed: float) -> None:
        """Set the speed. Only a slow one is remembered, as a fast one would spoil a start."""
        super().set_speed(speed)
        if (speed < 1) != self.app.settings.half_speed:
            self.app.change_settings(half_speed=speed < 1)

    @property
    def key_mode(self) -> str:
        return "duo" if self._two_players else self.name

    def _with_groups_and_log(self, meta: Meta) -> Meta:
        log = tuple(LogLine(line.tick, line.message, line.bad) for line in self.scene.log.lines)
        return evolve(meta, groups=dict(self.commander.groups), log=log)

    def give(self, order: Order) -> None:
        if self.can_run:
            self.open_game.play_on(partial(self._give, order))

    def _give(self, order: Order) -> None:
        before = self.look()
        self.playthrough.give(order)
        self._tell(self.playthrough.take_events())
        self.scene.view = self.look()
        self.scene.hear_of_order(before)
        self._auto_pause.note_orders()

    def seek(self, tick: int) -> None:
        if not self.open_game.can_run:  # a game has ended even if its end screen is never seen
            self.app.show_problems(*self.open_game.put_away())
        super().seek(tick)
        self._auto_pause.forget()

    def heard(self, events: list[Event]) -> None:
        self._tell(events)
        self._auto_pause.hear(events)

    def _tell(self, events: list[Event]) -> None:
        mend = self.commander.retry_refused
        super().heard([event for event in events if event.kind != "refused" or not mend(event)])

    def update(self, seconds: float) -> None:
        playthrough = self.playthrough
        self.open_game.follow_files()
        self._pointing.update()
        self._auto_pause.update()
        if self._two_players and not self.pace.paused and self.scene.commander:
            self._two_players.steer()
        super().update(seconds)
        if self.is_outdated:
            return
        if self.tutorial:
            self.tutorial.note_progress()
        if self._species_cards and not playthrough.has_bot:  # a tutorial says enough by itself
            self._species_cards.notice_new(self.scene.view, quietly=self.tutorial is not None)
        self.open_game.report_bot_failure(self.take_over)
        if self.can_run:
            self.saver.autosave_if_due(self.app.settings.autosave_seconds)

    def show_outcome(self) -> None:
        if self.open_game.can_run:
            self.open_game.note_unlocks()
            self.app.go.stage_report()
            return
        if self.setup.generator and self.setup.is_from_a_save and not self.saver.has_ended:
            self.app.put_up_sign("waiting.score")  # its level is made again, to see that it is that
        self.app.show_problems(*self.open_game.put_away())
        self.app.go.ending(self.open_game.prizes())

    def setbacks(self) -> Element | None:
        """Make the cards of what cost most, for a sheet that lies over the ended game."""
        scene, pictures = self.scene, self.presentation.setbacks

        def go_back_to(tick: int) -> None:
            self.app.pop()
            self.seek(self.playthrough.span.zero + tick)

        return setback_cards(
            self.app.words, self.look().setbacks, pictures, scene.deadline, go_back_to
        )

    def _ask_to_call_off(self, sign: SeriesStrip) -> None:
        answers: dict[str, Action] = {
            "sailing.stay": lambda: None,
            sign.button: partial(self.open_game.command, sign.order, self.heard),
        }
        self.app.go.question(
            sign.question, sign.consequences, answers, is_destructive=not sign.is_urged
        )

    def take_over(self) -> None:
        self.open_game.take_over()
        self.scene.commander = self.commander

    def uncovered(self) -> None:
        super().uncovered()
        self._pointing.let_go()
        if self._two_players:
            self._two_players.let_go()

    # Input.

    def back(self) -> None:
        if self.commander.aiming:
            self.commander.aiming = None
        else:
            self.app.go.pause_menu()

    def key(self, press: Press) -> None:
        action = self.app.keymap.action_for(press.key, self.key_mode)
        if press.key == "escape":
            self.back()
        elif action == "quick_save":
            self.open_game.quick_save()
        elif action == "quick_load":
            self.app.go.quick_load()
        elif not self.shared_key(action):
            self._order_key(action, press)

    def _order_key(self, action: str | None, press: Press) -> None:
        if self.scene.commander is None:
            if press.key == self.app.keymap.key_for("take_over"):
                self.take_over()
        elif self._two_players:
            self._two_players.key(action)
            self.commander.key_for_two(action, press)
        elif action in CURSOR_KEYS:
            self._pointing.hold(action)
        elif action != "act":
            self.commander.key(action, press)
        elif self.scene.is_hopeless:
            self._race()
        elif target := self.target():
            self._pointing.act_on(target)

    def key_up(self, key: str) -> None:
        if action := self.app.keymap.action_for(key, self.key_mode):
            self._pointing.let_go(action)
            if self._two_players:
                self._two_players.let_go(action)

    def press(self, point: Point, *, right: bool) -> None:
        super().press(point, right=right)
        if self.scene.commander and not self.app.ui.spot_at(point):
            self._pointing.press(point, right=right)

    def drag(self, point: Point) -> None:
        super().drag(point)
        self._pointing.drag(point)

    def release(self, point: Point) -> None:
        super().release(point)
        self._pointing.release()

    def _race(self) -> None:
        self.open_game.play_on(self._start_racing)

    def _start_racing(self) -> None:
        self.pace.paused, self.pace.racing = False, True

    # Drawing.

    def strip(self) -> Element | None:
        words = self.app.words
        if self.playthrough.has_bot:
            label, text = self.app.name_with_key("take_over"), words("game.bot_is_playing")
            button = Button("take_over", label, self.take_over, primary=True, small=True)
            return strip("bot", self.with_standing(text), [self.emblems(), button])
        if standing := self.stages.strip():
            return self.scene.cache.call("strip", self._series_strip, standing, self.can_run)
        has_failed = any(map(prevents_a_win, self.scene.view.goals))
        if (has_failed or self.scene.is_hopeless) and self.can_run:
            skip = Button(
                "skip", words("game.skip"), self._race, "faster", primary=True, small=True
            )
            code = "goals.lost" if has_failed else f"game.hopeless.{self.name}"
            return strip("warning", words(code), [skip])
        if self.tutorial:
            progress = Panel(Text(self.tutorial.progress, style.STRONG, style.FADED_INK), None)
            return strip("mortarboard", self.tutorial.text(), [progress], is_story=True)
        return None

    def _series_strip(self, standing: SeriesStrip, can_run: bool) -> Element:
        ask = partial(self._ask_to_call_off, standing) if can_run else None
        label = self.app.words(standing.button)
        button = Button("call_off", label, ask, primary=standing.is_urged, small=True)
        return strip(standing.icon, standing.text, [self.emblems(), button])

    def draw(self, ui: Interface) -> None:
        self.scene.card = self._species_cards.card(ui.words) if self._species_cards else None
        super().draw(ui)

    def draw_cards(self, ui: Interface) -> None:
        self._auto_pause.draw_offer(ui)

    def draw_pointer(self, ui: Interface) -> None:
        if self.tutorial:
            self.tutorial.point(ui, self.scene)
        if self.scene.commander is None:
            super().draw_pointer(ui)
        else:
            target = self.target_to_describe()
            self._pointing.draw(ui, target, self.beside(target) if target else None)

    def why_paused(self) -> str:
        if not self._auto_pause.is_waiting:
            return super().why_paused()
        return self.app.words("pauses.waiting", key=self.app.keymap.label_for("pause"))

    def footnote(self) -> str:
        words, keymap = self.app.words, self.app.keymap
        if aiming := self.commander.aiming:
            return words("game.aiming", order=words(f"action.{aiming.action}"))
        if news := self.scene.log.unread(self.scene.now):
            return words.message(news)
        if self._two_players:
            return self._two_players.reminder()
        keys = {action: keymap.label_for(action) for action in _REMINDED}
        return words(self.scene.reminder, **keys)
