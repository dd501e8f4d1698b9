"""A mission's briefing: its story, its goals, and the player's best."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files.tuning import RULES
from jurassic_potions.play.packs.reading import Mission, Pack
from jurassic_potions.play.tuning.layers import layer_of_level, shared_table
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Illustration,
    Panel,
    Paragraph,
    Row,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.goals import goal_list, mission_goals
from jurassic_potions.ui.menus.presets import preset_button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.text import joined

_MOST_GOALS = 4


class Briefing(Sheet):
    width, least_height = 820, 470
    default = "start"

    def __init__(self, app: App, pack: Pack, mission: Mission) -> None:
        super().__init__(app)
        self._pack, self._mission, self.level = pack, mission, mission.opened.level

    def _start(self) -> None:
        self.app.go.new_game(self._pack.setup_of(self._mission))

    def draw(self, ui: Interface) -> None:
        words, pack, mission = ui.words, self._pack, self._mission
        briefing = pack.in_language(mission.briefing, words.language)
        text = Paragraph(briefing or words(f"pack.briefing.{mission.game}"), style.STORY, grow=7)
        story = Row([Illustration(mission.game, grow=3), text], Gap.WIDE, grow=1)
        start = Button("start", words("menu.start"), self._start, "play", primary=True)
        facts = joined(words(f"difficulty.{mission.difficulty}"), self._best())
        foot = self.foot_with(start, Text(facts, style.STRONG, style.FADED_INK))
        name = pack.in_language(mission.name, words.language)
        title = self.title_between(preset_button(self.app), name, self._edit_button())
        self.draw_sheet(ui, title, Column([story, Panel(self._goals())]), foot)

    def _edit_button(self) -> Element:
        opened = self._mission.opened
        edit = partial(self.app.go.editor, opened.level, opened.path)
        return Button("edit", self.app.words("menu.edit"), edit, "pencil", small=True)

    def _goals(self) -> Element:
        words, level = self.app.words, self._mission.opened.level
        time = shared_table(RULES, layer_of_level(level), self.app.tuning.layer)["time"]
        texts = mission_goals(words, level, time)
        if len(texts) > _MOST_GOALS:
            texts[_MOST_GOALS - 1 :] = [words("pack.more_goals", n=len(texts) - _MOST_GOALS + 1)]
        return goal_list((text, True) for text in texts)

    def _best(self) -> str:
        if not (best := self.app.records.missions.get(self._mission.key)):
            return ""
        if best.points is None or self._mission.opened.level.par_seconds:
            return self.app.words("goal.best", time=clock_face(ticks(best.seconds)))
        return self.app.words("best.points", n=best.points)
