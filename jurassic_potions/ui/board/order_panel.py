"""The buttons for the selection's orders: the main ones, and the rest when they are asked for."""

import math
from functools import partial
from typing import Any

from jurassic_potions.ui.board.commander import Command, Commander
from jurassic_potions.ui.controls.order_buttons import ROWS
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_ACROSS = 4
_MOST_MAIN = 8  # which only a mixed selection has
_BUTTON_HEIGHT, _MORE_HEIGHT, _GAP = 52, 26, 3
_HEIGHT_FOR_A_CAPTION = 40


class OrderPanel:
    def __init__(self) -> None:
        self._is_open = False

    def _toggle(self) -> None:
        self._is_open = not self._is_open

    def draw(self, ui: Interface, room: Box, commander: Commander[Any]) -> Box:
        """At the top of the room. Returns what is left of it."""
        commands = commander.commands()
        main = [it for it in commands if commander.is_main(it.action)][:_MOST_MAIN]
        others = [it for it in commands if it not in main]
        opened = others if self._is_open else []
        rows = math.ceil(len(main) / _ACROSS) + math.ceil(len(opened) / _ACROSS)
        height = min(_BUTTON_HEIGHT, (room.h - _MORE_HEIGHT) / max(1, rows) - _GAP)
        room = _draw_rows(ui, room, commander, main, height)
        if others:
            bar, room = room.cut_top(_MORE_HEIGHT, _GAP)
            self._draw_more(ui, bar, commander, [] if opened else others)
        return _draw_rows(ui, room, commander, opened, height).cut_top(_GAP)[1]

    def _draw_more(
        self, ui: Interface, bar: Box, commander: Commander[Any], hidden: list[Command]
    ) -> None:
        label = ui.words("button.more" if hidden else "button.fewer")
        hint = f"{label}\n{ui.words('explain.more')}"
        names = tuple(f"order:{it.action}" for it in hidden)
        aim = commander.aiming
        aiming = aim and not aim.item and f"order:{aim.action}"  # an item has a button of its own
        inside = widgets.pressable(
            ui, "more_orders", bar, self._toggle, hint, chosen=aiming in names, hides=names
        )
        arrow, rest = inside.centred(ui.width_of(label, style.SMALL_STRONG) + 22, 20).cut_left(
            16, 5
        )
        ui.picture("icons/next", arrow.centre, 14, turn=90 if hidden else -90)
        ui.text(label, rest, style.SMALL_STRONG)


def _draw_rows(
    ui: Interface, room: Box, commander: Commander[Any], commands: list[Command], height: float
) -> Box:
    for start in range(0, len(commands), _ACROSS):
        row, room = room.cut_top(height, _GAP)
        for command, box in zip(commands[start:], row.columns(_ACROSS, _GAP), strict=False):
            _draw_button(ui, box, commander, command)
    return room


def _draw_button(ui: Interface, box: Box, commander: Commander[Any], command: Command) -> None:
    words, action = ui.words, command.action
    key = commander.app.keymap.label_for(action)
    hint = f"{commander.app.name_with_key(action)}\n{words(f'explain.{action}')}"
    chosen = commander.aiming is not None and commander.aiming.action == action
    choose = partial(commander.choose, command)
    inside = widgets.pressable(ui, f"order:{action}", box, choose, hint, chosen=chosen)
    caption, top = inside.inset(-3, 0).cut_bottom(15 if box.h >= _HEIGHT_FOR_A_CAPTION else 0)
    ui.picture(ROWS[action].picture, (top.centre[0] - 5, top.centre[1] + 1), min(26, top.h - 1))
    ui.text(key[:3], Box(top.right - 22, top.y + 2, 20, 13), style.TINY, style.WINE, "right")
    if box.h >= _HEIGHT_FOR_A_CAPTION:
        ui.text(words(f"button.{action}"), caption, style.TINY, align="centre")
