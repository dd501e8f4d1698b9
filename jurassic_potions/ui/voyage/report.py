"""The report on a class or an island, before the voyage goes on."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.elements import Line, Painted, Sized, captioned
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Hinted,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.voyage import advice, inventory
from jurassic_potions.ui.voyage.voyage_screen import Give, Look, VoyageScreen
from jurassic_potions.voyage.state import SHIP, Stage
from jurassic_potions.voyage.view import VoyageView

_TOKEN = 68  # the largest that a small picture is drawn
_WIDE, _NARROW = 62, 38  # the shares of two panels side by side


class LegReport(VoyageScreen, Sheet):
    width, least_height = 820, 580
    default = "go_on"

    def __init__(
        self, app: App, look: Look, give: Give, setbacks: Callable[[], Element | None]
    ) -> None:
        super().__init__(app)
        self._look, self._give, self._setbacks = look, give, setbacks
        self.names = looks.names(look().tuning.island)

    def draw(self, ui: Interface) -> None:
        words, view = ui.words, self._look()
        is_class = view.stage is Stage.CLASS
        title = "port.after_class" if is_class else "port.after_island"
        label, icon = ("port.to_shop", "coin") if is_class else ("port.to_chart", "map")
        if view.tuning.gear_choices and not is_class:
            label, icon = "port.to_gear", "next"
        go_on = partial(self._give, Order(SHIP, "go_on"))
        foot = [
            self.menu_button(),
            Spacer(),
            Button("go_on", words(label), go_on, icon, primary=True),
        ]
        results = _after_class(words, view) if is_class else _after_island(words, view)
        body = Column([Sized(results, grow=1), self._setbacks()])
        self.draw_sheet(ui, words(title, n=view.leg, all=view.legs_in_all), body, foot)


def _after_class(words: Words, view: VoyageView) -> Element:
    leg = view.legs[-1]
    won: Element = Paragraph(words("port.none_won"), style.STORY, align="centre")
    if leg.brewed:
        won = _bottles(words, leg.brewed, advice.suggestions(view))
    taken = [token._replace(is_gone=True) for token in inventory.of_potions(words, leg.forfeited)]
    malfoy = Image("lesson/malfoy", Size.PORTRAIT) if taken else None
    lost = Row([malfoy, _tokens("lost", taken, words("port.none_lost"))], Gap.WIDE)
    potions = inventory.of_potions_to_land(words, view)
    chest = inventory.labelled_row("chest", words("port.ashore"), potions, words("port.nothing"))
    parts = [
        _panel(words("port.won"), won, _WIDE, style.PINE),
        _panel(
            words("port.lost_to_malfoy" if leg.malfoy and taken else "port.lost"),
            lost,
            _NARROW,
            style.WINE,
        ),
        Sized(Panel(chest, None, Gap.TIGHT), height=Size.BADGE + Gap.TIGHT),
    ]
    return Column(parts)


def _bottles(words: Words, keys: Sequence[str], suited: dict[str, Message]) -> Element:
    columns = []
    for key, token in zip(dict.fromkeys(keys), inventory.of_potions(words, keys), strict=True):
        picture = Painted(partial(inventory.draw_token, token), largest=Size.HUGE)
        reason = words.message(suited[key]) if key in suited else ""
        parts = [
            Hinted(picture, f"won:{key}:0", token.hint, grow=1),
            Line(bottles.name_of(words, key), style.BUTTON, align="centre"),
            Line(reason, style.SMALL_STRONG, style.PINE, "centre"),
        ]
        columns.append(Column(parts, Gap.NONE, width=Size.HUGE))
    return Row(columns, pack="centre")


def _herd(words: Words, view: VoyageView) -> list[inventory.Token]:
    """List the herd head by head, with those that were left behind at the end."""
    assert view.destination
    tuning, leg = view.tuning.island, view.legs[-1]
    left = Counter(view.destination.survey.herd) - Counter(leg.rescued + leg.poached)
    heads = [
        *((kind, words.name(kind), False) for kind in sorted(leg.rescued)),
        *((kind, words("port.poached", kind=kind), True) for kind in leg.poached),
        *((kind, words("port.left", kind=kind), True) for kind in left.elements()),
    ]
    return [
        inventory.Token(looks.picture_of(tuning, kind), hint, is_gone=is_gone)
        for kind, hint, is_gone in heads
    ]


def _after_island(words: Words, view: VoyageView) -> Element:
    leg, tuning, nothing = view.legs[-1], view.tuning.island, words("port.nothing")
    rescued = _panel(
        words("port.rescued", n=len(leg.rescued), all=leg.heads, quota=leg.quota),
        _tokens("rescued", _herd(words, view), nothing),
        _WIDE,
        style.PINE if len(leg.rescued) >= leg.quota else style.WINE,
    )
    totals = [
        captioned("icons/coin", words("port.purse", n=view.coins)),
        captioned("icons/trophy", words("port.points", n=leg.points, all=view.score)),
    ]
    if leg.malfoy:
        told = words("port.bounty", n=leg.bounty), style.PINE
        if leg.poached:
            told = words("port.malfoy_took", n=len(leg.poached)), style.WINE
        totals.append(captioned("lesson/malfoy", told[0], colour=told[1]))
    heading = words("port.earned", n=leg.earned)
    earned = _panel(heading, Column(totals, Gap.NONE, pack="centre"), _NARROW, style.PINE)

    crew = _tokens("crew", inventory.of_crew(words, tuning, view.crew), words("port.nobody"))
    risen = _panel(words("port.risen", percent=round(100 * tuning.rank.speed)), crew, _WIDE)
    lost = _tokens(
        "eaten", inventory.of_kinds(words, tuning, leg.eaten), words("story.nobody_lost")
    )
    note = Line(words("port.bottles_lost"), style.SMALL, style.WINE) if leg.eaten else None
    colour = style.WINE if leg.eaten else style.INK
    eaten = _panel(words("port.eaten"), Column([lost, note], Gap.NONE), _NARROW, colour)

    potions = [
        _panel(
            words(f"port.potions_{name}"),
            _tokens(name, inventory.of_potions(words, keys), nothing),
            share,
        )
        for name, keys, share in (("left", view.chest, _WIDE), ("used", leg.used, _NARROW))
    ]
    return Column(
        [Row([rescued, earned], grow=1.25), Row([risen, eaten], grow=1), Row(potions, grow=1)]
    )


def _tokens(name: str, tokens: list[inventory.Token], empty: str) -> Element:
    return inventory.token_row(name, tokens, empty, largest=_TOKEN)


def _panel(heading: str, body: Element, share: float, colour: Colour = style.INK) -> Element:
    parts = [Line(heading, style.HEADING, colour), Sized(body, grow=1)]
    return Panel(Column(parts, Gap.TIGHT), grow=share)
