"""Kinds of person, machine and dinosaur that a level makes from others."""

from typing import Annotated

from attrs import frozen

from jurassic_potions.editor.slots import Slot
from jurassic_potions.editor.tables import Key, entries_at, value_at, with_value
from jurassic_potions.files.names import slug, unused
from jurassic_potions.files.schema import Between
from jurassic_potions.files.toml import Table
from jurassic_potions.island.world.kinds import THE_BASE, Facing, Reach
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.play.tuning.layers import as_in_a_file

_KINDS = "tuning", "island"
_LONGEST_STEM = 24  # of a key, which leaves room for a number


@frozen(kw_only=True)
class OwnKind:
    """Those of a kind's keys that have a form."""

    name: str
    colour: str | None = None
    picture: str | None = None
    faces: Facing = Facing.RIGHT
    speed: Annotated[float, Between(0.1, 20)] | None = None
    sight: Reach | None = None
    price: Annotated[int, Between(0, 10_000)] | None = None


def key_of(kind: str) -> Key:
    return (*_KINDS, kind)


def is_own(table: Table, kind: str) -> bool:
    return value_at(table, (*key_of(kind), "like")) is not None


def slot_of(table: Table, kind: str) -> Slot:
    return Slot.of(key_of(kind), OwnKind, value_at(table, key_of(kind)))


def with_kind(
    table: Table, tuning: IslandTuning, like: str, name: str, colour: str
) -> tuple[Table, str]:
    """Add a kind. Returns the new table, and the kind's key."""
    stem = slug(name)[:_LONGEST_STEM].replace("-", "_").lstrip("0123456789_") or f"own_{like}"
    labels = (label for kind in tuning.kinds.values() for label in kind.labels)
    taken = {*as_in_a_file("island", tuning)["island"], *labels, "speed", "rules", THE_BASE}
    kind = unused(stem[:_LONGEST_STEM], taken, "_")
    return with_value(table, key_of(kind), {"like": like, "name": name, "colour": colour}), kind


def without_kind(table: Table, kind: str) -> Table:
    """Remove a kind and its units. Those that were like it are then like its own model."""
    like = value_at(table, (*key_of(kind), "like"))
    for other in value_at(table, _KINDS):
        if value_at(table, (*key_of(other), "like")) == kind:
            table = with_value(table, (*key_of(other), "like"), like)
    units = [unit for unit in entries_at(table, ("unit",)) if value_at(unit, ("kind",)) != kind]
    without: Table = with_value(with_value(table, ("unit",), units or None), key_of(kind), None)
    return without
