"""Gear in the window: the picture and the words of a piece, a crew or a hardship, and its card."""

from collections.abc import Callable, Sequence
from functools import cache

from jurassic_potions.files import content
from jurassic_potions.files.pictures.references import bitmap_of
from jurassic_potions.files.words import Words, printable, readable
from jurassic_potions.island.world.kinds import DETECTOR
from jurassic_potions.ui.board.worn import Emblem
from jurassic_potions.ui.layout import (
    Column,
    Element,
    Gap,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture, Variant
from jurassic_potions.ui.voyage.inventory import Token
from jurassic_potions.voyage.gear.pieces import STANDARD_CREW, Gear, Outfit
from jurassic_potions.voyage.gear.retuning import names_of
from jurassic_potions.voyage.view import VoyageView

_MOST_PARTNERS = 2  # on one card


@cache
def _drawn() -> frozenset[str]:
    return frozenset(content.files_in("art/gear", ".svg"))


def picture_of(piece: Gear) -> Picture:
    if bitmap := bitmap_of(piece.picture):
        return Variant(bitmap=bitmap)
    return f"gear/{piece.key if piece.key in _drawn() else 'other'}"


def name_of(words: Words, piece: Gear) -> str:
    return _text(words, piece, piece.name, "name") or readable(piece.key)


def about(words: Words, piece: Gear) -> str:
    return _text(words, piece, piece.description, "about")


def _text(words: Words, piece: Gear, own: str | None, field: str) -> str:
    """Return a player's own text for a piece, or else the catalogue's, or else nothing."""
    if own:
        return printable(piece.translations.get(own, {}).get(words.language, own))
    code = f"gear.{piece.key}.{field}"
    return words(code) if code in words.catalogue else ""


def emblem_of(words: Words, piece: Gear) -> Emblem:
    return Emblem(picture_of(piece), name_of(words, piece), about(words, piece))


def emblems(words: Words, outfit: Outfit) -> tuple[Emblem, ...]:
    """List all that a voyage has: any unusual crew, the hardships, and the pieces."""
    shown = (
        gear for gear in outfit.everything if gear is not outfit.crew or gear.key != STANDARD_CREW
    )
    return tuple(emblem_of(words, gear) for gear in shown)


def tokens(words: Words, outfit: Outfit) -> list[Token]:
    return [Token(emblem.picture, emblem.hint) for emblem in emblems(words, outfit)]


def wardrobe(view: VoyageView, words: Callable[[], Words]) -> Callable[[str], Sequence[Emblem]]:
    """Make a function that lists what a kind, a detector or one of the `pair` wears."""
    names = {key: names_of(kind) for key, kind in view.tuning.island.kinds.items()}
    names |= {DETECTOR: {"island.detector"}, "pair": {"lesson.pair"}}
    worn = {
        wearer: [piece for piece in view.outfit.pieces if not known_as.isdisjoint(_wearers(piece))]
        for wearer, known_as in names.items()
    }
    return lambda wearer: [emblem_of(words(), piece) for piece in worn.get(wearer, ())]


def _wearers(piece: Gear) -> Sequence[str]:
    return piece.worn_by or [name for change in piece.change for name in change.on]


def card(words: Words, piece: Gear, outfit: Outfit) -> Element:
    """Make the face of a piece's card, which has no frame of its own."""
    build = words(f"outfitting.build.{piece.build}") if piece.build else ""
    partners = outfit.partners_of(piece)[:_MOST_PARTNERS]
    parts = [
        Image(picture_of(piece), Size.LARGE, largest=Size.HUGE),
        Paragraph(name_of(words, piece), style.HEADING, style.WINE, "centre"),
        Text(build, style.SMALL_STRONG, style.FADED_INK, "centre", optional=True),
        Paragraph(about(words, piece), align="centre"),
        Spacer(),
        *(_partner(words, piece, held) for held in partners),
    ]
    return Column(parts, Gap.TIGHT)


def _partner(words: Words, piece: Gear, held: Gear) -> Element:
    codes = f"gear_pair.{piece.key}.{held.key}", f"gear_pair.{held.key}.{piece.key}"
    heading = words("outfitting.works_with", name=name_of(words, held))
    lines = [
        Paragraph(heading, style.SMALL_STRONG, style.PINE),
        *(Paragraph(words(code), style.SMALL) for code in codes if code in words.catalogue),
    ]
    row = Row([Image(picture_of(held), Size.BADGE), Column(lines, Gap.NONE, pack="centre", grow=1)])
    return Panel(row, padding=Gap.TIGHT)
