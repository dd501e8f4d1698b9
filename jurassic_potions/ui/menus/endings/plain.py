"""The end of a game: why it ended, its stars, and the ways on or back from here."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.world import Outcome
from jurassic_potions.play.campaign import Mission, Score, mission_named, missions
from jurassic_potions.play.games import featured_in
from jurassic_potions.play.storage.saves import outcome_of
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.game.timeline import Timeline
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.captions import difficulty_and_seed
from jurassic_potions.ui.menus.goals import draw_goals
from jurassic_potions.ui.menus.parts import Button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.shell.menu_screen import Sheet


class EndScreen(Sheet):
    size = (760, 440)

    def __init__(self, game: PlayScreen, score: Score | None) -> None:
        super().__init__(game.app)
        self._game, self._playthrough = game, game.playthrough
        world, meta = game.playthrough.world, game.playthrough.meta
        self._won = outcome_of(world) is Outcome.WON
        self._mission = mission_named(game.playthrough.name, meta.mission)
        self._score = score
        self._timeline: Timeline | None = None
        if self._won and not self._score:  # there are no goals and no timeline to show
            self.size = 760, 310
        self.app.speaker.play(outcome_of(world))

    @property
    def _can_go_back(self) -> bool:
        span = self._playthrough.span
        return not self._won and span.end > span.start

    def back(self) -> None:
        self.app.go.levels(self._playthrough.name)

    def key(self, press: Press) -> None:
        if press.key == self.app.keymap.key_for("rewind"):
            self.app.pop()
            self._game.rewind()
        else:
            super().key(press)

    def press(self, point: Point, *, right: bool) -> None:
        if self._timeline and self._timeline.box.contains(point):
            self._go_back_to(self._timeline.tick_at(point))

    def _go_back_to(self, tick: int) -> None:
        self.app.pop()
        self._game.seek(tick)

    def _button(self, name: str, icon: str, action: Action) -> Button:
        return Button(name, self.app.words(f"end.{name}"), icon, action)

    def _buttons(self) -> list[Button]:
        """The last of them is the default."""
        again = partial(self.app.go.restart, new_seed=self._won)
        buttons = [self._button("menu", "back", self.back), self._button("again", "dice", again)]
        return buttons + (self._onwards() if self._won else self._backwards())

    def _backwards(self) -> list[Button]:
        if not self._can_go_back:
            return []
        yours = [actor.name for actor in self._playthrough.innermost.actors() if actor.yours]
        go_back = partial(self._go_back_to, self._playthrough.span.before_it_went_wrong(yours))
        return [self._button("go_back", "rewind", go_back)]

    def _onwards(self) -> list[Button]:
        game, tutorial = self._playthrough.name, self._game.tutorial
        listed = missions(game)
        following = listed if tutorial and tutorial.name == game else ()
        if self._mission:
            following = listed[listed.index(self._mission) + 1 :]
        briefings = (partial(self._brief, mission) for mission in following[:1])
        buttons = [self._button("next_mission", "next", brief) for brief in briefings]
        for name in featured_in(game)[:1] if tutorial else ():
            label = self.app.words(f"featured.{name}.title")
            buttons.append(
                Button(f"featured:{name}", label, "trophy", partial(self._feature, name))
            )
        return buttons

    def _feature(self, generator: str) -> None:
        go = self.app.go
        go.levels(self._playthrough.name, then=partial(go.featured, generator))

    def _brief(self, mission: Mission) -> None:
        go, game = self.app.go, self._playthrough.name
        go.levels(game, then=partial(go.briefing, game, mission))

    def draw(self, ui: Interface) -> None:
        words, playthrough = ui.words, self._playthrough
        world, meta = playthrough.world, playthrough.meta
        body, foot = self.sheet(ui, words(f"end.{outcome_of(world)}"))
        self._draw_pictures(ui, body.cut_top(96)[0])
        why, body = body.cut_top(96)[1].cut_top(50)
        if world.ending:
            ui.paragraph(
                words.message(world.ending.why), why, style.STORY, align="centre", middle=True
            )
        facts = [clock_face(world.tick), difficulty_and_seed(words, world)]
        if self._won and not (self._mission or meta.edited) and (par := world.level.par_seconds):
            code = "goal.beat_par" if world.tick <= ticks(par) else "goal.missed_par"
            facts.append(words(code, time=clock_face(ticks(par))))
        if self._won and meta.edited:
            facts.append(words("end.edited"))
        elif self._won and (meta.rewound or meta.taken_over):
            facts.append(words("end.after_rewind" if meta.rewound else "end.after_take_over"))
        row, body = body.cut_top(22, 6)
        ui.text("  ·  ".join(facts), row, style.STRONG, style.FADED_INK, "centre")
        self._draw_detail(ui, body)
        self._draw_buttons(ui, foot)

    def _draw_buttons(self, ui: Interface, foot: Box) -> None:
        buttons = self._buttons()
        self.default = buttons[-1].name
        widths = [ui.width_of(it.label, style.BUTTON) + 60 for it in buttons]
        room = foot.w - widgets.GAP * (len(buttons) - 1)
        for button, width in zip(buttons, widths, strict=True):
            place, foot = foot.cut_left(room * width / sum(widths), widgets.GAP)
            button.draw(ui, place, self.default)

    def _draw_pictures(self, ui: Interface, box: Box) -> None:
        pictures = self._game.presentation.won if self._won else self._game.presentation.lost
        places = box.centred(400, box.h).columns(3)
        for n, (name, place) in enumerate(zip(pictures, places, strict=True)):
            if n == 1 and self._score:
                widgets.stars(ui, place.centre, 48, self._score.stars)
            else:
                ui.picture(name, place.centre, 92, mirrored=n == 2)

    def _draw_detail(self, ui: Interface, box: Box) -> None:
        span, score = self._playthrough.span, self._score
        if score and self._mission:
            ui.frame("inset", box)
            met = True, *score.goals_met
            goals, note = box.inset(14, 6).cut_left(box.w * (1 if score.first_try else 0.6) - 28)
            draw_goals(ui, goals, self._mission, met)
            if not score.first_try:
                ui.paragraph(ui.words("end.no_third_star"), note, colour=style.WINE, middle=True)
        elif self._can_go_back:
            box = box.centred(box.w, 74)
            ui.frame("wood", box)
            note, bar = box.inset(12, 8).cut_top(22)
            ui.text(ui.words("end.pick_a_moment"), note, style.SMALL, style.CREAM, "centre")
            self._timeline = Timeline(span, bar, self._game.presentation.moments)
            self._timeline.draw(ui, span.end)
