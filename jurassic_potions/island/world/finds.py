"""Finds: things in the fog that reward a detour. Each stands for one trigger (I32)."""

from enum import StrEnum, auto
from functools import cache
from typing import Annotated, Any

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.files import content, schema
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.scenario.script import Trigger

RUMOUR_RADIUS = 2  # steps from the middle of the square in which a survey puts a find

_FILE = "islands/finds.toml"


class Finder(StrEnum):
    """Who can take a find."""

    PERSON = auto()
    LEADER = auto()

    def admits(self, kind: Kind) -> bool:
        return kind.leads if self is Finder.LEADER else kind.is_person


@frozen(kw_only=True)
class FindKind:
    """A table of `data/islands/finds.toml`, which explains the keys."""

    finder: Finder
    ground: str
    by_the_herd: str | None = None
    does: dict[str, Any]


def find_kinds() -> dict[str, FindKind]:
    return content.load(_FILE, dict[str, FindKind])


def _check_kind(kind: str) -> None:
    if kind not in find_kinds():
        raise schema.WrongValueError(schema.not_a_choice(kind, find_kinds()))


FindKey = Annotated[str, _check_kind]


@frozen(kw_only=True)
class Find:
    kind: FindKey
    at: Cell


@cache
def trigger_of(find: Find) -> Trigger:
    """Make the trigger that a find stands for. Each of its actions happens on the find's cell."""
    here = {"at": list(find.at)}

    def placed(action: object) -> object:
        if isinstance(action, list):
            return [placed(part) for part in action]
        return action | here if isinstance(action, dict) else action

    table = {key: placed(action) for key, action in find_kinds()[find.kind].does.items()}
    table["when"] = {"event": "found", "details": here}
    return schema.structure(table, Trigger, content.read(_FILE), f"{find.kind}.does")
