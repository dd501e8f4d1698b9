"""Choosing what to play: the tutorial, a mission of the campaign, or a level of one's own."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.play.campaign import Mission, missions
from jurassic_potions.play.opening import OpenLevel
from jurassic_potions.ui import widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.interface import Action, Interface
from jurassic_potions.ui.menu_screen import Sheet
from jurassic_potions.ui.menus.free_play import FreePlay
from jurassic_potions.ui.menus.goals import draw_goals
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_ROOM_FOR_A_PICTURE = 940


class Choose(Sheet):
    size = (1120, 640)

    def __init__(self, app: App, game: str, dropped: OpenLevel | None = None) -> None:
        super().__init__(app)
        self._game = game
        self._free_play = FreePlay(app, game, dropped)
        self._tab = "free_play" if dropped else "campaign"

    def key(self, press: Press) -> None:
        if not self._free_play.takes(press):
            super().key(press)

    def typed(self, text: str) -> None:
        if self._tab == "free_play":
            self._free_play.typed(text)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._free_play.look_for_levels()

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.sheet(ui, words(f"menu.{self._game}"))
        foot = self.back_button(ui, foot)
        if body.w >= _ROOM_FOR_A_PICTURE:
            side, body = body.cut_left(340, 20)
            picture, side = side.cut_top(226, 12)
            ui.fill(picture, style.INK)
            ui.scene(self._game, picture.inset(3))
            ui.paragraph(words(f"choose.story.{self._game}"), side, style.STORY)
        row, body = body.cut_top(36, 8)
        tabs = {tab: words(f"choose.{tab}") for tab in ("campaign", "free_play")}
        widgets.choice(ui, "tab", row, tabs, self._tab, self._turn_to)
        if self._tab == "campaign":
            self._draw_campaign(ui, body)
        else:
            self.default = "start"
            self._free_play.draw(ui, body, foot)

    def _draw_campaign(self, ui: Interface, body: Box) -> None:
        app, words, game = self.app, ui.words, self._game
        progress, listed = app.progress.value, missions(game)
        to_do = [f"mission:{it.level}" for it in listed if it.level not in progress.missions]
        is_new = game not in progress.tutorials and len(to_do) == len(listed)
        self.default = "tutorial" if is_new else next(iter(to_do), None)

        count = len(listed) + 1
        places = body.rows(count, 5) if body.h > 380 else body.grid(2, (count + 1) // 2, 5)
        teach = partial(app.go.tutorial, game)
        texts = words("menu.tutorial"), words(f"choose.tutorial.{game}")
        badge, prize = self._card(ui, "tutorial", places[0], teach, *texts)
        ui.picture("icons/mortarboard", badge.centre, 34)
        if game in progress.tutorials:
            ui.picture("icons/tick", prize.centre, 26)
        elif is_new:
            ui.text(words("choose.start_here"), prize, style.STRONG, style.WINE, "centre")
        for n, (mission, place) in enumerate(zip(listed, places[1:], strict=False), 1):
            texts = words(f"mission.{mission.level}.title"), words(f"mission.{mission.level}.idea")
            brief = partial(app.go.briefing, game, mission)
            badge, prize = self._card(ui, f"mission:{mission.level}", place, brief, *texts)
            ui.text(str(n), badge, style.TITLE, style.WINE, "centre")
            best = progress.missions.get(mission.level)
            widgets.stars(ui, prize.centre, 24, best.stars if best else 0)

    def _card(
        self, ui: Interface, name: str, box: Box, action: Action, title: str, idea: str
    ) -> tuple[Box, Box]:
        inside = widgets.pressable(ui, name, box, action, primary=name == self.default)
        badge, inside = inside.cut_left(38, 6)
        if box.w < 500:  # the idea needs the whole width
            head, rest = inside.centred(inside.w, 46).cut_top(26)
            prize, head = head.cut_right(84, 4)
        else:
            prize, inside = inside.cut_right(100, 4)
            head, rest = inside.centred(inside.w, 42).cut_top(23)
        ui.text(title, head, style.BUTTON)
        ui.text(idea, rest, style.SMALL)
        return badge, prize


class Briefing(Sheet):
    size = (820, 470)
    default = "start"

    def __init__(self, app: App, game: str, mission: Mission) -> None:
        super().__init__(app)
        self._game, self._mission = game, mission

    def _start(self) -> None:
        self.app.go.mission(self._mission)

    def draw(self, ui: Interface) -> None:
        words, mission = ui.words, self._mission
        body, foot = self.sheet(ui, words(f"mission.{mission.level}.title"))
        goals, body = body.cut_bottom(104, 10)
        picture, body = body.cut_left(230, 18)
        ui.fill(picture, style.INK)
        ui.scene(self._game, picture.inset(3))
        ui.paragraph(words(f"mission.{mission.level}.briefing"), body, style.STORY, middle=True)
        ui.frame("inset", goals)
        draw_goals(ui, goals.inset(14, 8), mission, (True, True, True))

        place, foot = self.back_button(ui, foot).cut_right(200, 8)
        widgets.button(ui, "start", place, words("menu.start"), self._start, "play", primary=True)
        facts = words(f"difficulty.{mission.difficulty}")
        if best := self.app.progress.value.missions.get(mission.level):
            facts += "  ·  " + words("goal.best", time=clock_face(ticks(best.seconds)))
        ui.text(facts, foot, style.STRONG, style.FADED_INK, "centre")
