"""The shop, where an expedition is fitted out."""

from collections.abc import Callable
from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.play.game_setup import Prepared
from jurassic_potions.ui.board.goals.listing import goals_in_brief
from jurassic_potions.ui.board.panels.elements import Line
from jurassic_potions.ui.island.shop.sheet import ShopSheet
from jurassic_potions.ui.island.shop.survey_panel import SurveyPanel
from jurassic_potions.ui.layout import Button, Column, Element, Gap, Paragraph
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.text import joined


class Shop(ShopSheet):
    default = "set_out"
    _terms: tuple[IslandLevel, IslandTuning, Difficulty]

    def __init__(self, app: App, game: Prepared, set_out: Callable[[shop.Party], object]) -> None:
        level, tuning, survey = game.level, game.tuning, None
        if level.survey:
            survey = SurveyPanel(app, survey_of(level, tuning), tuning, level.par(tuning))
        super().__init__(app, tuning, survey)
        self._terms = level, tuning, game.setup.difficulty
        self.level, self._seed, self._set_out = level, game.setup.seed, set_out
        self._recommended = shop.recommended(*self._terms)
        self.choose(self._recommended)

    def choose(self, party: shop.Party) -> None:
        self.party = party
        _, tuning, difficulty = self._terms
        self.coins_left = shop.budget(tuning, difficulty) - shop.cost(tuning, party)
        self.objection = shop.objection(*self._terms, party)
        self.weaknesses = shop.weaknesses(*self._terms, party)

    def draw(self, ui: Interface) -> None:
        words, (level, tuning, difficulty) = ui.words, self._terms
        time = clock_face(level.time_limit(tuning, difficulty))
        task = words("shop.task", n=len(level.dinosaur_cells(tuning)), time=time)
        if level.required_goals:
            task = words("goals.in_time", time=time)
        facts = words("pause.facts", difficulty=difficulty, seed=str(self._seed))
        note: Element | None = None
        if level.score:
            worth = words("shop.coins_count", n=round(tuning.score.coin * self.coins_left))
            note = Line(worth, style.SMALL_STRONG, style.PINE, "right")
        if goals := goals_in_brief(self.app, level, most_lines=1):
            note = Column([goals, note], Gap.TIGHT)
        if level.description:
            note = Column(
                [Paragraph(words.phrase(level.description), most_lines=2), note], Gap.TIGHT
            )
        go = None if self.objection else partial(self._set_out, self.party)
        set_out = Button("set_out", words("shop.set_out"), go, "play", primary=True)
        buttons = self.back_button(), self.recommend_button(self._recommended), set_out
        self.draw_shop(ui, words("shop.title"), joined(task, facts), note, buttons)
