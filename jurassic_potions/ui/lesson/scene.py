"""The lesson on the screen."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView, WizardView
from jurassic_potions.lesson.world.event_kinds import ONLY_IN_A_CLASS
from jurassic_potions.lesson.world.level import CAST, PAIR_NAMES, LessonLevel, Look
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.board.commander import Intent, Target
from jurassic_potions.ui.board.geometry import glide
from jurassic_potions.ui.board.goals.speech import SpeakerLook
from jurassic_potions.ui.board.labels import Label
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Sized, Tile, captioned
from jurassic_potions.ui.board.scene import Scene, draw_side_panel
from jurassic_potions.ui.board.scenery.ground import GroundTexture
from jurassic_potions.ui.layout import (
    Column,
    Element,
    FirstThatFits,
    Gap,
    Panel,
    Row,
    Size,
    Spacer,
    overlays,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import news, panels, rivals, scenery, sprites
from jurassic_potions.ui.lesson.advice import Adviser
from jurassic_potions.ui.lesson.aims import Aims
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.full_class import blackboard, bottle_blackboard, scoreboard
from jurassic_potions.ui.lesson.full_class import news as class_news
from jurassic_potions.ui.lesson.potions import Potions
from jurassic_potions.ui.lesson.scenery import ship
from jurassic_potions.ui.lesson.sprites import LessonSprites
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App

_NAMED_CAST = {name for names in CAST.values() for name in names}
_FACES_OF_GROUPS = {
    "yours": "harry", "pair": "harry", "cronies": "crabbe", "student": "gryffindor-1",
    "gryffindor": "gryffindor-1", "slytherin": "slytherin-1",
}  # fmt: skip
_PANEL = 268
_BLACKBOARD, _BOTTLE_BLACKBOARD = 310, 336
_NARROW_PANEL, _NARROW_BLACKBOARD = 224, 248  # a class cannot do without either
_WIDE_ENOUGH_FOR_TWO_PANELS = 1000
_LEAST_BOARD, _LEAST_FOR_ORDERS, _CLOCK_WIDTH = 600, 130, 92


class LessonScene(Scene[LessonView]):
    ambience = "dungeon"
    opening = say("log.opening.dungeon")
    backdrop = style.from_bytes(scenery.DARK)
    pick_radius = 0.48

    def __init__(self, app: App, view: LessonView) -> None:
        super().__init__(app, view)
        self._potions, self._aims = Potions(view), Aims()
        self._rows: tuple[str, ...] = ()  # that the scenery was made for
        self._torches: list[Cell] = []
        self._is_class, self._is_at_sea = bool(view.prizes), False
        # A screen above may star potions that are for keeps, each with a few words, by key.
        self.suggestions: Mapping[str, Message] = {}
        if self._is_class:
            self.reminder, self.unmarked = "game.reminder.class", ("added",)

    def introduce(self, level: LessonLevel) -> None:
        super().introduce(level)
        if level.look is Look.HOLD:
            self._is_at_sea, self.backdrop, self.ambience = True, ship.SEA, "ship"
        self._level = level
        self._follow_terrain()

    def begin_frame(self, view: LessonView, fraction: float, *, is_paused: bool) -> None:
        super().begin_frame(view, fraction, is_paused=is_paused)
        if view.rows != self._rows:
            self.ground.release()
            self._follow_terrain()

    def _follow_terrain(self) -> None:
        """Make all the scenery afresh, as one new wall may move the lamps of the whole room."""
        self._rows, family, first_rows = self.view.rows, self._level.look, self._level.rows
        pieces = partial(scenery.pieces, family=family, first_rows=first_rows)
        self.ground = GroundTexture(pieces, self.backdrop)
        self._torches = scenery.torches(self._rows, family, first_rows)
        self._potions.give_keys(self.view)
        self.cache = ElementCache(self.app)

    def new_commander(
        self, look: Callable[[], LessonView], give: Callable[[Order], object]
    ) -> LessonCommander:
        return LessonCommander(self.app, look, give, self._aims, self._potions)

    def figures(self) -> Mapping[str, WizardView]:
        return self.view.wizards

    def faces(self) -> Iterable[Box]:
        for wizard in self.view.wizards.values():
            yield sprites.face_of(self.board, wizard, self.now)
        for cell in (*(jar.at for jar in self.view.containers), *self.view.sinks):
            yield self.board.patch(cell, sprites.JAR)

    def portrait(self, name: str) -> Picture:
        return sprites.picture_of(self.view.wizards[name])

    def voice_of(self, speaker: str) -> SpeakerLook:
        if speaker in _FACES_OF_GROUPS:
            return SpeakerLook(f"lesson/{_FACES_OF_GROUPS[speaker]}")
        if speaker in self.view.wizards:
            return SpeakerLook(self.portrait(speaker), speaker)
        if speaker in _NAMED_CAST:  # who is in hospital
            return SpeakerLook(f"lesson/{speaker}", speaker)
        return SpeakerLook(f"lesson/{_FACES_OF_GROUPS['student']}", speaker)

    @property
    def deadline(self) -> int | None:
        return self.view.bell

    @property
    def is_hopeless(self) -> bool:
        return not self.view.pair and not self._is_class  # L31

    @property
    def _adviser(self) -> Adviser:
        return Adviser(self.app, self.view, self._aims, self.key_mode if self.commander else None)

    @property
    def _has_keys(self) -> bool:
        return self.commander is not None and self.key_mode != "duo"

    def is_danger(self, event: Event) -> bool:
        return event.kind == "winding_up"

    def faces_left(self, unit: WizardView) -> bool:  # type: ignore[override]
        return unit.facing[0] < 0 if unit.facing and unit.facing[0] else super().faces_left(unit)

    def status(self, ui: Interface) -> Element:
        words, view, alert = ui.words, self.view, self.alert_banner()
        if self._is_class:
            return scoreboard.scoreboard(words, self.cache, view, self.now, alert)
        time = clock_face(view.tick)
        clock = self.cache.call("clock", captioned, "icons/clock", time, style.HEADING, style.CREAM)
        malfoy = view.wizards.get("malfoy")
        state = "away" if malfoy is None else "reading" if malfoy.reading else "busy"
        text = words(f"malfoy.{state}")
        if malfoy:
            text += f"  ·  {rivals.describe_progress(words, view)}"
        news = alert or self.cache.call(
            "malfoy", captioned, "lesson/malfoy", text, colour=style.CREAM, size=Size.BADGE
        )
        return Row([Sized(clock, width=_CLOCK_WIDTH), Sized(news, grow=1)])

    def draw_panels(self, ui: Interface, room: Box) -> Box:
        commander = self.commander if isinstance(self.commander, LessonCommander) else None
        is_wide = room.w >= _WIDE_ENOUGH_FOR_TWO_PANELS
        with_bottles = partial(bottle_blackboard.BottleBlackboard, suggestions=self.suggestions)
        board = (with_bottles if self.view.haul else blackboard.Blackboard)(
            ui.words,
            self.cache,
            self.view,
            self._potions,
            self._aims,
            self.now,
            commander,
            self._has_keys,
            self.is_paused,
        )
        side, room = room.cut_right(_NARROW_PANEL if self._is_class and not is_wide else _PANEL)
        draw_side_panel(ui, self._pair_panel(ui.words, commander, board), side)
        if self._is_class:
            width = _BOTTLE_BLACKBOARD if self.view.haul else _BLACKBOARD
            side, room = room.cut_left(min(width, max(_NARROW_BLACKBOARD, room.w - _LEAST_BOARD)))
            draw_side_panel(ui, self._blackboard_panel(ui.words, board), side)
        elif is_wide:
            side, room = room.cut_left(_PANEL)
            draw_side_panel(ui, self._recipe_panel(ui, commander, side), side)
        return room

    def _pair_panel(
        self, words: Words, commander: LessonCommander | None, board: blackboard.Blackboard
    ) -> Element:
        cards = []
        for name in PAIR_NAMES:
            advice = self._adviser.line(name)
            inside = panels.student_card(
                words, self.cache, self.view, self._potions, name, self.now, advice
            )
            card = Panel(inside, "chosen" if name in self.selected else "card")
            cards.append(
                Tile(card, f"unit:{name}", partial(commander.pick, name) if commander else None)
            )
        rest = self.log.panel(self.cache, self.now)
        if commander and self._has_keys:
            if steps := self.selected and board.steps_in_words(self.selected[0]):
                rest = FirstThatFits([Column([steps, rest], Gap.TIGHT), rest], grow=1)
            rest = Column([self.order_panel.panel(self.cache, commander), rest], Gap.TIGHT)
        return Column([*cards, Sized(rest, grow=1, height=_LEAST_FOR_ORDERS)], Gap.TIGHT)

    def _blackboard_panel(self, words: Words, board: blackboard.Blackboard) -> Element:
        """Make the blackboard, with the rivals' card under it if that leaves it enough."""
        potions = self.view.prizes if self.view.haul else self.view.blackboard
        wanted, slate = blackboard.POTION_HEIGHT * len(potions), board.element()
        card = rivals.card(words, self.cache, self.view, self._potions)
        choices = [
            Column([Sized(slate, height=1.1 * wanted), Spacer(), card], Gap.TIGHT),
            Column([Sized(slate, height=0.8 * wanted, grow=1), card], Gap.TIGHT),
            Sized(slate),
        ]
        return FirstThatFits(choices)

    def _recipe_panel(self, ui: Interface, commander: LessonCommander | None, side: Box) -> Element:
        view, words, cache = self.view, ui.words, self.cache
        card = rivals.card(words, cache, view, self._potions)
        height = side.h - card.needed_height(ui, side.w) - Gap.WIDE
        brews = [(wizard.name, wizard.cauldron and wizard.cauldron.formula) for wizard in view.pair]
        make = partial(panels.recipe_card, words, view, self._potions, commander, height)
        recipe = cache.get("recipe", (brews, commander, height, view.tuning), make)
        return Column([recipe, card, cache.call("legend", panels.legend, words)], Gap.TIGHT)

    def _draw_hints(self, ui: Interface) -> None:
        board = self.board
        names = self.selected if self._has_keys or not self.commander else PAIR_NAMES
        for name in names:
            for cell in self._adviser.places(name):
                place = board.point(cell, 0, -0.15)
                ui.picture("effects/glow", place, board.cell * 2.6, style.GOLD, 0.3)
                ui.picture("effects/ring", place, board.cell * 1.7, style.CREAM)

    def draw_board(self, ui: Interface) -> list[Label]:
        view, board = self.view, self.board
        ui.texture(self.ground.texture(ui, board, view.rows), board.box)
        if self._is_at_sea:
            ship.draw_open_sea(ui, board)
        room = LessonSprites(ui, board, view, self._potions, self.now, self.still)
        room.draw_flames(self._torches)
        room.draw_gaze()
        room.draw_threats()
        self._draw_hints(ui)
        labels = [label for wizard in view.pair for label in self._draw_orders(ui, wizard)]
        for jar in view.containers:
            room.draw_jar(jar)
        wizards = sorted(view.wizards.values(), key=lambda wizard: glide(wizard, self.now)[1])
        for wizard in wizards:
            room.draw_wizard(wizard, faces_left=self.faces_left(wizard))
        for wizard in sorted(view.wizards.values(), key=lambda wizard: not wizard.yours):
            if wizard.role is not Role.STUDENT:
                labels += room.labels_of(wizard)
        labels += [room.jar_label(jar, with_key=self._has_keys) for jar in view.containers]
        key = self.app.keymap.label_for("empty") if self._has_keys else ""
        return labels + [
            room.fixture_label(sink, ui.words("describe.sink"), key) for sink in view.sinks
        ]

    def _draw_orders(self, ui: Interface, wizard: WizardView) -> list[Label]:
        board, at = self.board, glide(wizard, self.now)
        chosen = wizard.name in self.selected
        colour = style.GOLD if chosen else style.CREAM
        ui.picture(
            "effects/selected", board.point(at, 0, 0.3), board.cell * (1.3 if chosen else 1), colour
        )
        legs = self.plans(wizard, self.view.plan)
        steps = [(leg.order.do, leg.route, leg.end) for leg in legs]
        return orders.draw_queue(ui, board, wizard, self.now, steps, colour)

    def draw_preview(self, ui: Interface, intent: Intent) -> list[str]:
        view, notes = self.view, []
        for order in intent.orders:
            legs = self.plans(view.wizards[order.unit], view.plan) if ui.shift else ()
            start = legs[-1].end if legs else view.wizards[order.unit].at
            route = view.preview(order.unit, order, ui.shift)
            if route is None:
                notes.append(ui.words("preview.no_way"))
                continue
            orders.draw_route(ui, self.board, start, route, style.CREAM, 0.6)
            pourer = route[-1] if route else start
            if order.do == "pour" and order.target not in PAIR_NAMES and pourer in view.gaze:
                notes.append(overlays.WARNING + ui.words("preview.snape_would_see"))
        return notes

    def describe(self, target: Target) -> str:
        words, view = self.app.words, self.view
        if jar := next((jar for jar in view.containers if jar.at == target.cell), None):
            looks = view.chemistry[jar.mark].description
            lines = [] if self.commander else [words.phrase(jar.name)]
            if looks:
                lines.append(words("describe.jar", looks=looks))
            return "\n".join(lines)
        if target.cell in view.sinks:
            return words("describe.about_sink")
        if wizard := view.wizards.get(target.name or ""):
            lines = [words(f"describe.{wizard.role}", who=wizard.name, house=wizard.house or "")]
            if wizard.house:
                lines.append(words("describe.cauldron", what=panels.contents(words, wizard)))
            return "\n".join(lines)
        return words("describe.gaze") if target.cell in view.gaze else ""

    def react(self, event: Event) -> None:
        if event.kind in ONLY_IN_A_CLASS:
            class_news.react(self, event)
        elif "at" in event.details:
            news.react(self, self._potions, event)
        if event.kind in ("hospitalised", "returned") and isinstance(
            self.commander, LessonCommander
        ):
            self.commander.settle_selection()

    def hear_the_end(self, view: LessonView) -> None:
        super().hear_the_end(view)
        if self._is_class:
            class_news.ring_the_bell(self)
