"""What gear does to a voyage's tuning.

Its changes go into the kinds' own tables, so routes, previews, the shop and bots allow for them.
"""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from jurassic_potions.files import schema, toml
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.toml import Table
from jurassic_potions.island import kind_tables
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.modifiers import Modifier, modified, modified_number
from jurassic_potions.voyage.gear.pieces import Gear, GearChange

Tuning = TypeVar("Tuning")  # a voyage's, which holds gear and so cannot be imported here

_INNER_GAMES = ("lesson", "island")


def geared(tuning: Tuning, gear: Sequence[Gear]) -> Tuning:
    """Return a tuning under some gear. A piece that would make it unplayable is left out."""
    changes = [change for piece in gear for change in piece.change]
    if not changes:
        return tuning
    if result := attempt(tuning, changes, []):
        return result
    result, kept = tuning, list[GearChange]()
    for piece in gear:
        if with_piece := attempt(tuning, [*kept, *piece.change], []):
            result, kept = with_piece, [*kept, *piece.change]
    return result


def attempt(
    tuning: Tuning, changes: Sequence[GearChange], mistakes: list[Mistake]
) -> Tuning | None:
    """Make the changes, or list what is wrong with the result. Numbers stop at their limits."""
    tables = tables_of(tuning, changes)
    for path, table in _every_table(tables):
        _modify(table, [change.modifier() for change in changes if path in change.on])
        for change in (change for change in changes if path in change.on):
            table |= toml.overlay(table, _settings(table, change))
    whole = tables["voyage"] | {game: tables[game] for game in _INNER_GAMES}
    found: list[Mistake] = []
    if result := schema.attempt(whole, type(tuning), "", found):
        return result
    for key, why in found:
        if why.code == "value.out_of_range":
            _clamp(whole, key, why.args["least"], why.args["most"])
    return schema.attempt(whole, type(tuning), "", mistakes)


def tables_of(tuning: Any, changes: Sequence[GearChange] = ()) -> Table:
    """Lay a tuning out as a file has it, with each kind in full and under its changes."""
    own = schema.unstructure(tuning)
    tables = {game: own.pop(game) for game in _INNER_GAMES} | {"voyage": own}
    for key, kind in tuning.island.tables.items():
        its_own = [change for change in changes if is_for(change, kind)]
        table = kind_tables.in_full(modified(kind, [change.modifier() for change in its_own]))
        for change in its_own:
            table = kind_tables.overlay(table, _settings(table, change))
        tables["island"][key] = table
    return tables


def names_of(kind: Kind) -> set[str]:
    """Return all that a change may call a kind."""
    return {kind.key, kind.body.value, *kind.traits}


def is_for(change: GearChange, kind: Kind) -> bool:
    names = names_of(kind)
    return not names.isdisjoint(change.on) and names.isdisjoint(change.unless)


def other_tables(tuning: Any) -> dict[str, Table]:
    """Map the dotted path of each table that is not a kind's to that table."""
    return dict(_every_table(tables_of(tuning)))


def _every_table(tables: Table, prefix: str = "") -> Iterator[tuple[str, Table]]:
    for key in list(tables):
        table, path = tables[key], prefix + key
        if isinstance(table, dict) and not kind_tables.is_a_kind(table) and path != "voyage.gear":
            yield path, table
            yield from _every_table(table, f"{path}.")


def _modify(table: Table, modifiers: Sequence[Modifier]) -> None:
    """Change the numbers of a table, and of the tables inside it."""
    if not modifiers:
        return
    for inner in (table, *(inner for _, inner in _every_table(table))):
        for key, number in inner.items():
            if type(number) in (int, float):
                inner[key] = type(number)(round(modified_number(key, number, modifiers), 6))


def _settings(table: Table, change: GearChange) -> Table:
    """Return the keys that a change sets in a table, with its list of abilities or habits."""
    if not (change.gains or change.loses):
        return change.set
    listing = "habits" if "habits" in table else "abilities"
    kept = [trait for trait in table.get(listing, []) if trait not in change.loses]
    return {listing: list(dict.fromkeys([*kept, *change.gains])), **change.set}


def _clamp(table: Any, dotted: str, least: Any, most: Any) -> None:
    *path, key = dotted.split(".")
    for part in path:
        table = table.get(part, {})
    if key in table:
        table[key] = min(most, max(least, table[key]))
