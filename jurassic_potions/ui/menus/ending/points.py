"""The parts of the end screen that account for a game's points."""

from collections.abc import Sequence

from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.presentation import Scorecard, ScorePart, Scorer, Side
from jurassic_potions.ui.layout import (
    Column,
    Divider,
    Element,
    Fitted,
    Gap,
    Grid,
    Hinted,
    Image,
    Meter,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture

_NAME = style.TITLE._replace(size=24)
_TOTAL = style.TITLE._replace(size=46)
_UNDERLINE, _METER_HEIGHT = 4, 14
_METER_SLACK = 1.1  # so that neither the score nor par is at its very end


def totals(sides: Sequence[Side]) -> Element:
    return Grid([_total(side) for side in sides], len(sides), Gap.USUAL)


def _total(side: Side) -> Element:
    name = Text(side.name, _NAME, side.colour, grow=1)
    row = Row([name, Text(str(side.points), _TOTAL, side.colour)])
    underline = Divider(side.colour, height=_UNDERLINE)
    return Panel(Column([row, underline, Spacer()], Gap.NONE), "card")


def scorers(listed: Sequence[Scorer]) -> list[Element]:
    return [_scorer(number, scorer) for number, scorer in enumerate(listed)]


def _scorer(number: int, scorer: Scorer) -> Element:
    points = Text(str(scorer.points), style.BUTTON, scorer.colour)
    lines = [
        Row([Text(scorer.name, style.BUTTON, grow=1), points]),
        Text(scorer.won, style.SMALL),
        Text(scorer.lost, style.SMALL, style.WINE, may_be_cut=True) if scorer.lost else None,
    ]
    portrait = Image(scorer.picture, Size.BADGE, largest=Size.PORTRAIT, grow=1)
    row = Row([portrait, Column(lines, Gap.NONE, pack="centre", grow=4)])
    hint = f"{scorer.name}\n{scorer.made}" if scorer.made else ""
    return Hinted(Panel(row, "card", Gap.TIGHT), f"scorer:{number}", hint, grow=1)


def scorecard(words: Words, card: Scorecard, grow: float) -> Element:
    total = Text(str(card.total), _TOTAL, style.WINE)
    parts = [
        Row([Text(words("score.title"), _NAME, grow=1), total], grow=1),
        _against_par(words, card.total, card.par) if card.par else None,
    ]
    for part in card.parts:
        parts += [Divider(), _score_part(part)]
    return Panel(Column(parts, Gap.TIGHT), "card", grow=grow)


def _against_par(words: Words, total: int, par: int) -> Element:
    full, over = max(total, par) * _METER_SLACK, total - par
    bar, ink = (style.LEAF, style.PINE) if over >= 0 else (style.AMBER, style.WINE)
    code = "score.above_par" if over > 0 else "score.below_par" if over else "score.at_par"
    meter = Meter(total / full, bar, mark=par / full, height=_METER_HEIGHT)
    return Column([meter, Text(words(code, n=abs(over), par=par), style.STRONG, ink, "centre")])


def _score_part(part: ScorePart) -> Element:
    if part.points > 0:
        points = Text(f"+{part.points}", style.BUTTON)
    elif part.points < 0:
        points = Text(f"−{-part.points}", style.BUTTON, style.RED)
    else:
        points = Text("0", style.BUTTON, style.FADED_INK)
    return Row([Image(part.picture), Paragraph(part.label, grow=1), points], grow=1)


def story(words: Words, events: Sequence[tuple[Picture, str]], grow: float) -> Element:
    rows = [Row([_story_picture(picture), Paragraph(text, grow=1)]) for picture, text in events]
    heading = Text(words("story.title"), style.BUTTON, style.WINE)
    return Fitted(Panel(Column([heading, *rows])), grow=grow)


def _story_picture(picture: Picture) -> Element:
    is_icon = isinstance(picture, str) and picture.startswith("icons/")
    return Image(picture, Size.ICON if is_icon else Size.BADGE, width=Size.BADGE)
