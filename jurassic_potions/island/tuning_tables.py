"""Reading and writing the island's table of a tuning file, with its kinds."""

import pickle
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import attrs

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import looks, schema, toml
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.files.pictures.named import read_pictures
from jurassic_potions.files.problems import first_few
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import defaults
from jurassic_potions.island import kind_tables
from jurassic_potions.island.abilities.table import ESSENTIAL
from jurassic_potions.island.dinosaurs.mind import HABITS
from jurassic_potions.island.world.kinds import THE_BASE, Kind
from jurassic_potions.island.world.tuning import MOST_POTIONS, IslandSettings, IslandTuning, wares

MOST_KINDS = 103  # a player has always had room for 86 of their own
_SETTINGS = schema.keys_of(IslandSettings)
# It must not end as a unit's name does, in a hyphen and a number.
_KIND_KEY = re.compile(rf"(?!.*-\d+$)[^\W\d][\w-]{{0,{looks.LONGEST_NAME - 1}}}")


def overlay(under: Table, over: Table) -> Table:
    """Lay a file's changes over the table so far."""
    merged = toml.overlay(under, over)
    for key, changes in over.items():
        if key not in _SETTINGS and isinstance(changes, dict):
            merged[key] = kind_tables.overlay(under.get(key), changes)
    return merged


def with_pictures(table: Table, folder: Path, mistakes: list[Mistake]) -> Table:
    """Return a file's table with each picture drawn, so that saves need no other file."""
    pictures = {
        key: kind["picture"]
        for key, kind in table.items()
        if isinstance(kind, dict) and isinstance(kind.get("picture"), str)
    }
    shipped = {
        key: kind for key, kind in defaults()["island"].items() if kind_tables.is_a_kind(kind)
    }
    if excess := list(_past_the_limits(shipped | pictures, None)):
        mistakes += excess
        return table
    table = dict(table)
    for key, picture in read_pictures(pictures, folder).items():
        if isinstance(picture, Message):
            mistakes.append((f"{key}.picture", picture))
        else:
            table[key] = table[key] | {"picture": picture}
    return table


def read(table: Table, mistakes: list[Mistake]) -> IslandTuning | None:
    tuning, found = _read_once(pickle.dumps(table))
    mistakes += found
    return tuning


@lru_cache(maxsize=8)
def _read_once(pickled_table: bytes) -> tuple[IslandTuning | None, tuple[Mistake, ...]]:
    """Read a table, pickled so as to be hashed. Every keyframe of a game holds the same one."""
    mistakes: list[Mistake] = []
    return _read(pickle.loads(pickled_table), mistakes), tuple(mistakes)


def _read(table: Table, mistakes: list[Mistake]) -> IslandTuning | None:
    tables = {key: value for key, value in table.items() if kind_tables.is_a_kind(value)}
    tables = {key: value for key, value in tables.items() if key not in _SETTINGS}
    if excess := list(_past_the_limits(tables, table.get("potions"))):
        mistakes += excess
        return None
    mistakes += first_few(_bad_keys(table, tables))
    kinds = kind_tables.read(tables, mistakes)
    own = {key: table[key] for key in _SETTINGS if key in table}
    settings = schema.attempt(own, IslandSettings, "", mistakes)
    if settings is None or mistakes:
        return None
    tuning = IslandTuning(**attrs.asdict(settings, recurse=False), tables=kinds)
    mistakes += first_few(_unplayable(tuning))
    return tuning


def _past_the_limits(kinds: Table, potions: object) -> Iterator[Mistake]:
    """Count the kinds and potions before any is read, and blame the first that is too many."""
    if len(kinds) > MOST_KINDS:
        yield list(kinds)[MOST_KINDS], say("kind.too_many", most=MOST_KINDS)
    if isinstance(potions, dict) and len(potions) > MOST_POTIONS:
        yield f"potions.{list(potions)[MOST_POTIONS]}", say("potions.too_many", most=MOST_POTIONS)


def _bad_keys(table: Table, kinds: Table) -> Iterator[Mistake]:
    for key in table:
        if key in kinds and (key == THE_BASE or not _KIND_KEY.fullmatch(key)):
            yield key, say("kind.bad_key", most=looks.LONGEST_NAME)
        elif key not in kinds and key not in _SETTINGS:
            yield key, _unknown(key, table[key], kinds)


def write(tuning: IslandTuning) -> Table:
    settings = IslandSettings(**{key: getattr(tuning, key) for key in _SETTINGS})
    return schema.unstructure(settings) | kind_tables.write(tuning.tables)


def _unknown(key: str, value: Any, kinds: Iterable[str]) -> Message:
    if key in defaults()["island"] and not isinstance(value, dict):
        return say("value.not_table", value=toml.inline(value)[:60])
    unknown = schema.unknown_key(key, [*schema.offered_keys(IslandSettings), *kinds])
    return say("kind.or_like", problem=unknown) if isinstance(value, dict) else unknown


def _unplayable(tuning: IslandTuning) -> Iterable[Mistake]:
    kinds = tuning.kinds
    dinosaurs = [key for key, kind in kinds.items() if kind.is_dinosaur]
    for name in Difficulty:
        herd = tuning.at(name).herd
        for key in (key for key in herd if key not in dinosaurs):
            yield f"{name}.herd.{key}", schema.not_a_choice(key, dinosaurs)
        if not 0 < sum(herd.values()) <= MOST_ACTORS:
            too_many = say("map.too_many_actors", most=MOST_ACTORS)
            yield name, too_many if any(herd.values()) else say("island.no_dinosaur")
    targets = [*(habit.key for habit in HABITS), *dinosaurs]
    for bottle, potion in tuning.potions.items():
        for key in (key for key in potion.works_on if key not in targets):
            yield f"potions.{bottle}.works_on.{key}", schema.not_a_choice(key, targets)
    for key in (key for key in tuning.detector.throws if key not in tuning.potions):
        yield "detector.throws", schema.not_a_choice(key, tuning.potions)
    yield from (fault for kind in kinds.values() for fault in _faults_in_traits(kind))
    on_sale = wares(tuning)
    for key in (key for key in tuning.recommended if key not in on_sale):
        yield "recommended", schema.not_a_choice(key, on_sale)
    if [kind.is_person for kind in kinds.values() if kind.leads] != [True]:
        yield "", say("kind.one_leader")
    for ability in (ability for ability in ESSENTIAL if not tuning.usual(ability)):
        yield "", say("kind.essential", ability=ability.key)


def _faults_in_traits(kind: Kind) -> Iterator[Mistake]:
    for trait in kind.traits.values():
        yield from ((f"{kind.key}.{name}", why) for name, why in trait.faults(kind))


def forbidden_changes(tuning: IslandTuning, changes: Table) -> Iterable[Mistake]:
    """Refuse changes to the shipped kinds under which the missions would not start."""
    for key, shipped in defaults()["island"].items():
        if key in changes and (kind := tuning.kinds.get(key)):
            if kind.body != shipped.get("body", kind.body):
                yield key, say("kind.other_body", body=shipped["body"])
            if kind.leads != shipped.get("leads", False):
                yield f"{key}.leads", say("kind.same_leader")
