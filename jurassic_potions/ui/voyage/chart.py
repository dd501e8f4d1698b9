"""The sea chart, on which the player chooses the next island."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.island.world.kinds import DETECTOR
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.elements import Line, Sized, captioned
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.shop.survey_panel import SurveyPanel
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Divider,
    Element,
    FirstThatFits,
    Gap,
    Grid,
    Hinted,
    Icon,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
    show,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.voyage import advice, course, inventory
from jurassic_potions.ui.voyage.voyage_screen import Give, Look, VoyageScreen
from jurassic_potions.voyage.state import SHIP
from jurassic_potions.voyage.view import OfferView, VoyageView

_LARGEST = 1400, 820
_TALLEST_CARD, _CARDS_SHARE = 440, 0.82  # of the room between the head and the foot
_LARGEST_ROSE = 170
_LABEL = 3  # a row's label is about as wide as this many of its pictures


class SeaChart(VoyageScreen):
    def __init__(self, app: App, look: Look, give: Give) -> None:
        super().__init__(app)
        self._look, self._give = look, give
        view = look()
        self.names = looks.names(view.tuning.island)
        self._surveys = [
            SurveyPanel(app, offer.survey, view.tuning.island, name=f"offer:{n}:")
            for n, offer in enumerate(view.offers, 1)
        ]

    def draw(self, ui: Interface) -> None:
        view, gaps = self._look(), ui.density.gaps
        room = ui.whole.centred(*_LARGEST).inset(Gap.MARGIN * gaps, Gap.WIDE)
        head = _head(ui.words, view)
        foot = Row(
            [self.menu_button(), Sized(Paragraph(_explanation(ui, view), style.STRONG), grow=1)]
        )
        # The paper and the course lie under everything, and need to know where it all is.
        top, room = room.cut_top(head.needed_height(ui, room.w))
        bottom, room = room.cut_bottom(foot.needed_height(ui, room.w), Gap.USUAL * gaps)
        cards, sea = room.cut_bottom(min(_TALLEST_CARD, room.h * _CARDS_SHARE))
        rose, sea = sea.cut_right(min(sea.h, _LARGEST_ROSE), Gap.TIGHT)
        places = list(enumerate(cards.columns(len(view.offers)), 1))
        forks = [((card.centre[0], card.y), _is_lit(ui, n, card)) for n, card in places]

        course.draw_paper(ui, ui.whole, rose.centred(rose.w, rose.w))
        course.draw_course(ui, sea, view, forks)
        head.draw(ui, top)
        show(ui, Grid([self._offer(view, n) for n, _ in places], len(places), Gap.MARGIN), cards)
        foot.draw(ui, bottom)

    def _offer(self, view: VoyageView, number: int) -> Element:
        words, offer, survey = self.app.words, view.offers[number - 1], self._surveys[number - 1]
        sail = partial(self._give, Order(SHIP, "choose", amount=number))
        head = [
            Text(words(f"shape.{offer.survey.shape}"), style.TITLE, style.WINE),
            Text(words(f"difficulty.{offer.difficulty}"), style.STRONG, style.FADED_INK, grow=1),
            Button(f"sail:{number}", words("port.sail"), sail, "ship", primary=True),
        ]
        remarks = FirstThatFits(survey.remarks(), grow=1)
        facts = Column([Spacer(grow=0.2), *_terms(words, offer), remarks], Gap.NONE, grow=1.1)
        herd = survey.herd()
        parts = [
            Row(head),
            Row([Sized(survey.coast(), grow=1), facts], grow=1),
            Grid(herd, max(3, len(herd))),
            _suited_potions(words, view, number),
        ]
        return Panel(Column(parts, Gap.TIGHT), "page", Gap.MARGIN)


def _is_lit(ui: Interface, number: int, card: Box) -> bool:
    return ui.focus == f"sail:{number}" or bool(ui.pointer and card.contains(ui.pointer))


def _head(words: Words, view: VoyageView) -> Element:
    code = "port.last_leg" if view.leg == view.legs_in_all else "port.leg_of"
    title = Text(words(code, n=view.leg, all=view.legs_in_all), style.TITLE, style.WINE)
    kinds = [*(member.kind for member in view.crew), *[DETECTOR] * view.detectors]
    crew = inventory.of_kinds(words, view.tuning.island, kinds)
    chest = inventory.of_potions(words, view.chest)
    aboard = [
        captioned("icons/coin", str(view.coins), style.HEADING),
        inventory.labelled_row("crew", words("port.crew"), crew, grow=_LABEL + len(crew)),
        inventory.labelled_row(
            "chest",
            words("port.chest"),
            chest,
            words("port.empty"),
            grow=_LABEL + max(2, len(chest)),
        ),
    ]
    return Row([title, Sized(Panel(Row(aboard, Gap.WIDE), padding=Gap.TIGHT), grow=1)], Gap.MARGIN)


def _explanation(ui: Interface, view: VoyageView) -> str:
    if view.leg == 1:
        return ui.words("port.first_leg")
    return ui.words("port.about_finale" if view.leg == view.legs_in_all else "port.later_leg")


def _terms(words: Words, offer: OfferView) -> list[Element]:
    heads = sum(offer.survey.herd.values())
    terms = {
        "collect": words("port.quota", n=offer.quota, all=heads),
        "hourglass": words("port.time", time=clock_face(ticks(offer.seconds))),
        "coin": words("port.reward", n=offer.reward, all=offer.reward * heads),
    }
    return [Row([Icon(icon), Line(text, style.BUTTON, grow=1)]) for icon, text in terms.items()]


def _suited_potions(words: Words, view: VoyageView, number: int) -> Element | None:
    potions = []
    for key, reason in advice.suggestions(view, view.offers[number - 1]).items():
        lines = [
            Line(bottles.name_of(words, key), style.STRONG),
            Line(words.message(reason), style.SMALL, style.PINE),
        ]
        row = Row(
            [Image(bottles.picture_of(key), Size.BADGE), Column(lines, Gap.NONE, grow=1)], Gap.TIGHT
        )
        potions.append(Hinted(row, f"offer:{number}:potion:{key}", bottles.hint(words, key)))
    label = Text(words("port.suited"), style.SMALL_STRONG, style.FADED_INK)
    parts = [Row([label, Divider(height=2, grow=1)]), Grid(potions, advice.MOST_SUGGESTIONS)]
    return Column(parts, Gap.NONE) if potions else None
