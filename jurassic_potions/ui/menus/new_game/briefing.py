"""A mission's briefing: its story, its goals, and the player's best."""

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.play.campaign import ForPoints, Mission
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Gap,
    Illustration,
    Panel,
    Paragraph,
    Row,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.captions import joined
from jurassic_potions.ui.menus.goals import goal_list, mission_goals
from jurassic_potions.ui.menus.presets import preset_button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet


class Briefing(Sheet):
    width, least_height = 820, 470
    default = "start"

    def __init__(self, app: App, game: str, mission: Mission) -> None:
        super().__init__(app)
        self._game, self._mission = game, mission

    def _start(self) -> None:
        self.app.go.mission(self._mission)

    def draw(self, ui: Interface) -> None:
        words, mission = ui.words, self._mission
        text = Paragraph(words(f"mission.{mission.level}.briefing"), style.STORY, grow=7)
        story = Row([Illustration(self._game, grow=3), text], Gap.WIDE, grow=1)
        goals = goal_list(
            (goal, True) for goal in mission_goals(words, mission, self.app.tuning.rules["time"])
        )
        start = Button("start", words("menu.start"), self._start, "play", primary=True)
        facts = joined(words(f"difficulty.{mission.difficulty}"), self._best())
        foot = self.foot_with(start, Text(facts, style.STRONG, style.FADED_INK))
        title = self.title_between(preset_button(self.app), words(f"mission.{mission.level}.title"))
        self.draw_sheet(ui, title, Column([story, Panel(goals)]), foot)

    def _best(self) -> str:
        best = self.app.records.missions.get(self._mission.level)
        if best and not isinstance(self._mission, ForPoints):
            return self.app.words("goal.best", time=clock_face(ticks(best.seconds)))
        if best and best.points is not None:
            return self.app.words("best.points", n=best.points)
        return ""
