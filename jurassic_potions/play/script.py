"""Orders files: what the player does in a game that has no window."""

from collections import defaultdict
from typing import Annotated, Any

import attrs
from attrs import Factory, frozen

from jurassic_potions.engine.game import fault_in
from jurassic_potions.engine.orders import Order
from jurassic_potions.files import schema
from jurassic_potions.files.problems import raise_errors
from jurassic_potions.files.schema import Between
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import RULES, AnyWorld, game_of

Script = dict[int, list[Order]]


@frozen
class _Dated(Order):
    tick: Annotated[int, Between(0, 10**12)] = 0

    def undated(self) -> Order:
        order: dict[str, Any] = attrs.asdict(self, recurse=False)
        del order["tick"]
        order |= {key: value.strip() for key, value in order.items() if isinstance(value, str)}
        return Order(**order)


@frozen
class _OrdersFile:
    order: list[_Dated] = Factory(list)


def read_script(source: Source, table: Table, world: AnyWorld | None) -> Script:
    """The orders by tick. With a world to give them in, their names are checked too."""
    entries = schema.structure(table, _OrdersFile, source).order
    if world:
        faults = (fault_in(entry.undated(), RULES[game_of(world)], world) for entry in entries)
        raise_errors(
            source.problem(fault, key=f"order[{number}]")
            for number, fault in enumerate(faults, 1)
            if fault
        )
    script: Script = defaultdict(list)
    for entry in entries:
        script[entry.tick].append(entry.undated())
    return dict(script)
