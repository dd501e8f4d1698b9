"""The island on the screen."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView
from jurassic_potions.files.words import Words
from jurassic_potions.island.troubles import Alert
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.view.previews import Plan
from jurassic_potions.island.world.kinds import DETECTOR
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.island.world.unit_views import DinosaurView, MemberView
from jurassic_potions.island.world.units import FILM_CREW, RIVAL, AlertKind
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.board.alerts import NewsAlert
from jurassic_potions.ui.board.commander import Intent, Target
from jurassic_potions.ui.board.geometry import glide
from jurassic_potions.ui.board.goals.speech import SpeakerLook
from jurassic_potions.ui.board.labels import Label
from jurassic_potions.ui.board.panels.elements import Sized
from jurassic_potions.ui.board.scene import Part, Scene, draw_side_panel
from jurassic_potions.ui.board.worn import draw_worn, with_worn
from jurassic_potions.ui.island import looks, moods, news, previews, species, sprites
from jurassic_potions.ui.island.commander import IslandCommander
from jurassic_potions.ui.island.describing import describe
from jurassic_potions.ui.island.encounters import cards
from jurassic_potions.ui.island.encounters import news as encounter_news
from jurassic_potions.ui.island.encounters.sprites import MALFOY, EncounterSprites, rival_faces
from jurassic_potions.ui.island.fog import Fog
from jurassic_potions.ui.island.ground import ground_pictures, new_ground
from jurassic_potions.ui.island.markers import clues
from jurassic_potions.ui.island.markers.badges import Badges
from jurassic_potions.ui.island.markers.clues import ClueSprites
from jurassic_potions.ui.island.markers.crowds import Crowding
from jurassic_potions.ui.island.overview import draw_overview
from jurassic_potions.ui.island.panels import status
from jurassic_potions.ui.island.panels.side_panel import IslandSidePanel
from jurassic_potions.ui.island.potions.sprites import PotionSprites
from jurassic_potions.ui.island.scenery.landmark import Landmark, landmark_of
from jurassic_potions.ui.island.scenery.landscapes import LANDSCAPES
from jurassic_potions.ui.island.scenery.pen import pen_place
from jurassic_potions.ui.island.sprites import IslandSprites
from jurassic_potions.ui.island.twists import banner
from jurassic_potions.ui.island.twists import sprites as twist_sprites
from jurassic_potions.ui.island.twists.conditions import PaintedMap, darkness
from jurassic_potions.ui.island.twists.sprites import TwistSprites
from jurassic_potions.ui.layout import Custom, Element, FirstThatFits, Row
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.ui.shell.app import App

_PANEL = 262
_ROOM_FOR_ALERT = 250
_MOST_PREVIEWS = 6
_BEAST_REACH = 1.2  # cells from the middle of its body, within which a click picks it
_LARGEST_FIGURE = 6  # cells from its own that a great beast may reach, in the midst of a step
_HUDDLED = 0.76  # the zoom of a dinosaur that has another beside it
_PEN, _PLACE = Box(-1.4, -0.9, 2.8, 1.6), Box(-0.6, -0.7, 1.2, 1.2)  # in cells, from their middles
_ICONS = {"haul": "collect", "load": "load_cargo", "chase": "hunt"}


def _icon_of(plan: Plan) -> str:
    """Choose the icon at the end of an order's route. At close quarters a hunt needs none."""
    is_at_hand = plan.order.do in ("hunt", "ambush") and len(plan.route) <= 2
    return "move" if is_at_hand else _ICONS.get(plan.order.do, plan.order.do)


class IslandScene(Scene[IslandView]):
    commander: IslandCommander | None
    ambience = "island"
    opening = say("log.opening.island")
    pick_radius = 0.75
    box_selects = True
    lifts_its_fog = True
    silent_refusals = ("refused.trail_lost",)

    def __init__(self, app: App, view: IslandView) -> None:
        super().__init__(app, view)
        self._landscape = LANDSCAPES[view.shape]
        self._fog = Fog(app.ui, self.board.size, self._landscape)
        self._pen = pen_place(view.rows)
        self.ground = new_ground(app.ui, self._landscape, self._pen)
        self._map = PaintedMap()
        self._side_panel = IslandSidePanel(app, self.cache)
        self._encounter_news = encounter_news.EncounterNews(self)
        self._landmark: Landmark | None = None
        self._visited: NewsAlert | None = None  # the news that the player last went to
        self._called_on: str | None = None  # and the unit
        if not view.tuning.rules.fog:
            self.log.opening = say("log.opening.clear_island")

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
        rival = self.view.rival and self.view.rival.figure
        return {**self.view.party, **self.view.dinosaurs, **({RIVAL: rival} if rival else {})}

    def _everyone(self) -> list[UnitView]:
        """List the figures and the film crew, through whom a click goes to the ground."""
        return [*self.figures().values(), *self.view.filmers.values()]

    def faces(self) -> Iterable[Box]:
        for unit in self._everyone():
            yield sprites.figure_of(self.board, unit, self.now)
        yield self.board.patch(self._pen, _PEN)
        yield from rival_faces(self.board, self.view)
        finds = (find.at for find in self.view.finds if not find.taken)
        yield from (
            self.board.patch(cell, _PLACE) for cell in (*self.view.base, *self.view.barges, *finds)
        )

    def portrait(self, name: str) -> Picture:
        if name == RIVAL:
            return MALFOY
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

    def idle_units(self) -> Sequence[str]:
        return [alert.unit for alert in self.view.alerts if alert.kind is AlertKind.IDLE]

    def middle_of(self, unit: UnitView) -> Point:
        x, y = glide(unit, self.now)
        return x, y - (0.35 if isinstance(unit, DinosaurView) else 0.15)

    def target_at(self, point: Point) -> Target | None:
        """Find what is at a point. All of a great beast's body counts, and not only its feet."""
        target, place = super().target_at(point), self.board.place_of(point)
        if target is None or target.name:
            return target
        for beast in self.view.beasts:
            if seen := self.view.dinosaurs.get(beast.name):
                x, y = glide(seen, self.now)
                if math.dist(place, (x, y - _BEAST_REACH)) <= _BEAST_REACH:
                    return Target(target.cell, beast.name)
        return target

    def pictures_to_come(self) -> Iterable[tuple[Picture, float]]:
        yield from super().pictures_to_come()
        yield from news.PICTURES.items()
        tuning, zoom = self.view.tuning, sprites.enlargement(self.camera.whole)
        yield "island/net", sprites.DINOSAUR_SIZE * sprites.HELD_ZOOM * zoom
        for key in species.possible_on(self.view):
            cells = sprites.DINOSAUR_SIZE * sprites.stature(tuning.kinds[key])
            yield from ((looks.picture_of(tuning, key, pose), cells * zoom) for pose in moods.POSES)
        yield from ((name, size * zoom) for name, size in clues.PICTURES.items())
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

    @property
    def reminder(self) -> str:
        """Mention hunting only where there is something to hunt."""
        return "game.reminder.island" if self.view.dinosaurs_in_all else "goals.reminder"

    def voice_of(self, speaker: str) -> SpeakerLook:
        if speaker == RIVAL:
            return SpeakerLook(MALFOY, speaker)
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

    def _unit_in_need(self) -> Alert | None:
        """Return the alert that its key leads to, unless there is fresh news to go to first."""
        fresh = self.alerts.showing(self.now)
        if self.commander is None or (fresh and fresh is not self._visited):
            return None
        seen_to = self._called_on if self.selected == [self._called_on] else None
        alert, twist = status.next_alert(self.view, seen_to), self.view.twist
        is_outranked = twist and twist.phase is Phase.COMING  # whose words it would hide
        return None if alert and alert.kind is AlertKind.IDLE and is_outranked else alert

    def alert_banner(self) -> Element | None:
        if not (alert := self._unit_in_need()):
            return super().alert_banner()
        key, others = self.app.keymap.label_for("latest_alert"), len(self.view.alerts) - 1
        facts = self.app.words, alert, others, key, self.go_to_latest_alert
        return self.cache.call("alert", status.alert_banner, *facts)

    def go_to_latest_alert(self) -> None:
        if alert := self._unit_in_need():
            self._called_on = alert.unit
            at, is_bad = self.view.party[alert.unit].at, alert.kind is not AlertKind.IDLE
            self.go_to(NewsAlert(self.view.tick, alert.why, is_bad, at, (alert.unit,)))
        else:
            self._visited = self.alerts.latest(self.now)
            super().go_to_latest_alert()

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
        if self.view.twist and (places := filmers or self.view.twist.cells):
            self.show_place(places[0])

    def draw_panels(self, ui: Interface, room: Box) -> Box:
        side, room = room.cut_right(_PANEL)
        log = self.log.panel(self.cache, self.now)
        contents = self._side_panel.contents(self.view, self.commander, log, self.card, side.h)
        draw_side_panel(ui, contents, side)
        return cards.draw_strip(ui, self.cache, self.view, room, self.show_place)

    def draw_board(self, ui: Interface) -> list[Label]:
        view, selected = self.view, self.selected
        figures = IslandSprites(ui, self)
        twist = TwistSprites(ui, self)
        self._draw_ground(ui, figures, twist)
        encounters = EncounterSprites(ui, self)
        encounters.draw_ground()
        potions = PotionSprites(ui, self)
        potions.draw_under_figures()
        crowding = Crowding(view, self.now)
        badges = Badges(ui, self, crowding)
        labels = [*badges.of_herd(), *badges.of_party(selected), *badges.of_detectors()]
        labels += [*potions.timers(), *encounters.labels(), *self._encounter_news.labels(ui)]
        if (commander := self.commander) and (key := commander.bottle_in_hand):
            labels += potions.bottles_by_carriers(key, {commander.thrower, *selected})
        for member in view.party.values():
            labels += self._draw_orders(ui, member, chosen=member.name in selected)
        life_size = 1 / sprites.enlargement(self.board)
        near = self.board.room.inset(-_LARGEST_FIGURE * self.board.cell)
        for unit in sorted(self._everyone(), key=crowding.depth):
            faces_left = self.faces_left(unit)
            if not near.contains(self.board.point(unit.at)):
                continue
            if isinstance(unit, DinosaurView):
                figures.draw_dinosaur(unit, crowding.zoom(unit, _HUDDLED), faces_left=faces_left)
            elif isinstance(unit, MemberView):
                figures.draw_member(unit, crowding.zoom(unit, life_size), faces_left=faces_left)
                if not crowding.is_by_a_dinosaur(unit):
                    draw_worn(ui, self.board, glide(unit, self.now), self.worn_by(unit.kind))
            elif unit.name == RIVAL:
                encounters.draw_rival(faces_left=faces_left)
            else:
                twist.draw_filmer(unit, faces_left=faces_left)
        potions.draw_over_figures()
        return labels

    def _draw_ground(self, ui: Interface, figures: IslandSprites, twist: TwistSprites) -> None:
        """Draw the ground and all that lies on it, under the routes and the figures."""
        board, painted = self.board, self._map
        self._fog.light(ui, board, darkness(self.view, still=self.still), painted.molten)
        self._fog.draw(
            ui, board, self.ground.texture(ui, board, painted.rows), self.view, self.app.now
        )
        self.draw_seldom(ui, Part.FIXTURES, board, partial(self._draw_fixtures, figures))
        twist.draw_lava(painted.molten)
        twist.draw_boats()
        twist.draw_threat(painted.threatened)
        marks, fading = sprites.warm_marks(self.view), self.view.tick // clues.FADES_EVERY
        clues_now = self.view.signs, self.view.finds, [mark.at for mark in marks], fading, board
        drawn = Custom(lambda *_: ClueSprites(ui, self).draw())
        self.cache.get("clues", clues_now, lambda: drawn).draw(ui, board.box)
        firsts = (order for name in self.selected for order in self.view.party[name].orders[:1])
        for order in {order.to: order for order in firsts if order.do == "ambush"}.values():
            previews.draw_ambush(ui, board, self.view, order, 0.6)
        figures.draw_rings()
        figures.draw_marks()
        for cell in self.view.detectors:
            draw_worn(ui, board, cell, self.worn_by(DETECTOR))

    def _draw_fixtures(self, figures: IslandSprites) -> None:
        figures.draw_water(self._map.waters, self._daylight)
        if self._landmark:
            figures.draw_landmark(self._landmark, self._daylight)
        figures.draw_pen(self._pen)
        figures.draw_barges()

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
        legs = [(_icon_of(plan), plan.route, plan.end) for plan in plans]
        numbers = orders.draw_queue(ui, self.board, member, self.now, legs, style.GOLD)
        for plan in plans:
            previews.draw_work(ui, self.board, plan)
        return numbers

    def draw_preview(self, ui: Interface, intent: Intent) -> list[str]:
        view, queued = self.view, ui.shift or intent.queued
        if not intent.orders:
            return []
        first = intent.orders[0]
        if first.do == "ambush":
            ui.faces.append(previews.draw_ambush(ui, self.board, view, first, 1))
        # The orders after a throw, a gift or a detour are those that its unit goes back to.
        is_a_detour = first.potion or intent.orders[-1].do == "explore"
        shown = intent.orders[: 1 if is_a_detour else _MOST_PREVIEWS]
        plans = self._draw_routes(ui, shown, queued)
        if first.do == "use" and not queued and (throw := view.throw(first.unit, first)):
            PotionSprites(ui, self).draw_aim(first, throw)
            key = self.app.keymap.label_for("next_unit")
            return list(previews.throw_notes(ui.words, view, first, throw, key))
        return list(previews.route_notes(ui.words, view, shown, plans))

    def _draw_routes(self, ui: Interface, shown: Sequence[Order], queued: bool) -> list[Plan]:
        def work_out() -> list[Plan]:
            plans = (self.view.preview(order.unit, order, queued) for order in shown)
            return [plan for plan in plans if plan]

        plans = self.memoised("preview", (shown, queued), work_out)
        for plan in (plan for plan in plans if plan.route):
            orders.draw_route(ui, self.board, plan.route[0], plan.route, style.CREAM, 0.9)
            previews.draw_work(ui, self.board, plan)
        return plans

    def describe(self, target: Target) -> str:
        if self.commander and self.commander.aiming and self.commander.aiming.item:
            return ""  # a long note would hide where the potion is to work
        words, member = self.app.words, self.view.party.get(target.name or "")
        wearer = member.kind if member else DETECTOR if target.cell in self.view.detectors else ""
        return with_worn(words, describe(words, self.view, self._map, target), self.worn_by(wearer))

    def overview(self, ui: Interface) -> Element:
        ground = partial(self.ground.texture, ui, self.camera.whole, self._map.rows)
        return Custom(partial(draw_overview, self.view, ground, self._landscape.colour("ocean")))

    def react(self, event: Event) -> None:
        if event.kind in encounter_news.SOUNDS:
            self._encounter_news.hear(event)
        else:
            news.react(self, event)
