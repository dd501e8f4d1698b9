"""A potion's race: a lane for each of the pair and for the rival, whose bar is the time needed."""

from functools import partial
from typing import NamedTuple

from attrs import define

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.races import PotionRace, Verdict
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.lesson.world.state import House
from jurassic_potions.ui.board.panels.elements import Line, Sized
from jurassic_potions.ui.layout import (
    Element,
    FirstThatFits,
    Gap,
    Icon,
    Image,
    Keycap,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.containers import Wrapper
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.states import whole_seconds
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.style import Colour

_GOOD, _BAD, _GREY = style.rgb(0x3F8A34), style.rgb(0xB03A2B), style.rgb(0x55645C)
_AMBER = style.rgb(0xB0721A)
_PARTNERS = "partners"  # in place of a verdict, for a prize that the other student is making
_LOOKS: dict[str, tuple[Colour, str | None]] = {  # a colour, and an icon for a narrow lane
    Verdict.CLEAR: (_GOOD, "tick"),
    Verdict.AHEAD: (_GOOD, "tick"),
    Verdict.CLOSE: (_AMBER, "warning"),
    Verdict.BEHIND: (_BAD, "close"),
    Verdict.TOO_LATE: (_BAD, "hourglass"),
    _PARTNERS: (_GREY, None),
    "takes": (_GOOD, "tick"),
    "gains": (_AMBER, None),
    "guards": (_GREY, "guard"),
}
_RIVALS_COLOUR, _TRACK = style.rgb(0x5F6F96), style.rgb(0x14241D)
_FAINT = style.rgb(0x86A094)
_FULL_BAR_SECONDS = 40  # unless somebody needs longer
_RIM, _FACE_WIDTH, _KEY_WIDTH, _TIME_WIDTH = 2, 22, 18, 34


class Lane(NamedTuple):
    """All that a lane shows. A student who cannot make the potion has no `seconds`."""

    who: str
    seconds: int | None
    colour: Colour
    caption: str
    note: str
    icon: str | None = None
    is_making: bool = False
    helper: str | None = None  # the partner, if it takes both
    is_next: bool = False  # a click on the potion would give it to this student
    key: str = ""


def lanes_of(words: Words, view: LessonView, race: PotionRace) -> tuple[Lane, ...]:
    lanes = [_students_lane(words, view, race, name) for name in PAIR_NAMES]
    begun = (rival for rival in race.rivals if rival.steps_done)
    if rival := race.rival or min(begun, key=lambda rival: rival.ticks, default=None):
        code = "sure" if rival.chance >= 1 else "unsure" if race.rival else "possible"
        note = [words(f"race.rival.about_{code}", who=rival.who), words("race.rival.answers")]
        caption = words(f"race.rival.{code}", who=rival.who)
        colour = _RIVALS_COLOUR if race.rival else _GREY
        lanes.append(Lane(rival.who, whole_seconds(rival.ticks), colour, caption, "\n".join(note)))
    return tuple(lanes)


def _students_lane(words: Words, view: LessonView, race: PotionRace, name: str) -> Lane:
    if not (estimate := race.pair.get(name)):
        code = "race.verdict.impossible" if name in view.wizards else "race.verdict.away"
        return Lane(name, None, _TRACK, words(code), "")
    makers = [student.name for student in view.pair if student.potion == race.formula]
    needs_no_help = any(
        not race.pair[maker].needs_partner for maker in makers if maker in race.pair
    )
    is_partners = view.prizes and not view.haul and needs_no_help and name not in makers
    verdict = _PARTNERS if is_partners else race.verdict(name)
    caption, about = f"race.verdict.{verdict}", f"race.about.{verdict}"
    if estimate.in_time and (effect := _effect_on_the_claim(view, race.formula)):
        verdict, caption, about = effect, f"hold.effect.{effect}", f"hold.about.{effect}"
    note = [words("race.give_to", who=name), words(about)]
    if estimate.empties:
        note.append(words("race.empties"))
    if estimate.needs_partner:
        note.append(words("race.needs_partner"))
    seconds, caption = whole_seconds(estimate.ticks), words(caption)
    colour, icon = _LOOKS[verdict]
    helper = (
        next(other for other in PAIR_NAMES if other != name) if estimate.needs_partner else None
    )
    return Lane(name, seconds, colour, caption, "\n".join(note), icon, name in makers, helper)


def _effect_on_the_claim(view: LessonView, formula: str) -> str | None:
    """Say what one more brew would do for a potion for keeps, once it has a holder."""
    claim = view.haul.claims[view.prizes[formula].key] if view.haul else None
    if not (claim and claim.holder):
        return None
    return {0: "guards", 1: "takes"}.get(claim.to_take(House.GRYFFINDOR), "gains")


def lane_elements(
    words: Words,
    lanes: tuple[Lane, ...],
    formula: str,
    spot: str,
    commander: LessonCommander | None,
) -> list[Element]:
    """Make three lanes, of which the rival's may be blank, so that a card keeps its shape."""
    full = max(_FULL_BAR_SECONDS, *(lane.seconds or 0 for lane in lanes))
    elements: list[Element] = []
    for lane in lanes:
        action = None
        if commander and lane.who not in PAIR_NAMES:
            action = partial(commander.spoil, lane.who)
        elif commander and lane.seconds is not None:
            action = partial(commander.brew, formula, lane.who)
        share = (lane.seconds or 0) / full
        elements.append(_Bar(_face(words, lane), lane, f"{spot}:{lane.who}", action, share))
    if len(lanes) == len(PAIR_NAMES):
        note = Text(words("race.no_rival"), style.TINY, _FAINT, "centre")
        elements.append(_FirstThatIsNarrowEnough([note, Spacer()]))
    return [Sized(element, grow=1) for element in elements]


def _face(words: Words, lane: Lane) -> Element:
    """Show whose lane it is and its time, with as much else as there is room for."""
    face = Sized(Image(f"lesson/{lane.who}"), width=_FACE_WIDTH)
    time = "" if lane.seconds is None else words("unit.seconds", seconds=lane.seconds)
    figure = Line(time, style.SMALL_STRONG, style.CREAM, width=_TIME_WIDTH) if time else None
    sign: Element | None = Keycap(lane.key[:3]) if lane.key else None
    if lane.is_making:
        sign = Icon("simmer")
    elif lane.who not in PAIR_NAMES:
        sign = Icon("skull", Size.TINY)
    end = Sized(sign, width=_KEY_WIDTH) if sign else None
    caption = Text(lane.caption, style.TINY, style.CREAM, grow=1)
    icon = Icon(lane.icon, Size.TINY) if lane.icon else None
    helper = Sized(Image(f"lesson/{lane.helper}"), width=_KEY_WIDTH) if lane.helper else None
    faces = Row([face, helper], Gap.NONE)
    arrangements = [
        Row([faces, figure, caption, end], Gap.TIGHT),
        Row([face, figure, caption], Gap.NONE) if not (lane.key or lane.is_making) else None,
        Row([faces, figure, icon, Spacer(), end], Gap.NONE),
        Row([face, figure, end or icon], Gap.NONE),
        Row([face, figure], Gap.NONE),
    ]
    return _FirstThatIsNarrowEnough([row for row in arrangements if row])


@define(eq=False)
class _FirstThatIsNarrowEnough(FirstThatFits):
    """Arrangements for a lane, whose pictures shrink to any height."""

    def draw(self, ui: Interface, box: Box) -> None:
        fitting = (choice for choice in self.choices if choice.needed_width(ui) <= box.w)
        next(fitting, self.choices[-1]).draw(ui, box)


@define(eq=False)
class _Bar(Wrapper):
    lane: Lane
    name: str
    action: Action | None
    share: float

    def draw(self, ui: Interface, box: Box) -> None:
        lane, inside = self.lane, box.inset(_RIM, _RIM / 2 + 1)
        is_lit = ui.spot(self.name, box, self.action, lane.note) and self.action
        if is_lit or lane.is_next or lane.is_making:
            ui.fill(box, style.GOLD if is_lit or lane.is_next else style.CREAM)
        ui.fill(inside, style.blend(_TRACK, lane.colour, 0.22))
        ui.fill(inside._replace(w=inside.w * self.share), lane.colour)
        self.child.draw(ui, inside)
