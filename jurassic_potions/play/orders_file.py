"""Orders files: what the player does in a game that has no window."""

from collections import defaultdict
from typing import Annotated, Any

import attrs
from attrs import Factory, frozen

from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.order_checks import fault_in, fault_in_form
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema
from jurassic_potions.files.problems import MOST_PROBLEMS, BadFileError, Problem, raise_errors
from jurassic_potions.files.schema import Between
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import GAMES, game_of, rules_of

OrdersByTick = dict[int, list[Order]]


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
    order: list[Any] = Factory(list)  # each is read on its own, so that every mistake is found


def read_orders(source: Source, table: Table, world: AnyWorld | None) -> OrdersByTick:
    """Read the orders, by tick. With a world to give them in, their names are checked too."""
    orders: OrdersByTick = defaultdict(list)
    problems: list[Problem] = []
    for number, entry in enumerate(schema.structure(table, _OrdersFile, source).order, 1):
        key = f"order[{number}]"
        try:
            dated = schema.structure(entry, _Dated, source, key)
        except BadFileError as error:
            problems += error.problems
        else:
            orders[dated.tick].append(order := dated.undated())
            if fault := _fault(order, world):
                problems.append(source.problem(fault, key=key))
        if len(problems) > MOST_PROBLEMS:
            break
    raise_errors(problems)
    return dict(orders)


def _fault(order: Order, world: AnyWorld | None) -> Message | None:
    if world and not _gains_units(world):
        return fault_in(order, rules_of(world), world)
    return fault_in_form(
        order, {do: verb for game in GAMES.values() for do, verb in game.rules.verbs.items()}
    )


def _gains_units(world: AnyWorld) -> bool:
    """Tell whether some of a game's units are not known until their time comes."""
    has_spawns = any(trigger.spawn for trigger in world.level.trigger)
    return has_spawns or bool(GAMES[game_of(world)].inner_games)
