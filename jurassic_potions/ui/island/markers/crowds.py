"""Crowds on the island: which things are close enough to share a marker, and who goes on top."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol, TypeVar

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.views import UnitView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.geometry import around, square
from jurassic_potions.island.world.units import State
from jurassic_potions.ui.board.geometry import glide

_REACH = 2  # steps, within which two figures' pictures or markers would meet
_BEHIND_ALL = -2  # the depth of a great beast, which would hide whoever stood by it


class Placed(Protocol):
    @property
    def at(self) -> Cell: ...


Thing = TypeVar("Thing", bound=Placed)


def groups_of(things: Iterable[Thing]) -> Iterator[list[Thing]]:
    """Group the things that are joined by short gaps. Each group begins with its earliest."""
    waiting: defaultdict[Cell, list[Thing]] = defaultdict(list)
    for thing in things:
        waiting[thing.at].append(thing)
    while waiting:
        group = waiting.pop(next(iter(waiting)))
        for thing in group:  # which grows meanwhile
            if not waiting:
                break
            for cell in waiting.keys() & square(thing.at, _REACH):
                group += waiting.pop(cell)
        yield group


class Crowding:
    """The crowds of one frame."""

    def __init__(self, view: IslandView, now: float) -> None:
        self._now = now
        self._herd: Mapping[Cell, UnitView] = {
            dinosaur.at: dinosaur for dinosaur in view.dinosaurs.values()
        }
        self._party = {member.at: member for member in view.party.values()}
        tasks = (
            member.errand or member.orders[0] for member in view.party.values() if member.orders
        )
        self._depths = dict.fromkeys(view.dinosaurs, -1)
        self._depths |= {task.target: 1 for task in tasks if task.do == "hunt" and task.target}
        self._depths |= {
            name: 2 for name, unit in view.dinosaurs.items() if unit.state is State.HELD
        }
        self._depths |= {beast.name: _BEHIND_ALL for beast in view.beasts}

    def depth(self, unit: UnitView) -> tuple[int, float]:
        """Sort figures: the rest of the herd, then the party, then quarries, and catches on top."""
        return self._depths.get(unit.name, 0), glide(unit, self._now)[1]

    def is_by_a_dinosaur(self, unit: UnitView) -> bool:
        return bool(self._herd) and not self._herd.keys().isdisjoint(square(unit.at, _REACH))

    def has_room(self, member: UnitView) -> bool:
        """Tell whether a label by a member would plainly be its own."""
        return len(self._party.keys() & around(member.at)) < 2

    def zoom(self, unit: UnitView, least: float) -> float:
        """Shrink a figure as another of its side comes close, so that each can be made out."""
        side = self._party if unit.yours else self._herd
        if least == 1 or len(side) < 2 or self._depths.get(unit.name) == _BEHIND_ALL:
            return 1
        here, near = glide(unit, self._now), side.keys() & square(unit.at, _REACH)
        others = (glide(side[cell], self._now) for cell in near - {unit.at})
        gap = min((math.dist(here, other) for other in others), default=_REACH)
        return least + (1 - least) * max(0, min(1, gap - 1))
