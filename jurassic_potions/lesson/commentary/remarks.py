"""The remarks of Snape and the rivals, on what has just happened in plain view (L40).

A topic's lines are `remark.TOPIC.1` and so on in the words. They come in turn, from one that the
seed picks, so no random stream is drawn on and no line is heard twice in a game.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.lesson.world.state import House, Lesson, Role

LINES = 3  # on each topic
_IDLE_SECONDS = 12  # before Snape notices


class _Remark(NamedTuple):
    speaker: str
    topic: str
    about: str = ""  # one of the pair


def note_tick(world: Lesson, events: Sequence[Event]) -> None:
    if world.tick < world.quiet_until or not world.tuning.remark_seconds:
        return
    for speaker, topic, about in _occasions(world, events):
        made, wizard = world.remarks_made.get(topic, 0), world.named[speaker]
        if made < LINES and wizard.at:
            line = 1 + (Chance.of(world.seed, topic).below(LINES) + made) % LINES
            world.remarks_made[topic] = made + 1
            world.quiet_until = world.tick + ticks(world.tuning.remark_seconds)
            words = say(f"remark.{topic}.{line}", who=about)
            world.tell("remarked", wizard, at=wizard.cell, line=words)
            return


def _occasions(world: Lesson, events: Sequence[Event]) -> Iterator[_Remark]:
    for event in events:
        if event.seen and event.kind == "scored" and event.details["points"]:
            yield from _on_points(world, event)
        elif event.seen:
            yield from _on_other_events(world, event, events)
    for student in world.sides[House.GRYFFINDOR]:
        spell = student.spell
        if spell and spell.kind == "idle" and world.tick == spell.since + ticks(_IDLE_SECONDS):
            yield _Remark("snape", "idling", student.name)


def _on_points(world: Lesson, event: Event) -> Iterator[_Remark]:
    scorer, potion = str(event.unit), event.details["formula"]
    lead, points = world.measure("lead"), event.details["points"]
    if scorer in PAIR_NAMES:
        for rival in ("malfoy", "goyle"):
            if _was_making(world, rival, potion):
                yield _Remark(rival, f"{rival}_outrun", scorer)
        if 0 < lead < points:
            yield _Remark("malfoy", "falling_behind")
        yield _Remark("snape", "grudging", scorer)
        return
    for student in world.present(House.GRYFFINDOR):
        if any(job.order.do == "brew" and job.order.target == potion for job in student.jobs[:2]):
            yield _Remark(scorer, f"{scorer}_first", student.name)
    if scorer == "goyle" and _was_making(world, "malfoy", potion):
        yield _Remark("malfoy", "goyle_in_the_way")
    if 0 < -lead < points:
        yield _Remark("malfoy", "going_ahead")


def _was_making(world: Lesson, rival: str, potion: str) -> bool:
    assert world.contest is not None, "only a class has points"
    return world.contest.aims.get(rival) == potion and rival in world.contest.jars


def _on_other_events(world: Lesson, event: Event, events: Sequence[Event]) -> Iterator[_Remark]:
    who = event.unit or ""
    is_ours = who in PAIR_NAMES
    match event.kind:
        case "scolded":
            yield _Remark("snape", "scolding", who)
        case "wrong" | "tasted" if is_ours:
            yield _Remark("snape", "wrong_potion", who)
        case "exploded":
            yield _Remark("snape", "explosion")
        case "last_minute":
            yield _Remark("snape", "last_minute")
        case "gave_up" if event.details["foiled"]:
            yield _Remark(who, "foiled")
        case "spoiled":
            pours = (other for other in events if other.kind == "poured")
            for pourer in (str(pour.unit) for pour in pours if pour.details["target"] == who):
                if is_ours and world.named[pourer].role is Role.CRONY:
                    yield _Remark(pourer, "gloating", who)
                elif pourer in PAIR_NAMES and who in ("malfoy", "goyle"):
                    yield _Remark(who, f"{who}_spoiled", pourer)
