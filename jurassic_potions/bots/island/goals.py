"""The pursuit of a level's goals: who goes where, what is opened up, and what must wait."""

import asyncio
import math
from typing import Any

import numpy as np

from jurassic_potions.bots.island.goal_reading import Goal, answers_to, last_required, takes_catches
from jurassic_potions.bots.island.goal_trips import travel, way_to, works_for
from jurassic_potions.bots.island.grids import best_cell, steps
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import Cell

_THINK_SECONDS = 1
_MOST_CANDIDATES = 8  # beyond those that a goal needs, the nearest first
_LEADER_DELAY = 60  # seconds that the leader counts as further off, so as not to be risked
_SPARE_SECONDS = 30  # kept in hand for the last required goal, on top of twice its trip
_HUNT_SECONDS = 150  # kept in hand for it, if it takes a catch or earthworks
_WORKED_BY_EVENT = {"bridged": "w", "cleared": "T"}


class Director:
    """Goals are known by their places in `view.goals`, as each view makes them anew."""

    def __init__(self, team: Team, tasks: asyncio.TaskGroup) -> None:
        self._team, self._tasks = team, tasks
        self._trips: dict[str, int] = {}  # the goal that each unit is on its way to
        self._put_off: int | None = None  # the last required goal, while optional ones come first

    async def work(self) -> None:
        while True:
            self._think()
            await self._team.rest(_THINK_SECONDS)

    def _think(self) -> None:
        team, view = self._team, self._team.view
        last = last_required(view)
        to_do = [(number, goal) for number, goal in enumerate(view.goals) if _is_to_do(goal)]
        extras = [goal for _, goal in to_do if goal.optional and self._is_within_reach(goal)]
        is_waiting = bool(extras) and view.seconds_left > self._seconds_for(last)
        self._put_off = view.goals.index(last) if is_waiting and last else None
        team.holds_last_catch = is_waiting and not any(map(takes_catches, extras))
        if not is_waiting:  # no optional goal may keep a unit from a required one
            to_do = [(number, goal) for number, goal in to_do if not goal.optional]
        self._trips = {
            unit: number
            for unit, number in self._trips.items()
            if number in dict(to_do) and number != self._put_off
        }
        team.wanted_works = []
        for number, goal in to_do:
            if number != self._put_off:
                self._work_towards(number, goal)
        for unit in self._loiterers() if team.wanted_works else ():
            self._tasks.create_task(self._interrupt(unit, "move", to=team.nearest_dock(unit)))

    def _loiterers(self) -> list[str]:
        """List the people who idle in river or forest, where a machine may have to work."""
        view = self._team.view
        idle = (member for member in view.party.values() if member.is_person and member.idle)
        return [member.name for member in idle if view.terrain(member.at) in "wT"]

    def _work_towards(self, number: int, goal: Goal) -> None:
        if goal.when.at:
            self._send_units(number, goal)
        if cell := self._cell_to_work(goal):
            self._team.wanted_works.append(cell)
        if goal.when.event == "placed" and (placer := self._placer(goal)):
            self._tasks.create_task(self._interrupt(placer, "place"))

    def _candidates(self, goal: Goal) -> list[str]:
        party, when = self._team.view.party.values(), goal.when
        fit = [member for member in party if answers_to(member, when.unit or "yours")]
        fit.sort(key=lambda member: steps(member.at, when.at))
        return [member.name for member in fit[: when.count + _MOST_CANDIDATES]]

    def _seconds_to(self, unit: str, goal: Goal) -> float:
        way = way_to(self._team, unit, goal)
        return way[1] if way else math.inf

    def _send_units(self, number: int, goal: Goal) -> None:
        """Send those who would be there first. For any who have no way, ask for one."""
        team, party = self._team, self._team.view.party
        lacking = goal.when.units_needed - [*self._trips.values()].count(number)
        if lacking <= 0:
            return
        seconds = {
            unit: self._seconds_to(unit, goal) + (_LEADER_DELAY if party[unit].tuning.leads else 0)
            for unit in self._candidates(goal)
            if unit not in self._trips
        }
        for unit in sorted(seconds, key=seconds.__getitem__)[:lacking]:
            if seconds[unit] == math.inf:
                team.wanted_works += works_for(team, unit, goal)
            elif team.is_free(unit):
                self._trips[unit] = number
                self._tasks.create_task(self._make_trip(unit, number, goal))

    async def _make_trip(self, unit: str, number: int, goal: Goal) -> None:
        team = self._team

        def is_wanted() -> bool:
            return self._trips.get(unit) == number and not team.view.goals[number].met

        if team.is_free(unit):  # another task may have taken it since this one was made
            with team.take_off_duty(unit):
                await travel(team, unit, goal, is_wanted)
        self._trips.pop(unit, None)

    def _cell_to_work(self, goal: Goal) -> Cell | None:
        """Find the nearest river or forest, for a goal that counts bridges or roads."""
        if not (terrain := _WORKED_BY_EVENT.get(goal.when.event)):
            return None
        ground = self._team.search_map.ground
        scores = np.where(ground.by_terrain({terrain: 1}) > 0, -ground.line_costs, -np.inf)
        cell = best_cell(scores)
        return cell if scores[cell] > -np.inf else None

    def _placer(self, goal: Goal) -> str | None:
        view = self._team.view
        for member in view.party.values():
            has_room = view.terrain(member.at) == "." and member.at not in view.detectors
            is_fit = member.detectors and answers_to(member, goal.when.unit or "yours")
            if is_fit and has_room and self._team.is_free(member.name):
                return member.name
        return None

    async def _interrupt(self, unit: str, do: str, **details: Any) -> None:
        """Take a unit from its usual work for one short order."""
        if self._team.is_free(unit):
            with self._team.take_off_duty(unit):
                await self._team.order(unit, do, seconds=3, **details)

    def _is_within_reach(self, goal: Goal) -> bool:
        """Tell whether an optional goal is worth putting off the win for."""
        team, view, when = self._team, self._team.view, goal.when
        if goal.in_seconds and goal.needed - goal.done > view.seconds_left - _SPARE_SECONDS:
            return False
        if takes_catches(goal):
            left = view.dinosaurs_in_all - len(view.delivered)
            return bool(team.packs and view.able("hauling") and left) and not view.hopeless
        if when.at:
            units = self._candidates(goal)
            return any(way_to(team, unit, goal) or works_for(team, unit, goal) for unit in units)
        if when.event:
            return bool(self._cell_to_work(goal) or (when.event == "placed" and self._placer(goal)))
        return bool(goal.in_seconds)

    def _seconds_for(self, last: Goal | None) -> float:
        """Guess how long the last required goal may take, or else the last catch."""
        if not (last and last.when.at):
            return _HUNT_SECONDS
        trips = (self._seconds_to(unit, last) for unit in self._candidates(last))
        trip = min(trips, default=math.inf)
        return _HUNT_SECONDS if trip == math.inf else 2 * trip + _SPARE_SECONDS


def _is_to_do(goal: Goal) -> bool:
    return bool(goal.begun) and not (goal.met or goal.when.never)
