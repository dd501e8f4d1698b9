"""The sea chart, on which the player chooses the next island."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.world.kinds import DETECTOR
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.sketches import ASPECT
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.shop.survey_panel import SurveyPanel
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.voyage import advice, course, inventory
from jurassic_potions.ui.voyage.voyage_screen import Give, Look, VoyageScreen
from jurassic_potions.voyage.state import SHIP
from jurassic_potions.voyage.view import OfferView, VoyageView

_LARGEST = 1400, 820
_TALLEST_CARD = 440
_LABEL = 3  # a row's label is about as wide as this many of its pictures


class SeaChart(VoyageScreen):
    def __init__(self, app: App, look: Look, give: Give) -> None:
        super().__init__(app)
        self._look, self._give = look, give
        view = look()
        self.names = looks.names(view.tuning.island)
        self._surveys = [
            SurveyPanel(app, it.survey, view.tuning.island, name=f"offer:{n}:")
            for n, it in enumerate(view.offers, 1)
        ]

    def draw(self, ui: Interface) -> None:
        view, box = self._look(), ui.whole.centred(*_LARGEST)
        roomy = box.h >= 680 and box.w >= 1180
        head, rest = box.inset(*((26, 16) if roomy else (16, 12))).cut_top(40 if roomy else 32)
        foot, rest = rest.cut_bottom(44 if roomy else 38, 10 if roomy else 5)
        cards, sea = rest.cut_bottom(min(_TALLEST_CARD, rest.h * (0.73 if roomy else 0.8)), 4)
        rose, sea = sea.cut_right(min(sea.h, 170), 4)
        places = cards.columns(len(view.offers), 28 if roomy else 10)

        course.draw_paper(ui, ui.whole, rose.centred(rose.w, rose.w))
        forks = [((it.centre[0], it.y), self._is_lit(ui, n, it)) for n, it in enumerate(places, 1)]
        course.draw_course(ui, sea, view, forks)
        self._draw_head(ui, head, view)
        for number, place in enumerate(places, 1):
            self._draw_offer(ui, place, view, number, roomy=roomy)
        note = self.menu_button(ui, foot.centred(foot.w, min(foot.h, widgets.ROW)))
        lettering = style.STRONG if roomy else style.SMALL_STRONG
        ui.paragraph(_explanation(ui, view), note.inset(4, 0), lettering, middle=True)

    def _is_lit(self, ui: Interface, number: int, card: Box) -> bool:
        return ui.focus == f"sail:{number}" or bool(ui.pointer and card.contains(ui.pointer))

    def _draw_head(self, ui: Interface, box: Box, view: VoyageView) -> None:
        words = ui.words
        title, rest = box.cut_left(box.w * 0.33, 12)
        code = "port.last_leg" if view.leg == view.legs_in_all else "port.leg_of"
        ui.text(words(code, n=view.leg, all=view.legs_in_all), title, style.TITLE, style.WINE)
        ui.frame("inset", rest)
        coin, rest = rest.inset(8, 3).cut_left(24, 4)
        ui.picture("icons/coin", coin.centre, 24)
        purse, rest = rest.cut_left(56, 8)
        ui.text(str(view.coins), purse, style.HEADING)
        kinds = [*(it.kind for it in view.crew), *[DETECTOR] * view.detectors]
        hands = inventory.of_kinds(words, view.tuning.island, kinds)
        potions = inventory.of_potions(words, view.chest)
        for_crew, for_chest = (_LABEL + max(1, len(it)) for it in (hands, potions))
        crew, chest = rest.cut_left(rest.w * for_crew / (for_crew + for_chest), 8)
        inventory.draw_labelled_row(ui, "crew", crew, words("port.crew"), hands)
        inventory.draw_labelled_row(
            ui, "chest", chest, words("port.chest"), potions, words("port.empty")
        )

    def _draw_offer(
        self, ui: Interface, box: Box, view: VoyageView, number: int, *, roomy: bool
    ) -> None:
        words, offer, survey = ui.words, view.offers[number - 1], self._surveys[number - 1]
        ui.frame("page", box)
        head, rest = box.inset(*((20, 16) if roomy else (14, 12))).cut_top(40 if roomy else 34, 6)
        place, head = head.cut_right(190 if roomy else 160, 8)
        sail = partial(self._give, Order(SHIP, "choose", amount=number))
        widgets.button(ui, f"sail:{number}", place, words("port.sail"), sail, "ship", primary=True)
        shape, lettering = words(f"shape.{offer.survey.shape}"), style.TITLE
        place, head = head.cut_left(min(ui.width_of(shape, lettering) + 1, head.w * 0.7), 10)
        ui.text(shape, place, lettering, style.WINE)
        ui.text(words(f"difficulty.{offer.difficulty}"), head, style.STRONG, style.FADED_INK)

        potions, rest = rest.cut_bottom(58 if roomy else 50, 4)
        _draw_potions(ui, potions, view, number)
        herd, rest = rest.cut_bottom(58 if roomy else 42, 6)
        species = max(1, len(offer.survey.herd))
        survey.draw_herd(ui, herd.cut_left(min(herd.w, 170 * species))[0].columns(species, 4))
        left, right = rest.cut_left(min(rest.w * (0.5 if roomy else 0.4), rest.h * ASPECT), 10)
        survey.draw_coast(ui, left)
        terms, right = right.cut_top(90 if roomy else 60, 2)
        _draw_terms(ui, terms, offer, roomy=roomy)
        survey.draw_lines(ui, right, style.BODY if roomy else style.SMALL)


def _explanation(ui: Interface, view: VoyageView) -> str:
    if view.leg == 1:
        return ui.words("port.first_leg")
    return ui.words("port.about_finale" if view.leg == view.legs_in_all else "port.later_leg")


def _draw_terms(ui: Interface, box: Box, offer: OfferView, *, roomy: bool) -> None:
    words, heads = ui.words, sum(offer.survey.herd.values())
    terms = {
        "collect": words("port.quota", n=offer.quota, all=heads),
        "hourglass": words("port.time", time=clock_face(ticks(offer.seconds))),
        "coin": words("port.reward", n=offer.reward, all=offer.reward * heads),
    }
    for (icon, text), row in zip(terms.items(), box.rows(len(terms)), strict=True):
        place, row = row.cut_left(row.h - 4, 6)
        ui.picture(f"icons/{icon}", place.centre, place.w)
        ui.text(text, row, style.BUTTON if roomy else style.STRONG)


def _draw_potions(ui: Interface, box: Box, view: VoyageView, number: int) -> None:
    words, suited = ui.words, advice.suggestions(view, view.offers[number - 1])
    if not suited:
        return
    head, box = box.cut_top(16, 2)
    label, rule = head.cut_left(ui.width_of(words("port.suited"), style.SMALL_STRONG) + 1, 8)
    ui.text(words("port.suited"), label, style.SMALL_STRONG, style.FADED_INK)
    ui.fill(rule.centred(rule.w, 2), style.TAN)
    places = box.columns(advice.MOST_SUGGESTIONS, 4)
    for (key, reason), place in zip(suited.items(), places, strict=False):
        name = bottles.name_of(words, key)
        ui.spot(f"offer:{number}:potion:{key}", place, hint=f"{name}\n{bottles.about(words, key)}")
        bottle, rest = place.cut_left(place.h - 4, 4)
        ui.picture(bottles.picture_of(key), bottle.centre, place.h)
        title, line = rest.centred(rest.w, 34).rows(2)
        ui.text(name, title, style.STRONG)
        ui.text(words.message(reason), line, style.SMALL, style.PINE)
