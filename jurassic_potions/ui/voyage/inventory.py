"""What the ship carries, as rows of small pictures: bottles, people and machines."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jurassic_potions.files.words import Words
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.voyage.state import Hand

_GAP = 4


class Token(NamedTuple):
    picture: Picture
    hint: str  # its first line is its name
    copies: int = 1
    rank: int = 0
    is_gone: bool = False  # lost or left behind, and so drawn faintly


def of_potions(words: Words, keys: Iterable[str]) -> list[Token]:
    return [
        Token(
            bottles.picture_of(it), f"{bottles.name_of(words, it)}\n{bottles.about(words, it)}", n
        )
        for it, n in Counter(keys).items()
    ]


def of_kinds(words: Words, tuning: IslandTuning, keys: Iterable[str]) -> list[Token]:
    return [
        Token(looks.picture_of(tuning, it), words.name(it), n) for it, n in Counter(keys).items()
    ]


def of_crew(words: Words, tuning: IslandTuning, crew: Iterable[Hand]) -> list[Token]:
    return [
        Token(
            looks.picture_of(tuning, it.kind),
            f"{words.name(it.kind)}\n{about_rank(words, tuning, it.rank)}",
            n,
            it.rank,
        )
        for it, n in Counter(crew).items()
    ]


def about_rank(words: Words, tuning: IslandTuning, rank: int) -> str:
    if not rank:
        return words("port.no_rank")
    return words("port.rank", n=rank, percent=round(100 * rank * tuning.rank.speed))


def draw_tokens(
    ui: Interface,
    name: str,
    box: Box,
    tokens: Sequence[Token],
    empty: str = "",
    *,
    largest: float = math.inf,
) -> None:
    """From the left. Many are smaller, or go on more rows. `empty` is said if there are none."""
    if not tokens:
        ui.text(empty, box, style.BODY, style.FADED_INK)
        return
    for n, (token, place) in enumerate(
        zip(tokens, _places(box, len(tokens), largest), strict=False)
    ):
        side = min(place.h, place.w)
        face = place.centred(side, side)
        ui.picture(token.picture, face.centre, side, alpha=0.35 if token.is_gone else 1)
        ui.spot(f"{name}:{n}", place, hint=token.hint)
        if token.copies > 1:
            _draw_copies(ui, face, token.copies)
        if token.rank:
            draw_rank(ui, Box.around((face.x + 6, face.y + 6), 18, 18), token.rank)


def _places(box: Box, count: int, largest: float) -> list[Box]:
    """On as many rows as makes the pictures largest."""

    def side_on(rows: int) -> float:
        return min(largest, box.h / rows, box.w / math.ceil(count / rows))

    down = max(range(1, count + 1), key=side_on)
    across, side = math.ceil(count / down), side_on(down)
    width = min(box.w, across * (side + _GAP))
    return box.centred(box.w, down * side).cut_left(width)[0].grid(across, down)


def _draw_copies(ui: Interface, face: Box, copies: int) -> None:
    side = min(22, max(10, face.w * 0.4))
    place = Box.around((face.right - side * 0.5, face.bottom - side * 0.4), side, side)
    text, lettering = str(copies), style.STRONG if side > 18 else style.TINY
    ui.picture(
        "effects/dot", place.centre, max(side, ui.width_of(text, lettering) + 4) + 2, style.INK
    )
    ui.tag(text, place.centre, lettering, style.CREAM)


def draw_rank(ui: Interface, box: Box, rank: int) -> None:
    ui.picture("voyage/rank", box.centre, box.h, alpha=1 if rank else 0.45)
    ui.tag(str(rank), (box.centre[0], box.centre[1] - 1), style.TINY, style.INK)


def draw_labelled_row(
    ui: Interface, name: str, box: Box, label: str, tokens: Sequence[Token], empty: str = ""
) -> None:
    place, rest = box.cut_left(ui.width_of(label, style.STRONG) + 1, 8)
    ui.text(label, place, style.STRONG)
    draw_tokens(ui, name, rest, tokens, empty)
