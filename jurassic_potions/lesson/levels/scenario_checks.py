"""The checks of a lesson's goals and triggers."""

from collections import Counter
from functools import partial

from jurassic_potions.engine.grid import Cell, distance, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.rules import COMMON_EVENTS
from jurassic_potions.files import toml
from jurassic_potions.files.problems import Problem, raise_errors
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.lesson.levels.table import read_table
from jurassic_potions.lesson.world import event_kinds
from jurassic_potions.lesson.world.level import FLOOR, SINK, LessonLevel
from jurassic_potions.lesson.world.modes import mode_type
from jurassic_potions.lesson.world.room import room_of
from jurassic_potions.lesson.world.state import GROUPS, PARTS, House, Role, labels
from jurassic_potions.lesson.world.tuning import LessonTuning
from jurassic_potions.scenario import checks
from jurassic_potions.scenario.conditions import YOURS, When
from jurassic_potions.scenario.facts import LevelFacts


def read_level(
    source: Source, table: Table, tuning: LessonTuning
) -> tuple[LessonLevel, list[Problem]]:
    """Read a TOML level as `read_table` does, and refuse it if its goals or triggers are wrong."""
    level, warnings = read_table(source, table)
    facts = facts_of(level, tuning)
    for check in (checks.faults, checks.unmeetable_goals):
        raise_errors(source.problem(why, key=key) for key, why in check(level, facts))
    return level, warnings


def facts_of(level: LessonLevel, tuning: LessonTuning) -> LevelFacts:
    mode = mode_type(level)
    units = Counter(dict.fromkeys(GROUPS, 0))
    units.update(label for names in _cast(level).values() for label in names)
    units.update(_labels_of_spawns(level))
    return LevelFacts(
        game="lesson",
        size=size_of(level.rows),
        tuning=tuning,
        overlay=toml.overlay,
        events=(*COMMON_EVENTS, *event_kinds.ALL),
        units=dict(units),
        numbered=["student"],
        actors=len(level.starts()),
        measures=mode.highest_measures(level),
        seconds=mode.longest_seconds(level, tuning),
        spawnable=[str(house) for house in House],
        terrains=level.terrains,
        why_never=partial(_why_never, level),
    )


def _cast(level: LessonLevel) -> dict[Cell, list[str]]:
    """Map each wizard's starting place to all that a condition may call that wizard."""
    starts = level.starts().items()
    return {(x, y): labels(name, *PARTS[level.rows[y][x]]) for name, (x, y) in starts}


def _labels_of_spawns(level: LessonLevel) -> list[str]:
    """List the labels of every student whom a trigger may add, repeats included."""
    houses = [House(spawn.kind) for spawn in level.spawns if spawn.kind in list(House)]
    first = 1 + sum("student" in names for names in _cast(level).values())
    return [
        label
        for number, house in enumerate(houses, first)
        for label in labels(f"student-{number}", Role.STUDENT, house)
    ]


def _why_never(level: LessonLevel, when: When) -> Message | None:
    if when.event in _impossible_events(level):
        return say("lesson_scenario.no_such_event", event=when.event)
    if when.unit and when.event in event_kinds.WITH_NO_UNIT:
        return say("lesson_scenario.event_has_no_unit", event=when.event)
    return _why_out_of_reach(level, when, when.at) if when.at else None


def _impossible_events(level: LessonLevel) -> list[str]:
    substances = level.chemistry.substances.values()
    is_possible = {
        "emptied": SINK in "".join(level.rows) or SINK in level.terrain_to_come,
        "exploded": any(substance.explodes is not None for substance in substances),
        "splashed": any(substance.splash is not None for substance in substances),
        "reacted": any(substance.after for substance in substances),
        "spawned": bool(level.spawns),
        "said": any(trigger.say for trigger in level.trigger),
    }
    lacking = [kind for kind in is_possible if not is_possible[kind]]
    return [*mode_type(level).impossible_events, *lacking]


def _why_out_of_reach(level: LessonLevel, when: When, place: Cell) -> Message | None:
    """Say why too few can get to a place, though every trigger that lays floor has fired."""
    room, unit = room_of(level.rows_with(FLOOR)), when.unit or YOURS
    cells = {cell for cell in room.floor if distance(cell, place) <= when.within}
    needed = when.units_needed
    if not cells:
        return say("lesson_scenario.no_floor", x=place[0], y=place[1])
    if len(cells) < needed:
        return say("scenario.no_room", n=needed)
    starts = [start for start, names in _cast(level).items() if unit in names]
    # Where a new student appears depends on who is in the way, so any floor is taken to do.
    able = sum(room.leads_to(start, cells) for start in starts)
    able += _labels_of_spawns(level).count(unit)
    if able < needed:
        code = "lesson_scenario.too_few_get_there" if able else "lesson_scenario.out_of_reach"
        return say(code, unit=unit, x=place[0], y=place[1], n=needed, most=able)
    return None
