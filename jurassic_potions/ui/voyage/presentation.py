"""The voyage's part in the menus, and which of its screens goes with each stage."""

from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.board.presentation import FieldGuide
from jurassic_potions.ui.board.scene import AnyScene
from jurassic_potions.ui.board.series import Series, SeriesStrip, StageScreen
from jurassic_potions.ui.board.sketches import sketch
from jurassic_potions.ui.island import presentation as island
from jurassic_potions.ui.island import species
from jurassic_potions.ui.island.scene import IslandScene
from jurassic_potions.ui.lesson import presentation as lesson
from jurassic_potions.ui.lesson.full_class.help import leaving_the_hold
from jurassic_potions.ui.lesson.scene import LessonScene
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.screen import Screen
from jurassic_potions.ui.shell.text import joined
from jurassic_potions.ui.voyage import advice, crews, gear
from jurassic_potions.ui.voyage.chart import SeaChart
from jurassic_potions.ui.voyage.gear_pick import GearPick
from jurassic_potions.ui.voyage.log import draw_log
from jurassic_potions.ui.voyage.report import LegReport
from jurassic_potions.ui.voyage.shop import ShipShop
from jurassic_potions.ui.voyage.stop import StopScreen
from jurassic_potions.ui.voyage.voyage_screen import Give, Look
from jurassic_potions.voyage.state import SHIP, Stage
from jurassic_potions.voyage.view import VoyageView

_STEPS = {
    Stage.CHART: "icons/map",
    Stage.CLASS: "potions/sleep",
    Stage.SHOP: "icons/coin",
    Stage.ISLAND: "kinds/brontosaur",
}
_PAGES: dict[Stage, StageScreen] = {
    Stage.CHART: SeaChart,
    Stage.STOP: StopScreen,
    Stage.SHOP: ShipShop,
    Stage.GEAR: GearPick,
}
_CALL_OFF = Order(SHIP, "call_off")


def _scene(app: App, view: VoyageView) -> AnyScene:
    scene: AnyScene
    if isinstance(view.game, IslandView):
        scene = IslandScene(app, view.game)
    else:
        assert view.game
        scene = LessonScene(app, view.game)
        scene.suggestions = advice.suggestions(view)
    scene.worn_by = gear.wardrobe(view, lambda: app.words)
    return scene


def _page(app: App, look: Look, give: Give) -> Screen:
    return _PAGES[look().stage](app, look, give)


def _strip(words: Words, view: VoyageView) -> SeriesStrip:
    return _standing(words, view)._replace(emblems=gear.emblems(words, view.outfit))


def _standing(words: Words, view: VoyageView) -> SeriesStrip:
    game, leg = view.game, view.legs[-1]
    where = words("sailing.leg", leg=view.leg, legs=view.legs_in_all)
    if not isinstance(game, IslandView):
        bound_for = words("sailing.bound_for", shape=words(f"shape.{leg.shape}"))
        text = joined(where, bound_for, words("sailing.bottles", n=view.tuning.bottles))
        if view.destination and view.destination.survey.rival:
            text = joined(text, words("hold.malfoy_lands"))
        asked = words("sailing.dismiss_question"), leaving_the_hold(words, game) if game else []
        haul = game.haul_on_leaving() if game else None
        is_decided = haul is not None and len(haul.won) == len(haul.claims)
        return SeriesStrip("ship", text, "sailing.dismiss", is_decided, *asked, _CALL_OFF)
    rescued, left = len(game.delivered), game.dinosaurs_in_all - len(game.delivered)
    if game.rival:
        left -= len(game.rival.poached)
    has_quota, has_beast = rescued >= leg.quota, leg.beast in (None, *game.delivered)
    is_met = has_quota and has_beast
    tally = words("sailing.met" if has_quota else "sailing.quota", n=rescued, quota=leg.quota)
    if rescued + left < leg.quota:
        tally = joined(tally, words("sailing.out_of_reach"))
    elif leg.beast and not has_beast:
        tally = joined(tally, words("sailing.beast", kind=leg.beast))
    if is_met:
        told = [words("sailing.left_behind", n=left, coins=left * leg.reward)]
    elif leg.beast and has_quota:
        told = [words("sailing.no_beast", kind=leg.beast)]
    else:
        told = [words("sailing.short", n=rescued, quota=leg.quota)]
    question = words("sailing.sail_question" if is_met else "sailing.give_up_question")
    icon = "tick" if is_met else "ship"
    return SeriesStrip(
        icon, joined(where, tally), "sailing.sail", is_met, question, told, _CALL_OFF
    )


def _waiting(view: VoyageView, order: Order) -> str | None:
    """Return the code of the sign for an order that may generate a class or two islands."""
    if order.do == "choose":
        return "sailing.charting" if view.stage is Stage.GEAR else "sailing.casting_off"
    has_no_pick = view.stage is Stage.ISLAND and not view.tuning.gear_choices
    return "sailing.charting" if order.do == "go_on" and has_no_pick else None


def _sketch(view: VoyageView) -> Picture:
    if isinstance(view.game, LessonView):
        return lesson.PRESENTATION.sketch(view.game)
    if view.game:
        return island.PRESENTATION.sketch(view.game)
    coast = (view.destination or view.offers[0]).survey.coast
    return sketch(coast, {"?": "#e6d2a0"}, "#2f6f95", ())


def _status(words: Words, view: VoyageView) -> str:
    facts = [words("sailing.coins", n=view.coins), words("ships_log.score", n=view.score)]
    if isinstance(view.game, IslandView):
        facts.append(island.PRESENTATION.status(words, view.game))
    return joined(*facts)


PRESENTATION = Series(
    scene=_scene,
    won=("lesson/harry", "voyage/ship", "kinds/brontosaur"),
    lost=island.PRESENTATION.lost,
    moments={},
    rules=lambda _: {
        **{f"sailing.step.{step}.text": picture for step, picture in _STEPS.items()},
        "sailing.rule.lost": "icons/skull",
        "sailing.rule.score": "icons/trophy",
    },
    cast=lambda *_: (),
    sketch=_sketch,
    status=_status,
    guide=FieldGuide(lambda words, tuning: species.entries(words, tuning.island), lambda _: set()),
    steps={f"sailing.step.{step}": picture for step, picture in _STEPS.items()},
    page=_page,
    report=LegReport,
    strip=_strip,
    waiting=_waiting,
    draw_log=draw_log,
    crew_form=crews.CrewPicker,
    emblems=crews.emblems,
    news_of=crews.news_of,
)
