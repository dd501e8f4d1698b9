"""The triggers by which a condition at sea changes a ship's class as it goes on."""

from collections.abc import Iterator

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.generators.draws import one, some
from jurassic_potions.lesson.generators.rooms.sketch import block
from jurassic_potions.lesson.generators.settings import SeaCondition
from jurassic_potions.lesson.world.level import WALL, LessonLevel
from jurassic_potions.lesson.world.room import room_of
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import TerrainChange, Trigger

_SPEAKER = "snape"


def with_condition(chance: Chance, level: LessonLevel, condition: SeaCondition) -> LessonLevel:
    """Add a condition's name and triggers to a class. Raise `DeadEndError` if it has no room."""
    assert level.seconds is not None, "a ship's class has a bell of its own"
    triggers = [
        Trigger(when=When(seconds=0), tuning=condition.tuning, say=condition.say, speaker=_SPEAKER)
    ]
    changes = [*_swaps(chance, level, condition.swaps), *_slides(chance, level, condition.slides)]
    for n, (first, *others) in enumerate(changes, 1):
        when = When(seconds=level.seconds * n // (len(changes) + 1))
        triggers.append(Trigger(when=when, terrain=first, say=condition.warn, speaker=_SPEAKER))
        triggers += (Trigger(when=when, terrain=other) for other in others)
    return evolve(level, name=condition.name, trigger=tuple(triggers))


def _swaps(chance: Chance, level: LessonLevel, count: int) -> Iterator[list[TerrainChange]]:
    """Have jars change places in twos. Those on either side of a timed step stay where they are."""
    timed = [brew for brew in level.chemistry.substances.values() if brew.after]
    hurried = {brew.formula for brew in timed if level.chemistry[str(brew.becomes)].goes_off}
    fixed = {
        brew.parts[1]
        for brew in level.chemistry.substances.values()
        if brew.parts and not brew.goes_off and hurried & {brew.formula, brew.parts[0]}
    }
    places = {mark: cell for cell, mark in room_of(level.rows).marks.items() if mark not in fixed}
    for _ in range(count):
        a, b = some(chance, sorted(places), 2)
        places[a], places[b] = places[b], places[a]
        yield [TerrainChange(cells=(places[mark],), to=mark) for mark in (a, b)]


def _slides(chance: Chance, level: LessonLevel, count: int) -> Iterator[list[TerrainChange]]:
    """Put lines of crates where there is floor all round them, so that no way is ever shut."""
    floor = set(room_of(level.rows).floor)
    for _ in range(count):
        lines = [line for cell in sorted(floor) for line in _lines_through(cell)]
        line = one(chance, (line for line in lines if floor.issuperset(_round(line))))
        floor.difference_update(line)
        yield [TerrainChange(cells=tuple(line), to=WALL)]


def _lines_through(cell: Cell) -> tuple[list[Cell], list[Cell]]:
    x, y = cell
    return block([x], range(y - 1, y + 2)), block(range(x - 1, x + 2), [y])


def _round(line: list[Cell]) -> list[Cell]:
    (left, top), (right, bottom) = line[0], line[-1]
    return block(range(left - 1, right + 2), range(top - 1, bottom + 2))
