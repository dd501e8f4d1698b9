"""Bottles in the side panel: the party's, as buttons, and those on a person's card."""

from collections import Counter
from functools import partial

from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.commander import IslandCommander
from jurassic_potions.ui.island.potions import throwing
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_ROW_HEIGHT, _BUTTON_WIDTH, _GAP = 40, 56, 3
_KEY_WIDTH = 22
_CARRIED_WIDTH, _ROOM_FOR_CARRIED = 21, 105


def draw_bottles(
    ui: Interface, room: Box, view: IslandView, commander: IslandCommander | None
) -> Box:
    """At the top of the room, if the party has any. Returns what is left of it."""
    if not (stock := throwing.stock(view)):
        return room
    row, room = room.cut_top(_ROW_HEIGHT, 5)
    if commander:
        cap, row = row.cut_left(_KEY_WIDTH, _GAP)
        label = commander.app.keymap.label_for("use")
        ui.spot("bottle_key", cap, hint=commander.app.name_with_key("use"))
        widgets.keycap(ui, cap.centred(cap.w, widgets.KEYCAP), label[:2])
    boxes = row.cut_left(min(row.w, len(stock) * _BUTTON_WIDTH))[0].columns(len(stock), _GAP)
    for (key, count), box in zip(stock.items(), boxes, strict=True):
        take = partial(commander.take_bottle, key) if commander else None
        chosen = commander is not None and commander.bottle_in_hand == key
        widgets.pressable(ui, f"bottle:{key}", box, take, _hint(ui, view, key), chosen=chosen)
        x, y = box.centre
        ui.picture(bottles.picture_of(key), (x - 2, y - 1), min(30, box.w - 4))
        ui.tag(str(count), (box.right - 9, box.bottom - 11), style.TAG, style.CREAM)
    return room


def _hint(ui: Interface, view: IslandView, key: str) -> str:
    words = ui.words
    names = [it.name for it in throwing.carriers(view, key)]
    how = "drink" if throwing.is_drunk(view.tuning.potions[key]) else "aim"
    seconds = round(view.tuning.potions[key].seconds)
    lines = bottles.name_of(words, key), bottles.about(words, key)
    carried = words("bottle.carried", names=looks.roll_call(words, names))
    return "\n".join([*lines, carried, words(f"bottle.{how}", seconds=seconds)])


def draw_carried(ui: Interface, title: Box, member: MemberView) -> Box:
    """At the right of a card's title. Returns the room that is left for that."""
    if not (counts := Counter(member.potions)):
        return title
    shelf, title = title.cut_right(min(_ROOM_FOR_CARRIED, len(counts) * _CARRIED_WIDTH), 2)
    for (key, count), box in zip(counts.items(), shelf.columns(len(counts)), strict=True):
        hint = f"{bottles.name_of(ui.words, key)}\n{bottles.about(ui.words, key)}"
        ui.spot(f"carried:{key}", box, hint=hint)
        ui.picture(bottles.picture_of(key), box.centre, _CARRIED_WIDTH)
        if count > 1:
            ui.tag(str(count), (box.right - 4, box.bottom - 6), style.TAG, style.CREAM)
    return title
