"""Island levels, and reading them from TOML."""

from collections import Counter
from collections.abc import Iterator
from pathlib import PurePath
from typing import Annotated

from attrs import frozen

from jurassic_potions.engine.grid import Cell, on_board, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import schema
from jurassic_potions.files.maps import MOST_ACTORS, map_problems, rows_in_toml
from jurassic_potions.files.problems import BadFileError, Problem, raise_errors
from jurassic_potions.files.schema import Between
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.island.levels import reachability
from jurassic_potions.island.world.kinds import DINOSAURS, WORKS, Kind
from jurassic_potions.island.world.terrain import BASE, FLAT, FOREST, NAMES, OPEN_GROUND, SYMBOLS
from jurassic_potions.island.world.tuning import Amount, IslandTuning

TimeLimit = Annotated[float, Between(0.01, 360_000)]

# No party can win with less (I1).
SMALLEST_PARTY: dict[str, int] = {Kind.CATCHER: 2, Kind.TRANSPORTER: 1}

Fault = tuple[str, Message]  # a key of the file, and what is wrong there


@frozen(kw_only=True)
class Placing:
    kind: Kind
    at: Cell
    fuel: Amount | None = None  # a full tank, unless given
    material: Amount = 0
    detectors: Amount = 0


@frozen(kw_only=True)
class Level:
    name: str = ""
    rows: tuple[str, ...]
    units: tuple[Placing, ...]
    detectors: tuple[Cell, ...] = ()
    time_limit_seconds: TimeLimit | None = None

    @property
    def has_shop(self) -> bool:
        return all(unit.kind is not Kind.LEADER for unit in self.units)

    @property
    def dinosaur_cells(self) -> list[Cell]:
        return [unit.at for unit in self.units if unit.kind in DINOSAURS]

    @property
    def own_party(self) -> Counter[str]:
        """The people and machines that the level places itself."""
        return Counter(unit.kind for unit in self.units if unit.kind not in DINOSAURS)

    def landing_cells(self) -> list[Cell]:
        """Where a party from the shop can stand, nearest the base first (I3)."""
        taken = {unit.at for unit in self.units}
        return [cell for cell in reachability.open_ground_from_base(self.rows) if cell not in taken]


@frozen(kw_only=True)
class _File:
    game: str
    name: str | None = None
    time_limit_seconds: TimeLimit | None = None
    map: str
    detectors: tuple[Cell, ...] = ()
    unit: tuple[Placing, ...] = ()


def read_table(source: Source, table: Table, tuning: IslandTuning) -> tuple[Level, list[Problem]]:
    """A level and its warnings. Raises `BadFileError` with every error that can be found."""
    text = table.get("map")
    rows = rows_in_toml(source, text) if isinstance(text, str) else []
    problems = list(map_problems(source, rows, SYMBOLS)) if isinstance(text, str) else []
    map_is_sound = bool(rows) and not problems
    try:
        file = schema.structure(table, _File, source)
    except BadFileError as error:
        problems += error.problems
        file = None
    if map_is_sound:
        texts = tuple(row.text for row in rows)
        faults = _faults(texts, _readable_units(source, table), file, tuning)
        problems += [source.problem(message, key=key) for key, message in faults]
    raise_errors(problems)
    assert file is not None
    level = Level(
        name=" ".join((file.name or "").split()) or PurePath(source.name).stem,
        rows=tuple(row.text for row in rows),
        units=file.unit,
        detectors=file.detectors,
        time_limit_seconds=file.time_limit_seconds,
    )
    raise_errors(source.problem(message, key="map") for message in _lack_of_room(level))
    return level, [source.problem(it, key=key, warning=True) for key, it in _doubts(level, tuning)]


def _readable_units(source: Source, table: Table) -> dict[str, Placing]:
    """By key. One unit's misspelling must not hide that another stands in the sea."""
    tables = table.get("unit")
    units = {}
    for number, unit in enumerate(tables[: MOST_ACTORS + 1] if isinstance(tables, list) else []):
        try:
            units[f"unit[{number + 1}]"] = schema.structure(unit, Placing, source)
        except BadFileError:
            continue  # reported with the rest of the file
    return units


def _faults(
    rows: tuple[str, ...], units: dict[str, Placing], file: _File | None, tuning: IslandTuning
) -> Iterator[Fault]:
    if not any(BASE in row for row in rows):
        yield "map", say("island.no_base")
    if len(units) > MOST_ACTORS or (file and len(file.detectors) > MOST_ACTORS):
        key = "unit" if len(units) > MOST_ACTORS else "detectors"
        yield key, say("map.too_many_actors", most=MOST_ACTORS)
        return
    taken: dict[Cell, Placing] = {}
    for key, unit in units.items():
        if why := _why_not_there(rows, unit, taken.get(unit.at), tuning):
            yield f"{key}.at", why
        taken.setdefault(unit.at, unit)
        yield from ((f"{key}.{field}", why) for field, why in _overloads(unit, tuning))
    for key in [key for key, unit in units.items() if unit.kind is Kind.LEADER][1:]:
        yield key, say("island.second_leader")
    if file:
        if not any(unit.kind in DINOSAURS for unit in file.unit):
            yield "unit", say("island.no_dinosaur")
        yield from _detector_faults(rows, file.detectors)


def _why_not_there(
    rows: tuple[str, ...], unit: Placing, other: Placing | None, tuning: IslandTuning
) -> Message | None:
    (x, y), kind = unit.at, str(unit.kind)
    if not on_board(unit.at, size := size_of(rows)):
        return say("island.off_the_map", kind=kind, x=x, y=y, right=size[0] - 1, bottom=size[1] - 1)
    # A speed of 0 pins a unit down, which is no reason to refuse the ground that it is made for.
    ground = OPEN_GROUND + (FOREST if kind in DINOSAURS else "") + "".join(tuning.step_ticks(kind))
    if rows[y][x] not in ground or (kind in WORKS and rows[y][x] == WORKS[kind][0]):
        return say("island.closed_ground", kind=kind, x=x, y=y, terrain=NAMES[rows[y][x]])
    if other:
        return say("island.cell_taken", kind=kind, x=x, y=y, other=str(other.kind))
    return None


def _overloads(unit: Placing, tuning: IslandTuning) -> Iterator[Fault]:
    for key, amount, most in (
        ("fuel", unit.fuel or 0, tuning.tank(unit.kind)),
        ("material", unit.material, tuning.most_material(unit.kind)),
        ("detectors", unit.detectors, tuning.most_detectors(unit.kind)),
    ):
        if amount and not most:
            yield key, say("island.carries_none", kind=str(unit.kind), key=key)
        elif amount > most:
            yield key, say("island.carries_less", kind=str(unit.kind), most=most, amount=amount)


def _detector_faults(rows: tuple[str, ...], cells: tuple[Cell, ...]) -> Iterator[Fault]:
    for number, (x, y) in enumerate(cells):
        key = f"detectors[{number + 1}]"
        if not on_board((x, y), size_of(rows)) or rows[y][x] != FLAT:
            yield key, say("island.detector_not_on_flat", x=x, y=y)
        elif (x, y) in cells[:number]:
            yield key, say("island.second_detector", x=x, y=y)


def _lack_of_room(level: Level) -> Iterator[Message]:
    needed = 1 + (Counter(SMALLEST_PARTY) - level.own_party).total()
    if level.has_shop and len(level.landing_cells()) < needed:
        yield say("island.no_room", n=needed)


def _doubts(level: Level, tuning: IslandTuning) -> Iterator[Fault]:
    """Why a level cannot be won."""
    party = level.own_party
    if not level.has_shop and Counter(SMALLEST_PARTY) - party:
        yield "unit", say("island.party_too_small")
    tools = [kind for kind in WORKS if level.has_shop or party[kind]]
    transporters = [unit.at for unit in level.units if unit.kind is Kind.TRANSPORTER]
    ground = reachability.machine_ground(level.rows, tools, tuning)
    if transporters and not level.has_shop and not any(ground[cell] for cell in transporters):
        yield "unit", say("island.stranded")
    out_of_reach = reachability.out_of_reach(level.rows, level.dinosaur_cells, tools, tuning)
    for number, unit in enumerate(level.units):
        if unit.at in out_of_reach:
            x, y = unit.at
            yield f"unit[{number + 1}]", say("island.out_of_reach", kind=str(unit.kind), x=x, y=y)
