"""Choosing where to look next, for people and catchers alike."""

import numpy as np

from jurassic_potions import IslandView
from jurassic_potions.bots.island.atlas import Cell, Grid, best_cell, near
from jurassic_potions.bots.island.team import Team

_SETTING_OUT = 5  # seconds added to every trip, so that a good far spot beats a poor near one


def sightings(view: IslandView, *kinds: str) -> dict[str, Cell]:
    """Where each free dinosaur is, or was last seen."""
    free = {it.name: (it.kind, it.at) for it in view.dinosaurs.values() if it.state == "free"}
    free |= {it.name: (it.kind, it.at) for it in view.marks.values()}
    return {name: at for name, (kind, at) in free.items() if not kinds or kind in kinds}


def next_spot(team: Team, unit: str, trails: list[Cell], liking: Grid | float = 1) -> Cell | None:
    """The cell from which a look is worth most, for the time that it takes to get there."""
    member = team.view.party[unit]
    taken = [cell for who, cell in team.search_spots.items() if who != unit]
    seconds = team.view.travel_seconds(member.kind, [member.at])
    scores = team.atlas.promise(trails=trails, taken=taken) * liking / (seconds + _SETTING_OUT)
    near(scores, member.at, 2)[:] = 0
    spot = best_cell(np.nan_to_num(scores))
    if scores[spot] <= 0:
        return None
    team.search_spots[unit] = spot
    return spot
