"""A game as it is shown: its board, its panels and its news. It knows only the player's view."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, TypeVar

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView
from jurassic_potions.ui.board import alerts, effects
from jurassic_potions.ui.board.alerts import Alerts, NewsAlert
from jurassic_potions.ui.board.camera import Camera
from jurassic_potions.ui.board.commander import Commander, Intent, Target, V
from jurassic_potions.ui.board.effects import Animation, Animations
from jurassic_potions.ui.board.geometry import Board, glide
from jurassic_potions.ui.board.goals import places
from jurassic_potions.ui.board.goals.speech import SpeakerLook
from jurassic_potions.ui.board.goals.story import Story
from jurassic_potions.ui.board.labels import Label, LabelPlacer
from jurassic_potions.ui.board.memo import Memo
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.journal import Journal
from jurassic_potions.ui.board.scenery.ground import GroundTexture
from jurassic_potions.ui.board.worn import Emblem
from jurassic_potions.ui.layout import Element, show
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture, sprite
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.placing import clear_place
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.ui.shell.app import App

T = TypeVar("T")

_PANEL_MARGIN = 5


class Part(Enum):
    """A part of the screen that does not glide, and so is drawn seldom."""

    PANELS = auto()
    STRIP = auto()
    BARS = auto()
    FIXTURES = auto()
    FACES = auto()
    LABELS = auto()
    INTENT = auto()
    PREVIEW = auto()
    NOTE = auto()


# These groups take turns, a tick each, so that no frame has to draw them all.
_GROUPS = (
    (Part.PANELS,),
    (Part.STRIP, Part.BARS, Part.FIXTURES),
    (Part.FACES, Part.LABELS),
    (Part.INTENT, Part.PREVIEW, Part.NOTE),
)
_TURNS = {part: turn for turn, group in enumerate(_GROUPS) for part in group}


class Scene(Generic[V]):
    ambience: str
    opening: Message  # what the log says until there is news
    backdrop: Colour
    ground: GroundTexture
    pick_radius: float  # in cells: how near a click must be to where a unit is drawn
    box_selects = False
    lifts_its_fog = False  # once the game is over
    silent_refusals: tuple[str, ...] = ()  # refusals that come with an event of their own
    offers_pauses = False  # for danger and for idle units, the first time
    unmarked: tuple[str, ...] = ()  # kinds of news that are too common for the timeline

    def __init__(self, app: App, view: V) -> None:
        self.app = app
        self.view = view
        self.now = float(view.tick)  # between ticks, for smooth movement
        self.camera = Camera(size_of(view.rows))
        self.commander: Commander[V] | None = None  # None while the player only watches
        self.effects = Animations()
        self.log = Journal(self.opening)
        self.alerts = Alerts()
        self.cache = ElementCache(app)
        self.placer = LabelPlacer()
        self.card: Element | None = None  # news for the side panel, where it hides no action
        # A screen above may say what gear each kind of unit wears.
        self.worn_by: Callable[[str], Sequence[Emblem]] = lambda _: ()
        self.key_mode = "viewer"
        self.is_paused, self.is_running = True, False  # a game that has ended may be neither
        self._news_heard = 0
        self._memo = Memo()
        self._faces_left: dict[str, bool] = {}
        self._labels: list[Label] = []
        self._last_board = self.board
        self.is_scrolling = False  # the camera has moved since the last frame
        self._followed: list[str] = []
        self.story = Story(app, self.log, view, self.show_place)

    # What each game supplies.

    def new_commander(self, look: Callable[[], V], give: Callable[[Order], object]) -> Commander[V]:
        raise NotImplementedError

    def figures(self) -> Mapping[str, UnitView]:
        """Return everyone who is drawn, by name."""
        raise NotImplementedError

    def draw_panels(self, ui: Interface, room: Box) -> Box:
        """Draw the side panels. Returns the room that is left for the board."""
        raise NotImplementedError

    def draw_board(self, ui: Interface) -> list[Label]:
        """Draw the board. Returns its labels, which are drawn later, where there is room."""
        raise NotImplementedError

    def faces(self) -> Iterable[Box]:
        """Return the boxes that no label may hide."""
        raise NotImplementedError

    def portrait(self, name: str) -> Picture:
        """Return the picture of one of the figures."""
        raise NotImplementedError

    def voice_of(self, speaker: str) -> SpeakerLook:
        """Find the face for a name, a kind or a group, which need not be on the board."""
        raise NotImplementedError

    def status(self, ui: Interface) -> Element:
        """Make the game's own part of the top bar."""
        raise NotImplementedError

    def draw_preview(self, ui: Interface, intent: Intent) -> list[str]:
        """Draw the route that a click would order. Returns more lines for the cursor's note."""
        raise NotImplementedError

    def describe(self, target: Target) -> str:
        raise NotImplementedError

    def react(self, event: Event) -> None:
        raise NotImplementedError

    def is_danger(self, event: Event) -> bool:
        """Tell whether an event stops the game, for a player who has asked for that."""
        raise NotImplementedError

    @property
    def is_safe(self) -> bool | None:
        """Tell whether every danger has been answered, or None if only the player can judge."""
        return None

    def idle_units(self) -> Sequence[str]:
        """List the units that stop the game when they run out of work, if the player has asked."""
        return ()

    def hear_of_order(self, before: V) -> None:
        """Tell the player what the order that they have just given has taken the place of."""

    @property
    def is_hopeless(self) -> bool:
        """Tell whether nothing that the player does can win the game any more."""
        raise NotImplementedError

    @property
    def deadline(self) -> int | None:
        """Return the tick to which the clock counts down, or None if it counts up."""
        return None

    @property
    def reminder(self) -> str:
        """Return the code of the bottom bar's reminder of the controls."""
        raise NotImplementedError

    def overview(self, ui: Interface) -> Element | None:
        """Make a small map of what the player could not see, for the end screen."""
        return None

    def names(self) -> Mapping[str, str]:
        """Return the player's own names for kinds of unit."""
        return {}

    def introduce(self, level: Any) -> None:
        """Take from the level what has no effect on play, and so is not in the view."""
        self.story.introduce(level)
        if level.description:
            self.log.opening = say("phrased", text=level.description)

    # The same in every game.

    @property
    def board(self) -> Board:
        return self.camera.board

    @property
    def is_animating(self) -> bool:
        """Tell whether the picture is still moving, though the game may be paused."""
        return bool(self.effects) or self.ground.is_behind or self.is_scrolling

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion

    @property
    def selected(self) -> list[str]:
        return self.commander.selected if self.commander else []

    def begin_frame(self, view: V, fraction: float, *, is_paused: bool) -> None:
        """Take the view to draw, and how far real time is into the next tick."""
        self.view, self.now, self.is_paused = view, view.tick - 1 + fraction, is_paused
        self.log.deadline = self.deadline
        self.story.notice_failures(view)

    def draw(self, ui: Interface, room: Box) -> None:
        basis = room, self.pointer_off_the_board(ui), self.card, self.commander
        room = self.draw_seldom(ui, Part.PANELS, basis, partial(self.draw_panels, ui, room))
        room = self.story.draw_strips(ui, room, self.view, self.backdrop)
        if self.camera.fit(room, ui.scale):
            side = self.camera.whole.cell
            sizes = [(name, round(side * n * ui.scale)) for name, n in self.pictures_to_come()]
            self.app.work_ahead(lambda: [sprite(*size) for size in sizes])
        self._follow_selection()
        board = self.board
        last, self._last_board = self._last_board, board
        self.is_scrolling = board.box != last.box and board.room == last.room
        if board.cell != last.cell:  # a place that was the best at one zoom is not at another
            self.placer.forget()
        elif board.box != last.box:
            ui.scroll(room, board.box.x - last.box.x, board.box.y - last.box.y)
        for margin in room.outside(board.box):
            ui.fill(margin, self.backdrop)
        if board.is_zoomed != last.is_zoomed or (board.is_zoomed and board.cell != last.cell):
            ui.stop_rendering()  # the wheel may well turn further
        with ui.clipped_to(room):
            self._labels = self.draw_board(ui)
            if self.view.goals:
                taken = {unit.at for unit in self.figures().values()}
                places.draw_marks(ui, board, self.view.goals, taken)
            self._labels += self.effects.draw(ui, board, self.app.now, still=self.still)

    def draw_seldom(self, ui: Interface, part: Part, basis: object, draw: Callable[[], T]) -> T:
        """Draw a part that does not glide: on input or news, and otherwise every few ticks."""
        period = (self.view.tick + _TURNS[part]) // len(_GROUPS)
        basis = (basis, period, self.app.inputs, self._news_heard) if self.is_running else object()
        return self.cache.replay(ui, part, basis, draw)

    def pointer_off_the_board(self, ui: Interface) -> Point | None:
        return None if ui.pointer and self.board.room.contains(ui.pointer) else ui.pointer

    def _follow_selection(self) -> None:
        """Bring into view whoever has just been selected by a key or a portrait."""
        newcomers = [name for name in self.selected if name not in self._followed]
        places = [self.middle_of(self.figures()[name]) for name in newcomers]
        if places and not any(map(self.board.shows, places)):
            self.camera.centre_on(places[0])
        self._followed = self.selected

    def draw_labels(self, ui: Interface) -> None:
        """Draw the labels, after whatever else lies over the board, so as to keep clear of it."""
        board, room, labels = self.board, self.board.room, self._labels
        faces = self.draw_seldom(
            ui, Part.FACES, board, lambda: tuple(filter(room.overlaps, self.faces()))
        )
        self._draw_alerts_out_of_view(ui, faces)
        places.draw_arrows(ui, board, self.view.goals, faces, self.show_place)

        def place() -> None:
            self.placer.place(labels, [*faces, *ui.controls, *ui.notes], room, self.now)

        self.draw_seldom(ui, Part.LABELS, (board, [label.key for label in labels]), place)
        self.placer.follow(labels, room)
        with ui.clipped_to(room):
            self.placer.draw(ui)
        if ui.listening:
            ui.faces = [*faces, *(box for _, box in self.placer.placed)]

    def _draw_alerts_out_of_view(self, ui: Interface, faces: tuple[Box, ...]) -> None:
        board = self.board
        by_place = {self._place_of(alert): alert for alert in reversed(self.alerts.fresh(self.now))}
        for n, (place, alert) in enumerate(reversed(by_place.items())):
            if not board.shows(place):
                box = clear_place(alerts.edge_towards(board, place), board.room, ui.controls, faces)
                name, hint = self._subject_of(alert), ui.words.message(alert.message)
                ui.spot(f"alert:{n}", box, partial(self.go_to, alert), hint)
                picture = self.portrait(name) if name else "icons/warning"
                alerts.draw_arrow(ui, box, board.point(place), alert.colour, picture)

    def point_at(self, ui: Interface, place: Point, bob: float) -> None:
        """Mark a place with a ring and an arrow, or show the way to it if it is out of view."""
        board = self.board
        if not board.shows(place):
            alerts.draw_arrow(ui, alerts.edge_towards(board, place), board.point(place), style.GOLD)
            return
        with ui.clipped_to(board.room):
            ui.picture("effects/ring", board.point(place), board.cell * 1.5, style.GOLD)
            x, y = board.point(place, 0, -1.1)
            above = Box.around((x, y - 12), 20, 20)
            if any(above.overlaps(box) for _, box in self.placer.placed):  # such as a remark
                x, y = board.point(place, -1.1, 0)
                ui.picture("effects/arrow", (x - 12 - bob, y), 36, style.GOLD, turn=270)
            else:
                ui.picture("effects/arrow", (x, y - 12 - bob), 36, style.GOLD)

    def pictures_to_come(self) -> Iterable[tuple[Picture, float]]:
        """List pictures to render early, so that none holds up a frame, with sizes in cells."""
        return effects.PICTURES.items()

    def hear(self, events: Sequence[Event], look: Callable[[], V]) -> None:
        """Tell the news in some events, in the light of how things now stand."""
        if any(event.kind != "step" for event in events):  # a step is not worth making a view for
            self.view = look()
            self._news_heard += 1
        for event in events:
            if event.kind == "refused" and event.details["reason"].code not in self.silent_refusals:
                self.tell_refusal(event)
            elif event.seen:
                self._hear_seen(event)

    def _hear_seen(self, event: Event) -> None:
        """Tell an event that goals and triggers have in every game, or else pass it to the game."""
        match event.kind:
            case "goal_met":
                self.story.hear_goal_met(event)
            case "said":
                speaker = event.details["speaker"]
                self.story.hear_said(event, self.voice_of(speaker) if speaker else SpeakerLook())
            case "spawned":
                self._spawned(event)
            case _:
                self.react(event)

    def _spawned(self, event: Event) -> None:
        name, at = event.unit or "", event.details["at"]
        is_yours = name in self.figures() and self.figures()[name].yours
        self.report(event, say("log.spawned", who=name), bad=False, alert=is_yours)
        self.animate(1.1, effects.scatter(at, "effects/smoke", style.CREAM, 9, 1.2))
        self.app.speaker.play("spawned")

    def hear_the_end(self, view: V) -> None:
        """Show that the game has just run into its end, which is no event."""
        self.view = view
        self.story.hear_the_end(view)

    def tell_refusal(self, event: Event) -> None:
        line = say("log.refused", who=event.unit or "", why=event.details["reason"])
        self.log.add(event.tick, line, bad=True)
        self.app.speaker.play("refused")
        if self.commander:
            self.app.notify(self.app.words.message(line))

    def report(self, event: Event, line: Message, *, bad: bool, alert: bool) -> None:
        self.log.add(event.tick, line, bad=bad)
        if alert:
            self.alerts.add(NewsAlert.of(event, line, bad=bad))

    def reply(self, name: str, line: Message) -> None:
        """Answer an order to one of the figures in the top bar, where that hides nobody."""
        at = self.figures()[name].at
        self.alerts.add(NewsAlert(self.view.tick, line, False, at, (name,), is_reply=True))

    def alert_banner(self) -> Element | None:
        key = self.app.keymap.label_for("latest_alert")
        return self.alerts.banner(self.app.words, self.now, key, self.go_to_latest_alert)

    def go_to_latest_alert(self) -> None:
        if alert := self.alerts.latest(self.now):
            self.go_to(alert)
        else:
            self.app.notify(self.app.words("view.no_alert"))

    def show_place(self, place: Point, colour: Colour = style.GOLD) -> None:
        self.camera.centre_on(place)
        self.animate(1.2, effects.ping(place, colour, beats=2, size=2))

    def go_to(self, alert: NewsAlert) -> None:
        self.show_place(self._place_of(alert), alert.colour)
        if self.commander:
            self.commander.select(alert.who)
            self._followed = self.selected

    def _subject_of(self, alert: NewsAlert) -> str | None:
        return next((name for name in alert.who[:1] if name in self.figures()), None)

    def _place_of(self, alert: NewsAlert) -> Point:
        """Return where an alert's subject is now, if they are still to be seen."""
        name = self._subject_of(alert)
        return self.middle_of(self.figures()[name]) if name else alert.at

    def jump_to(self, view: V) -> None:
        """Show another moment of the game, without what was happening at this one."""
        self.view, self.now = view, view.tick
        self.effects.clear()
        self._memo.clear()
        self.log.forget_from(view.tick)
        self.alerts.forget_from(view.tick)
        self.story.jump_to(view)
        self.placer.forget()

    def animate(self, seconds: float, *animations: Animation) -> None:
        for animation in animations:
            self.effects.add(self.app.now, seconds, animation)

    def target_at(self, point: Point) -> Target | None:
        """Find what is at a point. Players aim at a unit's picture, which trails its cell."""
        if (cell := self.board.cell_at(point)) is None:
            return None
        place = self.board.place_of(point)
        gaps = {
            name: math.dist(place, self.middle_of(unit)) for name, unit in self.figures().items()
        }
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        return Target(cell, nearest if nearest and gaps[nearest] <= self.pick_radius else None)

    def target_in(self, cell: Cell) -> Target:
        return Target(
            cell, next((n for n, unit in self.figures().items() if unit.at == cell), None)
        )

    def middle_of(self, unit: UnitView) -> Point:
        x, y = glide(unit, self.now)
        return x, y - 0.12

    def faces_left(self, unit: UnitView) -> bool:
        if dx := unit.at[0] - unit.came_from[0]:
            self._faces_left[unit.name] = dx < 0
        return self._faces_left.get(unit.name, False)

    def memoised(self, name: str, basis: object, work_out: Callable[[], T]) -> T:
        return self._memo.get(name, self.view.tick, basis, work_out)

    def plans(self, unit: UnitView, plan: Callable[[str], T]) -> T:
        return self.memoised(unit.name, (unit.at, unit.orders), lambda: plan(unit.name))


def draw_side_panel(ui: Interface, contents: Element, box: Box) -> None:
    ui.fill(box, style.DARK_WOOD)
    show(ui, contents, box.inset(_PANEL_MARGIN))


AnyScene = Scene[Any]
