"""The island on the screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView
from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.view.previews import Plan
from jurassic_potions.island.world.kinds import THE_BASE
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.island.world.unit_views import DinosaurView, MemberView
from jurassic_potions.island.world.units import FILM_CREW
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.board.commander import Intent, Target
from jurassic_potions.ui.board.geometry import glide
from jurassic_potions.ui.board.goals.speech import SpeakerLook
from jurassic_potions.ui.board.labels import Label
from jurassic_potions.ui.board.panels.elements import Sized
from jurassic_potions.ui.board.panels.order_panel import OrderPanel
from jurassic_potions.ui.board.scene import Scene, draw_side_panel
from jurassic_potions.ui.island import looks, moods, news, panels, sprites, status
from jurassic_potions.ui.island.bottle_panel import bottle_row
from jurassic_potions.ui.island.commander import IslandCommander
from jurassic_potions.ui.island.describing import describe
from jurassic_potions.ui.island.fog import Fog
from jurassic_potions.ui.island.ground import ground_pictures, new_ground
from jurassic_potions.ui.island.potions import sprites as potion_sprites
from jurassic_potions.ui.island.potions import throwing
from jurassic_potions.ui.island.potions.sprites import PotionSprites
from jurassic_potions.ui.island.scenery.landmark import Landmark, landmark_of
from jurassic_potions.ui.island.scenery.landscapes import LANDSCAPES
from jurassic_potions.ui.island.scenery.pen import pen_place
from jurassic_potions.ui.island.sprites import IslandSprites
from jurassic_potions.ui.island.twists import banner
from jurassic_potions.ui.island.twists import sprites as twist_sprites
from jurassic_potions.ui.island.twists.conditions import PaintedMap, darkness
from jurassic_potions.ui.island.twists.sprites import TwistSprites
from jurassic_potions.ui.layout import Column, Element, FirstThatFits, Gap, Row, overlays
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.ui.shell.app import App

_PANEL = 262
_ROOM_FOR_ALERT = 250
_MOST_PREVIEWS = 6
_ICONS = {"haul": "collect", "load": "load_cargo"}


class IslandScene(Scene[IslandView]):
    ambience = "island"
    opening = say("log.opening.island")
    pick_radius = 0.75
    box_selects = True
    told_otherwise = ("refused.trail_lost",)

    def __init__(self, app: App, view: IslandView) -> None:
        super().__init__(app, view)
        self._landscape = LANDSCAPES[view.shape]
        self._fog = Fog(app.ui, self.board.size, self._landscape)
        self._pen = pen_place(view.rows)
        self.ground = new_ground(app.ui, self._landscape, self._pen)
        self._map = PaintedMap()
        self._order_panel = OrderPanel()
        self._landmark: Landmark | None = None

    def new_commander(
        self, look: Callable[[], IslandView], give: Callable[[Order], object]
    ) -> IslandCommander:
        return IslandCommander(self.app, look, give)

    def introduce(self, level: IslandLevel) -> None:
        super().introduce(level)
        self._landmark = landmark_of(level.rows, self._landscape.landmark)

    def names(self) -> Mapping[str, str]:
        return looks.names(self.view.tuning)

    def figures(self) -> Mapping[str, UnitView]:
        return {**self.view.party, **self.view.dinosaurs}

    def _everyone(self) -> list[UnitView]:
        """List the figures and the film crew, through whom a click goes to the ground."""
        return [*self.figures().values(), *self.view.filmers.values()]

    def faces(self) -> Iterable[Box]:
        for unit in self._everyone():
            yield sprites.figure_of(self.board, unit, self.now)

    def portrait(self, name: str) -> Picture:
        unit = self.view.party.get(name) or self.view.dinosaurs[name]
        return looks.picture_of(self.view.tuning, unit.kind)

    @property
    def is_animating(self) -> bool:
        return super().is_animating or self._fog.is_moving

    @property
    def deadline(self) -> int:
        return self.view.time_limit

    @property
    def is_hopeless(self) -> bool:
        return self.view.hopeless

    def is_danger(self, event: Event) -> bool:
        return event.kind == "danger"

    def middle_of(self, unit: UnitView) -> Point:
        x, y = glide(unit, self.now)
        return x, y - (0.35 if isinstance(unit, DinosaurView) else 0.15)

    def pictures_to_come(self) -> Iterable[tuple[Picture, float]]:
        yield from super().pictures_to_come()
        yield from news.PICTURES.items()
        yield "island/net", sprites.DINOSAUR_SIZE
        tuning = self.view.tuning
        for key in (key for key, kind in tuning.kinds.items() if kind.is_dinosaur):
            for pose in moods.POSES:
                yield looks.picture_of(tuning, key, pose), sprites.DINOSAUR_SIZE
        yield from twist_sprites.PICTURES.items()
        yield from ground_pictures(self._landscape)

    def jump_to(self, view: IslandView) -> None:
        super().jump_to(view)
        self._fog.jump()

    def draw(self, ui: Interface, room: Box) -> None:
        self._map.follow(self.view)
        self.backdrop = style.multiply(self._landscape.colour("ocean"), self._daylight)
        super().draw(ui, room)

    @property
    def _daylight(self) -> Colour:
        night = self._landscape.colour("night")
        return style.blend(style.WHITE, night, darkness(self.view, still=self.still))

    def begin_frame(self, view: IslandView, fraction: float, *, is_paused: bool) -> None:
        super().begin_frame(view, fraction, is_paused=is_paused)
        self.reminder = "" if view.dinosaurs_in_all else "goals.reminder"

    def voice_of(self, speaker: str) -> SpeakerLook:
        if speaker.startswith(FILM_CREW):
            return SpeakerLook("island/filmer-director", speaker)
        tuning = self.view.tuning
        present = [member.kind for member in self.view.party.values()]
        for key in (*present, *tuning.kinds):
            if tuning.kinds[key].answers_to(speaker):
                is_a_group = speaker != key and speaker in tuning.kinds[key].labels
                return SpeakerLook(looks.picture_of(tuning, key), "" if is_a_group else speaker)
        return SpeakerLook()

    def status(self, ui: Interface) -> Element:
        return status.counters(ui.words, self.cache, self.view, self._news(ui.words))

    def _news(self, words: Words) -> Element:
        twist, alert = self.view.twist, self.alert_banner()
        if twist is None or twist.phase is Phase.OVER:
            return alert or status.hidden_note(words, self.view)
        make = partial(banner.banner, words, twist, self.view, self._show_twist)
        sign = self.cache.get("twist", banner.note(words, twist, self.view), make)
        if not alert:
            return sign
        # An alert takes the place of the twist's words, and in a narrow window its clock's too.
        clock = Sized(sign, width=banner.CLOCK_WIDTH)
        return FirstThatFits([Row([clock, Sized(alert, grow=1, width=_ROOM_FOR_ALERT)]), alert])

    def _show_twist(self) -> None:
        filmers = [filmer.at for filmer in self.view.filmers.values()]
        for place in (filmers or (self.view.twist.cells if self.view.twist else ()))[:1]:
            self.show_place(place)

    def draw_panels(self, ui: Interface, room: Box) -> Box:
        view, words, cache = self.view, ui.words, self.cache
        commander = self.commander if isinstance(self.commander, IslandCommander) else None
        side, room = room.cut_right(_PANEL)
        parts = [
            panels.roster(words, cache, view, commander, side.h),
            bottle_row(words, cache, view, commander),
        ]
        rest = [self.log.panel(cache, self.now)]
        if commander:
            members = [view.party[name] for name in commander.selected]
            parts.append(panels.selection_card(words, cache, view, members, side.h))
            rest.insert(0, self._order_panel.panel(cache, commander))
        parts.append(Sized(Column(rest, Gap.TIGHT), grow=1))
        draw_side_panel(ui, Column(parts, Gap.TIGHT), side)
        return room

    def draw_board(self, ui: Interface) -> list[Label]:
        view, selected = self.view, self.selected
        figures = IslandSprites(ui, self.board, view, self.now, self.still)
        twist = TwistSprites(ui, self.board, view, self.now, self.still)
        self._draw_ground(ui, figures, twist)
        potions = PotionSprites(ui, self.board, view, self.now, self.still)
        potions.draw_under_figures()
        labels = list(potions.timers())
        for member in view.party.values():
            labels += figures.labels_of(member, selected=member.name in selected)
        labels += figures.other_labels()
        for member in view.party.values():
            labels += self._draw_orders(ui, member, chosen=member.name in selected)
        for unit in sorted(self._everyone(), key=lambda unit: glide(unit, self.now)[1]):
            if isinstance(unit, DinosaurView):
                figures.draw_dinosaur(unit, faces_left=self.faces_left(unit))
            elif isinstance(unit, MemberView):
                figures.draw_member(unit, faces_left=self.faces_left(unit))
            else:
                twist.draw_filmer(unit, faces_left=self.faces_left(unit))
        potions.draw_over_figures()
        return labels

    def _draw_ground(self, ui: Interface, figures: IslandSprites, twist: TwistSprites) -> None:
        """Draw the ground and all that lies on it, under the routes and the figures."""
        board, painted = self.board, self._map
        self._fog.light(ui, board, darkness(self.view, still=self.still), painted.molten)
        self._fog.draw(
            ui, board, self.ground.texture(ui, board, painted.rows), self.view, self.app.now
        )
        figures.draw_water(painted.rows, self._daylight)
        if self._landmark:
            figures.draw_landmark(self._landmark, self._daylight)
        figures.draw_pen(self._pen)
        twist.draw_lava(painted.molten)
        twist.draw_boats()
        twist.draw_threat(painted.threatened)
        figures.draw_marks()
        figures.draw_rings()

    def _draw_orders(self, ui: Interface, member: MemberView, *, chosen: bool) -> list[Label]:
        at = glide(member, self.now)
        if not chosen:
            if member.route:
                orders.draw_route(ui, self.board, at, [member.at, *member.route], style.CREAM, 0.45)
            return []
        ui.picture(
            "effects/selected", self.board.point(at, 0, 0.28), self.board.cell * 1.9, style.GOLD
        )
        plans = [plan for plan in self.plans(member, self.view.plan) if plan]
        legs = [(_ICONS.get(plan.order.do, plan.order.do), plan.route, plan.end) for plan in plans]
        numbers = orders.draw_queue(ui, self.board, member, self.now, legs, style.GOLD)
        for plan in plans:
            self._draw_work(ui, plan)
        return numbers

    def _draw_work(self, ui: Interface, plan: Plan) -> None:
        board = self.board
        marks = ("icons/axe", plan.to_clear), ("icons/bridge", plan.to_bridge)
        for picture, cells in (*marks, ("icons/warning", filter(None, [plan.dry_at]))):
            for cell in cells:
                ui.picture(picture, board.point(cell), max(16, board.cell * 0.8))

    def draw_preview(self, ui: Interface, intent: Intent) -> list[str]:
        queued = ui.shift or intent.queued
        if not (intent.orders and intent.orders[0].potion):
            return self._preview_routes(ui, intent.orders[:_MOST_PREVIEWS], queued)
        potions = PotionSprites(ui, self.board, self.view, self.now, self.still)
        # The orders after a throw are those that its carrier goes back to.
        throw = intent.orders[0]
        notes = potions.draw_aim(throw)
        if queued or throwing.needs_a_walk(self.view, throw):
            notes += self._preview_routes(ui, (throw,), queued)
        return notes

    def _preview_routes(self, ui: Interface, shown: Sequence[Order], queued: bool) -> list[str]:
        view, words = self.view, ui.words
        plans = self.remembered(
            "preview",
            (shown, queued),
            lambda: [view.preview(order.unit, order, queued) for order in shown],
        )
        found = [plan for plan in plans if plan]
        for plan in (plan for plan in found if plan.route):
            orders.draw_route(ui, self.board, plan.route[0], plan.route, style.CREAM, 0.9)
            self._draw_work(ui, plan)
        if not found:
            return [words("preview.no_way")] if shown else []
        worst = max(found, key=lambda plan: (bool(plan.dry_at), not plan.can_return, plan.seconds))
        facts = [words("unit.seconds", seconds=round(worst.seconds))]
        costs = {"fuel": worst.fuel, "clear": len(worst.to_clear), "bridge": len(worst.to_bridge)}
        facts += [
            words(f"preview.{what}", n=n, material=worst.material) for what, n in costs.items() if n
        ]
        notes = ["  ·  ".join(facts)]
        if worst.dry_at or not worst.can_return:
            code = "preview.runs_dry" if worst.dry_at else "preview.no_return"
            notes.append(overlays.WARNING + words(code, who=worst.order.unit))
        return notes

    def describe(self, target: Target) -> str:
        if self.commander and self.commander.aiming and self.commander.aiming.item:
            return ""  # a long note would hide where the potion is to work
        return describe(self.app.words, self.view, self._map, target)

    def react(self, event: Event) -> None:
        if event.kind == "done" and event.details["do"] == "explore":
            self.log.add(event.tick, say("log.explored", who=event.unit or ""))
        if "at" not in event.details:
            return
        self.app.speaker.play(news.sound_for(event))
        for seconds, animation in news.animations_for(event, self.app.words):
            self.animate(seconds, animation)
        if event.kind == "used":
            self._show_throw(event)
        if event.kind in news.LOGGED and event.details.get("target") != THE_BASE:
            bad, alert = event.kind in news.BAD, event.kind in news.ALERTS
            line = news.line_for(event, self.view, self.app.keymap.label_for("flee"))
            if not news.is_stale(event, line, self.log):
                self.report(event, line, bad=bad, alert=alert)

    def _show_throw(self, event: Event) -> None:
        key, at = event.details["potion"], event.details["at"]
        start, potion = self.view.whereabouts(event.unit or "") or at, self.view.tuning.potions[key]
        self.animate(potion_sprites.THROW_SECONDS, potion_sprites.throw(start, at, key, potion))
