"""Stores a crowd's routes as text, as lists of cells would be past the limits of any file.

`"3,4:668"` starts at [3, 4]. Each digit is then a step, as on a telephone's keypad: here two to
the right and one down.
"""

import re
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Any

from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import GAMES

MOST_LISTED_CELLS = 50_000  # in all; up to here routes stay as lists, which a person can edit
MOST_STEPS = 2_000_000  # in all; past this a route is left out, and its unit plans it again

_STEPS = {str(5 + dx + 3 * dy): (dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
_DIGITS = {step: digit for digit, step in _STEPS.items()}
_ROUTE = re.compile(r"([0-9]{1,4}),([0-9]{1,4}):([1-9]*)")


def routes_as_text(game: str, world: Table) -> Table:
    """Return a world's table with its routes as text, if they are long."""
    lengths: list[int] = []

    def measure(route: Any) -> Any:
        lengths.append(len(route))
        return route

    _replaced(game, world, measure)
    if sum(lengths) <= MOST_LISTED_CELLS:
        return world
    room = MOST_STEPS

    def shorten(route: Any) -> Any:
        nonlocal room
        if not 0 < len(route) <= room:
            return []
        room -= len(route)
        digits = [_DIGITS.get((b[0] - a[0], b[1] - a[1]), "0") for a, b in pairwise(route)]
        text = f"{route[0][0]},{route[0][1]}:{''.join(digits)}"
        return text if _ROUTE.fullmatch(text) else route  # an edited one may have a jump in it

    table: Table = _replaced(game, world, shorten)
    return table


def routes_as_cells(game: str, world: object) -> object:
    """Undo `routes_as_text`. What is damaged or too long is left for its reader to name."""
    room = MOST_STEPS

    def spell_out(route: object) -> object:
        nonlocal room
        if not (isinstance(route, str) and (match := _ROUTE.fullmatch(route))):
            return route
        if (room := room - len(match[3]) - 1) < 0:
            return route
        xs = accumulate((_STEPS[digit][0] for digit in match[3]), initial=int(match[1]))
        ys = accumulate((_STEPS[digit][1] for digit in match[3]), initial=int(match[2]))
        return list(zip(xs, ys, strict=True))

    return _replaced(game, world, spell_out)


def _replaced(game: str, world: Any, replace: Callable[[Any], Any]) -> Any:
    """Copy as much of a world's table as leads to its actors' routes, and replace each of those."""
    if not isinstance(world, dict):
        return world
    world = dict(world)
    for key, value in world.items():
        if key in GAMES[game].inner_games:
            world[key] = _replaced(key, value, replace)
        elif isinstance(value, list):
            world[key] = [_replaced_in_actor(actor, replace) for actor in value]
    return world


def _replaced_in_actor(actor: Any, replace: Callable[[Any], Any]) -> Any:
    if not (isinstance(actor, dict) and "route" in actor):
        return actor
    actor = actor | {"route": replace(actor["route"])}
    if isinstance(detour := actor.get("detour"), dict) and "route" in detour:
        actor["detour"] = detour | {"route": replace(detour["route"])}
    return actor
