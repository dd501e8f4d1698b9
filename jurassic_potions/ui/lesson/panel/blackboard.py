"""The blackboard: a card for each potion that Snape wants, with its race beside it."""

from collections.abc import Mapping
from functools import partial

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.messages import Message
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import Assignment
from jurassic_potions.lesson.world.haul import Claim
from jurassic_potions.lesson.world.state import House
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Backdrop, Line, Sized, Tile
from jurassic_potions.ui.layout import (
    Column,
    Divider,
    Element,
    FirstThatFits,
    Gap,
    Icon,
    Image,
    Meter,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
    overlays,
)
from jurassic_potions.ui.lesson import wanted
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.full_class.scoreboard import HOUSE_COLOURS
from jurassic_potions.ui.lesson.panel.race_lanes import Lane, lane_elements
from jurassic_potions.ui.lesson.potions import PotionLooks, title_of
from jurassic_potions.ui.lesson.states import whole_seconds
from jurassic_potions.ui.paint import style

CARD_HEIGHTS = 75, 62, 52, 34  # the tallest that leaves room for the recipes is used
FRAME_HEIGHT = 16  # which goes round them all

_CHALK, _FAINT_CHALK = style.rgb(0xEEF2E6), style.rgb(0xA9C0B4)
_NAME = style.Lettering(style.Face.DISPLAY, 18)
_BOTTLES_NAME = _NAME._replace(size=16)
_POINTS = style.Lettering(style.Face.DISPLAY, 23)
_NEW_TICKS = ticks(2.5)
_URGENT_SECONDS = 12
_LEAST_FOR_STACKED_LANES = 46
_HEAD_SHARE, _BOTTLES_HEAD_SHARE = 0.92, 1.5  # of the lanes' width


@frozen
class Blackboard:
    """The maker of one frame's blackboard."""

    words: Words
    cache: ElementCache
    view: LessonView
    potions: PotionLooks
    now: float
    lanes: Mapping[str, tuple[Lane, ...]]  # by the formula of each potion that is up
    suggestions: Mapping[str, Message]  # reasons to make potions for keeps, by key
    commander: LessonCommander | None
    has_notes: bool  # by the pointer, which lie over the room and so are only for a pause

    def element(self) -> Element:
        rule, formulas = Divider(_FAINT_CHALK), wanted.potions_up(self.view)
        cards = [self._place(f"potion:{n}", formula) for n, formula in enumerate(formulas)]
        parts = [part for card in cards for part in (rule, Sized(card, grow=1))]
        slate = Panel(Column(parts[1:], Gap.NONE), None, Gap.USUAL)
        return Backdrop(Panel(slate, None, Gap.TIGHT), "blackboard", is_card=True)

    def _place(self, spot: str, formula: str) -> Element:
        view, posting = self.view, wanted.posting_of(self.view, formula)
        seconds = self._seconds_left(posting)
        shown = formula, posting and (posting.points, posting.timer), seconds, self.lanes[formula]
        basis = shown, view.haul, self.commander, self.has_notes, self.suggestions
        card = self.cache.get(spot, basis, partial(self._card, spot, formula, posting, seconds))
        if posting and posting.timer.start and (age := self.now - posting.timer.start) < _NEW_TICKS:
            return Backdrop(card, "pill", _CHALK, 0.2 * (1 - max(0, age) / _NEW_TICKS))
        return card

    def _seconds_left(self, posting: Assignment | None) -> int:
        """Count the seconds until a potion comes down, or the bell rings."""
        if posting is None:
            return 0
        return whole_seconds(min(posting.timer.end, self.view.bell or 0) - self.now - 1)

    def _card(self, spot: str, formula: str, posting: Assignment | None, seconds: int) -> Element:
        """Put the lanes beside the potion: one above another or, on a low card, in a row."""
        if posting is None:
            head, brief = self._todays_potion(formula)
        elif posting.key:
            head, brief = self._bottle(posting)
        else:
            head, brief = self._prize(posting, seconds)
        lanes = self.lanes[formula]
        if not (self.has_notes and self.commander):
            lanes = tuple(lane._replace(note="") for lane in lanes)
        bars = lane_elements(self.words, lanes, formula, spot, self.commander)
        brew = partial(self.commander.brew, formula) if self.commander else None
        note = self._note(formula, posting) if self.has_notes else ""

        def beside(face: Element, race: Element, share: float) -> Element:
            tile = Tile(Panel(face, None, Gap.TIGHT), spot, brew, note, lit_frame="chalk")
            return Row([Sized(tile, grow=share), Sized(race, grow=1)], Gap.TIGHT)

        share = _BOTTLES_HEAD_SHARE if self.view.haul else _HEAD_SHARE
        stacked = beside(head, Panel(Column(bars, Gap.NONE), None, Gap.TIGHT), share)
        low = beside(brief, Row(bars, Gap.NONE), _HEAD_SHARE)
        return FirstThatFits([Sized(stacked, height=_LEAST_FOR_STACKED_LANES), Sized(low)])

    # Each kind of potion has a head in full, and one in brief.

    def _todays_potion(self, formula: str) -> tuple[Element, Element]:
        words, name = self.words, wanted.potion_name(self.words, self.view, formula)
        title = Row(
            [self._flask(formula), Line(words("recipe.title"), style.SMALL, _FAINT_CHALK, grow=1)],
            Gap.TIGHT,
        )
        text = Sized(Paragraph(name, _NAME, _CHALK), grow=1)
        return Column([title, text], Gap.NONE), text

    def _prize(self, posting: Assignment, seconds: int) -> tuple[Element, Element]:
        is_urgent, words = seconds <= _URGENT_SECONDS, self.words
        name = Line(title_of(words, posting), _NAME, _CHALK, grow=1)
        points = Text(str(posting.points), _POINTS, style.GOLD)
        colour = style.PALE_RED if is_urgent else _CHALK
        left = words("blackboard.left", seconds=seconds)
        time = Line(left, style.SMALL_STRONG, colour, "right", grow=1)
        share = ticks(seconds) / (posting.timer.end - posting.timer.start)
        meter = Meter(share, style.RED if is_urgent else _FAINT_CHALK)
        lines = [
            Sized(name, grow=1),
            Sized(Row([self._flask(posting.formula), points, time], Gap.TIGHT), grow=1.2),
            meter,
        ]
        brief = Column([Sized(Row([name, points], Gap.TIGHT), grow=1), meter], Gap.NONE)
        return Column(lines, Gap.NONE), brief

    def _bottle(self, posting: Assignment) -> tuple[Element, Element]:
        words, suggestion = self.words, self.suggestions.get(posting.key)
        bottle, name = Image(bottles.picture_of(posting.key)), title_of(words, posting)
        star = Icon("star", Size.TINY) if suggestion else None
        reason = Text(words.message(suggestion) if suggestion else "", style.TINY, style.GOLD)
        assert self.view.haul, "only a potion for keeps has a key"
        claim = self.view.haul.claims[posting.key]
        standing, plate = _standing(words, claim) if claim.holder else (None, None)
        label = Line(name, _BOTTLES_NAME, _CHALK, grow=1)
        brief = Row([bottle, label, plate or star], Gap.TIGHT)
        named = [bottle, Text(name, _BOTTLES_NAME, _CHALK)]
        title = FirstThatFits(
            [
                Row([*named, star, reason], Gap.TIGHT),
                Row([*named, reason], Gap.TIGHT),
                Row([bottle, label, star], Gap.TIGHT),
            ]
        )
        about = Paragraph(bottles.about(words, posting.key), style.TINY, _FAINT_CHALK)
        in_full = Column([title, standing or about], Gap.NONE, pack="centre")
        return FirstThatFits([in_full, brief if standing else title]), brief

    def _flask(self, formula: str) -> Element:
        flask = self.potions.flask_image(self.view.chemistry[formula].description, Size.ICON)
        return Backdrop(flask, "pill", _CHALK, 0.9)

    def _note(self, formula: str, posting: Assignment | None) -> str:
        words, chemistry = self.words, self.view.chemistry
        looks = chemistry[formula].description
        lines = [wanted.potion_name(words, self.view, formula)]
        if posting and posting.key:
            lines += [bottles.about(words, posting.key), words("hold.rule")]
            if suggestion := self.suggestions.get(posting.key):
                lines.append(words.message(suggestion))
        lines += [words("race.click", who=lane.who) for lane in self.lanes[formula] if lane.is_next]
        others = (other for other in chemistry.substances.values() if other.formula != formula)
        if alike := [other for other in others if other.description == looks]:
            is_poison = any(other.poisons for other in alike)
            code = "blackboard.poisonous" if is_poison else "blackboard.lookalike"
            lines.append(overlays.WARNING + words(code))
        return "\n".join(lines)


def _standing(words: Words, claim: Claim) -> tuple[Element, Element]:
    """Show the count of brews in the holder's colour: with what it would take, and in brief."""
    is_ours = claim.holder is House.GRYFFINDOR
    other = House.SLYTHERIN if is_ours else House.GRYFFINDOR
    count = Text(f"{claim.ours} : {claim.theirs}", style.STRONG, style.CREAM, "centre")
    colour = HOUSE_COLOURS[House.GRYFFINDOR if is_ours else House.SLYTHERIN]
    padded = Row([Spacer(grow=0), count, Spacer(grow=0)], Gap.TIGHT)
    plate = Backdrop(padded, "pill", colour, rim=style.GOLD if is_ours else _FAINT_CHALK)
    text = words("hold.ours" if is_ours else "hold.theirs", n=claim.to_take(other))
    line = Line(text, style.SMALL_STRONG, style.GOLD if is_ours else style.PALE_RED, grow=1)
    return Row([plate, line], Gap.TIGHT), plate
