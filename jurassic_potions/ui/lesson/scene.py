"""The lesson on the screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import WizardView
from jurassic_potions.lesson.world.event_kinds import ONLY_IN_A_CLASS
from jurassic_potions.lesson.world.level import CAST, PAIR_NAMES, LessonLevel, Look
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.ui.board import alerts, orders
from jurassic_potions.ui.board.commander import Intent, Target
from jurassic_potions.ui.board.geometry import glide
from jurassic_potions.ui.board.goals.speech import SpeakerLook
from jurassic_potions.ui.board.labels import Label
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Sized, Tile, captioned
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.board.scenery.ground import GroundTexture
from jurassic_potions.ui.board.worn import draw_worn, with_worn
from jurassic_potions.ui.layout import Element, Row, Size, overlays
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import news, scenery, sprites, states
from jurassic_potions.ui.lesson.advice import Adviser
from jurassic_potions.ui.lesson.book import Book
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.full_class import news as class_news
from jurassic_potions.ui.lesson.full_class import scoreboard
from jurassic_potions.ui.lesson.panel.side_panel import LessonSidePanel
from jurassic_potions.ui.lesson.potions import PotionLooks
from jurassic_potions.ui.lesson.remarks import Remarks
from jurassic_potions.ui.lesson.scenery import ship
from jurassic_potions.ui.lesson.sprites import LessonSprites
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.text import joined

_NAMED_CAST = {name for names in CAST.values() for name in names}
_FACES_OF_GROUPS = {
    "yours": "harry", "pair": "harry", "cronies": "crabbe", "student": "gryffindor-1",
    "gryffindor": "gryffindor-1", "slytherin": "slytherin-1",
}  # fmt: skip
_CLOCK_WIDTH = 92
_MARKED = ("add", "pour", "empty", "show")  # at the end of an order's walk


class LessonScene(Scene[LessonView]):
    commander: LessonCommander | None
    ambience = "dungeon"
    opening = say("log.opening.dungeon")
    backdrop = style.from_bytes(scenery.DARK)
    reminder = "game.reminder.lesson"
    pick_radius = 0.48

    def __init__(self, app: App, view: LessonView) -> None:
        super().__init__(app, view)
        self._potions, self._remarks = PotionLooks(view), Remarks()
        self._panel = LessonSidePanel(self, self._potions)
        self._rows: tuple[str, ...] = ()  # that the scenery was made for
        self._torches: list[Cell] = []
        self._is_class, self._is_at_sea = bool(view.prizes), False
        # A screen above may star potions that are for keeps, each with a few words, by key.
        self.suggestions: Mapping[str, Message] = {}
        if self._is_class:
            self.offers_pauses, self.unmarked = True, ("added",)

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
        def open_book() -> None:
            self.app.push(Book(self.app, commander, self._potions))

        commander = LessonCommander(self, look, give, self._potions, open_book)
        return commander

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
        return Adviser(self.app, self.view, is_for_two=self.key_mode == "duo")

    @property
    def _has_keys(self) -> bool:
        return self.commander is not None and self.key_mode != "duo"

    def is_danger(self, event: Event) -> bool:
        return event.kind == "winding_up" and event.details["target"] in states.in_danger(self.view)

    @property
    def is_safe(self) -> bool:
        return not states.in_danger(self.view)

    def idle_units(self) -> Sequence[str]:
        """List the idle, unless two players steer, and so leave them idle after every step."""
        return self.view.idle if self._has_keys else ()

    def _cover_key(self, name: str) -> str:
        return self.commander.cover_key(name) if self.commander else ""

    def alert_banner(self) -> Element | None:
        """Show an attack for as long as it lasts. Once the lid is on, other news comes first."""
        view, unanswered = self.view, states.in_danger(self.view)
        other_news = None if unanswered else super().alert_banner()
        if other_news or not view.threatened:
            return other_news
        victim = (unanswered or view.threatened)[0]
        text = states.attack(self.app.words, view, victim)
        if len(unanswered) > 1:
            text = self.app.words("alarm.both")
        if unanswered and self.commander:
            face = alerts.banner_face(text, self._cover_key(victim))
            return Tile(face, "alarm", self.commander.cover_the_threatened, frame="alarm", grow=1)
        frame = "alarm" if unanswered else "dark"
        return Tile(alerts.banner_face(text, ""), "alarm", frame=frame, grow=1)

    def go_to_latest_alert(self) -> None:
        """Go to the victim of any attack, as its banner is then the one that is showing."""
        if victims := states.in_danger(self.view):
            at = self.view.wizards[victims[0]].at
            self.go_to(
                alerts.NewsAlert(self.view.tick, say("student.attacked"), True, at, (victims[0],))
            )
        else:
            super().go_to_latest_alert()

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
            text = joined(text, states.malfoys_progress(words, view))
        news = alert or self.cache.call(
            "malfoy", captioned, "lesson/malfoy", text, colour=style.CREAM, size=Size.BADGE
        )
        return Row([Sized(clock, width=_CLOCK_WIDTH), Sized(news, grow=1)])

    def draw_panels(self, ui: Interface, room: Box) -> Box:
        return self._panel.draw(ui, room, self._adviser, self.suggestions)

    def _draw_next_jars(self, ui: Interface) -> None:
        board = self.board
        cells = (cell for student in self.view.pair for cell in self._adviser.places(student))
        for cell in dict.fromkeys(cells):
            place = board.point(cell, 0, -0.15)
            ui.picture("effects/glow", place, board.cell * 2.6, style.GOLD, 0.3)
            ui.picture("effects/ring", place, board.cell * 1.7, style.CREAM)

    def draw_board(self, ui: Interface) -> list[Label]:
        view, board = self.view, self.board
        ui.texture(self.ground.texture(ui, board, view.rows), board.box)
        if self._is_at_sea:
            ship.draw_open_sea(ui, board)
        room = LessonSprites(ui, self, self._potions)
        room.draw_flames(self._torches)
        room.draw_gaze()
        room.draw_next_turn()
        room.draw_threats()
        self._draw_next_jars(ui)
        labels = [label for wizard in view.pair for label in self._draw_orders(ui, wizard)]
        for jar in view.containers:
            room.draw_jar(jar)
        for wizard in room.back_to_front():
            room.draw_wizard(wizard, faces_left=self.faces_left(wizard))
            draw_worn(ui, board, glide(wizard, self.now), self.worn_by(wizard.role))
        for wizard in sorted(view.wizards.values(), key=lambda wizard: not wizard.yours):
            if wizard.role is not Role.STUDENT:
                labels += room.labels_of(wizard, self._cover_key)
        labels += self._remarks.labels(ui, self)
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
        steps = [
            (leg.order.do if leg.order.do in _MARKED else "move", leg.route, leg.end)
            for leg in legs
            if leg.route  # or its mark would lie under a student
        ]
        if not legs and wizard.route:  # a helper has no order
            steps = [("move", wizard.route, wizard.route[-1])]
        numbers = orders.draw_queue(ui, board, wizard, self.now, steps, colour)
        return numbers if chosen else []

    def draw_preview(self, ui: Interface, intent: Intent) -> list[str]:
        view, notes = self.view, []
        for order in intent.orders:
            student = view.wizards[order.unit]
            is_queued = ui.shift or (intent.queued and not student.potion)
            legs = self.plans(student, view.plan) if is_queued else ()
            start = legs[-1].end if legs else student.at
            route = view.preview(order.unit, order, is_queued)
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
                lines.append(words("describe.cauldron", what=states.contents(words, wizard)))
            if wizard.ploy:
                lines.append(overlays.WARNING + words(f"crony.{wizard.ploy}", who=wizard.name))
            return with_worn(words, "\n".join(lines), self.worn_by(wizard.role))
        return words("describe.gaze") if target.cell in view.gaze else ""

    def react(self, event: Event) -> None:
        if event.kind == "remarked":
            self._remarks.hear(self, event)
        elif event.kind in ONLY_IN_A_CLASS:
            class_news.react(self, event)
        elif "at" in event.details:
            news.react(self, self._potions, event)
        if event.kind in ("hospitalised", "returned") and self.commander:
            self.commander.settle_selection()

    def tell_refusal(self, event: Event) -> None:
        news.tell_refusal(self, event)

    def hear_of_order(self, before: LessonView) -> None:
        for name in set(before.idle).difference(self.view.idle):
            self.alerts.dismiss_bad_news_of(name)
        news.tell_what_was_dropped(self, before)

    def jump_to(self, view: LessonView) -> None:
        super().jump_to(view)
        self._remarks = Remarks()

    def hear_the_end(self, view: LessonView) -> None:
        super().hear_the_end(view)
        if self._is_class:
            class_news.ring_the_bell(self)
