"""The strip over the board: each great beast's phase, and what the rival is up to."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from jurassic_potions.engine.grid import Cell
from jurassic_potions.files.words import Words
from jurassic_potions.island.view.encounters import BeastView, RivalView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.units import HANDS_FULL, RivalStage, State
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import (
    Badged,
    Corner,
    Line,
    Painted,
    Sized,
    Tag,
    Tile,
)
from jurassic_potions.ui.island.encounters import beast_words, rival_words
from jurassic_potions.ui.island.encounters.sprites import MALFOY, draw_cage
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.layout import (
    Column,
    Element,
    FirstThatFits,
    Gap,
    Hinted,
    Image,
    Paragraph,
    Row,
    Size,
    Spacer,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point

_HEIGHT = 58
_ROOM_FOR_WORDS = 230
_MOST_BEASTS = 2


class _Token(NamedTuple):
    picture: Picture | None  # None for an empty cage
    number: int = 0  # shown in its corner, unless 0
    hint: str = ""
    is_faint: bool = False
    is_lit: bool = False
    is_caged: bool = False


class _Facts(NamedTuple):
    """All that a card shows."""

    name: str
    picture: Picture
    heading: str
    advice: str
    hint: str
    tokens: tuple[_Token, ...]
    is_urgent: bool
    place: Cell | None


def draw_strip(
    ui: Interface,
    cache: ElementCache,
    view: IslandView,
    room: Box,
    show_place: Callable[[Cell], object],
) -> Box:
    """Draw the cards, on an island that has any. Returns the room that is left for the board."""
    at_large_first = sorted(view.beasts, key=lambda beast: beast.state is not State.FREE)
    cards = [_of_beast(ui.words, view, beast) for beast in at_large_first[:_MOST_BEASTS]]
    cards += [_of_rival(ui.words, view, view.rival)] if view.rival else []
    if not cards:
        return room
    band, room = room.cut_top(_HEIGHT + 2 * Gap.TIGHT)
    ui.fill(band, style.DARK_WOOD)
    strip = cache.get(
        "encounters", cards, lambda: Row([_card(facts, show_place) for facts in cards], Gap.TIGHT)
    )
    strip.draw(ui, band.inset(Gap.TIGHT))
    return room


def _of_beast(words: Words, view: IslandView, beast: BeastView) -> _Facts:
    tuning, phase, is_free = view.tuning, beast.phase, beast.state in (State.FREE, State.HIDDEN)
    heading = beast_words.heading(words, beast)
    advice = [beast_words.task_of(words, phase)]
    if beast.company_needed:
        advice.append(words("beast.company", needed=beast.company_needed))
    if potions := beast_words.potions_for(words, tuning, beast.kind, beast.nets):
        advice.append(words("beast.weakness", potion=potions))
    if not is_free:
        is_home = beast.state is State.DELIVERED
        heading = words("beast.home" if is_home else "beast.held", who=beast.kind)
        advice = [words("beast.fetch")] if beast.state is State.HELD else []
    lines = beast_words.phase_lines(words, tuning, beast.kind)
    done = beast.nets if is_free else len(lines)
    nets = (
        _Token("icons/tick" if n < done else "icons/hunt", 0, line, n > done, n == done)
        for n, line in enumerate(lines)
    )
    calls = (sign.at for sign in reversed(view.signs) if sign.species == beast.kind)
    return _Facts(
        name=f"beast:{beast.name}",
        picture=picture_of(tuning, beast.kind),
        heading=heading,
        advice=" ".join(advice),
        hint="\n".join([words.name(beast.kind), *lines]),
        tokens=tuple(nets),
        is_urgent=False,
        place=view.dinosaurs[beast.name].at
        if beast.name in view.dinosaurs
        else next(calls, view.whereabouts(beast.name)),
    )


def _of_rival(words: Words, view: IslandView, rival: RivalView) -> _Facts:
    is_over = rival.stage in (RivalStage.GONE, RivalStage.NETTED)
    tokens = [
        _Token(bottles.picture_of(key), rival.potions.count(key), hint, is_lit=key in rival.doses)
        for key, hint in rival_words.potion_lines(words, rival, view)
        if not is_over
    ]
    cages = words("rival.cages", n=rival.cages)
    for kind in rival.caged or rival.poached:
        tokens.append(_Token(picture_of(view.tuning, kind), 0, words.name(kind), is_caged=True))
    empty = 0 if is_over else rival.cages - len(rival.caged)
    tokens += [_Token(None, 0, cages, is_caged=True)] * empty
    heading = rival_words.status(words, rival, view)
    return _Facts(
        name="rival",
        picture=MALFOY,
        heading=heading,
        advice=rival_words.advice(words, rival, view),
        hint=heading if is_over else f"{heading}\n{words('rival.ways')}",
        tokens=tuple(tokens),
        is_urgent=rival.stage in (*HANDS_FULL, RivalStage.LEAVING),
        place=None if is_over else rival.last_seen or rival.beach,
    )


def _card(facts: _Facts, show_place: Callable[[Cell], object]) -> Element:
    heading = Line(facts.heading, style.STRONG, style.WINE)
    advice = Paragraph(facts.advice, style.SMALL, most_lines=2) if facts.advice else None
    text = Sized(Column([heading, advice], Gap.NONE, pack="centre"), grow=1, width=_ROOM_FOR_WORDS)
    portrait = Image(facts.picture, Size.BADGE, largest=Size.PORTRAIT, width=_HEIGHT - Gap.USUAL)

    def with_tokens(size: Size) -> Element:
        tokens = (_token(token, f"{facts.name}:{n}", size) for n, token in enumerate(facts.tokens))
        return Row([portrait, text, *tokens, Spacer(grow=0)], Gap.TIGHT)

    bare = Row([portrait, Sized(text.child, grow=1)], Gap.TIGHT)
    face = FirstThatFits([with_tokens(Size.BADGE), with_tokens(Size.ICON), bare])
    action = partial(show_place, facts.place) if facts.place else None
    frames = ("chosen", "chosen") if facts.is_urgent else ("card", "button-lit")
    return Sized(Tile(face, facts.name, action, facts.hint, *frames), grow=1, height=_HEIGHT)


def _token(token: _Token, name: str, size: Size) -> Element:
    def paint(ui: Interface, centre: Point, side: float) -> None:
        if token.is_lit:
            ui.picture("effects/disc", centre, side * 1.1, style.GOLD)
        if token.is_caged:
            draw_cage(ui, token.picture, centre, side)
        elif token.picture:
            ui.picture(token.picture, centre, side * 0.9, alpha=0.3 if token.is_faint else 1)

    count = Tag(str(token.number)) if token.number else None
    badged = Badged(Painted(paint, size), {Corner.BOTTOM_RIGHT: count})
    return Column([Hinted(badged, name, token.hint)], pack="centre")
