"""In-game help: the aim, every control as it is bound now, and the cast's figures as tuned now."""

from functools import partial

from jurassic_potions.engine.views import View
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import TabbedSheet


class Help(TabbedSheet):
    name = "help"
    tabs: tuple[str, ...] = ("rules", "controls", "cast")
    size = (1080, 660)

    def __init__(self, app: App, game: str, key_mode: str | None, view: View) -> None:
        """With no `key_mode` there is no board, and so only the rules are told."""
        super().__init__(app)
        self._key_mode, self._view = key_mode or "", view
        self.tabs = self.tabs if key_mode else self.tabs[:1]
        self._game = game

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.tabbed_sheet(ui, words("menu.help"))
        if PRESENTATIONS[self._game].guide:
            place, foot = foot.cut_right(208, widgets.GAP)
            look_up = partial(self.app.go.field_guide, self._game)
            widgets.button(ui, "guide", place, words("menu.guide"), look_up, "book")
        pages = {"rules": self._rules, "controls": self._controls, "cast": self._cast}
        pages[self.tab](ui, body, foot)

    def _rules(self, ui: Interface, body: Box, foot: Box) -> None:
        presentation = PRESENTATIONS[self._game]
        usual = {f"help.{self._game}.{rule}": it for rule, it in presentation.rules.items()}
        rules = list((presentation.rules_instead(self._view) or usual).items())
        height = max(90, (body.h - 12) / 3)
        placed = self.pager.place(ui, rules, body, foot, height=height, across=2)
        for (rule, picture), box in placed:
            text = ui.words(rule)
            lettering = style.STORY if height > 120 else style.BODY
            ui.paragraph(text, _illustrated(ui, box, picture), lettering, middle=True)

    def _controls(self, ui: Interface, body: Box, foot: Box) -> None:
        words, mode = ui.words, self._key_mode
        fixed = (*keys.FIXED_CONTROLS[mode], *keys.SHARED_CONTROLS)
        rows = [(words(f"control.{it}.key"), words(f"control.{it}.does")) for it in fixed]
        for scope in keys.TOGETHER[mode]:
            rows += [
                (self.app.keymap.label_for(it), words(f"action.{it}")) for it in keys.SCOPES[scope]
            ]
        for (key, does), box in self.pager.place(ui, rows, body, foot, height=22, across=2, gap=2):
            cap, rest = box.cut_left(150, 8)
            widgets.keycap(ui, cap, key)
            ui.text(does, rest, style.BODY)

    def _cast(self, ui: Interface, body: Box, foot: Box) -> None:
        words = ui.words
        cast = list(PRESENTATIONS[self._game].cast(words, self._view))
        placed = self.pager.place(ui, cast, body, foot, height=106, across=2)
        for (picture, name, about, numbers, species), box in placed:
            is_known = species is None or species in self.app.progress.value.met
            if not is_known:
                about, numbers = words("guide.unmet"), []
            head, rest = _illustrated(ui, box, picture, is_known=is_known).cut_top(22)
            ui.text(name, head, style.BUTTON)
            story, facts = rest.rows(2)
            ui.paragraph(about, story, style.SMALL)
            listed = "  ·  ".join(map(words.message, numbers))
            ui.paragraph(listed, facts, style.SMALL_STRONG, style.PINE)


def _illustrated(ui: Interface, box: Box, picture: Picture, *, is_known: bool = True) -> Box:
    ui.frame("inset", box)
    place, rest = box.inset(10, 6).cut_left(60, 10)
    widgets.portrait(ui, picture, place.centre, 58, is_known=is_known)
    return rest
