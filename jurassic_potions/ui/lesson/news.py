"""The animations, log lines and sounds of any lesson's events."""

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.ui.board import effects
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.lesson.potions import Potions, colour_of, name_of
from jurassic_potions.ui.paint import style

_BAD = ("spoiled", "scolded", "winding_up", "exploded", "splashed", "hospitalised")
_LOGGED = (*_BAD, "poured", "wrong", "tasted", "gave_up", "feinted", "reacted", "emptied")
_SHOUTED = {
    "spoiled": style.PALE_RED,
    "wrong": style.PALE_RED,
    "tasted": style.CREAM,
    "feinted": style.CREAM,
}


def react(scene: Scene[LessonView], potions: Potions, event: Event) -> None:
    """React to an event that has a place on the board."""
    kind, details = event.kind, event.details
    ours = event.unit in PAIR_NAMES or details.get("target") in PAIR_NAMES
    _animate(scene, potions, event)
    is_drowned = kind == "shown" and scene.view.prizes  # by the points, won or lost
    if (ours or kind in ("exploded", "splashed", "shown")) and not is_drowned:
        scene.app.speaker.play(kind)
    if kind == "added" and ours:
        what = name_of(scene.app.words, scene.view.chemistry, details["target"])
        scene.log.add(event.tick, say("log.added", who=event.unit or "", what=what))
    elif kind in _LOGGED and (ours or not (event.unit or "").startswith("student")):
        line = say(f"log.{kind}", who=event.unit or "", whom=details.get("target", ""))
        scene.report(event, line, bad=kind in _BAD, alert=ours and kind in _BAD)


def _animate(scene: Scene[LessonView], potions: Potions, event: Event) -> None:
    details, at = event.details, event.details["at"]
    match event.kind:
        case "added":
            colour = potions.colour(scene.view.chemistry[details["target"]].description)
            scene.animate(0.6, effects.stream(details["container"], at, colour))
        case "poured" | "emptied":
            scene.animate(0.7, effects.stream(at, details["to"], style.LEAF))
        case "exploded":
            scene.animate(1.3, effects.explosion(at, details["cells"], details["radius"]))
        case "splashed":
            scene.animate(1.3, effects.splash(at, details["cells"], style.LEAF))
        case "hospitalised":
            scene.animate(2.2, effects.pop(at, "effects/hospital", 0.9))
        case "spoiled":
            scene.animate(1.4, effects.scatter(at, "effects/smoke", colour_of(SPOILED)))
        case "reacted" | "shown":
            scene.animate(0.9, effects.scatter(at, "effects/sparkle", style.GOLD))
        case "scolded":
            snape = scene.view.wizards["snape"].at
            scene.animate(1.6, effects.shout(snape, scene.app.words("shout.scolded"), style.CREAM))
    if event.kind in _SHOUTED:
        text = scene.app.words(f"shout.{event.kind}")
        scene.animate(1.6, effects.shout(at, text, _SHOUTED[event.kind]))
