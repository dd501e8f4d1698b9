"""Catchers: a pack hunts what is known, searches when nothing is, and minds its fuel."""

import math

from jurassic_potions.bots.island import goal_reading, potions
from jurassic_potions.bots.island.encounters import beasts
from jurassic_potions.bots.island.grids import best_cell, gaps_from, near, steps
from jurassic_potions.bots.island.search_map import WORKS_ON, sightings
from jurassic_potions.bots.island.staging import has_gear_done_it
from jurassic_potions.bots.island.tactics import Tactic, tactic_for
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

_HUNT_SECONDS = 45  # after which it stops to think again
_STANDOFF_SECONDS = 5  # of waiting beside a dinosaur that cannot be flanked, or cannot be reached
_NOOK_SECONDS = 1.5  # of that, which shows the place to be one where it can hold them off
_LEAVE_ALONE_SECONDS = 10
_FOREST_DEPTH = 3  # cells from which a skulker can be flushed out to the catchers
_GOAL_SECONDS = 100  # of driving that it is worth to get a dinosaur that a goal names
_LEAST_PROMISE = 3  # cells' worth of unsearched ground that justifies a drive


class CatcherPack:
    def __init__(self, team: Team, names: list[str]) -> None:
        self._team, self._names, self._first = team, names, names[0]
        self._no_refuelling_until = 0.0
        self._left_alone: dict[str, float] = {}  # until when
        self._cold_trails: dict[str, int] = {}  # the tick of each mark that led nowhere

    async def work(self) -> None:
        team = self._team
        while True:
            if self._is_pinned() or team.off_duty.intersection(self._names):
                await team.beat()
            elif self._should_refuel():
                await self._refuel()
            elif self._must_halt():
                team.halt(*self._names)
                await team.rest(1)
            elif quarry := self._choose_quarry():
                await self._go_after(quarry)
            else:
                await self._search()

    @property
    def _here(self) -> Cell:
        return self._team.view.party[self._first].at

    def _is_pinned(self) -> bool:
        party = self._team.view.party
        return any(party[name].holds or party[name].dry for name in self._names[:2])

    def _must_halt(self) -> bool:
        free = (unit for unit in self._team.view.dinosaurs.values() if unit.state == "free")
        close = (dinosaur for dinosaur in free if steps(dinosaur.at, self._here) <= 4)
        return any(self._team.is_in_a_haulers_way(dinosaur.name) for dinosaur in close)

    def _should_refuel(self) -> bool:
        """Tell whether to drive home. Far from the base it pays to have the fuel brought."""
        team = self._team
        catcher = min(
            (team.view.party[name] for name in self._names), key=lambda member: member.fuel
        )
        cells = team.search_map.cells_home(catcher.at)
        cost = cells * catcher.tuning.fuel_per_cell
        is_due = team.view.seconds >= self._no_refuelling_until
        return is_due and cells <= 12 and cost <= catcher.fuel < 0.35 * catcher.tank

    async def _refuel(self) -> None:
        team = self._team
        for name in sorted(self._names, key=lambda name: team.view.party[name].fuel):
            team.send(name, "move", to=team.nearest_dock(name))
        await team.rest(15, unless=lambda: all(map(team.is_idle, self._names)))
        # If others have the docks, it hunts on, and has the fuel brought when that runs out.
        self._no_refuelling_until = team.view.seconds + _HUNT_SECONDS

    def _choose_quarry(self) -> str | None:
        team, view = self._team, self._team.view
        if team.holds_last_catch and goal_reading.would_next_catch_win(view):
            return None
        places = sightings(view) | dict(view.wallows)
        skulkers = sightings(view, "skulking")
        reach = {name: _FOREST_DEPTH if name in skulkers else 1 for name in places}
        leads = {
            name: at
            for name, at in places.items()
            if self._is_worth_hunting(name)
            and team.search_map.is_open_near(at, reach[name], self._here)
        }
        if not leads:
            return None
        seconds = team.seconds_from(self._first)

        def effort(name: str) -> float:
            doubt = 0 if name in view.dinosaurs else 4
            if goal_reading.is_wanted(view, name) or beasts.beast_named(team, name):
                doubt -= _GOAL_SECONDS
            elif name in sightings(view, "preying") and beasts.is_any_at_large(team):
                doubt -= _GOAL_SECONDS  # as a beast's hunt takes people far from any machine
            return float(near(seconds, leads[name], reach[name]).min()) + doubt

        best = min(leads, key=effort)
        return best if effort(best) < math.inf else None

    def _is_worth_hunting(self, name: str) -> bool:
        view = self._team.view
        mark = view.marks.get(name)
        return (
            view.seconds >= self._left_alone.get(name, 0)
            and not (mark and self._cold_trails.get(name) == mark.tick)
            and not self._team.is_claimed(name, but_for=self._first)
            and not self._team.is_in_a_haulers_way(name)
            and not self._is_being_dug_out(name)
            and not goal_reading.is_protected(view, name)
        )

    def _is_being_dug_out(self, name: str) -> bool:
        """Tell whether a machine is widening a quarry's nook. Catchers would be in its way."""
        team = self._team
        nooks = [at for who, at in team.standoffs if who == name]
        works = [goal for goal in team.at_work.values() if team.view.terrain(goal) in "wT"]
        return any(steps(nook, goal) == 1 for nook in nooks for goal in works)

    async def _go_after(self, quarry: str) -> None:
        team = self._team
        team.claims[self._first] = quarry
        team.search_spots.pop(self._first, None)
        tactic = beasts.tactic_for(team, quarry) or potions.tactic_for(team, self._names, quarry)
        if tactic := tactic or tactic_for(team, quarry):
            await self._outwit(quarry, tactic)
        else:
            await self._run_down(quarry)
        del team.claims[self._first]

    async def _outwit(self, quarry: str, tactic: Tactic) -> None:
        team = self._team
        had_a_chance = await tactic(team, self._names, quarry)
        await team.beat()
        if had_a_chance or has_gear_done_it(team, self._names):
            return
        view = team.view
        if not self._is_pinned():
            self._left_alone[quarry] = view.seconds + _LEAVE_ALONE_SECONDS
        mark = view.marks.get(quarry)
        is_stale = mark and view.seconds - mark.tick / TICKS_PER_SECOND > _LEAVE_ALONE_SECONDS
        if mark and is_stale and quarry not in view.wallows and steps(self._here, mark.at) <= 7:
            self._cold_trails[quarry] = mark.tick
        elif (at := view.whereabouts(quarry)) and steps(self._here, at) <= 2:
            await self._back_off(quarry)

    async def _run_down(self, quarry: str) -> None:
        team = self._team
        known = set(team.view.dinosaurs)
        standoff, nooks = 0.0, set[Cell]()

        def is_in_vain() -> bool:
            nonlocal standoff
            view = team.view
            waits = [view.party[name].waiting for name in self._names[:2]]
            standoff = standoff + 0.5 if all(waits) else 0
            if standoff >= _NOOK_SECONDS and quarry in view.dinosaurs:
                nooks.add(view.dinosaurs[quarry].at)
            if quarry not in view.dinosaurs and not known.issuperset(view.dinosaurs):
                return True  # one in sight is worth more than a trail
            return standoff > _STANDOFF_SECONDS or self._must_halt() or self._trail_is_cold(quarry)

        orders = [team.send(name, "hunt", target=quarry) for name in self._names]
        result = await team.finish(*orders, unless=is_in_vain, seconds=_HUNT_SECONDS)
        team.standoffs.update((quarry, nook) for nook in sorted(nooks))
        view = team.view
        if quarry in view.marks and (self._trail_is_cold(quarry) or result.reason != "cancelled"):
            self._cold_trails[quarry] = view.marks[quarry].tick
        elif standoff > _STANDOFF_SECONDS and not self._is_pinned():
            self._left_alone[quarry] = view.seconds + _LEAVE_ALONE_SECONDS
            await self._back_off(quarry)

    def _trail_is_cold(self, quarry: str) -> bool:
        view = self._team.view
        mark = view.marks.get(quarry)
        return bool(mark and any(steps(view.party[name].at, mark.at) <= 1 for name in self._names))

    async def _back_off(self, quarry: str) -> None:
        """Drive away from a dinosaur, which stays in its nook for as long as it is afraid."""
        if at := self._team.view.whereabouts(quarry):
            await self._drive(self._team.away_from(at, self._first), seconds=5)

    async def _search(self) -> None:
        team = self._team
        trails = team.search_map.trails()
        is_worth_a_look = trails or team.search_map.untraced()
        spot = team.next_spot(self._first, trails) if is_worth_a_look else None
        if spot and team.search_map.promise(trails=trails)[spot] > _LEAST_PROMISE:
            await self._drive(spot, seconds=15, near_enough=2)
        else:
            await self._wait_at_the_front()

    async def _wait_at_the_front(self) -> None:
        """Wait near the machine that is opening up new ground, having nothing to hunt."""
        team, view = self._team, self._team.view
        here = self._here
        busy = [machine.at for machine in view.able(*WORKS_ON) if machine.orders or machine.work]
        front = min(busy, key=lambda at: steps(at, here), default=here)
        if steps(front, here) > 5:
            seconds = team.seconds_from(self._first, known_only=True)
            out_of_its_way = -abs(gaps_from(front, seconds) - 4)
            await self._drive(best_cell(out_of_its_way - seconds / 9), seconds=3)
        else:
            team.halt(*self._names)
            await team.rest(2, unless=self._choose_quarry)

    async def _drive(self, to: Cell, seconds: float, near_enough: int = 0) -> None:
        team = self._team

        def can_stop() -> bool:
            is_there = steps(self._here, to) <= near_enough
            return is_there or self._must_halt() or self._choose_quarry() is not None

        orders = [team.send(name, "move", to=to) for name in self._names]
        await team.finish(*orders, unless=can_stop, seconds=seconds)
