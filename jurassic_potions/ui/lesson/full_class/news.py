"""The animations, log lines and sounds of a full class's own events."""

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.ui.board import bottles, effects
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.lesson.potions import title_message
from jurassic_potions.ui.lesson.steps import recipe_of
from jurassic_potions.ui.paint import style

_SLYTHERIN_GREEN = style.rgb(0x6FDC8C)


def react(scene: Scene[LessonView], event: Event) -> None:
    view, words, details = scene.view, scene.app.words, event.details
    who, sound = event.unit or "", event.kind
    ours = who in PAIR_NAMES
    match event.kind:
        case "scored" if view.haul:
            prize = view.prizes[details["formula"]]
            claim, title = view.haul.claims[prize.key], title_message(prize)
            line = say("log.one_more", who=who, potion=title, ours=claim.ours, theirs=claim.theirs)
            if details["points"]:
                line = say("log.kept" if ours else "log.taken", who=who, potion=title)
            scene.report(event, line, bad=not ours, alert=ours)
            scene.animate(1.8, effects.pop(details["at"], bottles.picture_of(prize.key), 1.4))
            sound = "scored" if ours else "rival_scored"
        case "scored":
            points, potion = details["points"], view.prizes[details["formula"]].name
            line = say("log.scored", who=who, potion=potion, points=points)
            # As bad news, a rival's points would push a warning off the banner.
            scene.report(event, line, bad=not ours, alert=ours)
            tint = style.GOLD if ours else _SLYTHERIN_GREEN
            scene.animate(1.8, effects.soaring(details["at"], f"+{points}", tint))
            sound = "scored" if ours else "rival_scored"
        case "penalised":
            lost = -details["points"]
            scene.report(event, say("log.penalised", who=who, n=lost), bad=ours, alert=ours)
            scene.animate(
                1.8, effects.soaring(details["at"], f"\N{MINUS SIGN}{lost}", style.PALE_RED)
            )
        case "posted" | "expired":
            potion = view.prizes[details["formula"]].name
            scene.log.add(event.tick, say(f"log.{event.kind}", potion=potion))
        case "last_minute":
            worth = view.tuning.full_class.last_worth
            scene.log.add(event.tick, say("score.last_minute", worth=worth))
            scene.animate(2.2, effects.announcement(words("shout.last_minute"), style.GOLD))
        case "returned":
            scene.report(event, say("log.returned", who=who), bad=False, alert=ours)
            scene.animate(1.2, effects.ping(details["at"], style.CREAM, beats=2))
        case "discovered":
            line = say(
                "log.discovered", what=recipe_of(words, view, view.chemistry[details["formula"]])
            )
            scene.log.add(event.tick, line)
    scene.app.speaker.play(sound)


def ring_the_bell(scene: Scene[LessonView]) -> None:
    scene.log.add(scene.view.tick - 1, say("log.bell"))
    scene.animate(1.6, effects.announcement(scene.app.words("shout.bell"), style.CREAM))
    scene.app.speaker.play("bell")
