"""Gear in the window: the picture and the words of a piece, a crew or a hardship, and its card."""

from jurassic_potions.files import content
from jurassic_potions.files.pictures.references import bitmap_of
from jurassic_potions.files.words import Words, printable, readable
from jurassic_potions.ui.layout import Column, Element, Gap, Image, Paragraph, Size
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture, Variant
from jurassic_potions.ui.voyage.inventory import Token
from jurassic_potions.voyage.gear.pieces import Gear, Outfit


@content.cached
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


def tokens(words: Words, outfit: Outfit) -> list[Token]:
    return [
        Token(picture_of(piece), f"{name_of(words, piece)}\n{about(words, piece)}")
        for piece in outfit.pieces
    ]


def card(words: Words, piece: Gear, outfit: Outfit) -> Element:
    """Make the face of a piece's card, which has no frame of its own."""
    partners = [
        Paragraph(words("gear.works_with", name=name_of(words, held)), style.STRONG, style.PINE)
        for held in outfit.partners_of(piece)
    ]
    parts = [
        Image(picture_of(piece), Size.LARGE, largest=Size.HUGE),
        Paragraph(name_of(words, piece), style.HEADING, style.WINE, "centre"),
        Paragraph(about(words, piece), align="centre"),
        *partners,
    ]
    return Column(parts, Gap.TIGHT)
