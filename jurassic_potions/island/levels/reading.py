"""Reading an island level from TOML, and checking it."""

import math
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from attrs import frozen

from jurassic_potions.engine.grid import Cell, neighbours, on_board, size_of, symbols
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import schema
from jurassic_potions.files.maps import MOST_ACTORS, map_problems, rows_in_toml
from jurassic_potions.files.problems import BadFileError, Problem, first_few, raise_errors
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.island.abilities.hauling import Hauling
from jurassic_potions.island.abilities.table import shortfall
from jurassic_potions.island.levels import reachability, shop
from jurassic_potions.island.levels.demands import party_shortfall
from jurassic_potions.island.levels.rival_checks import rival_faults, rival_warnings
from jurassic_potions.island.levels.scenario_facts import facts_of
from jurassic_potions.island.levels.twist_checks import twist_faults
from jurassic_potions.island.world.finds import Find
from jurassic_potions.island.world.kinds import Cargo, Kind
from jurassic_potions.island.world.level import (
    WILD_KEYS,
    IslandLevel,
    Placing,
    Rival,
    Shape,
    TimeLimit,
    Twist,
)
from jurassic_potions.island.world.terrain import BASE, FERNS, FLAT, LAND, NAMES, OCEAN, SYMBOLS
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.scenario import checks
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.script import MOST_BOTTLES

MOST_FINDS, MOST_BARGES = 50, 10


@frozen(kw_only=True)
class IslandFile(LevelNotes):
    game: str
    name: str | None = None
    time_limit_seconds: TimeLimit | None = None
    shape: Shape = Shape.CLASSIC
    survey: bool | None = None  # a wild shape turns these five on, unless the file says
    score: bool | None = None
    signs: bool | None = None
    high_ground: bool | None = None
    escorts: bool | None = None
    airlift: bool = False
    barges: tuple[Cell, ...] = ()
    twist: Twist | None = None
    rival: Rival | None = None
    map: str
    ferns: str = ""  # a second layer of the map
    detectors: tuple[Cell, ...] = ()
    potions: tuple[str, ...] = ()
    finds: tuple[Find, ...] = ()
    unit: tuple[Placing, ...] = ()


def read_table(
    source: Source, table: Table, tuning: IslandTuning
) -> tuple[IslandLevel, list[Problem]]:
    """Read a level and its warnings. Raises `BadFileError` with every error that can be found."""
    text = table.get("map")
    rows = rows_in_toml(source, text) if isinstance(text, str) else []
    problems = list(map_problems(source, rows, SYMBOLS + FERNS)) if isinstance(text, str) else []
    map_is_sound = bool(rows) and not problems
    try:
        file = schema.structure(table, IslandFile, source)
    except BadFileError as error:
        problems += error.problems
        file = None
    units = _readable_units(source, table)
    for key in [key for key, unit in units.items() if unit.kind not in tuning.kinds]:
        unknown = schema.not_a_choice(units.pop(key).kind, tuning.kinds)
        problems.append(source.problem(unknown, key=f"{key}.kind"))
        file = None
    problems += [source.problem(why, key=key) for key, why in _potion_faults(table, tuning)]
    texts = tuple(row.text.replace(FERNS, FLAT) for row in rows)
    ferns = ferns_in([row.text for row in rows], file.ferns if file else "")
    level = _level_of(file, texts, ferns, source) if file else None
    if map_is_sound:
        faults = first_few(_faults(texts, units, level, tuning))
        problems += [source.problem(message, key=key) for key, message in faults]
    raise_errors(problems)
    assert level is not None
    raise_errors(source.problem(message, key="map") for message in _lack_of_room(level, tuning))
    unmeetable = checks.unmeetable_goals(level, facts_of(level, tuning))
    raise_errors(source.problem(why, key=key) for key, why in unmeetable)
    return level, [
        source.problem(why, key=key, warning=True) for key, why in _warnings(level, tuning)
    ]


def ferns_in(rows: list[str], layer: str) -> tuple[Cell, ...]:
    """List the ferns that a map shows, and those that its second layer puts on flat ground."""
    laid = {cell for cell, symbol in symbols(layer.split()) if symbol == FERNS}
    return tuple(
        cell
        for cell, symbol in symbols(rows)
        if symbol == FERNS or (symbol == FLAT and cell in laid)
    )


def _level_of(
    file: IslandFile, rows: tuple[str, ...], ferns: tuple[Cell, ...], source: Source
) -> IslandLevel:
    is_wild = file.shape is not Shape.CLASSIC
    given = {key: getattr(file, key) for key in WILD_KEYS}
    switches: dict[str, Any] = {key: is_wild if on is None else on for key, on in given.items()}
    return IslandLevel(
        name=" ".join((file.name or "").split()) or PurePath(source.name).stem,
        rows=rows,
        units=file.unit,
        detectors=file.detectors,
        time_limit_seconds=file.time_limit_seconds,
        shape=file.shape,
        **switches,
        airlift=file.airlift,
        barges=file.barges,
        ferns=ferns,
        finds=file.finds,
        twist=file.twist,
        rival=file.rival,
        potions=file.potions,
        **file.notes(),
    )


def _readable_units(source: Source, table: Table) -> dict[str, Placing]:
    """Read units one by one, so that a misspelling does not hide another's place in the sea."""
    tables = table.get("unit")
    units = {}
    for number, unit in enumerate(tables[: MOST_ACTORS + 1] if isinstance(tables, list) else []):
        try:
            units[f"unit[{number + 1}]"] = schema.structure(unit, Placing, source)
        except BadFileError:
            continue  # reported with the rest of the file
    return units


def _potion_faults(table: Table, tuning: IslandTuning) -> Iterator[Mistake]:
    """Check the potions in the raw table, so that a mistake elsewhere does not hide theirs."""
    keys = table.get("potions")
    if not isinstance(keys, list):
        return
    if len(keys) > MOST_BOTTLES:
        yield "potions", say("potions.too_many", most=MOST_BOTTLES)
        return
    for number, key in enumerate(keys, 1):
        if isinstance(key, str) and key not in tuning.potions:
            yield f"potions[{number}]", schema.not_a_choice(key, tuning.potions)


def _faults(
    rows: tuple[str, ...],
    units: dict[str, Placing],
    level: IslandLevel | None,
    tuning: IslandTuning,
) -> Iterator[Mistake]:
    if not any(BASE in row for row in rows):
        yield "map", say("island.no_base")
    if len(units) > MOST_ACTORS or (level and len(level.detectors) > MOST_ACTORS):
        key = "unit" if len(units) > MOST_ACTORS else "detectors"
        yield key, say("map.too_many_actors", most=MOST_ACTORS)
        return
    taken: dict[Cell, Placing] = {}
    for key, unit in units.items():
        if why := _why_not_there(rows, unit, taken.get(unit.at), tuning.kinds[unit.kind]):
            yield f"{key}.at", why
        taken.setdefault(unit.at, unit)
        yield from (
            (f"{key}.{field}", why) for field, why in _overloads(unit, tuning.kinds[unit.kind])
        )
        if unit.hidden and not tuning.kinds[unit.kind].is_dinosaur:
            yield f"{key}.hidden", say("twist_file.only_dinosaurs_hide")
        elif unit.hidden and level and not level.all_twists:
            yield f"{key}.hidden", say("twist_file.hidden_for_ever")
    for key in [key for key, unit in units.items() if tuning.kinds[unit.kind].leads][1:]:
        yield key, say("island.second_leader")
    if level:
        yield from _level_faults(level, tuning)


def _level_faults(level: IslandLevel, tuning: IslandTuning) -> Iterator[Mistake]:
    will_spawn_one = any(kind.is_dinosaur for kind in level.spawned_kinds(tuning))
    if not (level.dinosaur_cells(tuning) or will_spawn_one or level.required_goals):
        yield "unit", say("island.no_dinosaur")
    yield from _detector_faults(level.rows, level.detectors)
    yield from _find_faults(level.rows, level.finds)
    yield from _barge_faults(level.rows, level.barges)
    if level.twist:
        yield from twist_faults(level.rows, level.twist.kind, level.twist.cells)
    if level.rival:
        yield from rival_faults(level.rows, level.rival, tuning)
    yield from checks.faults(level, facts_of(level, tuning))


def _why_not_there(
    rows: tuple[str, ...], unit: Placing, other: Placing | None, its: Kind
) -> Message | None:
    (x, y), kind = unit.at, unit.kind
    if not on_board(unit.at, size := size_of(rows)):
        return say("island.off_the_map", kind=kind, x=x, y=y, right=size[0] - 1, bottom=size[1] - 1)
    if not its.can_stand_on(rows[y][x]):
        return say("island.closed_ground", kind=kind, x=x, y=y, terrain=NAMES[rows[y][x]])
    if other:
        return say("island.cell_taken", kind=kind, x=x, y=y, other=other.kind)
    return None


def _overloads(unit: Placing, kind: Kind) -> Iterator[Mistake]:
    for key, amount, most in (
        ("fuel", unit.fuel or 0, kind.capacity(Cargo.FUEL)),
        ("material", unit.material, kind.capacity(Cargo.MATERIAL)),
        ("detectors", unit.detectors, kind.capacity(Cargo.DETECTORS)),
    ):
        if amount and not most:
            yield key, say("island.carries_none", kind=unit.kind, key=key)
        elif amount > most:
            yield key, say("island.carries_less", kind=unit.kind, most=most, amount=amount)


def _detector_faults(rows: tuple[str, ...], cells: tuple[Cell, ...]) -> Iterator[Mistake]:
    for number, (x, y) in enumerate(cells):
        key = f"detectors[{number + 1}]"
        if not on_board((x, y), size_of(rows)) or rows[y][x] != FLAT:
            yield key, say("island.detector_not_on_flat", x=x, y=y)
        elif (x, y) in cells[:number]:
            yield key, say("island.second_detector", x=x, y=y)


def _find_faults(rows: tuple[str, ...], finds: tuple[Find, ...]) -> Iterator[Mistake]:
    if len(finds) > MOST_FINDS:
        yield "finds", say("value.too_many", most=MOST_FINDS)
        return
    cells = [find.at for find in finds]
    for number, (x, y) in enumerate(cells):
        key = f"finds[{number + 1}].at"
        if not on_board((x, y), size_of(rows)) or rows[y][x] not in LAND:
            yield key, say("island.find_not_on_land", x=x, y=y)
        elif (x, y) in cells[:number]:
            yield key, say("island.second_find", x=x, y=y)


def _barge_faults(rows: tuple[str, ...], barges: tuple[Cell, ...]) -> Iterator[Mistake]:
    if len(barges) > MOST_BARGES:
        yield "barges", say("value.too_many", most=MOST_BARGES)
        return
    for number, (x, y) in enumerate(barges, 1):
        is_afloat = on_board((x, y), size_of(rows)) and rows[y][x] == OCEAN
        if not (
            is_afloat and any(rows[b][a] in LAND for a, b in neighbours((x, y), size_of(rows)))
        ):
            yield f"barges[{number}]", say("island.barge_not_by_the_shore", x=x, y=y)


def _lack_of_room(level: IslandLevel, tuning: IslandTuning) -> Iterator[Message]:
    needed = 1 + sum(party_shortfall(level, tuning, level.own_party(tuning)).values())
    if level.has_shop(tuning) and len(reachability.landing_cells(level)) < needed:
        yield say("island.no_room", n=needed)


def _warnings(level: IslandLevel, tuning: IslandTuning) -> Iterator[Mistake]:
    """Explain why a level cannot be won, may become unwinnable, or never sees its twist."""
    if level.twist and level.twist.at_seconds >= (level.time_limit_seconds or math.inf):
        yield "twist.at_seconds", say("twist_file.too_late")
    yield from rival_warnings(level, level.rival, tuning) if level.rival else ()
    party = level.own_party(tuning)
    # Goals may leave any dinosaur alone, and triggers may open a way to it.
    is_changed = any(trigger.terrain or trigger.tuning for trigger in level.trigger)
    gets_help = any(kind.is_machine for kind in level.spawned_kinds(tuning))
    is_plain_hunt = not (level.required_goals or is_changed or gets_help)
    if level.has_shop(tuning):
        party += [tuning.kinds[ware] for ware in shop.wares(tuning) if ware in tuning.kinds]
    else:
        if party_shortfall(level, tuning, party):
            yield "unit", say("island.party_too_small")
        haulers = [unit.at for unit in level.units if tuning.kinds[unit.kind].has(Hauling)]
        ground = reachability.machine_ground(level.rows, party)
        if is_plain_hunt and haulers and not any(ground[cell] for cell in haulers):
            yield "unit", say("island.stranded")
    if shortfall(party) or not is_plain_hunt:
        return
    catching = reachability.catching_ground(level, party, tuning)
    if alleys := reachability.blind_alleys(level, catching, tuning):
        yield "map", say("island.blind_alley", x=alleys[0][0], y=alleys[0][1], n=len(alleys))
    for unit in reachability.out_of_reach(level, catching, tuning):
        (x, y), key = unit.at, f"unit[{level.units.index(unit) + 1}]"
        yield key, say("island.out_of_reach", kind=unit.kind, x=x, y=y)
