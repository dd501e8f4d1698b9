"""How each of the island's events is shown, heard and written in the log."""

from collections.abc import Iterator

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.ui.board import effects
from jurassic_potions.ui.board.effects import Animation
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Point

BAD = ("danger", "trail_lost", "dry", "trampled", "eaten", "hopeless")
ALERTS = (*BAD, "sighted", "caught", "delivered")
LOGGED = (*ALERTS, "bridged", "cleared", "unloaded", "dumped")
SOUNDS = {"unloaded": "loaded", "picked_up": "placed", "hopeless": "lost", "roared": "danger"}
PICTURES = {  # with their sizes in cells
    "island/net": 2.6,
    "island/bones": 1.2,
    "effects/chomp": 2.4,
    "island/detector-broken": 1.2,
    "effects/question": 1.2,
    "icons/tick": 0.8,
}


def line_for(event: Event) -> Message:
    details = event.details
    if event.kind == "hopeless":
        reason: Message = details["reason"]
        return reason
    whom = details.get("dinosaur") or details.get("target") or details.get("by")
    return say(
        f"log.{event.kind}",
        who=event.unit or "",
        whom=whom if isinstance(whom, str) else "",
        cargo=details.get("cargo", ""),
    )


def animations_for(event: Event) -> Iterator[tuple[float, Animation]]:
    at = event.details["at"]
    if event.kind in ALERTS:
        yield 2.1, effects.ping(at, style.RED if event.kind in BAD else style.GOLD, beats=3, size=2)
    match event.kind:
        case "caught":
            yield 0.9, effects.scatter(at, "effects/smoke", style.TAN, reach=1.4)
            yield 1.2, _pop((at[0], at[1] - 0.5), "island/net", rise=0)
        case "eaten":
            yield 6.0, _pop(at, "island/bones", rise=0)
            yield 1.3, _pop((at[0], at[1] - 0.4), "effects/chomp", rise=0.2)
        case "trampled":
            yield 4.0, _pop(at, "island/detector-broken", rise=0)
        case "trail_lost":
            yield 2.0, _pop((at[0], at[1] - 1), "effects/question")
        case "delivered" | "bridged":
            yield 1.3, effects.scatter(at, "effects/sparkle", style.GOLD, 12, reach=2)
        case "cleared":
            yield 0.9, effects.scatter(at, "effects/smoke", style.LEAF)
        case "loaded" | "unloaded":
            yield 1.0, _pop((at[0], at[1] - 1), "icons/tick")
        case "placed":
            yield 1.2, effects.ping(at, style.RIVER, size=4)


def _pop(at: Point, picture: str, rise: float = 0.6) -> Animation:
    return effects.pop(at, picture, PICTURES[picture], rise=rise)
