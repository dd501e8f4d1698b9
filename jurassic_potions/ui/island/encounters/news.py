"""The news of the rival and of great beasts: log lines, sounds, animations and his remarks."""

from collections.abc import Iterator

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import Message
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.units import RivalStage
from jurassic_potions.ui.board import bottles, effects, labels
from jurassic_potions.ui.board.effects import Animation
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.labels import Label
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.island.encounters import beast_words, rival_words
from jurassic_potions.ui.island.encounters.sprites import GREEN, MALFOY, PICTURES, mooring
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Point

SOUNDS = {  # by the kind of each event that is told here
    "rival_landed": "twist_coming",
    "rival_set_out": "tracks",
    "roped": "alert",
    "caged": "rival_scored",
    "rival_foiled": "scored",
    "cage_smashed": "trampled",
    "rival_netted": "goal_met",
    "rival_leaving": "last_minute",
    "rival_left": "expired",
    "poached": "penalised",
    "tore_free": "roused",
    "stamped": "rammed",
}
_BAD = ("rival_landed", "roped", "caged", "rival_leaving", "poached")
_QUIET = ("rival_set_out", "rival_left")  # these go in the log alone
_REMARK_TICKS = ticks(5)


class EncounterNews:
    def __init__(self, scene: Scene[IslandView]) -> None:
        self._scene = scene
        self._remark: tuple[Event, Message] | None = None  # the latest

    def hear(self, event: Event) -> None:
        scene = self._scene
        scene.app.speaker.play(SOUNDS[event.kind])
        for seconds, animation in _animations_for(scene, event):
            scene.animate(seconds, animation)
        if event.kind == "stamped":
            return
        line = rival_words.line_for(scene.app.words, event)
        scene.report(event, line, bad=event.kind in _BAD, alert=event.kind not in _QUIET)
        if remark := rival_words.remark_on(event):
            self._remark = event, remark

    def labels(self, ui: Interface) -> Iterator[Label]:
        """Yield his latest remark while it is fresh. It goes with him, or else to his boat."""
        scene, rival = self._scene, self._scene.view.rival
        if not (self._remark and rival):
            return
        event, remark = self._remark
        if 0 <= scene.view.tick - event.tick < _REMARK_TICKS:
            is_aboard = rival.stage is not RivalStage.NETTED
            elsewhere = mooring(scene.view, rival.beach) if is_aboard else event.details["at"]
            speaker = scene.board.cells(*(rival.last_seen or elsewhere))
            yield labels.bubble(ui, ("remark", event.tick), speaker, ui.words.message(remark))


def _animations_for(scene: Scene[IslandView], event: Event) -> Iterator[tuple[float, Animation]]:
    view, at = scene.view, event.details["at"]
    boat = mooring(view, view.rival.beach) if view.rival else at
    if event.kind in _BAD:
        yield 2.4, effects.ping(at, GREEN, beats=3, size=3)
    match event.kind:
        case "rival_set_out":
            for n, key in enumerate(event.details["potions"]):
                yield 2.5, effects.pop((at[0] + n, at[1] - 1), bottles.picture_of(key), 1.2)
        case "rival_foiled" if event.details["how"] != "drugged":
            yield 1.8, _flight(at, boat)
        case "rival_netted":
            yield 2.5, effects.pop(at, MALFOY, PICTURES[MALFOY], rise=0)
            yield 2.5, effects.pop(at, "island/net", 2, rise=0)
            yield 3.0, _sailing(view, boat)
        case "rival_left":
            yield 3.0, _sailing(view, boat)
        case "cage_smashed":
            yield 0.9, effects.scatter(at, "effects/sparkle", style.GOLD, 12, 2)
        case "stamped":
            yield 0.8, effects.ping(at, style.TAN, size=3)
            yield 1.0, effects.scatter(at, "effects/smoke", style.TAN, 16, 2.8)
        case "tore_free":
            yield 1.2, effects.scatter(at, "effects/smoke", style.TAN, 14, 2.6)
            yield 0.8, effects.pop(at, "island/net", 3, rise=0)
            beasts = (beast for beast in view.beasts if beast.name == event.unit)
            headings = (beast_words.heading(scene.app.words, beast) for beast in beasts)
            yield from ((2.5, effects.announcement(text, style.GOLD)) for text in headings)


def _flight(start: Point, end: Point) -> Animation:
    def draw(ui: Interface, board: Board, t: float) -> None:
        at, side = effects.lobbed(start, end, t), board.cell * PICTURES[MALFOY]
        for picture, dy in (MALFOY, -0.45), ("island/broom", 0):
            ui.picture(picture, board.point(at, 0, dy), side, mirrored=end[0] < start[0])

    return draw


def _sailing(view: IslandView, boat: Point) -> Animation:
    x, y = view.rival.beach if view.rival else boat

    def draw(ui: Interface, board: Board, t: float) -> None:
        place = board.point(boat, 2 * t * (boat[0] - x), 2 * t * (boat[1] - y))
        ui.picture(
            "island/rival-boat", place, board.cell * PICTURES["island/rival-boat"], alpha=1 - t
        )

    return draw
