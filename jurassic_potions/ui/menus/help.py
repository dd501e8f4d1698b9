"""In-game help: the aim, every control as it is bound now, and the cast's figures as tuned now."""

from collections.abc import Iterator

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.island.levels import shop
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.kinds import DINOSAURS, Kind
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.lesson.world.tuning import figures
from jurassic_potions.ui import keys, widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.screen import TabbedSheet

_RULES = {
    "lesson": {
        "aim": "icons/trophy", "act": "icons/add", "timers": "icons/hourglass",
        "cronies": "effects/alarm", "snape": "lesson/snape", "ruined": "icons/pour",
    },
    "island": {
        "aim": "icons/trophy", "find": "icons/eye", "catch": "icons/hunt", "haul": "icons/collect",
        "build": "icons/bridge", "fuel": "island/fuel",
    },
}  # fmt: skip
_FIXED_CONTROLS = {
    "lesson": ("click", "right_click", "shift", "digits_add"),
    "island": ("click", "drag", "right_click", "shift", "group_set", "group_get"),
    "duo": ("click", "right_click"),
    "viewer": (),
}
_PORTRAITS = {
    Role.PAIR: "harry", Role.MALFOY: "malfoy", Role.CRONY: "crabbe", Role.SNAPE: "snape",
    Role.STUDENT: "gryffindor-1",
}  # fmt: skip


class Help(TabbedSheet):
    name, tabs = "help", ("rules", "controls", "cast")
    size = (1080, 660)

    def __init__(self, app: App, key_mode: str, view: LessonView | IslandView) -> None:
        super().__init__(app)
        self._key_mode, self._view = key_mode, view
        self._game = "lesson" if isinstance(view, LessonView) else "island"

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.tabbed_sheet(ui, words("menu.help"))
        {"rules": self._rules, "controls": self._controls, "cast": self._cast}[self.tab](
            ui, body, foot
        )

    def _rules(self, ui: Interface, body: Box, foot: Box) -> None:
        rules = list(_RULES[self._game].items())
        height = max(90, (body.h - 12) / 3)
        for (rule, picture), box in self.pager.place(
            ui, rules, body, foot, height=height, across=2
        ):
            text = ui.words(f"help.{self._game}.{rule}")
            lettering = style.STORY if height > 120 else style.BODY
            ui.paragraph(text, _illustrated(ui, box, picture), lettering, middle=True)

    def _controls(self, ui: Interface, body: Box, foot: Box) -> None:
        words, mode = ui.words, self._key_mode
        fixed = (*_FIXED_CONTROLS[mode], "shift_rewind", "escape")
        rows = [(words(f"control.{it}.key"), words(f"control.{it}.does")) for it in fixed]
        for scope in keys.TOGETHER[mode]:
            rows += [
                (self.app.keymap.label_for(it), words(f"action.{it}")) for it in keys.SCOPES[scope]
            ]
        for (key, does), box in self.pager.place(ui, rows, body, foot, height=22, across=2, gap=2):
            cap, rest = box.cut_left(124, 8)
            widgets.keycap(ui, cap, key)
            ui.text(does, rest, style.BODY)

    def _cast(self, ui: Interface, body: Box, foot: Box) -> None:
        words = ui.words
        for (picture, name, about, numbers), box in self.pager.place(
            ui, list(self._members()), body, foot, height=106, across=2
        ):
            head, rest = _illustrated(ui, box, picture).cut_top(22)
            ui.text(words.message(name), head, style.BUTTON)
            story, facts = rest.rows(2)
            ui.paragraph(words.message(about), story, style.SMALL)
            listed = "  ·  ".join(map(words.message, numbers))
            ui.paragraph(listed, facts, style.SMALL_STRONG, style.PINE)

    def _members(self) -> Iterator[tuple[str, Message, Message, list[Message]]]:
        view = self._view
        if isinstance(view, LessonView):
            for role, portrait in _PORTRAITS.items():
                numbers = figures(view.tuning, view.speed, view.difficulty, role)
                yield f"lesson/{portrait}", say(f"cast.{role}"), say(f"cast.about.{role}"), numbers
        else:
            for kind in (Kind.LEADER, *shop.WARES, *DINOSAURS):
                numbers = shop.figures(view.tuning, kind)
                yield f"island/{kind}", say(f"name.{kind}"), say(f"about.{kind}"), numbers


def _illustrated(ui: Interface, box: Box, picture: str) -> Box:
    ui.frame("inset", box)
    place, rest = box.inset(10, 6).cut_left(60, 10)
    ui.picture(picture, place.centre, 58)
    return rest
