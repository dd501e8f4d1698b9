"""The animations, log lines and sounds of any lesson's events."""

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.ui.board import effects
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.lesson.commander import SINGLE_STEPS
from jurassic_potions.ui.lesson.potions import PotionLooks, colour_of, name_of
from jurassic_potions.ui.lesson.wanted import potion_message
from jurassic_potions.ui.paint import style

_BAD = ("spoiled", "scolded", "exploded", "splashed", "hospitalised")
_LOGGED = (*_BAD, "poured", "wrong", "tasted", "gave_up", "feinted", "reacted", "emptied")
_SHOUTED = {
    "spoiled": style.PALE_RED,
    "wrong": style.PALE_RED,
    "tasted": style.CREAM,
    "feinted": style.CREAM,
}


def react(scene: Scene[LessonView], potions: PotionLooks, event: Event) -> None:
    """React to an event that has a place on the board."""
    kind, details = event.kind, event.details
    if kind in _OF_THE_PAIRS_WORK:
        _OF_THE_PAIRS_WORK[kind](scene, event)
        return
    ours = event.unit in PAIR_NAMES or details.get("target") in PAIR_NAMES
    _animate(scene, potions, event)
    is_drowned = kind == "shown" and scene.view.prizes  # by the points, won or lost
    if (ours or kind in ("exploded", "splashed", "shown")) and not is_drowned:
        scene.app.speaker.play(kind)
    student = scene.view.wizards.get(event.unit or "")
    if kind == "added" and ours and not (student and student.potion):  # a brew's are routine
        what = name_of(scene.app.words, scene.view.chemistry, details["target"])
        scene.log.add(event.tick, say("log.added", who=event.unit or "", what=what))
    elif kind in _LOGGED and (ours or not (event.unit or "").startswith("student")):
        line = say(f"log.{kind}", who=event.unit or "", whom=details.get("target", ""))
        scene.report(event, line, bad=kind in _BAD, alert=ours and kind in _BAD)


def _tell_attack(scene: Scene[LessonView], event: Event) -> None:
    """Sound and log an attack. Its banner follows the view, so as to last exactly as long."""
    if event.details["alarm"]:
        line = say("log.winding_up", who=event.unit or "", whom=event.details["target"])
        scene.log.add(event.tick, line, bad=True)
        scene.app.speaker.play("winding_up")


def _tell_call(scene: Scene[LessonView], event: Event) -> None:
    potion = potion_message(scene.view, event.details["formula"])
    line = say("log.called", who=event.unit or "", whom=event.details["target"], potion=potion)
    scene.report(event, line, bad=False, alert=True)
    scene.app.speaker.play("order")


def _tell_stop(scene: Scene[LessonView], event: Event) -> None:
    words, details = scene.app.words, event.details
    potion = potion_message(scene.view, details["formula"])
    line = say(f"log.stopped.{details['cause']}", who=event.unit or "", potion=potion)
    scene.report(event, line, bad=True, alert=True)
    if details["cause"] != "spoiled":  # which has a shout and a sound of its own
        scene.animate(1.8, effects.shout(details["at"], words("shout.too_late"), style.PALE_RED))
        scene.app.speaker.play("refused")


_OF_THE_PAIRS_WORK = {"winding_up": _tell_attack, "called": _tell_call, "brew_stopped": _tell_stop}


def _reply(scene: Scene[LessonView], name: str, line: Message, *, bad: bool = False) -> None:
    scene.log.add(scene.view.tick, line, bad=bad)
    if name in scene.view.wizards:
        scene.reply(name, line)


def tell_refusal(scene: Scene[LessonView], event: Event) -> None:
    name, latest = event.unit or "", scene.alerts.latest(event.tick)
    is_told = latest and latest.tick == event.tick and latest.message.code.startswith("log.stopped")
    if not (is_told and event.details["do"] == "brew"):
        _reply(scene, name, say("log.refused", who=name, why=event.details["reason"]), bad=True)
        scene.app.speaker.play("refused")


def tell_what_was_dropped(scene: Scene[LessonView], before: LessonView) -> None:
    """Say which potion or how many steps the latest order has taken out of a student's queue."""
    view = scene.view
    for student in (student for student in view.pair if student.name in before.wizards):
        name, was = student.name, before.wizards[student.name]
        kept = [(order.do, order.target) for order in student.orders]
        dropped = [order.do for order in was.orders if (order.do, order.target) not in kept]
        if "brew" in dropped and was.potion:
            potion = potion_message(view, was.potion)
            _reply(scene, name, say("log.left_off", who=name, potion=potion))
        elif count := sum(do in (*SINGLE_STEPS, "spoil") for do in dropped):
            _reply(scene, name, say("log.dropped", who=name, n=count))


def _animate(scene: Scene[LessonView], potions: PotionLooks, event: Event) -> None:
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
