"""Bottles in the side panel: the party's, as buttons, and those that each person carries."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import (
    Badged,
    Corner,
    Painted,
    Sized,
    Tag,
    Tile,
    button_frames,
)
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.potions import throwing
from jurassic_potions.ui.island.potions.commander import BottleCommander
from jurassic_potions.ui.layout import Element, Gap, Grid, Hinted, Image, Keycap, Row, Size
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint.box import Point

_ROW_HEIGHT, _WIDEST_SHELF = 40, 100
_MOST_IN_A_POCKET = 3
_LEAST_ACROSS = 4  # so that a few bottles' buttons are not stretched


def bottle_row(
    words: Words, cache: ElementCache, view: IslandView, commander: BottleCommander | None
) -> Element | None:
    """Make a button for each potion that the party has, if it has any."""
    if not (stock := throwing.stock(view)):
        return None
    listed = [(key, count, _hint(words, view, key)) for key, count in stock.items()]
    in_hand = commander.bottle_in_hand if commander else None
    return cache.call("bottles", _bottle_row, listed, commander, in_hand)


def _bottle_row(
    stock: list[tuple[str, int, str]], commander: BottleCommander | None, in_hand: str | None
) -> Element:
    buttons, keycap = [], None
    for key, count, hint in stock:
        face = Badged(
            Image(bottles.picture_of(key), largest=Size.BADGE),
            {Corner.BOTTOM_RIGHT: Tag(str(count))},
        )
        take = partial(commander.take_bottle, key) if commander else None
        frames = button_frames(chosen=key == in_hand) if commander else ("disabled", "disabled")
        buttons.append(Tile(face, f"bottle:{key}", take, hint, *frames))
    if commander:
        label = commander.app.keymap.label_for("use")[:2]
        keycap = Hinted(Row([Keycap(label)]), "bottle_key", commander.app.name_with_key("use"))
    grid = Sized(Grid(buttons, max(_LEAST_ACROSS, len(buttons))), grow=1)
    return Row([keycap, grid], Gap.TIGHT, height=_ROW_HEIGHT)


def _hint(words: Words, view: IslandView, key: str) -> str:
    names = [carrier.name for carrier in throwing.carriers(view, key)]
    how = "drink" if throwing.is_drunk(view.tuning.potions[key]) else "aim"
    seconds = round(view.tuning.potions[key].seconds)
    carried = words("bottle.carried", names=looks.roll_call(words, names))
    return "\n".join([bottles.hint(words, key), carried, words(f"bottle.{how}", seconds=seconds)])


def carried(words: Words, potions: Sequence[str], commander: BottleCommander) -> Element:
    """Make the row of the bottles that one person carries. A click takes one up."""
    shelf = []
    for key, count in Counter(potions).items():
        number = Tag(str(count)) if count > 1 else None
        face = Badged(Image(bottles.picture_of(key)), {Corner.BOTTOM_RIGHT: number})
        take = partial(commander.take_bottle, key)
        shelf.append(Tile(face, f"carried:{key}", take, bottles.hint(words, key)))
    return Sized(Row(shelf, Gap.NONE), width=min(_WIDEST_SHELF, len(shelf) * Size.ICON))


def pocket(potions: Sequence[str], *, is_narrow: bool) -> Element:
    """Make a few small bottles for the corner of a portrait, one for each potion."""

    def paint(ui: Interface, centre: Point, side: float) -> None:
        keys = list(dict.fromkeys(potions))[
            : _MOST_IN_A_POCKET - 1 if is_narrow else _MOST_IN_A_POCKET
        ]
        for n, key in reversed(list(enumerate(keys))):
            ui.picture(bottles.picture_of(key), (centre[0] - 0.7 * n * side, centre[1]), side * 1.2)

    return Painted(paint, Size.SPECK if is_narrow else Size.TINY)
