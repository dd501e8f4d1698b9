"""A level's goals in the menus: all of them a page at a time, or a line that opens that list."""

from collections.abc import Sequence
from functools import partial

from jurassic_potions.engine.views import GoalView
from jurassic_potions.files.words import Words
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.ui.board.goals import standing
from jurassic_potions.ui.board.panels.elements import Line, Tile, button_frames
from jurassic_potions.ui.layout import (
    Column,
    Element,
    Gap,
    Icon,
    PagedList,
    Paging,
    Panel,
    Paragraph,
    Row,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.text import joined

LEAST_ROWS = 3  # on a page


class GoalsSheet(Sheet):
    width, least_height, default = 820, 470, "back"

    def __init__(
        self,
        app: App,
        goals: Sequence[GoalView],
        level: LevelNotes | None = None,
        *,
        is_over: bool = False,
    ) -> None:
        """List some goals. Their `level` is needed only if no screen underneath has it."""
        super().__init__(app)
        self._goals, self._is_over, self._paging = goals, is_over, Paging()
        self.level = level

    def draw(self, ui: Interface) -> None:
        goals = paged_goals(ui.words, self._goals, self._paging, is_over=self._is_over)
        self.draw_sheet(ui, ui.words("goals.title"), goals, self.paged_foot(self._paging))


def paged_goals(
    words: Words,
    goals: Sequence[GoalView],
    paging: Paging,
    *,
    is_over: bool = False,
    is_brief: bool = False,
) -> Element:
    """List goals in full or, if the list `is_brief`, in a line each."""

    def row(goal: GoalView) -> Element:
        caption = standing.caption(words, goal, is_over=is_over)
        text, note = words.phrase(goal.text), Text(caption, style.SMALL, caption_colour(goal))
        icon = Icon(standing.icon_of(goal, is_over=is_over))
        if is_brief:
            line = Row([icon, Line(text, style.STRONG, grow=1), note])
            return Tile(Panel(line, padding=Gap.TIGHT), f"goal:{goals.index(goal) + 1}", hint=text)
        lines = Column([Paragraph(text, style.STRONG), note], Gap.NONE, pack="centre", grow=1)
        return Panel(Row([icon, lines]))

    return PagedList(paging, goals, row, least_rows=min(len(goals), LEAST_ROWS))


def caption_colour(goal: GoalView) -> Colour:
    if goal.failed:
        return style.RED
    return style.PINE if goal.met else style.FADED_INK


def goals_in_brief(app: App, level: LevelNotes, most_lines: int) -> Element | None:
    """Make a button with as much of a level's goals as fits, which opens the whole list."""
    if not (goals := standing.before_play(level)):
        return None
    words = in_words_of(level, app.words)
    texts = (
        words("goals.brief_optional" if goal.optional else "phrased", text=goal.text)
        for goal in goals
    )
    text = Paragraph(joined(*texts), style.SMALL_STRONG, most_lines=most_lines, grow=1)
    face = Panel(Row([Icon("flag"), text]), None, Gap.TIGHT)
    show_all = partial(open_list, app, goals, level)
    return Tile(face, "goals", show_all, words("goals.show_all"), *button_frames(chosen=False))


def open_list(
    app: App, goals: Sequence[GoalView], level: LevelNotes | None = None, *, is_over: bool = False
) -> None:
    app.push(GoalsSheet(app, goals, level, is_over=is_over))


def in_words_of(level: LevelNotes, words: Words) -> Words:
    """Return words that have a level's own translations, for a screen that shows several levels."""
    return Words(words.language, phrases=level.phrases(words.language))
