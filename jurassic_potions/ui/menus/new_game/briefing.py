"""A mission's briefing: its story, its goals, and the player's best."""

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.play.campaign import Mission, Race
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.goals import draw_goals
from jurassic_potions.ui.menus.parts import framed_scene
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet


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
        framed_scene(ui, self._game, picture)
        ui.paragraph(words(f"mission.{mission.level}.briefing"), body, style.STORY, middle=True)
        ui.frame("inset", goals)
        draw_goals(ui, goals.inset(14, 8), mission, (True, True, True))

        place, foot = self.back_button(ui, foot).cut_right(200, 8)
        widgets.button(ui, "start", place, words("menu.start"), self._start, "play", primary=True)
        facts = words(f"difficulty.{mission.difficulty}")
        best = self.app.progress.value.missions.get(mission.level)
        if best and isinstance(mission, Race):
            facts += "  ·  " + words("goal.best", time=clock_face(ticks(best.seconds)))
        elif best and best.points is not None:
            facts += "  ·  " + words("best.points", n=best.points)
        ui.text(facts, foot, style.STRONG, style.FADED_INK, "centre")
