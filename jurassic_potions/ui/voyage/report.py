"""What has come of a class or an island, before the voyage goes on."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.voyage import advice, inventory
from jurassic_potions.ui.voyage.voyage_screen import Give, Look, VoyageScreen
from jurassic_potions.voyage.state import SHIP, Stage
from jurassic_potions.voyage.view import VoyageView

_TOKEN = 68  # the largest that a small picture is drawn


class LegReport(VoyageScreen, Sheet):
    size = (820, 580)
    default = "go_on"

    def __init__(self, app: App, look: Look, give: Give) -> None:
        super().__init__(app)
        self._look, self._give = look, give
        self.names = looks.names(look().tuning.island)

    def draw(self, ui: Interface) -> None:
        words, view = ui.words, self._look()
        is_class = view.stage is Stage.CLASS
        title = "port.after_class" if is_class else "port.after_island"
        body, foot = self.sheet(ui, words(title, n=view.leg, all=view.legs_in_all))
        (_draw_class if is_class else _draw_island)(ui, body, view)
        place = self.menu_button(ui, foot).cut_right(260)[0]
        label, icon = ("port.to_shop", "coin") if is_class else ("port.to_chart", "map")
        go_on = partial(self._give, Order(SHIP, "go_on"))
        widgets.button(ui, "go_on", place, words(label), go_on, icon, primary=True)


def _draw_class(ui: Interface, box: Box, view: VoyageView) -> None:
    words, leg = ui.words, view.legs[-1]
    chest, box = box.cut_bottom(44, 6)
    lost, won = box.cut_bottom(min(130, box.h * 0.36), 8)
    won = _panel(ui, won, words("port.won"), style.PINE)
    if leg.brewed:
        _draw_bottles(ui, won, leg.brewed, advice.suggestions(view))
    else:
        ui.paragraph(words("port.none_won"), won, style.STORY, align="centre", middle=True)
    lost = _panel(ui, lost, words("port.lost"), style.WINE)
    taken = [it._replace(is_gone=True) for it in inventory.of_potions(words, leg.forfeited)]
    if taken:
        face, lost = lost.cut_left(min(lost.h, _TOKEN), 12)
        ui.picture("lesson/malfoy", face.centre, face.w)
    _draw_tokens(ui, "lost", lost, taken, words("port.none_lost"))
    potions, label = inventory.of_potions(words, view.chest), words("port.ashore")
    inventory.draw_labelled_row(
        ui, "chest", chest.inset(12, 2), label, potions, words("port.nothing")
    )


def _draw_bottles(ui: Interface, box: Box, keys: Sequence[str], suited: dict[str, Message]) -> None:
    words = ui.words
    tokens = dict(zip(dict.fromkeys(keys), inventory.of_potions(words, keys), strict=True))
    places = box.centred(150 * len(tokens), 150).columns(len(tokens), 4)
    for (key, token), place in zip(tokens.items(), places, strict=True):
        note, place = place.cut_bottom(18)
        if key in suited:
            ui.text(words.message(suited[key]), note, style.SMALL_STRONG, style.PINE, "centre")
        label, place = place.cut_bottom(22, 2)
        ui.text(bottles.name_of(words, key), label, style.BUTTON, align="centre")
        inventory.draw_tokens(ui, f"won:{key}", place.centred(place.h, place.h), [token])


def _herd(words: Words, view: VoyageView) -> list[inventory.Token]:
    """Head by head, with those that were left behind at the end."""
    assert view.destination
    tuning, rescued = view.tuning.island, view.legs[-1].rescued
    left = Counter(view.destination.survey.herd) - Counter(rescued)
    return [
        *(inventory.Token(looks.picture_of(tuning, it), words.name(it)) for it in sorted(rescued)),
        *(
            inventory.Token(looks.picture_of(tuning, it), words("port.left", kind=it), is_gone=True)
            for it in left.elements()
        ),
    ]


def _draw_island(ui: Interface, box: Box, view: VoyageView) -> None:
    words, leg, tuning = ui.words, view.legs[-1], view.tuning.island
    top, rest = box.cut_top(box.h * 0.38, 8)  # a great herd takes two rows
    middle, bottom = rest.rows(2, 8)
    pen, purse = top.cut_left(top.w * 0.62, 8)
    heading = words("port.rescued", n=len(leg.rescued), all=leg.heads, quota=leg.quota)
    pen = _panel(ui, pen, heading, style.PINE if len(leg.rescued) >= leg.quota else style.WINE)
    _draw_tokens(ui, "rescued", pen, _herd(words, view), words("port.nothing"))
    purse = _panel(ui, purse, words("port.earned", n=leg.reward * len(leg.rescued)), style.PINE)
    lines = (
        ("icons/coin", words("port.purse", n=view.coins)),
        ("icons/trophy", words("port.points", n=leg.points, all=view.score)),
    )
    for (icon, text), row in zip(lines, purse.centred(purse.w, 60).rows(2), strict=True):
        place, row = row.cut_left(24, 6)
        ui.picture(icon, place.centre, 24)
        ui.text(text, row, style.STRONG)

    risen, eaten = middle.cut_left(middle.w * 0.62, 8)
    heading = words("port.risen", percent=round(100 * tuning.rank.speed))
    crew = inventory.of_crew(words, tuning, view.crew)
    _draw_tokens(ui, "crew", _panel(ui, risen, heading), crew, words("port.nobody"))
    eaten = _panel(ui, eaten, words("port.eaten"), style.WINE if leg.eaten else style.INK)
    if leg.eaten:
        note, eaten = eaten.cut_bottom(16)
        ui.text(words("port.bottles_lost"), note, style.SMALL, style.WINE)
    _draw_tokens(
        ui, "eaten", eaten, inventory.of_kinds(words, tuning, leg.eaten), words("story.nobody_lost")
    )

    left, used = bottom.cut_left(bottom.w * 0.62, 8)
    for name, place, keys in (("left", left, view.chest), ("used", used, leg.used)):
        place = _panel(ui, place, words(f"port.potions_{name}"))
        _draw_tokens(ui, name, place, inventory.of_potions(words, keys), words("port.nothing"))


def _draw_tokens(
    ui: Interface, name: str, box: Box, tokens: list[inventory.Token], empty: str
) -> None:
    inventory.draw_tokens(ui, name, box, tokens, empty, largest=_TOKEN)


def _panel(ui: Interface, box: Box, heading: str, colour: style.Colour = style.INK) -> Box:
    """Returns the room under its heading."""
    ui.frame("inset", box)
    head, rest = box.inset(12, 8).cut_top(26, 2)
    ui.text(heading, head, style.HEADING, colour)
    return rest
