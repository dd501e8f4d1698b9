"""Joins two people's changes to one table: the editor's, and those made in a text editor."""

from typing import Any

from jurassic_potions.editor.rewriting import differences
from jurassic_potions.files.toml import Table

_MAPS = ("map", "ferns")


def merged(base: Table, ours: Table, theirs: Table) -> tuple[Table, bool]:
    """Return both sides' changes, and whether any of ours had to give way to theirs."""
    shapes = [_shape(side.get("map")) for side in (base, ours, theirs)]
    if shapes.count(shapes[0]) < len(shapes) and base not in (ours, theirs) and ours != theirs:
        return theirs, True  # one side has resized the map, so a cell is not the same on both
    clashes: list[str] = []
    return _merge("", base, ours, theirs, clashes), bool(clashes)


def _shape(rows: object) -> list[int]:
    return [len(row) for row in rows.split("\n")] if isinstance(rows, str) else []


def _merge(name: str, base: Any, ours: Any, theirs: Any, clashes: list[str]) -> Any:
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    if isinstance(ours, dict) and isinstance(theirs, dict) and isinstance(base, dict | None):
        old = base or {}
        values = {
            key: _merge(key, old.get(key), ours.get(key), theirs.get(key), clashes)
            for key in theirs | ours
        }
        return {key: value for key, value in values.items() if value is not None}
    if name in _MAPS and _shape(base) == _shape(ours) == _shape(theirs) != []:
        cells = zip(base, ours, theirs, strict=True)
        return "".join(_merge("", old, mine, other, clashes) for old, mine, other in cells)
    is_list = all(isinstance(side, list | None) for side in (base, ours, theirs))
    if is_list and name != "at":  # half of one cell and half of another is neither's
        return _merge_lists(name, base or [], ours or [], theirs or [], clashes) or None
    clashes.append(name)
    return theirs


def _merge_lists(
    name: str, base: list[Any], ours: list[Any], theirs: list[Any], clashes: list[str]
) -> list[Any]:
    their_changes = differences(base, theirs)
    changes = list(their_changes)
    for change in differences(base, ours):
        if change in their_changes:
            continue
        if any(change[0] < stop and start < change[1] for start, stop, _ in their_changes):
            clashes.append(name)
        else:
            changes.append(change)
    entries = list(base)
    for start, stop, new in sorted(changes, key=lambda change: change[:2], reverse=True):
        entries[start:stop] = new
    return entries
