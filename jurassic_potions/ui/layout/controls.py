"""Elements that take input. Each has a name, which a tutorial points at and a test clicks on."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from attrs import define, field

from jurassic_potions.ui.layout.containers import Column, Grid, Row, Wrapper
from jurassic_potions.ui.layout.content import Text
from jurassic_potions.ui.layout.element import Composite, Element
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.layout.scale import Gap
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.style import Lettering

T = TypeVar("T")

_HEIGHT, _SMALL_HEIGHT = 40, 35
_RIM, _SHADOW = 6, 2  # of a button's frame, which has its shadow at the bottom
_ICON, _ICON_GAP = 26, 7
_FIELD_PADDING = 10, 7


def _draw_face(ui: Interface, control: "Button | Card", box: Box) -> None:
    """Make a control's spot, and draw its frame, which is grey if it has no action."""
    is_lit = ui.spot(control.name, box, control.action, control.hint)
    if control.chosen:
        frame = "chosen"
    elif not control.action:
        frame = "disabled"
    else:
        frame = ("primary" if control.primary else "button") + ("-lit" if is_lit else "")
    ui.frame(frame, box)


@define(eq=False)
class Button(Element):
    """A label, an icon or both, to press. With no action it is greyed."""

    fills_row = False

    name: str
    label: str
    action: Action | None
    icon: str | None = None
    hint: str = ""
    primary: bool = field(default=False, kw_only=True)
    chosen: bool = field(default=False, kw_only=True)
    small: bool = field(default=False, kw_only=True)

    def _lettering(self, ui: Interface) -> Lettering:
        return ui.density.lettering(style.STRONG if self.small else style.BUTTON)

    def _contents_width(self, ui: Interface) -> float:
        icon = _ICON * ui.density.sizes if self.icon else 0
        gap = _ICON_GAP if self.icon and self.label else 0
        return icon + gap + ui.width_of(self.label, self._lettering(ui))

    def content_width(self, ui: Interface) -> float:
        padding = Gap.USUAL if self.label and not self.small else Gap.TIGHT
        return self._contents_width(ui) + 2 * (_RIM + padding * ui.density.gaps)

    def content_height(self, ui: Interface, width: float) -> float:
        return (_SMALL_HEIGHT if self.small else _HEIGHT) * ui.density.sizes

    def draw(self, ui: Interface, box: Box) -> None:
        _draw_face(ui, self, box)
        inside = box.inset(_RIM, _SHADOW).cut_bottom(_SHADOW)[1]
        if self.icon:
            inside = inside.centred(self._contents_width(ui), inside.h)
            place, inside = inside.cut_left(min(_ICON * ui.density.sizes, inside.w), _ICON_GAP)
            side = max(1, min(_ICON * ui.density.sizes, place.h - _SHADOW))
            ui.picture(f"icons/{self.icon}", place.centre, side, alpha=1 if self.action else 0.45)
        if self.label:
            colour = style.INK if self.action else style.FADED_INK
            ui.text(self.label, inside, self._lettering(ui), colour, "centre")


@define(eq=False)
class Card(Wrapper):
    """A button that holds any element."""

    name: str
    action: Action | None
    hint: str = ""
    primary: bool = field(default=False, kw_only=True)
    chosen: bool = field(default=False, kw_only=True)

    def insets(self, ui: Interface) -> tuple[float, float]:
        padding = Gap.TIGHT * ui.density.gaps
        return _RIM + padding, _SHADOW + padding

    def draw(self, ui: Interface, box: Box) -> None:
        _draw_face(ui, self, box)
        inside = box.inset(*self.insets(ui))
        self.child.draw(ui, inside._replace(y=inside.y - _SHADOW / 2))


@define(eq=False)
class Hinted(Wrapper):
    """A child with a tooltip, whose first line is a heading."""

    name: str
    text: str

    def draw(self, ui: Interface, box: Box) -> None:
        ui.spot(self.name, box, hint=self.text)
        self.child.draw(ui, box)


@define(eq=False)
class Choice(Composite, Generic[T]):
    """A button for each value, named `<name>:<value>`, of which one is chosen."""

    fills_row = False

    name: str
    labels: Mapping[T, str]
    current: T
    choose: Callable[[T], object]
    hints: Mapping[T, str] = field(factory=dict)
    across: int | None = field(default=None, kw_only=True)  # by default, all in one row

    def compose(self, ui: Interface) -> Element:
        buttons = [
            Button(
                f"{self.name}:{value}",
                label,
                partial(self.choose, value),
                hint=self.hints.get(value, ""),
                chosen=value == self.current,
                small=True,
                grow=1,
            )
            for value, label in self.labels.items()
        ]
        return Grid(buttons, self.across) if self.across else Row(buttons, Gap.TIGHT)


@define(eq=False)
class Stepper(Composite):
    """A value between two buttons, named `<name>:less` and `<name>:more`."""

    fills_row = False

    name: str
    text: str
    less: Action | None
    more: Action | None

    @staticmethod
    def steps(
        value: float, notches: Sequence[float], change: Callable[[float], object]
    ) -> tuple[Action | None, Action | None]:
        """Make the actions that change a value to the notch below it, and to the one above."""
        lower = [notch for notch in notches if notch < value]
        higher = [notch for notch in notches if notch > value]
        less = partial(change, max(lower)) if lower else None
        return less, partial(change, min(higher)) if higher else None

    def compose(self, ui: Interface) -> Element:
        less = Button(f"{self.name}:less", "", self.less, "minus", small=True)
        more = Button(f"{self.name}:more", "", self.more, "plus", small=True)
        return Row([less, Text(self.text, style.STRONG, align="centre", grow=1), more], Gap.TIGHT)


@define(eq=False)
class Field(Element):
    """A line of text to edit. The screen keeps the text, and changes it as keys are typed."""

    fills_row = False

    name: str
    text: str
    action: Action  # for a click on it
    has_caret: bool = field(default=True, kw_only=True)

    def content_height(self, ui: Interface, width: float) -> float:
        return _HEIGHT * ui.density.sizes

    def draw(self, ui: Interface, box: Box) -> None:
        ui.spot(self.name, box, self.action)
        ui.frame("field", box)
        inside, lettering = box.inset(*_FIELD_PADDING), ui.density.lettering(style.STRONG)
        ui.text(self.text, inside, lettering)
        if self.has_caret:
            x = inside.x + min(inside.w, ui.width_of(self.text, lettering) + 1)
            ui.fill(Box(x, inside.y, 2, inside.h), style.RED)


@define(eq=False)
class Labelled(Composite):
    """A part of a form, under its label."""

    label: str
    child: Element

    def compose(self, ui: Interface) -> Element:
        return Column([Text(self.label, style.STRONG, style.WINE), self.child], Gap.TIGHT)
