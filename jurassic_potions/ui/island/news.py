"""The animations, log lines and sounds of the island's events."""

import math
from collections.abc import Iterator

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.abilities.hauling import Hauling
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.geometry import COMPASS
from jurassic_potions.island.world.kinds import THE_BASE
from jurassic_potions.island.world.units import AlertKind, SignKind
from jurassic_potions.ui.board import bottles, effects
from jurassic_potions.ui.board.effects import Animation
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.panels.journal import Journal
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.markers import clues
from jurassic_potions.ui.island.potions import sprites as potion_sprites
from jurassic_potions.ui.island.twists.sprites import COLOURS
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.paint.style import Colour

BAD = ("danger", "trail_lost", "dry", "trampled", "eaten", "hopeless", "rammed")
ALERTS = (*BAD, "sighted", "caught", "delivered", "lured", "flushed", "roused", "found")
TWIST_NEWS = ("twist_coming", "twist_began", "twist_ended")  # which have a banner of their own
_RECURRING = ("lured", "rustled", "dived", "scattered", "frightened", "sign", "alert", "cleared")
_AIRLIFT_SECONDS = 2.0
_RECURS_TICKS = ticks(30)
_ROUTINE = ("bridged", "unloaded", "dumped", "used", "handed", "lobbed", "refilled")
LOGGED = (*ALERTS, *TWIST_NEWS, *_RECURRING, *_ROUTINE)
_SOUNDS = {
    "unloaded": "loaded",
    "dumped": "loaded",
    "picked_up": "placed",
    "handed": "loaded",
    "lobbed": "used",
    "refilled": "loaded",
    "hopeless": "lost",
    "roared": "danger",
    "frightened": "danger",
    "heard_roar": "danger",
}
PICTURES = {  # with their sizes in cells
    "island/net": 2.6,
    "island/helicopter": 4.0,
    "island/bones": 1.2,
    "effects/chomp": 2.4,
    "island/detector-broken": 1.2,
    "effects/question": 1.2,
    "effects/roar": 2.0,
    "effects/startle": 1.2,
    "icons/tick": 0.8,
    "effects/burst": 1.6,
}
_PINGS = {
    "sign": (1.6, clues.CALL, 2, 1.5),
    "alert": (1.4, style.RED, 2, 1.2),
    "placed": (1.2, style.RIVER, 1, 4),
}
_SPRAYS = {  # a picture, its tint, how many of it fly, and how many cells
    "caught": ("effects/smoke", style.TAN, 7, 1.4),
    "cleared": ("effects/smoke", style.LEAF, 7, 0.9),
    "found": ("effects/sparkle", style.GOLD, 14, 2.2),
    "refilled": ("effects/sparkle", style.GOLD, 8, 1.2),
    "rammed": ("effects/sparkle", style.GOLD, 9, 1.6),
    "rustled": ("effects/leaf", style.WHITE, 5, 1.0),
    "flushed": ("effects/leaf", style.WHITE, 14, 1.9),
    "dived": ("effects/droplet", style.RIVER, 10, 1.3),
    "roused": ("effects/smoke", style.TAN, 12, 1.8),
    "scattered": ("effects/smoke", style.TAN, 6, 1.2),
}
# For how many seconds, a picture, how many cells above the event, and how far it rises.
_POPS: dict[str, list[tuple[float, str, float, float]]] = {
    "caught": [(1.2, "island/net", 0.5, 0)],
    "eaten": [(6.0, "island/bones", 0, 0), (1.3, "effects/chomp", 0.4, 0.2)],
    "trampled": [(4.0, "island/detector-broken", 0, 0)],
    "rammed": [(0.7, "effects/burst", 0.3, 0)],
    "trail_lost": [(2.0, "effects/question", 1, 0.6)],
    "frightened": [(2.0, "effects/startle", 1, 0.6)],
    "loaded": [(1.0, "icons/tick", 1, 0.6)],
    "unloaded": [(1.0, "icons/tick", 1, 0.6)],
}


def react(scene: Scene[IslandView], event: Event) -> None:
    view, details = scene.view, event.details
    if event.kind == "done" and details["do"] == "explore":
        at = view.whereabouts(event.unit or "")
        if all(find.at != at for find in view.finds):  # a find has news of its own
            scene.log.add(event.tick, say("log.explored", who=event.unit or ""))
    is_idleness = event.kind == "alert" and details["alert"] == AlertKind.IDLE
    if "at" not in details or is_idleness:  # an idle unit needs no more than its banner
        return
    scene.app.speaker.play(sound_for(event))
    for seconds, animation in _animations_for(event, view):
        scene.animate(seconds, animation)
    if event.kind in LOGGED and details.get("target") != THE_BASE:
        line = line_for(event, view, scene.app.keymap.label_for("flee"))
        if not _is_stale(event, line, scene.log):
            scene.report(event, line, bad=event.kind in (*BAD, "alert"), alert=event.kind in ALERTS)


def sound_for(event: Event) -> str:
    if event.kind == "twist_began":
        return str(event.details["twist"])
    if event.kind == "sign":
        return "call" if event.details["sign"] == SignKind.CALL else "tracks"
    return _SOUNDS.get(event.kind, event.kind)


def _is_stale(event: Event, line: Message, log: Journal) -> bool:
    """Tell whether an event is news that keeps coming, and has been told lately."""
    lately = [told.message for told in log.lines if event.tick - told.tick < _RECURS_TICKS]
    if event.kind == "alert":  # two catchers are often held up for one reason
        return any(told.args.get("why") == line.args["why"] for told in lately)
    return event.kind in _RECURRING and line in lately


def _is_an_airlift(event: Event) -> bool:
    return event.kind == "delivered" and event.details["by"] is None


def line_for(event: Event, view: IslandView, flee_key: str) -> Message:
    details, who = event.details, event.unit or ""
    if event.kind in TWIST_NEWS:
        return say(f"twist.{details['twist']}.{event.kind}")
    match event.kind:
        case "danger":
            return _alarm(event, view, flee_key)
        case "caught" if _will_be_fetched(view, who):
            return say("log.caught_and_fetched", who=who)
        case "delivered" if _is_an_airlift(event):
            return say("log.airlifted", who=who)
        case "used" | "handed" | "lobbed" | "refilled":
            potion, whom = _potion_name(details["potion"]), details.get("target", "")
            return say(f"log.{event.kind}", who=who, whom=whom, potion=potion)
        case "sign":
            return say(f"sign.{details['sign']}", species=details["species"])
        case "found":
            return say(f"find.{details['find']}.found")
        case "alert":
            return say("log.alert", who=who, why=details["why"])
        case "hopeless":
            reason: Message = details["reason"]
            return reason
    whom = details.get("dinosaur") or details.get("target") or details.get("by")
    return say(
        f"log.{event.kind}",
        who=who,
        whom=whom if isinstance(whom, str) else "",
        cargo=details.get("cargo", ""),
    )


def _potion_name(key: str) -> Message | str:
    """Name a potion, by a message if it has words, so that the log follows the language."""
    code = f"potion.{key}"
    return say(code) if code in ENGLISH.catalogue else bottles.name_of(ENGLISH, key)


def _alarm(event: Event, view: IslandView, flee_key: str) -> Message:
    who, predator = event.unit or "", event.details["dinosaur"]
    code = "log.danger" if predator in view.dinosaurs else "log.danger_unseen"
    line = say(code, who=who, whom=predator, direction=event.details["direction"])
    orders = view.party[who].orders if who in view.party else ()
    runs_anyway = orders and orders[0].do in ("explore", "flee")
    return line if runs_anyway else say("log.danger_and_key", danger=line, key=flee_key)


def _will_be_fetched(view: IslandView, catch: str | None) -> bool:
    orders = (order for hauler in view.able(Hauling.key) for order in hauler.orders)
    return any(order.do == "serve" or order.target == catch for order in orders)


def _ping_for(event: Event) -> tuple[float, Colour, int, float] | None:
    """Choose the rings round an event's place: their seconds, colour, beats and size."""
    if event.kind in ALERTS:
        return 2.1, style.RED if event.kind in BAD else style.GOLD, 3, 2
    if event.kind in TWIST_NEWS:
        return 3.0, COLOURS[event.details["twist"]], 4, 4
    return _PINGS.get(event.kind)


def _animations_for(event: Event, view: IslandView) -> Iterator[tuple[float, Animation]]:
    at = event.details["at"]
    if ping := _ping_for(event):
        yield ping[0], effects.ping(at, *ping[1:])
    if spray := _SPRAYS.get(event.kind):
        yield 0.9, effects.scatter(at, *spray)
    for seconds, picture, above, rise in _POPS.get(event.kind, ()):
        yield seconds, effects.pop((at[0], at[1] - above), picture, PICTURES[picture], rise=rise)
    match event.kind:
        case "heard_roar":
            yield 2.4, _sound_from(at, COMPASS[event.details["direction"]])
        case "delivered" | "bridged":
            yield 1.3, effects.scatter(at, "effects/sparkle", style.GOLD, 12, reach=2)
        case "used" | "lobbed":
            yield potion_sprites.THROW_SECONDS, _throw(event, view)
    if _is_an_airlift(event):
        yield _AIRLIFT_SECONDS, _airlift(at, looks.picture_of(view.tuning, view.delivered[-1]))


def _throw(event: Event, view: IslandView) -> Animation:
    key, at = event.details["potion"], event.details["at"]
    start = event.details.get("detector") or view.whereabouts(event.unit or "") or at
    return potion_sprites.throw(start, at, key, view.tuning.potions[key])


def _airlift(at: Point, catch: Picture) -> Animation:
    """Animate a helicopter that climbs away with a catch in a sling."""

    def draw(ui: Interface, board: Board, t: float) -> None:
        alpha, (across, up) = min(1, 5 * (1 - t)), (5 * t**3, 6 * t**2)
        sling = board.point(at, across, -up)
        ui.picture(catch, sling, board.cell * 1.9, alpha=alpha)
        ui.picture(
            "island/net", sling, board.cell * PICTURES["island/net"], alpha=0.6 * alpha, zoom=0.7
        )
        above, side = board.point(at, across, -up - 2.4), board.cell * PICTURES["island/helicopter"]
        ui.picture("island/helicopter", above, side, alpha=alpha)

    return draw


def _sound_from(at: Point, step: Point) -> Animation:
    """Animate waves that roll in on the listener, from the side where the roar was."""
    angle = math.atan2(step[1], step[0])

    def draw(ui: Interface, board: Board, t: float) -> None:
        cells = 2.6 - 1.3 * (2 * t % 1)
        place = board.point(at, cells * math.cos(angle), cells * math.sin(angle))
        side, alpha = board.cell * PICTURES["effects/roar"], min(1, 4 * (1 - t))
        ui.picture("effects/roar", place, side, style.WHITE, alpha, turn=math.degrees(angle))

    return draw
