"""The strip of goals over the board. It has a card for each of those that matter most."""

from collections.abc import Callable, Sequence
from functools import partial

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.views import GoalView
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.goals import standing
from jurassic_potions.ui.board.goals.listing import caption_colour
from jurassic_potions.ui.board.panels.elements import Line, Sized, Tile, button_frames
from jurassic_potions.ui.layout import Column, Custom, Element, Gap, Icon, Paragraph, Row, Spacer
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

HEIGHT = 54

_CARD_WIDTH, _BUTTON_WIDTH = 200, 46


def goal_strip(
    words: Words,
    goals: Sequence[GoalView],
    show_all: Action,
    show_place: Callable[[Cell], object] | None = None,
    *,
    is_over: bool = False,
) -> Element:
    def card(goal: GoalView) -> Element:
        text, caption = words.phrase(goal.text), standing.caption(words, goal, is_over=is_over)
        lines = [
            Paragraph(text, style.SMALL_STRONG, most_lines=2),
            Line(caption, style.TINY, caption_colour(goal)),
        ]
        icon, margin = Icon(standing.icon_of(goal, is_over=is_over)), Spacer(grow=0)
        face = Row(
            [margin, icon, Sized(Column(lines, Gap.NONE, pack="centre"), grow=1), margin], Gap.TIGHT
        )
        action = show_all
        if show_place and goal.when.at and standing.is_open(goal):
            action = partial(show_place, goal.when.at)
        name = f"goal:{next(n for n, other in enumerate(goals, 1) if other is goal)}"
        return Sized(Tile(face, name, action, f"{text}\n{caption}", "card", "button-lit"), grow=1)

    def draw(ui: Interface, box: Box) -> None:
        listed = [goal for goal in goals if goal.begun or is_over]
        shown = _most_pressing(listed, max(1, int((box.w - _BUTTON_WIDTH) // _CARD_WIDTH)))
        button = _list_button(words, show_all, len(listed) - len(shown))
        Row([*map(card, shown), button], Gap.TIGHT, pack="end").draw(ui, box)

    return Custom(draw, height=HEIGHT)


def _most_pressing(goals: Sequence[GoalView], count: int) -> list[GoalView]:
    """Choose some goals, and keep them in the level's order, so that few cards change places."""

    def rank(index: int) -> tuple[bool, ...]:
        goal = goals[index]
        is_settled = goal.met or goal.failed
        return not standing.prevents_a_win(goal), is_settled, goal.optional, goal.when.never

    return [goals[index] for index in sorted(sorted(range(len(goals)), key=rank)[:count])]


def _list_button(words: Words, show_all: Action, left_out: int) -> Element:
    more = Line(f"+{left_out}", style.SMALL_STRONG, align="centre") if left_out else None
    face = Column([Icon("scroll"), more], Gap.NONE, pack="centre")
    frames = button_frames(chosen=False)
    return Tile(face, "goals", show_all, words("goals.show_all"), *frames, width=_BUTTON_WIDTH)
