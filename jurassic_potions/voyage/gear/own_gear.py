"""A player's own gear, under [voyage.gear] in a tuning file: its texts, pictures and mistakes."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import looks, schema, toml
from jurassic_potions.files.pictures.named import read_pictures
from jurassic_potions.files.problems import first_few
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.toml import Table
from jurassic_potions.files.translations import with_translations_apart
from jurassic_potions.island import kind_tables
from jurassic_potions.island.world.kinds import Body
from jurassic_potions.island.world.level import IslandLevel, Placing
from jurassic_potions.island.world.terrain import BASE, FLAT
from jurassic_potions.island.world.tuning import IslandTuning, wares
from jurassic_potions.voyage.gear import catalogue, retuning, triggers
from jurassic_potions.voyage.gear.pieces import Gear, GearChange

MOST_PIECES = 40  # of a player's own

_TEXTS = ("name", "description")
_EFFECTS = ("change", "trigger", "each_island", "coins", "hands")
_NUMBERS = ("times", "plus", "at_most", "at_least")


def read(table: Table, folder: Path, mistakes: list[Mistake]) -> Table:
    """Return a file's table [voyage], with its gear's texts spelled out and pictures drawn."""
    if not isinstance(gear := table.get("gear"), dict):
        return table
    if len(gear) > MOST_PIECES:
        mistakes.append(("gear", say("value.too_many", most=MOST_PIECES)))
        return table
    pieces = {key: piece for key, piece in gear.items() if isinstance(piece, dict)}
    for key, piece in pieces.items():
        texts = {text: piece[text] for text in _TEXTS if text in piece}
        pieces[key] = piece | with_translations_apart(texts, _TEXTS)
    files = {key: piece.get("picture") for key, piece in pieces.items()}
    named = {key: file for key, file in files.items() if isinstance(file, str)}
    for key, picture in read_pictures(named, folder).items() if named else ():
        if isinstance(picture, Message):
            mistakes.append((f"gear.{key}.picture", picture))
        else:
            pieces[key]["picture"] = picture
    return table | {"gear": gear | pieces}


def faults(tuning: Any, changes: Table) -> Iterator[Mistake]:
    """List what would not work as its author meant, in the pieces that a file's changes name."""
    if len(tuning.gear) > MOST_PIECES:  # with those of the files under this one
        return iter([("gear", say("value.too_many", most=MOST_PIECES))])
    named = [key for key in tuning.gear if key in changes.get("gear", {})]
    found = (
        (f"gear.{key}.{at}".rstrip("."), why)
        for key in named
        for at, why in faults_in(evolve(tuning.gear[key], key=key), tuning)
    )
    return first_few(found)


def faults_in(piece: Gear, tuning: Any) -> Iterator[Mistake]:
    island = tuning.island
    if not 0 < len(piece.key.strip()) <= looks.LONGEST_NAME:
        yield "", say("value.bad_name", most=looks.LONGEST_NAME)
    if all(getattr(piece, key) == getattr(Gear(), key) for key in _EFFECTS):
        yield "", say("scenario.needs_a_key", keys=", ".join(_EFFECTS))
    yield from _strangers("works_with", piece.works_with, catalogue.pieces(tuning.gear))
    yield from _strangers(
        "worn_by", piece.worn_by, [*_names(island), "island.detector", "lesson.pair"]
    )
    yield from _strangers("hands", piece.hands, wares(island)[:-1])
    yield from _strangers("each_island.potions", piece.each_island.potions, island.potions)
    yield from _faults_in_changes(piece.change, tuning)
    for number, trigger in enumerate(piece.trigger, 1):
        found = list(triggers.faults_in(trigger, _island_with_everything(island), island))
        yield from ((f"trigger[{number}].{at}".rstrip("."), why) for at, why in found)


def _strangers(at: str, keys: Iterable[str], known: Collection[str]) -> list[Mistake]:
    return [(at, schema.not_a_choice(key, known)) for key in keys if key not in known]


def _names(tuning: IslandTuning) -> list[str]:
    """List all that gear may call a kind."""
    return list(dict.fromkeys([*tuning.kinds, *map(str, Body), *kind_tables.TRAITS]))


def _faults_in_changes(changes: Sequence[GearChange], tuning: Any) -> list[Mistake]:
    """List the faults of the first bad change, as the later ones would be tried on top of it."""
    tables = retuning.other_tables(tuning) if changes else {}
    for number, change in enumerate(changes, 1):
        if found := list(first_few(_faults_in_change(change, tuning, tables))):
            return [(f"change[{number}].{at}".rstrip("."), why) for at, why in found]
    if not changes or retuning.attempt(tuning, changes, []):  # a try is slow, so all go together
        return []
    mistakes: list[Mistake] = []
    number = 1
    while retuning.attempt(tuning, changes[:number], mistakes):
        number += 1
    key, why = mistakes[0]
    return [(f"change[{number}]", say("gear_file.result", key=key, why=why))]


def _faults_in_change(change: GearChange, tuning: Any, tables: Table) -> Iterator[Mistake]:
    names = _names(tuning.island)
    strangers = _strangers("on", change.on, [*names, *tables])
    yield from (strangers := strangers + _strangers("unless", change.unless, names))
    kinds = [kind for kind in tuning.island.tables.values() if retuning.is_for(change, kind)]
    chosen = [*map(kind_tables.in_full, kinds), *(tables[on] for on in change.on if on in tables)]
    if strangers:
        return
    if not chosen:
        yield "on", say("gear_file.nothing_chosen")
        return
    flat = (pair for table in chosen for pair in toml.flattened(table).items())
    numbers = {key.rpartition(".")[2] for key, value in flat if type(value) in (int, float)}
    known = sorted(numbers | {"pace"} if kinds else numbers)
    for verb in _NUMBERS:
        for key in (key for key in getattr(change, verb) if key not in known):
            yield f"{verb}.{key}", schema.unknown_key(key, known)
    traits = sorted(
        {*(trait for kind in kinds for trait in kind.traits), *tuning.lesson.pair.abilities}
    )
    yield from _strangers("loses", change.loses, traits)
    if change == GearChange(on=change.on, unless=change.unless):
        yield "", say("scenario.needs_a_key", keys=", ".join([*_NUMBERS, "gains", "loses", "set"]))


def _island_with_everything(tuning: IslandTuning) -> IslandLevel:
    """Make a strip of land with one of each dinosaur, on which to check a trigger."""
    herd = [key for key, kind in tuning.kinds.items() if kind.is_dinosaur]
    units = tuple(Placing(kind=key, at=(x, 0)) for x, key in enumerate(herd, 1))
    return IslandLevel(rows=(BASE + FLAT * len(herd),), units=units)
