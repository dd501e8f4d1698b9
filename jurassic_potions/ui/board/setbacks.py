"""The things that cost the player most in a finished game, each a way back to its moment."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from jurassic_potions.engine.clock import clock_reading
from jurassic_potions.engine.setbacks import Setback
from jurassic_potions.files.words import Words
from jurassic_potions.ui.layout import Card, Column, Element, Gap, Grid, Image, Paragraph, Row, Text
from jurassic_potions.ui.paint import style

_ACROSS = 3


def setback_cards(
    words: Words,
    setbacks: Sequence[Setback],
    pictures: Mapping[str, str],
    deadline: int | None,
    go_back_to: Callable[[int], object],
) -> Element | None:
    """Make a card for each setback. `pictures` go by kind, and times by the game's own clock."""

    def card(number: int, setback: Setback) -> Element:
        cost = words(
            "end.setback_at", cost=setback.cost, time=clock_reading(setback.tick, deadline)
        )
        lines = [
            Paragraph(words.message(setback.what), style.STRONG),
            Paragraph(cost, style.SMALL, style.WINE),
        ]
        picture = Image(pictures.get(setback.kind, "icons/warning"), optional=True)
        face = Row([picture, Column(lines, Gap.NONE, pack="centre", grow=1)])
        go_back = partial(go_back_to, setback.tick)
        return Card(face, f"setback:{number}", go_back)

    if not setbacks:
        return None
    cards = [card(number, setback) for number, setback in enumerate(setbacks)]
    heading = Text(words("end.setbacks"), style.STRONG, style.WINE)
    return Column([heading, Grid(cards, min(_ACROSS, len(cards)))], Gap.TIGHT)
