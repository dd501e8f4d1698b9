"""Finds what is wrong with a level's goals and triggers."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from attrs import evolve

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import schema, toml
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.files.problems import first_few
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.tuning import SHARED_TABLES, for_running_game
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.facts import LevelFacts
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.script import (
    MOST_BOTTLES,
    Area,
    Bottles,
    Goal,
    Script,
    Trigger,
    keyed,
    keys_by_id,
    waited_for,
)
from jurassic_potions.scenario.tuning_changes import with_changes

_ACTIONS = ("say", "spawn", "terrain", "reveal", "mark", "give", "burst", "twist", "tuning", "lose")


def faults(level: LevelNotes, facts: LevelFacts) -> Iterator[Mistake]:
    """Yield what would not run as its author meant. A save's level is checked in this way too."""
    script = keyed(level.goal, level.trigger)
    yield from _faults_in_ids(script)
    for key, part in script.items():
        yield from _under(f"{key}.when", _faults_in_condition(part.when, facts))
        if isinstance(part, Trigger):
            yield from _under(key, _faults_in_trigger(part, facts))
    if facts.actors + len(level.spawns) > MOST_ACTORS:
        yield "trigger", say("map.too_many_actors", most=MOST_ACTORS)


def unmeetable_goals(level: LevelNotes, facts: LevelFacts) -> Iterator[Mistake]:
    """Yield each goal that can never be met, and why. The level must have no `faults`."""
    script = keyed(level.goal, level.trigger)
    for key, goal in script.items():
        if isinstance(goal, Goal) and not goal.when.never:
            chain = [goal.when, *(script[other].when for other in waited_for(script, key))]
            whys = (_why_never(when, facts) for when in chain)
            if why := _why_too_late(chain, facts) or next(filter(None, whys), None):
                yield key, say("scenario.never_met", text=goal.text, why=why)


def _under(key: str, mistakes: Iterator[Mistake]) -> Iterator[Mistake]:
    return ((f"{key}.{inner}" if inner else key, why) for inner, why in mistakes)


def _faults_in_ids(script: Script) -> Iterator[Mistake]:
    keys = keys_by_id(script)
    uses = Counter(part.when.after for part in script.values())
    for key, part in script.items():
        after, chain = part.when.after, waited_for(script, key)
        if part.id and keys[part.id] != key:
            yield f"{key}.id", say("scenario.id_taken", id=part.id, other=keys[part.id])
        if part.id and part.when.never and uses[part.id]:
            yield f"{key}.id", say("scenario.after_a_never", id=part.id)
        if after is not None and after not in keys:
            why = schema.not_a_choice(after, keys) if keys else say("scenario.no_ids", id=after)
            yield f"{key}.when.after", why
        elif key in chain and key == min(chain):  # each ring is told once
            ring = " → ".join(str(script[other].id) for other in (key, *chain))
            yield f"{key}.when.after", say("scenario.ring", ring=ring)


def _faults_in_condition(when: When, facts: LevelFacts) -> Iterator[Mistake]:
    if evolve(when, never=False) == When():
        yield "", say("scenario.empty_condition")
    if when.event is not None and when.event not in facts.events:
        yield "event", schema.not_a_choice(when.event, facts.events)
    if when.unit is not None and facts.most_of(when.unit) is None:
        yield "unit", schema.not_a_choice(when.unit, facts.units)
    if when.at:
        yield from _under("at", _off_the_map([when.at], facts))
    for name in sorted(when.minimums.keys() - facts.measures.keys()):
        yield name, say("scenario.no_such_measure", measures=", ".join(facts.measures))
    has_subject = when.event or when.at
    for key, is_adrift, needs in (
        ("unit", when.unit and not has_subject, "event, at"),
        ("count", when.count > 1 and not has_subject, "event, at"),
        ("within", when.within and not when.at, "at"),
        ("details", when.details and not when.event, "event"),
    ):
        if is_adrift:
            yield key, say("scenario.needs_a_key", keys=needs)


def _faults_in_trigger(trigger: Trigger, facts: LevelFacts) -> Iterator[Mistake]:
    if trigger.when.never:
        yield "when.never", say("scenario.never_in_a_trigger")
    if not (trigger.id or any(getattr(trigger, action) for action in _ACTIONS)):
        yield "", say("scenario.needs_a_key", keys=", ".join(_ACTIONS))
    if trigger.speaker is not None and facts.most_of(trigger.speaker) is None:
        yield "speaker", schema.not_a_choice(trigger.speaker, facts.units)
    elif trigger.speaker and not trigger.say:
        yield "speaker", say("scenario.needs_a_key", keys="say")
    checks = (_faults_on_the_board, _faults_in_effects, _faults_in_tuning)
    mistakes = list(first_few(mistake for check in checks for mistake in check(trigger, facts)))
    yield from mistakes or facts.trigger_faults(trigger)


def _faults_on_the_board(trigger: Trigger, facts: LevelFacts) -> Iterator[Mistake]:
    for number, spawn in enumerate(trigger.spawn, 1):
        if spawn.kind not in facts.spawnable:
            yield f"spawn[{number}].kind", schema.not_a_choice(spawn.kind, facts.spawnable)
        yield from _under(f"spawn[{number}].at", _off_the_map([spawn.at], facts))
    if terrain := trigger.terrain:
        yield from _under("terrain", _faults_in_area(terrain, facts))
        if terrain.to not in set(facts.terrains):
            yield "terrain.to", schema.not_a_choice(terrain.to, [*map(repr, facts.terrains)])
    if trigger.reveal and not facts.has_fog:
        yield "reveal", say("scenario.not_in_this_game")
    elif trigger.reveal:
        yield from _under("reveal", _faults_in_area(trigger.reveal, facts))


def _faults_in_effects(trigger: Trigger, facts: LevelFacts) -> Iterator[Mistake]:
    if trigger.mark and not facts.has_fog:
        yield "mark", say("scenario.not_in_this_game")
    elif trigger.mark and facts.most_of(trigger.mark) is None:
        yield "mark", schema.not_a_choice(trigger.mark, facts.units)
    if trigger.mark_at_most and not trigger.mark:
        yield "mark_at_most", say("scenario.needs_a_key", keys="mark")
    for key, bottles in (("give", trigger.give), ("burst", trigger.burst)):
        if bottles:
            yield from _under(key, _faults_in_bottles(bottles, facts))
    if trigger.twist and not facts.twists:
        yield "twist", say("scenario.not_in_this_game")
    elif trigger.twist and trigger.twist.kind not in facts.twists:
        yield "twist.kind", schema.not_a_choice(trigger.twist.kind, facts.twists)


def _faults_in_bottles(bottles: Bottles, facts: LevelFacts) -> Iterator[Mistake]:
    if not facts.potions:
        yield "", say("scenario.not_in_this_game")
        return
    if len(bottles.potions) > MOST_BOTTLES:
        yield "potions", say("potions.too_many", most=MOST_BOTTLES)
    for key in [key for key in bottles.potions if key not in facts.potions][:1]:
        yield "potions", schema.not_a_choice(key, facts.potions)
    yield from _under("at", _off_the_map([bottles.at], facts))


def _faults_in_area(area: Area, facts: LevelFacts) -> Iterator[Mistake]:
    if not (area.cells or area.at):
        yield "", say("scenario.needs_a_key", keys="cells, at")
    if area.within and not area.at:
        yield "within", say("scenario.needs_a_key", keys="at")
    yield from _under("cells", _off_the_map(list(area.cells), facts))
    yield from _under("at", _off_the_map([area.at] if area.at else [], facts))


def _off_the_map(cells: list[Cell], facts: LevelFacts) -> Iterator[Mistake]:
    width, height = facts.size
    for x, y in [cell for cell in cells if not on_board(cell, facts.size)][:1]:
        yield "", say("scenario.off_the_map", x=x, y=y, right=width - 1, bottom=height - 1)


def _faults_in_tuning(trigger: Trigger, facts: LevelFacts) -> Iterator[Mistake]:
    if not trigger.tuning:
        return
    mistakes: list[Mistake] = []
    wanted = with_changes(facts.tuning, trigger.tuning, facts.game, facts.overlay, mistakes)
    yield from _under("tuning", iter(mistakes))
    asked, allowed = (
        toml.flattened(schema.unstructure(tuning))
        for tuning in (wanted, for_running_game(facts.tuning, wanted))
    )
    for key in [key for key in asked if asked[key] != allowed.get(key)][:1]:
        table = "" if key.partition(".")[0] in SHARED_TABLES else f"{facts.game}."
        yield f"tuning.{table}{key}", say("scenario.fixed_during_a_game")


def _why_too_late(chain: list[When], facts: LevelFacts) -> Message | None:
    seconds = sum(ticks(when.seconds) for when in chain if when.seconds) / TICKS_PER_SECOND
    if seconds > facts.seconds:
        return say("scenario.too_late", seconds=ceil(seconds), most=round(facts.seconds))
    return None


def _why_never(when: When, facts: LevelFacts) -> Message | None:
    for name, least in when.minimums.items():
        if least > facts.measures[name]:
            return say("scenario.too_much", key=name, n=least, most=round(facts.measures[name]))
    if when.unit:
        needed, most = when.units_needed, facts.most_of(when.unit) or 0
        if needed > most:
            return say("scenario.too_few_units", unit=when.unit, n=needed, most=round(most))
    if when.at and not when.event and when.count > (2 * when.within + 1) ** 2:
        return say("scenario.no_room", n=when.count)
    return facts.why_never(when)
