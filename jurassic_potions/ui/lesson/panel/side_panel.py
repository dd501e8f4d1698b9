"""The whole panel: the blackboard, the pair, their orders, and the recipes or else the log."""

from collections.abc import Callable, Mapping
from functools import partial

from jurassic_potions.engine.messages import Message
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.ui.board.panels.elements import Line, Sized, Tile
from jurassic_potions.ui.board.panels.order_panel import OrderPanel
from jurassic_potions.ui.board.scene import Scene, draw_side_panel
from jurassic_potions.ui.layout import (
    Column,
    Custom,
    Element,
    FirstThatFits,
    Gap,
    Hinted,
    Panel,
    Row,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import steps, wanted
from jurassic_potions.ui.lesson.advice import Adviser
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.panel import blackboard, recipe_tree
from jurassic_potions.ui.lesson.panel.race_lanes import Lane, lanes_of
from jurassic_potions.ui.lesson.panel.recipe_card import recipe_card
from jurassic_potions.ui.lesson.panel.student_cards import StudentCards
from jurassic_potions.ui.lesson.potions import PotionLooks
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_WIDTH, _MOST_OF_THE_WINDOW = 356, 0.4
_LEAST_ROWS, _TABS_HEIGHT, _CARD_MARGINS = 3, 18, 10


def _least_for_recipes(view: LessonView) -> float:
    """Measure the room for a row for each potion that is up."""
    rows = max(_LEAST_ROWS, len(wanted.potions_up(view)))
    return _TABS_HEIGHT + _CARD_MARGINS + rows * recipe_tree.LEAST_ROW_HEIGHT


class LessonSidePanel:
    def __init__(self, scene: Scene[LessonView], potions: PotionLooks) -> None:
        self._scene, self._potions = scene, potions
        self._orders = OrderPanel(in_one_row=True)
        self._tab = "recipes"  # or "log"
        self._shared_tab = "races"  # or "recipes", where there is room for only one of the two

    @property
    def _commander(self) -> LessonCommander | None:
        commander = self._scene.commander
        return commander if isinstance(commander, LessonCommander) else None

    def draw(
        self, ui: Interface, room: Box, adviser: Adviser, suggestions: Mapping[str, Message]
    ) -> Box:
        """Draw the panel at the left of the room. Returns the rest."""
        scene, commander, words = self._scene, self._commander, ui.words
        view, cache = scene.view, scene.cache
        slate = blackboard.Blackboard(
            words,
            cache,
            view,
            self._potions,
            scene.now,
            self._lanes(words),
            suggestions,
            commander,
            scene.is_paused,
        ).element()
        cards = StudentCards(words, cache, view, self._potions, adviser, commander)
        pair = [cards.card(name, ui.density.sizes) for name in PAIR_NAMES]
        if commander and not adviser.is_for_two:
            pair.append(self._orders.panel(cache, commander))
        places = len(wanted.potions_up(view))
        recipes = Custom(self._draw_recipes, height=_least_for_recipes(view), grow=1)
        choices = [
            Column([Sized(slate, height=height), *pair, recipes], Gap.TIGHT)
            for height in (
                blackboard.FRAME_HEIGHT + card * places for card in blackboard.CARD_HEIGHTS
            )
        ]
        shared = Custom(partial(self._draw_one_or_the_other, slate), grow=1)
        choices.append(Column([shared, *pair], Gap.TIGHT))
        side, room = room.cut_left(min(_WIDTH, round(room.w * _MOST_OF_THE_WINDOW)))
        scene.log.is_shown = False  # unless it is drawn below
        draw_side_panel(ui, FirstThatFits(choices), side)
        return room

    def _lanes(self, words: Words) -> dict[str, tuple[Lane, ...]]:
        """Work out every race, twice a second and whenever something has happened."""
        view, commander = self._scene.view, self._commander
        up, brewer = wanted.potions_up(view), commander and commander.next_brewer()

        def marked(lane: Lane, place: int, formula: str) -> Lane:
            if commander is None or lane.seconds is None:
                return lane
            key = commander.potion_key(place, lane.who)
            return lane._replace(
                is_next=lane.who == commander.next_brewer(formula) and not lane.is_making, key=key
            )

        def work_out() -> dict[str, tuple[Lane, ...]]:
            return {
                formula: tuple(
                    marked(lane, place, formula)
                    for lane in lanes_of(words, view, view.race(formula))
                )
                for place, formula in enumerate(up)
            }

        pair = [(student.orders, student.cauldron, student.potion) for student in view.pair]
        basis = up, view.haul, pair, commander, brewer, words, self._scene.app.settings, view.tuning
        return self._scene.memoised("races", basis, work_out)

    def _draw_one_or_the_other(self, slate: Element, ui: Interface, box: Box) -> None:
        tabs, box = box.cut_top(_TABS_HEIGHT)
        names, choose = ("races", "recipes"), partial(setattr, self, "_shared_tab")
        self._tabs(ui.words, names, self._shared_tab, choose).draw(ui, tabs)
        if self._shared_tab == "races":
            slate.draw(ui, box)
        else:
            self._draw_card(ui, box)

    def _draw_recipes(self, ui: Interface, box: Box) -> None:
        scene = self._scene
        tabs, box = box.cut_top(_TABS_HEIGHT)
        names, choose = ("recipes", "log"), partial(setattr, self, "_tab")
        make = partial(self._tabs, ui.words, names, self._tab, choose)
        scene.cache.get("tabs", (self._tab, self._commander), make).draw(ui, tabs)
        rest = box if self._tab == "log" else self._draw_card(ui, box)
        scene.log.panel(scene.cache, scene.now).draw(ui, rest)

    def _draw_card(self, ui: Interface, box: Box) -> Box:
        """Draw the card of the recipes at the top of a box. Return the rest."""
        scene = self._scene
        view, commander = scene.view, self._commander
        brews = [student.cauldron and student.cauldron.formula for student in view.pair]
        board = [(potion.formula, potion.points) for potion in view.blackboard]
        shown = brews, board, recipe_tree.who_is_where(view), steps.ordered(view)
        basis = shown, commander, box, view.tuning
        card = scene.cache.get("recipes", basis, partial(self._recipes, ui.words, box))
        place, rest = box.cut_top(min(box.h, card.needed_height(ui, box.w)), Gap.TIGHT)
        Hinted(card, "recipes", "").draw(ui, place)
        return rest

    def _recipes(self, words: Words, box: Box) -> Element:
        """Make the card of the recipes: all that fit, or else those of the potions that are up."""
        view, commander, height = self._scene.view, self._commander, box.h - _CARD_MARGINS
        if not view.prizes:
            return Panel(
                recipe_card(words, view, self._potions, commander, height), "card", Gap.TIGHT
            )
        fitting = int(height // recipe_tree.LEAST_ROW_HEIGHT)
        rows = recipe_tree.branches(view, view.prizes)
        if len(rows) > fitting:
            rows = (recipe_tree.branches(view, wanted.potions_up(view)) or rows)[:fitting]
        tree = recipe_tree.RecipeTree(words, view, self._potions, commander)
        return Panel(tree.element(rows), "card", Gap.TIGHT)

    def _tabs(
        self, words: Words, names: tuple[str, str], open_tab: str, choose: Callable[[str], None]
    ) -> Element:
        def tab(name: str) -> Element:
            colour = style.GOLD if name == open_tab else style.TAN
            label = Text(words(f"panel.{name}"), style.TINY, colour)
            return Tile(Panel(label, None, Gap.TIGHT), f"tab:{name}", partial(choose, name))

        about = words("panel.about_steps") if open_tab == "recipes" and self._commander else ""
        parts = [tab(names[0]), Line(about, style.TINY, style.TAN, grow=1), tab(names[1])]
        return Row(parts, Gap.TIGHT)
