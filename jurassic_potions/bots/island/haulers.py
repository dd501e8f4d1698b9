"""Transporters: they keep close to the hunt, take catches home, and never drive out empty."""

from collections.abc import Awaitable, Callable

import numpy as np

from jurassic_potions import IslandView
from jurassic_potions.bots.island.grids import Cell, best_cell, gaps_from, near, steps
from jurassic_potions.bots.island.search_map import is_useless
from jurassic_potions.bots.island.team import Team

_RESERVE = 12  # cells of fuel kept over what the way home takes
_WORTH_A_STOP = 0.25  # share of a tank that must be empty for a delivery to be worth making
_ESCORT = 5  # cells behind the hunters, which is beyond a dinosaur's senses


async def haul(team: Team, transporter: str) -> None:
    hauler = _Hauler(team, transporter)
    while True:
        team.claims.pop(transporter, None)
        await hauler.next_errand()


def _stuck(view: IslandView) -> list[Cell]:
    stuck = [it.at for it in view.party.values() if it.dry or it.holds]
    return stuck + [it.at for it in view.dinosaurs.values() if it.state == "held"]


class _Hauler:
    def __init__(self, team: Team, name: str) -> None:
        self._team, self._name = team, name

    def next_errand(self) -> Awaitable[object]:
        """The most pressing thing to do, from top to bottom."""
        team, me = self._team, self._team.view.party[self._name]
        if me.dry:
            return team.beat()
        if blocker := self._blocker():
            return self._errand("supply" if blocker in team.view.party else "haul", blocker)
        if self._must_go_home():
            return self._go_home()
        if me.cargo in ("fuel", "material", "detectors"):
            return self._hand_out()
        catch, needy = self._catch(), self._in_need()
        if me.cargo is None and self._is_home() and (load := self._outward_load()):
            return team.order(self._name, "load", cargo=load[0], amount=load[1])
        if catch and (me.load < me.most_load or me.cargo is None):
            return self._errand("collect", catch)
        if me.cargo and (needy or self._should_deliver()):
            return self._go_home()
        if needy:
            can_supply = self._is_home() and me.can("supplying")
            return self._errand("supply", needy) if can_supply else self._go_home()
        return self._escort()

    def _blocker(self) -> str | None:
        """The dry machine or the catch that bars its way home, if there is one."""
        view = self._team.view
        me = view.party[self._name]
        if not _stuck(view) or (me.cargo == "fuel" and self._machines(self._is_dry)):
            return None
        cells = self._team.search_map.ground.cells_from(me.at, _stuck(view))
        if any(cells[dock] < np.inf for dock in view.docks):
            return None
        has_room = me.cargo != "dinosaurs" or me.load < me.most_load
        catch = self._catch() if has_room else None
        return catch or next(iter(self._machines(self._is_dry)), None)

    def _is_home(self) -> bool:
        return self._team.search_map.cells_home(self._team.view.party[self._name].at) <= 5

    def _must_go_home(self) -> bool:
        view = self._team.view
        me = view.party[self._name]
        cells = self._team.search_map.cells_home(me.at)
        fuel = me.fuel + (me.load if me.cargo == "fuel" else 0)
        needed = (cells + _RESERVE) * me.tuning.fuel_per_cell
        return cells < np.inf and me.fuel < me.tank and fuel <= needed

    async def _go_home(self) -> None:
        team, me = self._team, self._team.view.party[self._name]
        if needy := self._in_need():
            team.claims[self._name] = needy
        if me.cargo:
            await team.order(self._name, "unload", target="base", unless=self._is_shut_out)
        else:
            dock = team.nearest_dock(self._name)
            await team.order(self._name, "move", to=dock, unless=self._is_shut_out)

    def _unclaimed(self, names: list[str]) -> list[str]:
        """Those that it can get to and nobody else is seeing to, nearest first."""
        team, view = self._team, self._team.view
        names = [name for name in names if not team.is_claimed(name, but_for=self._name)]
        if not names:
            return []
        cells = team.search_map.ground.cells_from(view.party[self._name].at, _stuck(view))

        def cells_to(name: str) -> float:
            places = [it.at for it in view.party.values() if name in (it.name, it.holds)]
            places += [it.at for it in view.dinosaurs.values() if it.name == name]
            return min(float(near(cells, at, 1).min()) for at in places)

        return sorted((name for name in names if cells_to(name) < np.inf), key=cells_to)

    def _catch(self) -> str | None:
        held = [it.name for it in self._team.view.dinosaurs.values() if it.state == "held"]
        return next(iter(self._unclaimed(held)), None)

    def _machines(self, wants: Callable[[str], bool]) -> list[str]:
        view = self._team.view
        others = [it.name for it in view.able("fuel") if it.name != self._name]
        return self._unclaimed([it for it in others if wants(it) and not is_useless(view, it)])

    def _is_dry(self, name: str) -> bool:
        return self._team.view.party[name].dry

    def _has_room(self, name: str, share: float = 0.0) -> bool:
        """Idle helpers can do without fuel, and transporters fill up for themselves."""
        it = self._team.view.party[name]
        is_busy = it.can("catching") or name in self._team.at_work
        return it.dry or (is_busy and it.tank - it.fuel > share * it.tank)

    def _is_running_low(self, name: str) -> bool:
        """Whether it would have to stop before fuel could be fetched from the base."""
        team = self._team
        it = team.view.party[name]
        cells = 20 + (team.search_map.cells_home(it.at) if it.can("catching") else 0)
        needed = cells * it.tuning.fuel_per_cell
        return self._has_room(name, 0.6) and it.fuel <= needed

    def _short_of_material(self) -> list[str]:
        view = self._team.view
        return self._unclaimed(
            [
                it.name
                for it in view.able("bridging")
                if it.material < it.tuning.material_per_bridge
                and (it.name in self._team.at_work or self._is_close(it.name))
            ]
        )

    def _is_close(self, name: str) -> bool:
        party = self._team.view.party
        return self._is_home() and steps(party[name].at, party[self._name].at) <= 6

    def _in_need(self) -> str | None:
        return next(iter(self._machines(self._is_running_low) or self._short_of_material()), None)

    def _outward_load(self) -> tuple[str, int] | None:
        """Just what will be taken off it, so that it is empty when it gets to a catch."""
        view = self._team.view
        builders = [] if self._machines(self._is_dry) else self._short_of_material()
        if builders and not self._catch():
            builder = view.party[builders[0]]
            if room := builder.most_material - builder.material:
                return "material", room
        thirsty = [view.party[it] for it in self._machines(self._is_worth_a_stop)]
        return ("fuel", sum(it.tank - it.fuel for it in thirsty)) if thirsty else None

    def _is_worth_a_stop(self, name: str) -> bool:
        """The catchers, where it is going anyway. Any other only if it is running low."""
        it = self._team.view.party[name]
        afield = it.can("catching") and self._team.search_map.cells_home(it.at) > 8
        return self._is_running_low(name) or (afield and self._has_room(name, _WORTH_A_STOP))

    async def _hand_out(self) -> None:
        me = self._team.view.party[self._name]
        takers = self._short_of_material() if me.cargo == "material" else []
        if me.cargo == "fuel":
            takers = self._machines(self._is_running_low) or self._machines(self._has_room)
        await (self._errand("unload", takers[0]) if takers else self._go_home())

    def _is_shut_out(self) -> bool:
        """Whether its way is closed by somebody who is waiting for a transporter."""
        view = self._team.view
        return any(cell in _stuck(view) for cell in view.party[self._name].route[:2])

    async def _errand(self, do: str, target: str) -> None:
        self._team.claims[self._name] = target
        await self._team.order(self._name, do, target=target, unless=self._is_shut_out)

    def _should_deliver(self) -> bool:
        """A second catch is worth waiting for only while a hunt is on."""
        team, view = self._team, self._team.view
        me = view.party[self._name]
        at_large = view.dinosaurs_in_all - len(view.delivered)
        at_large -= sum(len(it.aboard) for it in view.party.values())
        quarries = [team.claims.get(pack[0]) for pack in team.packs]
        places = [at for name in quarries if name and (at := view.whereabouts(name))]
        way_home = team.search_map.cells_home(me.at)
        hunt_is_near = any(steps(at, me.at) < 1.5 * way_home for at in places)
        return me.load >= me.most_load or not at_large or not (hunt_is_near or way_home > 20)

    async def _escort(self) -> None:
        team, view = self._team, self._team.view
        here, kind = view.party[self._name].at, view.party[self._name].kind
        fellows = [it.name for it in view.able("hauling")]
        pack = team.packs[fellows.index(self._name) % len(team.packs)] if team.packs else fellows
        lead = view.party[pack[0]].at
        if steps(lead, here) <= _ESCORT + 2:
            team.halt(self._name)
            await team.rest(1.5, unless=self._catch)
            return
        seconds = view.travel_seconds(kind, [here], known_only=True)
        behind = view.travel_seconds(kind, [lead], known_only=True)
        gap = abs(gaps_from(lead, seconds) - _ESCORT)
        spot = best_cell(-gap - seconds / 4 - behind.clip(0, 999) / 2)
        await team.order(self._name, "move", to=spot, unless=self._catch, seconds=4)
