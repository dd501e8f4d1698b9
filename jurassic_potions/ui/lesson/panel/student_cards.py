"""The card of each of the pair: their brew, what they are doing, and what they need from you."""

from functools import partial
from typing import NamedTuple

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import WizardView
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Backdrop, Line, Sized, Tile, button_frames
from jurassic_potions.ui.layout import (
    Column,
    Element,
    FirstThatFits,
    Gap,
    Icon,
    Image,
    Keycap,
    Panel,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.lesson import states, wanted
from jurassic_potions.ui.lesson.advice import Adviser
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.potions import PotionLooks
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.style import Colour

_HEIGHT, _FACE_WIDTH = 63, 40
_STATE_SHARE = 1.45  # of the width that the student's face and brew take
_MOST_OFFERS = 3


class _State(NamedTuple):
    """The right of a card. One with a `colour` calls for the player."""

    heading: str
    detail: str = ""
    colour: Colour | None = None
    icon: str | None = None
    offers: tuple[str, ...] = ()  # the formulas that the brew could still become
    cover_key: str | None = None


@frozen
class StudentCards:
    """The maker of one frame's cards. A card's height never changes."""

    words: Words
    cache: ElementCache
    view: LessonView
    potions: PotionLooks
    adviser: Adviser
    commander: LessonCommander | None

    def card(self, name: str, height_share: float) -> Element:
        student, commander = self.view.wizards.get(name), self.commander
        brew = student and student.cauldron and student.cauldron.description
        holding = states.contents(self.words, student) if student else ""
        state = self._state(student) if student else self._in_hospital(name)
        frame = "chosen" if commander and name in commander.selected else "card"

        def make() -> Element:
            pick = partial(commander.pick, name) if commander else None
            head = Tile(self._head(name, brew or None, holding), f"unit:{name}", pick)
            parts = [Sized(head, grow=1), Sized(self._panel(name, state), grow=_STATE_SHARE)]
            return Sized(
                Tile(Row(parts, Gap.TIGHT), f"card:{name}", frame=frame),
                height=_HEIGHT * height_share,
            )

        return self.cache.get(name, (brew, holding, state, frame, commander, height_share), make)

    def _in_hospital(self, name: str) -> _State:
        back_at = self.view.back_at.get(name)
        seconds = states.whole_seconds((back_at or 0) - self.view.tick)
        detail = self.words("student.back_in", seconds=seconds) if back_at else ""
        return _State(self.words("student.in_hospital"), detail)

    def _state(self, student: WizardView) -> _State:
        words, view, name = self.words, self.view, student.name
        if student.threatened and not states.is_guarding(student):
            key = self.commander.cover_key(name) if self.commander else None
            return _State(words("student.attacked"), "", style.RED, "icons/warning", cover_key=key)
        if student.idle:
            return self._idle(student)
        is_spoiling = any(order.do == "spoil" for order in student.orders)
        heading = words("student.spoiling" if is_spoiling else "student.by_hand")
        if student.potion:
            code = "student.helping" if student.helping else "student.making"
            heading = words(code, potion=wanted.potion_name(words, view, student.potion))
        detail = self._timer(student) or states.activity(words, view, student)
        return _State(heading, detail, icon="icons/guard" if student.threatened else None)

    def _timer(self, student: WizardView) -> str:
        """Say how long a scolding lasts, or a reaction that the student is standing still for."""
        reaction = student.cauldron.timer if student.cauldron and not student.route else None
        span = student.scolding or (None if student.threatened else reaction)
        code = "student.scolded" if student.scolding else "student.reacts"
        return (
            self.words(code, seconds=states.whole_seconds(span.end - self.view.tick))
            if span
            else ""
        )

    def _idle(self, student: WizardView) -> _State:
        words, cauldron, hint = self.words, student.cauldron, self.adviser.line(student)
        icon = "icons/guard" if student.threatened else "effects/zzz"
        if offers := self.view.could_become(student.name)[:_MOST_OFFERS]:
            return _State(
                hint or words("student.could_become"), "", states.IDLE_COLOUR, icon, offers
            )
        seconds = (self.view.tick - (student.idle_since or 0)) // TICKS_PER_SECOND
        heading = words("student.idle_for", seconds=seconds) if seconds else words("student.idle")
        detail = hint or words("student.choose")
        if cauldron and not cauldron.empty:
            is_spoiled = cauldron.formula == SPOILED
            heading = words("student.spoiled" if is_spoiled else "student.fits_nothing")
            detail = hint or words("next.dump")
        return _State(heading, detail if self.commander else "", states.IDLE_COLOUR, icon)

    def _head(self, name: str, description: str | None, holding: str) -> Element:
        face = Image(f"lesson/{name}", largest=Size.PORTRAIT, alpha=1 if holding else 0.4)
        flask = Sized(self.potions.flask_image(description, Size.ICON), width=Size.TINY + Gap.TIGHT)
        brew = Row([flask, Sized(Paragraph(holding, style.TINY), grow=1)], Gap.TIGHT)
        lines = [
            Line(self.words.name(name), style.BUTTON),
            Sized(brew, grow=1) if holding else None,
        ]
        return Row(
            [Sized(face, width=_FACE_WIDTH), Sized(Column(lines, Gap.NONE), grow=1)], Gap.NONE
        )

    def _panel(self, name: str, state: _State) -> Element:
        ink = style.CREAM if state.colour else style.INK
        title = Line(
            state.heading, style.SMALL_STRONG, style.CREAM if state.colour else style.PINE, grow=1
        )
        heading = Row([Image(state.icon, Size.TINY) if state.icon else None, title], Gap.TIGHT)
        body: Element = Paragraph(state.detail, style.SMALL, ink)
        if state.cover_key is not None:
            body = self._cover_button(name, state.cover_key)
        elif state.offers:
            body = Row([self._offer(name, *offer) for offer in enumerate(state.offers)], Gap.TIGHT)
        panel = Panel(Column([heading, Sized(body, grow=1)], Gap.NONE), None, Gap.TIGHT)
        return Backdrop(panel, "patch", state.colour) if state.colour else panel

    def _cover_button(self, name: str, key: str) -> Element:
        label = Text(self.words("button.cover"), style.STRONG)
        face = Row([Icon("cover"), label, Keycap(key)], pack="centre")
        cover = self.commander.cover_the_threatened if self.commander else None
        return Tile(face, f"cover:{name}", cover, "", "primary", "primary-lit")

    def _offer(self, name: str, number: int, formula: str) -> Element:
        view, posting = self.view, wanted.posting_of(self.view, formula)
        title = wanted.potion_name(self.words, view, formula)
        flask = self.potions.flask_image(view.chemistry[formula].description, Size.TINY)
        if posting and posting.key:
            flask = Image(bottles.picture_of(posting.key), Size.TINY)
        named = Row([flask, Text(title, style.TINY)], Gap.NONE, pack="centre")
        short = self.words("student.go_on") if posting is None else ""
        brief = Row([flask, Text(short, style.TINY)], Gap.NONE, pack="centre")
        large = Row([flask, Text(title, style.STRONG)], Gap.TIGHT, pack="centre")
        face = FirstThatFits([large, named, Text(title, style.TINY, align="centre"), brief])
        brew = partial(self.commander.brew, formula, name) if self.commander else None
        tile = Tile(face, f"offer:{name}:{number}", brew, title, *button_frames(chosen=False))
        return Sized(tile, grow=1)
