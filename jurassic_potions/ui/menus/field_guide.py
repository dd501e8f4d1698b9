"""The field guide: what each species does and how to catch it, once the player has met it."""

from functools import partial

from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.presentation import Species
from jurassic_potions.ui.layout import (
    Card,
    Column,
    Divider,
    Element,
    Fitted,
    Gap,
    Grid,
    Image,
    PagedList,
    Paging,
    Panel,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.text import joined

_ROWS, _POTIONS_ACROSS = 6, 2
_PAGE_LETTERING = style.STORY._replace(size=17)


class FieldGuideScreen(Sheet):
    width, least_height = 1080, 640

    def __init__(self, app: App, entries: list[Species], key: str | None) -> None:
        super().__init__(app)
        self._entries, self._met = entries, app.progress.value.met
        wanted = (key,) if key else self._met
        self._shown = next((species for species in entries if species.key in wanted), entries[0])
        self._paging = Paging(entries.index(self._shown))

    def draw(self, ui: Interface) -> None:
        index = PagedList(self._paging, self._entries, self._index_card, most_rows=_ROWS)
        page = self._page() if self._shown.key in self._met else self._unmet_page()
        body = Row([index, Fitted(Panel(page, padding=Gap.WIDE), grow=2.7)], Gap.WIDE)
        met = sum(species.key in self._met for species in self._entries)
        count = Text(
            ui.words("guide.count", n=met, all=len(self._entries)), style.STRONG, style.FADED_INK
        )
        self.draw_sheet(ui, ui.words("menu.guide"), body, self.paged_foot(self._paging, count))

    def _index_card(self, species: Species) -> Element:
        is_met = species.key in self._met
        portrait = Image(
            species.picture, Size.BADGE, largest=Size.PORTRAIT, silhouette=not is_met, grow=1
        )
        colour = style.INK if is_met else style.FADED_INK
        face = Row([portrait, Text(species.name, style.BUTTON, colour, grow=3)])
        turn_to = partial(setattr, self, "_shown", species)
        return Card(face, f"species:{species.key}", turn_to, chosen=species is self._shown)

    def _page(self) -> Element:
        words, species = self.app.words, self._shown
        name = Text(species.name, style.TITLE, style.WINE, may_be_cut=True)
        figures = Paragraph(joined(*map(words.message, species.figures)), style.STRONG, style.PINE)
        portrait = Image(species.picture, Size.PORTRAIT, largest=Size.HUGE, grow=1)
        head = Row(
            [portrait, Column([name, figures], Gap.NONE, pack="centre", grow=4)], Gap.WIDE, grow=1.3
        )
        parts: list[Element] = [head]
        for topic, text in ("does", species.does), ("sign", species.sign), ("catch", species.catch):
            heading = Text(words(f"guide.heading.{topic}"), style.BUTTON, style.WINE)
            section = [heading, Paragraph(text, _PAGE_LETTERING)]
            parts += [Divider(), Column(section, Gap.NONE, pack="centre", grow=1)]
        if effects := [self._effect(key, text) for key, text in species.potions.items()]:
            parts += [Divider(), Grid(effects, min(len(effects), _POTIONS_ACROSS))]
        return Column(parts)

    def _effect(self, potion: str, text: str) -> Element:
        line = f"{bottles.name_of(self.app.words, potion)}: {text}"
        bottle = Image(bottles.picture_of(potion), Size.ICON)
        return Row([bottle, Paragraph(line, style.STRONG, grow=1)], Gap.TIGHT)

    def _unmet_page(self) -> Element:
        words, species = self.app.words, self._shown
        note = f"{words('guide.unmet')} {words('guide.to_fill')}"
        parts = [
            Image(species.picture, Size.HUGE, silhouette=True),
            Text(species.name, style.TITLE, style.FADED_INK, "centre", may_be_cut=True),
            Paragraph(species.rumour, style.STORY, align="centre"),
            Paragraph(note, style.STRONG, style.FADED_INK, "centre"),
        ]
        return Panel(Column(parts, Gap.MARGIN, pack="centre"), None, Gap.MARGIN)
