"""The buttons for the selection's orders: the main ones, and the rest when they are asked for."""

from functools import partial
from typing import Any

from jurassic_potions.ui.board.commander import Commander
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import (
    Badged,
    Corner,
    Line,
    Painted,
    Tile,
    button_frames,
)
from jurassic_potions.ui.controls.order_buttons import ROWS
from jurassic_potions.ui.layout import (
    Column,
    Element,
    FirstThatFits,
    Gap,
    Grid,
    Image,
    Panel,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Point

_ACROSS, _ACROSS_IN_ONE_ROW = 4, 7
_MOST_MAIN = 8  # which only a mixed selection has
_BUTTON_HEIGHT, _LOW_BUTTON_HEIGHT = 50, 42


class OrderPanel:
    def __init__(self, *, in_one_row: bool = False) -> None:
        """Make a panel. One that is `in_one_row` has the button for more among the main ones."""
        self._in_one_row, self._is_open = in_one_row, False

    def _toggle(self) -> None:
        self._is_open = not self._is_open

    def panel(self, cache: ElementCache, commander: Commander[Any]) -> Element:
        actions = [command.action for command in commander.commands()]
        main = [action for action in actions if commander.is_main(action)][:_MOST_MAIN]
        others = [action for action in actions if action not in main]
        aim = commander.aiming and (commander.aiming.action, commander.aiming.item)
        basis = commander, main, others, aim, self._is_open
        return cache.get("orders", basis, lambda: self._panel(commander, main, others))

    def _panel(self, commander: Commander[Any], main: list[str], others: list[str]) -> Element:
        opened, hidden = (others, []) if self._is_open else ([], others)
        more = self._more_button(commander, hidden) if others else None
        height = _LOW_BUTTON_HEIGHT if self._in_one_row else _BUTTON_HEIGHT
        first, rest = (
            [_button(commander, action, height) for action in row] for row in (main, opened)
        )
        if self._in_one_row:
            return Grid([*first, more, *rest], _ACROSS_IN_ONE_ROW)
        above, below = (Grid(row, _ACROSS) if row else None for row in (first, rest))
        return Column([above, more, below], Gap.TIGHT)

    def _more_button(self, commander: Commander[Any], hidden: list[str]) -> Element:
        def paint_arrow(ui: Interface, centre: Point, side: float) -> None:
            ui.picture("icons/next", centre, side, turn=90 if hidden else -90)

        words, aim = commander.app.words, commander.aiming
        label = words("button.more" if hidden else "button.fewer")
        is_aiming = bool(aim and not aim.item and aim.action in hidden)  # an item has its own
        caption = None if self._in_one_row else Text(label, style.SMALL_STRONG)
        parts = [Painted(paint_arrow, Size.TINY), caption]
        return Tile(
            Panel(Row(parts, Gap.TIGHT, pack="centre"), None, Gap.TIGHT),
            "more_orders",
            self._toggle,
            f"{label}\n{words('explain.more')}",
            *button_frames(chosen=is_aiming),
            hides=tuple(f"order:{action}" for action in hidden),
        )


def _button(commander: Commander[Any], action: str, height: float) -> Element:
    app, picture = commander.app, Image(ROWS[action].picture, Size.TINY, largest=Size.ICON, grow=1)
    caption = Line(app.words(f"button.{action}"), style.TINY, align="centre")
    face = FirstThatFits([Column([picture, caption, Spacer(grow=0, height=2)], Gap.NONE), picture])
    key = Panel(Text(app.keymap.label_for(action)[:3], style.TINY, style.WINE), None, Gap.TIGHT)
    return Tile(
        Badged(face, {Corner.TOP_RIGHT: key}, overhang=1),
        f"order:{action}",
        partial(commander.choose_action, action),
        f"{app.name_with_key(action)}\n{app.words(f'explain.{action}')}",
        *button_frames(chosen=bool(commander.aiming and commander.aiming.action == action)),
        height=height,
    )
