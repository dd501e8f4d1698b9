"""The ship's inventory, as rows of small pictures: bottles, people and machines."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jurassic_potions.files.words import Words
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.elements import Badged, Corner, Line, Tag
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.layout import Custom, Element, Gap, Image, Row, Size, Text
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.voyage.outfitting import stores_of
from jurassic_potions.voyage.state import Hand
from jurassic_potions.voyage.view import VoyageView

_COPIES_SIDES, _COPIES_SHARE = (10, 22), 0.4  # of the badge on a token
_LEAST_FOR_LARGE_DIGITS = 18


class Token(NamedTuple):
    picture: Picture
    hint: str  # its first line is its name
    copies: int = 1
    rank: int = 0
    is_gone: bool = False  # lost or left behind, and so drawn faintly


def of_potions(words: Words, keys: Iterable[str]) -> list[Token]:
    counts = Counter(keys).items()
    return [Token(bottles.picture_of(key), bottles.hint(words, key), n) for key, n in counts]


def of_potions_to_land(words: Words, view: VoyageView) -> list[Token]:
    """List the chest's bottles, with those that the gear puts ashore on each island."""
    stores = (key for key in stores_of(view.outfit).potions if key in view.tuning.island.potions)
    return of_potions(words, [*view.chest, *stores])


def of_kinds(words: Words, tuning: IslandTuning, keys: Iterable[str]) -> list[Token]:
    counts = Counter(keys).items()
    return [Token(looks.picture_of(tuning, key), words.name(key), n) for key, n in counts]


def of_crew(words: Words, tuning: IslandTuning, crew: Iterable[Hand]) -> list[Token]:
    return [
        Token(
            looks.picture_of(tuning, member.kind),
            f"{words.name(member.kind)}\n{about_rank(words, tuning, member.rank)}",
            n,
            member.rank,
        )
        for member, n in Counter(crew).items()
    ]


def about_rank(words: Words, tuning: IslandTuning, rank: int) -> str:
    if not rank:
        return words("port.no_rank")
    return words("port.rank", n=rank, percent=round(100 * rank * tuning.rank.speed))


def token_row(
    name: str, tokens: Sequence[Token], empty: str = "", *, largest: float = math.inf
) -> Element:
    """Show tokens from the left, or else say `empty`. Many are smaller, or go on more rows."""
    if not tokens:
        return Line(empty, style.BODY, style.FADED_INK, grow=1)

    def paint(ui: Interface, box: Box) -> None:
        places = _places(box, len(tokens), largest)
        for n, (token, place) in enumerate(zip(tokens, places, strict=False)):
            ui.spot(f"{name}:{n}", place, hint=token.hint)
            side = min(place.h, place.w)
            draw_token(token, ui, place.centre, side)

    return Custom(paint, grow=1)


def draw_token(token: Token, ui: Interface, centre: Point, side: float) -> None:
    face = Box.around(centre, side, side)
    ui.picture(token.picture, centre, side, alpha=0.35 if token.is_gone else 1)
    if token.copies > 1:
        _draw_copies(ui, face, token.copies)
    if token.rank:
        rank_badge(token.rank).draw(ui, Box(face.x, face.y, Size.TINY, Size.TINY))


def _places(box: Box, count: int, largest: float) -> list[Box]:
    """Place tokens on as many rows as makes the pictures largest."""

    def side_on(rows: int) -> float:
        return min(largest, box.h / rows, box.w / math.ceil(count / rows))

    down = max(range(1, count + 1), key=side_on)
    across, side = math.ceil(count / down), side_on(down)
    width = min(box.w, across * (side + Gap.TIGHT))
    return box.centred(box.w, down * side).cut_left(width)[0].grid(across, down)


def _draw_copies(ui: Interface, face: Box, copies: int) -> None:
    side = max(_COPIES_SIDES[0], min(_COPIES_SIDES[1], face.w * _COPIES_SHARE))
    place = Box.around((face.right - side * 0.5, face.bottom - side * 0.4), side, side)
    text, lettering = str(copies), style.STRONG if side > _LEAST_FOR_LARGE_DIGITS else style.TINY
    ui.picture(
        "effects/dot", place.centre, max(side, ui.width_of(text, lettering) + 4) + 2, style.INK
    )
    ui.tag(text, place.centre, lettering, style.CREAM)


def rank_badge(rank: int) -> Element:
    number = Tag(str(rank), lettering=style.TINY, colour=style.INK)
    return Badged(Image("voyage/rank", Size.TINY, largest=Size.ICON), {Corner.MIDDLE: number})


def labelled_row(
    name: str, label: str, tokens: Sequence[Token], empty: str = "", *, grow: float = 1
) -> Element:
    return Row([Text(label, style.STRONG), token_row(name, tokens, empty)], grow=grow)
