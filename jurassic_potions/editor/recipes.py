"""A lesson's ingredients and potions, as the tree that their recipes make."""

import string
from collections.abc import Iterator

from attrs import frozen

from jurassic_potions.editor.board.formats import FORMATS
from jurassic_potions.editor.tables import Key, entries_at, value_at, with_value
from jurassic_potions.files.names import slug, unused
from jurassic_potions.files.toml import Table
from jurassic_potions.lesson.levels.table import MIXTURE, REACTION

_MARKS = "123456789" + string.ascii_uppercase + "0"  # a digit is also the jar's key in play


@frozen
class BrewEntry:
    """An ingredient, a potion or an accident. A potion is `held` and then `added` or `turns`."""

    key: Key
    held: str | None = None
    added: str | None = None
    turns: int | None = None

    @property
    def name(self) -> str:
        return str(self.key[1])

    @property
    def is_ingredient(self) -> bool:
        return self.key[0] == "ingredients"


def brews_of(table: Table) -> dict[str, BrewEntry]:
    """List every substance, by the file's name for it."""
    brews = {}
    for group in ("ingredients", "potions", "accidents"):
        entries = table.get(group)
        for name in entries if isinstance(entries, dict) else ():
            key = group, name
            recipe = name if group == "accidents" else str(value_at(table, (*key, "recipe")))
            if mixture := MIXTURE.fullmatch(recipe.strip()):
                brews[name] = BrewEntry(key, mixture[1], added=mixture[2])
            elif reaction := REACTION.fullmatch(recipe.strip()):
                brews[name] = BrewEntry(key, reaction[1], turns=int(reaction[2]))
            else:
                brews[name] = BrewEntry(key)
    return brews


def tree(table: Table) -> list[list[BrewEntry | None]]:
    """Lay the brews out in rows. Each is one column to the right of what it is made from."""
    brews = brews_of(table)
    children: dict[str | None, list[BrewEntry]] = {}
    for brew in brews.values():
        children.setdefault(brew.held, []).append(brew)
    rows: list[list[BrewEntry | None]] = []
    placed: set[str] = set()
    # Starting from every brew in turn also shows those whose recipes are broken.
    waiting = [(brew, 0) for brew in reversed([*children.get(None, ()), *brews.values()])]
    while waiting:
        brew, depth = waiting.pop()
        if brew.name not in placed:
            placed.add(brew.name)
            if not rows or len(rows[-1]) > depth:
                rows.append([None] * depth)
            rows[-1].append(brew)
            waiting += ((child, depth + 1) for child in reversed(children.get(brew.name, ())))
    return rows


def recipe(held: str, added: str | int) -> str:
    """Write a recipe that adds something, or that waits so many turns."""
    return f"{held} after {added}" if isinstance(added, int) else f"{held} + {added}"


def free_mark(table: Table) -> str | None:
    taken = [value_at(table, (*brew.key, "mark")) for brew in brews_of(table).values()]
    return next((mark for mark in _MARKS if mark not in taken), None)


def with_brew(table: Table, group: str, entry: Table) -> tuple[Table, Key]:
    """Add an ingredient or a potion. Returns the new table, and its key there."""
    key = group, unused(slug(entry.get("name") or entry["description"]) or "brew", brews_of(table))
    return with_value(table, key, entry), key


def _made_from(brews: dict[str, BrewEntry], name: str) -> Iterator[BrewEntry]:
    names = [name]
    for gone in names:
        yield brews[gone]
        users = (brew.name for brew in brews.values() if gone in (brew.held, brew.added))
        names += [user for user in users if user not in names]


def without_brew(table: Table, name: str) -> Table:
    """Remove a substance, its jars, and all that is made from it."""
    lesson = FORMATS["lesson"]
    for brew in _made_from(brews_of(table), name):
        if (mark := value_at(table, (*brew.key, "mark"))) in tuple(_MARKS):
            rows = [row.replace(mark, lesson.outside) for row in lesson.rows(table)]
            table = lesson.with_rows(table, rows)
        if table.get("target") == brew.name:
            table = with_value(table, ("target",), None)
        still_up = [other for other in entries_at(table, ("blackboard",)) if other != brew.name]
        table = with_value(with_value(table, ("blackboard",), still_up or None), brew.key, None)
    return table
