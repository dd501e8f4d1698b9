"""Choosing where to look next, for people and catchers alike."""

from jurassic_potions.bots.island.grids import Grid, best_cell, near
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import Cell

_SETTING_OUT = 5  # seconds added to every trip, so that a good far spot beats a poor near one


def next_spot(team: Team, unit: str, trails: list[Cell], liking: Grid | float = 1) -> Cell | None:
    """Find the cell from which a look is worth most, for the time that it takes to get there."""
    member = team.view.party[unit]
    taken = [cell for who, cell in team.search_spots.items() if who != unit]
    seconds = team.view.travel_seconds(member.kind, [member.at])
    scores = team.search_map.promise(trails=trails, taken=taken) * liking / (seconds + _SETTING_OUT)
    near(scores, member.at, 2)[:] = 0
    spot = best_cell(scores)
    if scores[spot] <= 0:
        return None
    team.search_spots[unit] = spot
    return spot
