"""The island on the screen."""

from collections.abc import Callable, Iterable, Mapping

from jurassic_potions.engine.clock import clock_face, countdown_face
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.view.previews import Plan
from jurassic_potions.island.world.kinds import THE_BASE
from jurassic_potions.island.world.terrain import FLAT, NAMES, UNKNOWN
from jurassic_potions.island.world.unit_views import DinosaurView, MemberView
from jurassic_potions.island.world.units import State
from jurassic_potions.ui import widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.board.commander import Intent, Target
from jurassic_potions.ui.board.geometry import glide
from jurassic_potions.ui.board.labels import Label
from jurassic_potions.ui.board.stage import Stage
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.island import looks, news, panels, sprites
from jurassic_potions.ui.island.commander import IslandCommander
from jurassic_potions.ui.island.fog import Fog
from jurassic_potions.ui.island.ground import ground_pictures, new_ground
from jurassic_potions.ui.island.scenery.landscapes import LANDSCAPES
from jurassic_potions.ui.island.scenery.pen import pen_place
from jurassic_potions.ui.island.sprites import IslandSprites
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point

_PANEL = 262
_HURRY_SECONDS = 60
_MOST_PREVIEWS = 6
_ICONS = {"haul": "collect", "load": "load_cargo"}


class IslandStage(Stage[IslandView]):
    ambience = "island"
    opening = say("log.opening.island")
    pick_radius = 0.75
    box_selects = True
    told_otherwise = ("refused.trail_lost",)

    def __init__(self, app: App, view: IslandView) -> None:
        super().__init__(app, view)
        self._landscape = LANDSCAPES[view.shape]
        self.backdrop = self._landscape.colour("ocean")
        self._fog = Fog(app.ui, self.board.size, self._landscape)
        self._pen = pen_place(view.rows)
        self.ground = new_ground(app.ui, self._landscape, self._pen)
        self._known = self._painted = view.rows[:0]

    def new_commander(
        self, look: Callable[[], IslandView], give: Callable[[Order], object]
    ) -> IslandCommander:
        return IslandCommander(self.app, look, give)

    def names(self) -> Mapping[str, str]:
        return looks.names(self.view.tuning)

    def figures(self) -> Mapping[str, UnitView]:
        return {**self.view.party, **self.view.dinosaurs}

    def faces(self) -> Iterable[Box]:
        for unit in self.figures().values():
            yield sprites.figure_of(self.board, unit, self.now)

    def portrait(self, name: str) -> Picture:
        unit = self.view.party.get(name) or self.view.dinosaurs[name]
        return looks.picture_of(self.view.tuning, unit.kind)

    @property
    def restless(self) -> bool:
        return super().restless or self._fog.is_moving

    @property
    def is_out_of_hands(self) -> bool:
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
            for pose in ("", "step", "roar"):
                yield looks.picture_of(tuning, key, pose), sprites.DINOSAUR_SIZE
        yield from ground_pictures(self._landscape)

    def jump_to(self, view: IslandView) -> None:
        super().jump_to(view)
        self._fog.jump()

    def draw_status(self, ui: Interface, box: Box) -> None:
        view, words = self.view, ui.words
        clock, rest = box.cut_left(94, 8)
        ui.spot("clock", clock, hint=words("party.time_left"))
        place, clock = clock.cut_left(26, 4)
        ui.picture("icons/hourglass", place.centre, 24)
        colour = style.PALE_RED if view.seconds_left < _HURRY_SECONDS else style.CREAM
        ui.text(countdown_face(view.time_limit - view.tick), clock, style.HEADING, colour)
        count, rest = rest.cut_left(100, 8)
        ui.spot("delivered", count, hint=words("party.delivered"))
        place, count = count.cut_left(32, 4)
        ui.picture("kinds/brontosaur", place.centre, 34)
        ui.text(
            f"{len(view.delivered)} / {view.dinosaurs_in_all}", count, style.HEADING, style.CREAM
        )
        self.draw_alert(ui, rest)

    def draw_panels(self, ui: Interface, room: Box) -> Box:
        view = self.view
        commander = self.commander if isinstance(self.commander, IslandCommander) else None
        side, room = room.cut_right(_PANEL)
        ui.fill(side, style.DARK_WOOD)
        cramped = side.h < 560
        rest = panels.draw_roster(ui, side.inset(6), view, commander, 2 if cramped else 3)
        if commander:
            card, rest = rest.cut_top(panels.CARD_HEIGHT - 36 * cramped, 5)
            panels.draw_selection(ui, card, [view.party[name] for name in commander.selected], view)
            rest = self.order_panel.draw(ui, rest, commander)
        self.log.draw(ui, rest, self.now)
        return room

    def draw_board(self, ui: Interface) -> list[Label]:
        view, board, selected = self.view, self.board, self.selected
        if view.rows is not self._known:  # most of what is revealed is flat, and needs no painting
            self._known = view.rows
            painted = tuple(row.replace(UNKNOWN, FLAT) for row in view.rows)
            self._painted = self._painted if painted == self._painted else painted
        self._fog.draw(ui, board, self.ground.texture(ui, board, self._painted), view, self.app.now)
        scene = IslandSprites(ui, board, view, self.now, self.still)
        scene.draw_water(self._painted)
        scene.draw_pen(self._pen)
        scene.draw_marks()
        labels: list[Label] = []
        for member in view.party.values():
            labels += scene.labels_of(member, selected=member.name in selected)
        labels += scene.other_labels()
        for member in view.party.values():
            labels += self._draw_orders(ui, member, chosen=member.name in selected)
        for unit in sorted(self.figures().values(), key=lambda it: glide(it, self.now)[1]):
            if isinstance(unit, DinosaurView):
                scene.draw_dinosaur(unit, faces_left=self.faces_left(unit))
            elif isinstance(unit, MemberView):
                scene.draw_member(unit, faces_left=self.faces_left(unit))
        return labels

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
        legs = [(_ICONS.get(it.order.do, it.order.do), it.route, it.end) for it in plans]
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
        view, words, queued = self.view, ui.words, ui.shift or intent.queued
        shown = intent.orders[:_MOST_PREVIEWS]
        plans = self.remembered(
            "preview",
            (shown, queued),
            lambda: [view.preview(it.unit, it, queued) for it in shown],
        )
        found = [plan for plan in plans if plan]
        for plan in (plan for plan in found if plan.route):
            orders.draw_route(ui, self.board, plan.route[0], plan.route, style.CREAM, 0.9)
            self._draw_work(ui, plan)
        if not found:
            return [words("preview.no_way")] if shown else []
        worst = max(found, key=lambda it: (bool(it.dry_at), not it.can_return, it.seconds))
        facts = [words("unit.seconds", seconds=round(worst.seconds))]
        costs = {"fuel": worst.fuel, "clear": len(worst.to_clear), "bridge": len(worst.to_bridge)}
        facts += [
            words(f"preview.{what}", n=n, material=worst.material) for what, n in costs.items() if n
        ]
        notes = ["  ·  ".join(facts)]
        if worst.dry_at or not worst.can_return:
            code = "preview.runs_dry" if worst.dry_at else "preview.no_return"
            notes.append(widgets.WARNING + words(code, who=worst.order.unit))
        return notes

    def describe(self, target: Target) -> str:
        words, view, name = self.app.words, self.view, target.name or ""
        if member := view.party.get(name):
            return f"{words.name(name)}\n{panels.activity(words, member, view)}"
        if dinosaur := view.dinosaurs.get(name):
            state = "describe.held" if dinosaur.state is State.HELD else f"mood.{dinosaur.mood}"
            return f"{words.name(name)}: {words(state)}"
        if mark := next((it for it in view.marks.values() if it.at == target.cell), None):
            return words("describe.mark", who=mark.name, time=clock_face(view.tick - mark.tick))
        if target.cell in view.base:
            return words("describe.base", n=view.spare_detectors)
        if target.cell in view.detectors:
            return words.name("detector")
        return words(f"terrain.{NAMES.get(view.terrain(target.cell), 'unknown')}").capitalize()

    def react(self, event: Event) -> None:
        if event.kind == "done" and event.details["do"] == "explore":
            self.log.add(event.tick, say("log.explored", who=event.unit or ""))
        if "at" not in event.details:
            return
        self.app.speaker.play(news.SOUNDS.get(event.kind, event.kind))
        for seconds, animation in news.animations_for(event):
            self.animate(seconds, animation)
        if event.kind in news.LOGGED and event.details.get("target") != THE_BASE:
            bad, alert = event.kind in news.BAD, event.kind in news.ALERTS
            line = news.line_for(event, self.view, self.app.keymap.label_for("flee"))
            self.report(event, line, bad=bad, alert=alert)
