"""The lesson on the screen."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.view.lesson_view import LessonView, WizardView
from jurassic_potions.lesson.world.level import PAIR_NAMES, Level, Look
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.board.commander import Intent, Target
from jurassic_potions.ui.board.geometry import glide
from jurassic_potions.ui.board.labels import Label
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.board.scenery.ground import GroundTexture
from jurassic_potions.ui.layout import widgets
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

_PANEL = 268
_BLACKBOARD, _KEEPS_BLACKBOARD = 310, 336
_NARROW_PANEL, _NARROW_BLACKBOARD = 224, 248  # a class cannot do without either
_WIDE_ENOUGH_FOR_TWO_PANELS = 1000


class LessonScene(Scene[LessonView]):
    ambience = "dungeon"
    opening = say("log.opening.dungeon")
    backdrop = style.from_bytes(scenery.DARK)
    pick_radius = 0.48

    def __init__(self, app: App, view: LessonView) -> None:
        super().__init__(app, view)
        self._potions, self._aims = Potions(view), Aims()
        self._sinks = list(view.sinks)
        self._torches: list[Cell] = []
        self._is_class, self._is_at_sea = bool(view.prizes), False
        # A screen above may star potions that are for keeps, each with a few words, by key.
        self.suggestions: Mapping[str, Message] = {}
        if self._is_class:
            self.reminder, self.unmarked = "game.reminder.class", ("added",)

    def introduce(self, level: Level) -> None:
        super().introduce(level)
        if level.look is Look.HOLD:
            self._is_at_sea, self.backdrop, self.ambience = True, ship.SEA, "ship"
        self.ground = GroundTexture(partial(scenery.pieces, family=level.look), self.backdrop)
        self._torches = scenery.torches(self.view.rows, level.look)

    def new_commander(
        self, look: Callable[[], LessonView], give: Callable[[Order], object]
    ) -> LessonCommander:
        return LessonCommander(self.app, look, give, self._aims)

    def figures(self) -> Mapping[str, WizardView]:
        return self.view.wizards

    def faces(self) -> Iterable[Box]:
        for wizard in self.view.wizards.values():
            yield sprites.face_of(self.board, wizard, self.now)
        for cell in (*(jar.at for jar in self.view.containers), *self._sinks):
            yield self.board.patch(cell, sprites.JAR)

    def portrait(self, name: str) -> Picture:
        return sprites.picture_of(self.view.wizards[name])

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

    def draw_status(self, ui: Interface, box: Box) -> None:
        if self._is_class:
            rest = scoreboard.draw(ui, box, self.view, self.now)
            if not self.draw_alert(ui, rest):
                text = scoreboard.describe_worth(ui, self.view)
                ui.paragraph(text, rest, style.STRONG, style.GOLD, middle=True)
            return
        words, malfoy = ui.words, self.view.wizards.get("malfoy")
        place, rest = box.cut_left(26, 4)
        ui.picture("icons/clock", place.centre, 24)
        place, rest = rest.cut_left(62, 10)
        ui.text(clock_face(self.view.tick), place, style.HEADING, style.CREAM)
        if not self.draw_alert(ui, rest):
            place, rest = rest.cut_left(30, 4)
            ui.picture("lesson/malfoy", place.centre, 36)
            state = "away" if malfoy is None else "reading" if malfoy.reading else "busy"
            facts = [words(f"malfoy.{state}")]
            facts += [rivals.describe_progress(words, self.view)] if malfoy else []
            ui.text("  ·  ".join(facts), rest, style.STRONG, style.CREAM)

    def draw_panels(self, ui: Interface, room: Box) -> Box:
        commander = self.commander if isinstance(self.commander, LessonCommander) else None
        is_wide = room.w >= _WIDE_ENOUGH_FOR_TWO_PANELS
        for_keeps = partial(bottle_blackboard.BottleBlackboard, suggestions=self.suggestions)
        board = (for_keeps if self.view.haul else blackboard.Blackboard)(
            ui,
            self.view,
            self._potions,
            self._aims,
            self.now,
            commander,
            self._has_keys,
            self.is_paused,
        )
        side, room = room.cut_right(_NARROW_PANEL if self._is_class and not is_wide else _PANEL)
        ui.fill(side, style.DARK_WOOD)
        rest = side.inset(6)
        height = min(panels.CARD_HEIGHT, (rest.h - 179) / 2)
        for name in PAIR_NAMES:
            card, rest = rest.cut_top(max(102, height), 5)
            select = partial(commander.pick, name) if commander else None
            ui.spot(f"unit:{name}", card, select)
            ui.frame("chosen" if name in self.selected else "card", card)
            panels.draw_student(
                ui,
                card.inset(10, 6),
                self.view,
                self._potions,
                name,
                self.now,
                self._adviser.line(name),
            )
        if commander and self._has_keys:
            rest = self.order_panel.draw(ui, rest, commander)
            rest = board.draw_in_words(rest, self.selected[0]) if self.selected else rest
        self.log.draw(ui, rest, self.now)
        if self._is_class:
            width = _KEEPS_BLACKBOARD if self.view.haul else _BLACKBOARD
            side, room = room.cut_left(width if room.w > 900 else _NARROW_BLACKBOARD)
            ui.fill(side, style.DARK_WOOD)
            self._draw_blackboard(ui, side.inset(4), board)
        elif is_wide:
            side, room = room.cut_left(_PANEL)
            ui.fill(side, style.DARK_WOOD)
            rest = panels.draw_recipe(ui, side.inset(6), self.view, self._potions, commander)
            panels.draw_legend(ui, rest)
        return room

    def _draw_blackboard(self, ui: Interface, room: Box, board: blackboard.Blackboard) -> None:
        """Draw the blackboard, and the rivals' card under it if that leaves it enough."""
        foot, rest = room.cut_bottom(rivals.HEIGHT, 5)
        potions = self.view.prizes if self.view.haul else self.view.blackboard
        roomy = blackboard.ROOMY_HEIGHT * len(potions)
        if rest.h >= 0.8 * roomy:
            rivals.draw_card(ui, foot, self.view, self._potions)
            room = rest
        board.draw(room.cut_top(min(room.h, 1.1 * roomy))[0])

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
            room.fixture_label(sink, ui.words("describe.sink"), key) for sink in self._sinks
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
                notes.append(widgets.WARNING + ui.words("preview.snape_would_see"))
        return notes

    def describe(self, target: Target) -> str:
        words, view = self.app.words, self.view
        if jar := next((jar for jar in view.containers if jar.at == target.cell), None):
            looks = view.chemistry[jar.mark].description
            lines = [] if self.commander else [words.phrase(jar.name)]
            if looks:
                lines.append(words("describe.jar", looks=looks))
            return "\n".join(lines)
        if target.cell in self._sinks:
            return words("describe.about_sink")
        if wizard := view.wizards.get(target.name or ""):
            lines = [words(f"describe.{wizard.role}", who=wizard.name, house=wizard.house or "")]
            if wizard.house:
                lines.append(words("describe.cauldron", what=panels.contents(words, wizard)))
            return "\n".join(lines)
        return words("describe.gaze") if target.cell in view.gaze else ""

    def react(self, event: Event) -> None:
        if event.kind in class_news.KINDS:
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
