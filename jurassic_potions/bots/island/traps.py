"""Detectors that gear has made into traps or bait: people lay them where a dinosaur will come."""

import asyncio
from typing import Any

from jurassic_potions import IslandView
from jurassic_potions.bots.island.grids import steps
from jurassic_potions.bots.island.search_map import sightings
from jurassic_potions.bots.island.staging import kind_of, nearest, open_spot
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import Cell

_LONGEST_WALK = 20  # seconds
_WANDERS = 2  # steps from a dinosaur within which it will soon blunder into a snare
_SHY_SECONDS = 15  # for which a dinosaur is left alone after a try


def are_armed(view: IslandView) -> bool:
    """Tell whether detectors are too good to be spent on keeping watch."""
    detector = view.tuning.detector
    has_bait = any("baited" in kind.traits for kind in view.tuning.kinds.values())
    return bool(detector.snares or detector.throws or has_bait)


async def set_traps(team: Team, tasks: asyncio.TaskGroup) -> None:
    tried: dict[str, float] = {}
    while are_armed(team.view) and team.packs:
        for quarry, at in sightings(team.view).items():
            if team.view.seconds >= tried.get(quarry, 0) and (errand := _errand(team, quarry, at)):
                tried[quarry] = team.view.seconds + _SHY_SECONDS
                tasks.create_task(_lay(team, *errand))
                break
        await team.rest(1)


def _range_of(view: IslandView, kind: Any) -> int:
    """Return the steps from a dinosaur within which a detector is of use against it."""
    detector, habits = view.tuning.detector, kind.habits
    if "baited" in habits or "curious" in habits:
        return int(kind.detector_cells) - 3
    if any(view.tuning.potions[key].seconds_on(kind) for key in detector.throws):
        return detector.throw_cells - 1
    if detector.snares and "trampling" in habits:
        return view.tuning.at(view.difficulty).prey_sense - 2
    return _WANDERS if detector.snares and {"ramming", "great"}.isdisjoint(habits) else 0


def _errand(team: Team, quarry: str, at: Cell) -> tuple[str, Cell] | None:
    """Choose who is to lay a detector for a dinosaur that has none, and where."""
    view, kind = team.view, kind_of(team, quarry)
    centre, most = view.wallows.get(quarry, at), _range_of(view, kind)
    least = view.tuning.at(view.difficulty).prey_sense - 1 if "preying" in kind.habits else 1
    if most < least or any(steps(cell, centre) <= most + 1 for cell in view.detectors):
        return None
    carriers = [
        member.name
        for member in view.party.values()
        if member.detectors and not (member.tuning.leads or member.in_danger)
    ]
    if not (person := nearest(team, carriers, centre, within=_LONGEST_WALK)):
        return None
    spot = open_spot(team, team.packs[0], centre, least, most, team.seconds_from(person))
    is_fit = least <= steps(spot, centre) <= most and view.terrain(spot) == "."
    return (person, spot) if is_fit else None


async def _lay(team: Team, person: str, spot: Cell) -> None:
    def is_alarmed() -> bool:
        return person not in team.view.party or team.view.party[person].in_danger

    if team.routines.can_lend(person):  # another task may have taken them meanwhile
        with team.routines.borrow(person):
            await team.order(person, "place", to=spot, unless=is_alarmed, seconds=_LONGEST_WALK)
