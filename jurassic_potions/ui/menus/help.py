"""In-game help: the aim, every control as it is bound now, and the cast's figures as tuned now."""

from functools import partial

from jurassic_potions.engine.views import View
from jurassic_potions.ui.board.goals.listing import paged_goals
from jurassic_potions.ui.board.goals.standing import replace_usual_win
from jurassic_potions.ui.board.presentation import CastMember
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Image,
    Keycap,
    PagedList,
    Panel,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import TabbedSheet
from jurassic_potions.ui.shell.text import joined

_AIMS_WITH_GOALS = {
    "help.island.aim": "help.with_goals.island",
    "help.lesson.aim": "help.with_goals.lesson",
    "help.class.aim": "help.with_goals.class",
    "help.hold.aim": "help.with_goals.class",
}
_KEY_WIDTH = 150
_MOST_LINES = 3  # or one wordy kind of a player's own would make every row tall


class Help(TabbedSheet):
    name = "help"
    tabs: tuple[str, ...] = ("rules", "controls", "cast")
    width, least_height = 1080, 660

    def __init__(self, app: App, game: str, key_mode: str | None, view: View) -> None:
        """Open a game's help. With no `key_mode` there is no board, so it has only the rules."""
        super().__init__(app)
        self._key_mode, self._view = key_mode or "", view
        self.tabs = self.tabs if key_mode else self.tabs[:1]
        if view.goals:
            self.tabs, self.tab = ("goals", *self.tabs), "goals"
        self._game = game

    def draw(self, ui: Interface) -> None:
        guide = None
        if PRESENTATIONS[self._game].guide:
            look_up = partial(self.app.go.field_guide, self._game)
            guide = Button("guide", ui.words("menu.guide"), look_up, "book")
        pages = {
            "goals": self._goals,
            "rules": self._rules,
            "controls": self._controls,
            "cast": self._cast,
        }
        self.draw_tabbed_sheet(ui, ui.words("menu.help"), pages[self.tab](), guide)

    def _goals(self) -> Element:
        is_over = self._view.ending is not None
        return paged_goals(self.app.words, self._view.goals, self.paging, is_over=is_over)

    def _rules(self) -> Element:
        pictures = PRESENTATIONS[self._game].rules(self._view)
        if replace_usual_win(self._view.goals):
            pictures = {_AIMS_WITH_GOALS.get(code, code): art for code, art in pictures.items()}

        def rule(code: str) -> Element:
            text = Paragraph(self.app.words(code), style.STORY, grow=1)
            return Panel(Row([Image(pictures[code], Size.PORTRAIT), text], Gap.WIDE))

        return PagedList(self.paging, list(pictures), rule, across=2, least_rows=2)

    def _controls(self) -> Element:
        words, keymap, mode = self.app.words, self.app.keymap, self._key_mode
        fixed = (*keys.FIXED_CONTROLS[mode], *keys.SHARED_CONTROLS)
        bound = [action for scope in keys.TOGETHER[mode] for action in keys.SCOPES[scope]]
        rows = [(words(f"control.{name}.key"), words(f"control.{name}.does")) for name in fixed]
        if potion_keys := [
            keymap.label_for(action) for action in bound if action in keys.POTION_ACTIONS
        ]:
            rows.append((" ".join(potion_keys), words("control.potion_keys")))
        others = (action for action in bound if action not in keys.POTION_ACTIONS)
        rows += [(keymap.label_for(action), words(f"action.{action}")) for action in others]

        def control(row: tuple[str, str]) -> Element:
            key, does = row
            return Row([Keycap(key, width=_KEY_WIDTH), Text(does, grow=1)])

        return PagedList(self.paging, rows, control, across=2)

    def _cast(self) -> Element:
        cast = list(PRESENTATIONS[self._game].cast(self.app.words, self._view))
        return PagedList(self.paging, cast, self._cast_member, across=2, least_rows=2)

    def _cast_member(self, member: CastMember) -> Element:
        words = self.app.words
        is_known = member.species is None or member.species in self.app.progress.value.met
        about = member.about if is_known else words("guide.unmet")
        figures = joined(*map(words.message, member.figures)) if is_known else ""
        lines = [
            Text(member.name, style.BUTTON, may_be_cut=True),
            Paragraph(about, style.SMALL, most_lines=_MOST_LINES),
            Paragraph(figures, style.SMALL_STRONG, style.PINE, most_lines=_MOST_LINES),
        ]
        portrait = Image(member.picture, Size.PORTRAIT, silhouette=not is_known)
        return Panel(Row([portrait, Column(lines, Gap.TIGHT, pack="centre", grow=1)], Gap.WIDE))
