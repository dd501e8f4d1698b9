"""The checks that need the whole level (L28), which turn a draft into a `LessonLevel`."""

from collections.abc import Iterator, Sequence

from attrs import Factory, define

from jurassic_potions.engine.grid import Cell, neighbours, size_of, symbols
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.files.maps import MOST_ACTORS, MapRow, map_problems
from jurassic_potions.files.problems import MOST_PROBLEMS, BadFileError, Problem
from jurassic_potions.lesson.chemistry.planning import obstacle, plan_for
from jurassic_potions.lesson.chemistry.substances import MARKS, Chemistry
from jurassic_potions.lesson.levels.draft import LevelDraft, SourcePlace
from jurassic_potions.lesson.world.level import (
    CAST,
    CRONY,
    FLOOR,
    MALFOY,
    PAIR_NAMES,
    ROOM_SYMBOLS,
    WALKABLE,
    WIZARDS,
    LessonLevel,
)
from jurassic_potions.scenario.level_notes import LevelNotes

# The table of what mixes with what grows with the square of this.
MOST_LASTING = 500


@define
class RoomDraft:
    """All of a level but its chemistry."""

    name: str
    rows: Sequence[MapRow]
    marks: Sequence[str]  # those that may stand on the map
    speed: int
    map_place: SourcePlace
    speed_place: SourcePlace
    notes: LevelNotes = Factory(LevelNotes)


def finish(draft: LevelDraft, room: RoomDraft) -> tuple[LessonLevel, list[Problem]]:
    """Check a draft, and return its level and warnings. Raise `BadFileError` with every error.

    If the draft has no target, its reader has noted why.
    """
    chemistry = _chemistry(draft)
    draft.check_number(room.speed, 1, say("level.speed"), room.speed_place)
    if check_map(draft, room):
        _check_cast(draft, room)
        if chemistry:
            _check_wanted_potions(draft, chemistry, room)
    if draft.errors or not chemistry:
        raise BadFileError(*draft.errors)
    rows = tuple(row.text for row in room.rows)
    blackboard, notes = tuple(draft.blackboard), room.notes.notes()
    level = LessonLevel(room.name, rows, room.speed, chemistry, draft.prizes, blackboard, **notes)
    warnings = [
        *_walled_off(draft, level, room.rows),
        *_short_of_hands(draft, chemistry),
        *_idle_recipes(draft, chemistry),
    ]
    return level, warnings[:MOST_PROBLEMS]


def check_map(draft: LevelDraft, room: RoomDraft) -> bool:
    """Note what is wrong with the map's shape and symbols. False if it cannot be read at all."""
    if not any(row.text for row in room.rows):
        draft.note(say("map.empty"), room.map_place)
        return False
    marks = "".join(mark for mark in draft.substances if mark in MARKS)
    for problem in map_problems(draft.source, room.rows, ROOM_SYMBOLS + marks):
        draft.note_problem(problem)
        if problem.message.code == "map.too_large":
            return False
    for mark in marks:
        if mark not in room.marks and (cells := _cells_of(room.rows, mark)):
            unlisted = say("level.unlisted", ingredient=draft.label(mark))
            draft.note(unlisted, _place_of(room.rows, cells[0]))
    return True


def _chemistry(draft: LevelDraft) -> Chemistry | None:
    for formula, substance in draft.substances.items():
        if not substance.description and not substance.goes_off:
            undescribed = say("level.no_description", substance=draft.label(formula))
            draft.note(undescribed, draft.places[formula])
    lasting = [formula for formula, substance in draft.substances.items() if not substance.goes_off]
    if len(lasting) > MOST_LASTING:
        too_many = say("level.too_many_lasting", most=MOST_LASTING)
        draft.note(too_many, draft.places[lasting[MOST_LASTING]])
    if draft.errors or draft.target is None:
        return None
    return Chemistry(draft.substances, draft.target)


def _check_cast(draft: LevelDraft, room: RoomDraft) -> None:
    for symbol, names in CAST.items():
        cells = _cells_of(room.rows, symbol)
        if len(cells) != len(names):
            spare = cells[len(names) :]
            wrong = say("level.cast", symbol=symbol, wanted=len(names), found=len(cells))
            draft.note(wrong, _place_of(room.rows, spare[0]) if spare else room.map_place)
    if len(everyone := _cells_of(room.rows, WIZARDS)) > MOST_ACTORS:
        too_many = say("map.too_many_actors", most=MOST_ACTORS)
        draft.note(too_many, _place_of(room.rows, everyone[MOST_ACTORS]))


def _check_wanted_potions(draft: LevelDraft, chemistry: Chemistry, room: RoomDraft) -> None:
    on_the_map = set("".join(row.text for row in room.rows))
    on_the_map |= {trigger.terrain.to for trigger in room.notes.trigger if trigger.terrain}
    for formula, place in draft.wanted_potions().items():
        if chemistry[formula].goes_off:
            why: Message | None = say("level.goes_off", formula=formula)
        else:
            why = obstacle(chemistry, formula, on_the_map)
        if why:
            code = "level.unmakeable_prize" if draft.prizes else "level.unmakeable"
            draft.note(say(code, why=why), place)


def _walled_off(draft: LevelDraft, level: LessonLevel, rows: Sequence[MapRow]) -> Iterator[Problem]:
    """Warn of named students who are shut off. Only what no trigger clears away counts."""
    starts, size = level.starts(), size_of(level.rows)
    costs = costs_of(level.rows_with(FLOOR), dict.fromkeys(WALKABLE, 1))
    counters = {
        mark: tuple(zip(*(near for cell in cells for near in neighbours(cell, size)), strict=True))
        for mark, cells in level.containers().items()
    }
    for who in (*PAIR_NAMES, *CAST[MALFOY], *CAST[CRONY]):
        reached = flood(costs, [starts[who]]) != UNREACHABLE
        place = _place_of(rows, starts[who])
        if lost := sorted(mark for mark, cells in counters.items() if not reached[cells].any()):
            cut_off = say("level.no_way_to_container", who=who, marks=", ".join(lost))
            yield draft.problem(cut_off, place, warning=True)
        if not reached[starts["snape"]]:
            yield draft.problem(say("level.no_way_to_snape", who=who), place, warning=True)


def _short_of_hands(draft: LevelDraft, chemistry: Chemistry) -> Iterator[Problem]:
    ours, theirs = len(PAIR_NAMES), len(CAST[MALFOY] + CAST[CRONY])
    for formula, place in draft.wanted_potions().items():
        if (hands := plan_for(chemistry, formula).hands) > min(ours, theirs):
            short = say("level.short_of_hands", hands=hands, ours=ours, theirs=theirs)
            yield draft.problem(short, place, warning=True)


def _idle_recipes(draft: LevelDraft, chemistry: Chemistry) -> Iterator[Problem]:
    """Warn of recipes that add what a substance already contains, which does nothing (L12)."""
    for formula, substance in chemistry.substances.items():
        if substance.parts and chemistry.contains(*substance.parts):
            why = say("level.contained", held=substance.parts[0], added=substance.parts[1])
            never = say("level.never_forms", substance=draft.label(formula), why=why)
            yield draft.problem(never, draft.places[formula], warning=True)


def _cells_of(rows: Sequence[MapRow], wanted: str) -> list[Cell]:
    return [cell for cell, symbol in symbols([row.text for row in rows]) if symbol in wanted]


def _place_of(rows: Sequence[MapRow], cell: Cell) -> SourcePlace:
    x, y = cell
    line, column = rows[y].line, rows[y].column
    return SourcePlace(line, column + x) if column else SourcePlace(line, key="map")
