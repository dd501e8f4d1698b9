"""The sea chart, on which the player chooses the next island."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.elements import Line, Painted, Sized, captioned
from jurassic_potions.ui.island.shop.survey_panel import SurveyPanel
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    FirstThatFits,
    Gap,
    Grid,
    Hinted,
    Image,
    Panel,
    Row,
    Spacer,
    Text,
    show,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.voyage import advice, course
from jurassic_potions.ui.voyage.voyage_screen import ChartTable, Give, Look, cards_and_sea
from jurassic_potions.voyage.view import OfferView, VoyageView

_COAST_WIDTH = 160


class SeaChart(ChartTable):
    def __init__(self, app: App, look: Look, give: Give) -> None:
        super().__init__(app, look, give)
        view = look()
        self._surveys = [
            SurveyPanel(app, offer.survey, view.tuning.island, name=f"offer:{n}:")
            for n, offer in enumerate(view.offers, 1)
        ]

    def draw(self, ui: Interface) -> None:
        view, words = self._look(), ui.words
        code = "port.last_leg" if view.leg == view.legs_in_all else "port.leg_of"
        title = words(code, n=view.leg, all=view.legs_in_all)
        room = self.draw_table(ui, title, _explanation(words, view))
        cards, sea = cards_and_sea(room)
        places = dict(enumerate(cards.columns(len(view.offers)), 1))
        route = course.Course(ui, sea, view)
        under = (n for n, card in places.items() if ui.pointer and card.contains(ui.pointer))
        focused = (n for n in places if ui.focus == f"sail:{n}")
        lit = route.offer_at(ui.pointer) or next(under, None) or next(focused, None)
        show(ui, Grid([self._offer(view, n) for n in places], len(places), Gap.WIDE), cards)
        route.draw(lit, {number: self.choosing(number) for number in places})

    def _offer(self, view: VoyageView, number: int) -> Element:
        words, offer, survey = self.app.words, view.offers[number - 1], self._surveys[number - 1]
        sail = self.choosing(number)
        head = [
            Painted(partial(course.draw_number, number)),
            Text(words(f"shape.{offer.survey.shape}"), style.TITLE, style.WINE),
            Line(words(f"difficulty.{offer.difficulty}"), style.STRONG, style.FADED_INK, grow=1),
            Button(f"sail:{number}", words("port.sail"), sail, "ship", primary=True),
        ]
        coast = Sized(survey.coast(), width=_COAST_WIDTH, optional=True)
        herd = survey.herd()
        parts = [
            Row(head),
            _terms(words, view, offer),
            Row([coast, FirstThatFits(survey.remarks(), grow=1)], grow=1),
            Grid(herd, max(3, len(herd))),
            _on_the_way(words, view, number),
        ]
        return Panel(Column(parts, Gap.TIGHT), "page", Gap.WIDE)


def _explanation(words: Words, view: VoyageView) -> str:
    if beast := view.offers[0].survey.beast:
        return words("port.beast_ahead", kind=beast)
    if view.leg == 1:
        return words("port.first_leg")
    return words("port.about_finale" if view.leg == view.legs_in_all else "port.later_leg")


def _terms(words: Words, view: VoyageView, offer: OfferView) -> Element:
    """List an offer's terms, with those in green in which it beats the other."""
    heads = sum(offer.survey.herd.values())
    has_most_time = offer.seconds > min(other.seconds for other in view.offers)
    pays_most = offer.reward > min(other.reward for other in view.offers)
    terms = [
        ("collect", words("port.quota", n=offer.quota, all=heads), False),
        ("hourglass", words("port.time", time=clock_face(ticks(offer.seconds))), has_most_time),
        ("coin", words("port.reward", n=offer.reward), pays_most),
    ]
    if offer.fame != 1:
        terms.append(("trophy", words("port.fame", times=offer.fame), offer.fame > 1))
    cells = [
        captioned(f"icons/{icon}", text, style.STRONG, style.PINE if is_better else style.INK)
        for icon, text, is_better in terms
    ]
    return Row(cells, Gap.WIDE)


def _on_the_way(words: Words, view: VoyageView, number: int) -> Element:
    """Make the line for an offer's stop, for Malfoy, and for the potions that suit its island."""
    offer, name = view.offers[number - 1], f"offer:{number}"
    parts: list[Element] = []
    if stop := view.route[view.leg - 1][offer.lane].stop:
        text = words("port.by_way_of", stop=words(f"stop.{stop.key}.short"))
        line = captioned(course.picture_of_stop(stop.kind), text, style.SMALL_STRONG)
        parts.append(Hinted(line, f"{name}:stop", course.about_stop(words, stop)))
    if offer.survey.rival:
        text, bounty = (
            words("effect.malfoy_lands"),
            view.tuning.island.rules.purse(view.tuning.bounty),
        )
        line = captioned("lesson/malfoy", text, style.SMALL_STRONG, style.WINE)
        parts.append(
            Hinted(line, f"{name}:malfoy", f"{text}\n{words('port.about_malfoy', n=bounty)}")
        )
    potions: list[Element] = [
        Hinted(
            Image(bottles.picture_of(key)),
            f"{name}:potion:{key}",
            f"{bottles.name_of(words, key)}\n{words.message(reason)}",
        )
        for key, reason in advice.suggestions(view, offer).items()
    ]
    label = Text(words("port.suited"), style.SMALL_STRONG, style.FADED_INK, optional=True)
    return Row([*parts, Spacer(), Row([label, *potions], Gap.TIGHT) if potions else None])
