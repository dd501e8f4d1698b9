"""The field guide: what each species does and how to catch it, once the player has met it."""

from functools import partial

from jurassic_potions.ui.board.presentation import Species
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_ROWS = 6


class FieldGuideScreen(Sheet):
    size = (1080, 640)

    def __init__(self, app: App, entries: list[Species], key: str | None) -> None:
        super().__init__(app)
        self._entries, self._met = entries, app.progress.value.met
        wanted = (key,) if key else self._met
        self._shown = next((it for it in entries if it.key in wanted), entries[0])
        self._pager = widgets.Pager(entries.index(self._shown) // _ROWS)

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.sheet(ui, words("menu.guide"))
        count, foot = self.back_button(ui, foot).cut_right(220, 8)
        met = sum(it.key in self._met for it in self._entries)
        text = words("guide.count", n=met, all=len(self._entries))
        ui.text(text, count, style.STRONG, style.FADED_INK, "right")
        index, page = body.cut_left(body.w * 0.27, 14)
        height = (index.h + 4) / _ROWS - 4.01
        for it, place in self._pager.place(ui, self._entries, index, foot, height=height):
            show, chosen = partial(setattr, self, "_shown", it), it is self._shown
            inside = widgets.pressable(ui, f"species:{it.key}", place, show, chosen=chosen)
            portrait, name = inside.cut_left(min(inside.h, 70), 8)
            self._draw_portrait(ui, it, portrait)
            ui.text(
                it.name, name, style.BUTTON, style.INK if it.key in self._met else style.FADED_INK
            )
        ui.frame("inset", page)
        draw_page = self._draw_met if self._shown.key in self._met else self._draw_unmet
        draw_page(ui, page.inset(16, 10))

    def _draw_portrait(self, ui: Interface, it: Species, box: Box) -> None:
        size = min(box.w, box.h)
        widgets.portrait(ui, it.picture, box.centre, size, is_known=it.key in self._met)

    def _draw_met(self, ui: Interface, box: Box) -> None:
        words, it, roomy = ui.words, self._shown, box.h > 400 and box.w > 600
        head, rest = box.cut_top(150 if roomy else 76, 6)
        portrait, head = head.cut_left(head.h, 16)
        self._draw_portrait(ui, it, portrait)
        name, figures = head.centred(head.w, 84).cut_top(38)
        ui.text(it.name, name, style.TITLE, style.WINE)
        listed = "  ·  ".join(map(words.message, it.figures))
        ui.paragraph(listed, figures, style.STRONG if roomy else style.SMALL_STRONG, style.PINE)

        lettering, margin = (style.STORY._replace(size=17), 165) if roomy else (style.BODY, 100)
        parts = {"does": it.does, "sign": it.sign, "catch": it.catch}
        heights = [ui.height_of(text, rest.w - margin, lettering) + 16 for text in parts.values()]
        stretch = rest.h / sum(heights)
        for (part, text), height in zip(parts.items(), heights, strict=True):
            row, rest = rest.cut_top(height * stretch)
            ui.fill(row.cut_top(1)[0], style.TAN)
            label, row = row.inset(0, 3).cut_left(margin - 10, 10)
            heading = style.BUTTON if roomy else style.STRONG
            ui.paragraph(words(f"guide.heading.{part}"), label, heading, style.WINE, middle=True)
            ui.paragraph(text, row, lettering, middle=True)

    def _draw_unmet(self, ui: Interface, box: Box) -> None:
        words, it = ui.words, self._shown
        portrait, rest = box.centred(520, 400).cut_top(min(200, box.h - 180), 6)
        self._draw_portrait(ui, it, portrait)
        name, rest = rest.cut_top(40, 4)
        ui.text(it.name, name, style.TITLE, style.FADED_INK, "centre")
        note, rest = rest.cut_bottom(40)
        ui.paragraph(it.rumour, rest, style.STORY, align="centre", middle=True)
        text = f"{words('guide.unmet')} {words('guide.to_fill')}"
        ui.paragraph(text, note, style.STRONG, style.FADED_INK, "centre", middle=True)
