"""Transporters: they keep close to the hunt, take catches home, and never drive out empty."""

from collections.abc import Awaitable

import numpy as np

from jurassic_potions.bots.island.atlas import best_cell, gaps_from, steps
from jurassic_potions.bots.island.team import Team

_RESERVE = 12  # cells of fuel kept over what the way home takes
_LOW = 0.2  # share of a tank at which a machine in the field needs fuel before all else
_WORTH_A_STOP = 0.25  # share of a tank that must be empty for a delivery to be worth making
_ESCORT = 5  # cells behind the hunters, which is beyond a dinosaur's senses


async def haul(team: Team, transporter: str) -> None:
    hauler = _Hauler(team, transporter)
    while True:
        team.claims.pop(transporter, None)
        await hauler.next_errand()


class _Hauler:
    def __init__(self, team: Team, name: str) -> None:
        self._team, self._name = team, name

    def next_errand(self) -> Awaitable[object]:
        team, me = self._team, self._team.view.party[self._name]
        if me.dry:
            return team.beat()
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
            return self._go_home() if not self._is_home() else self._errand("supply", needy)
        return self._escort()

    def _is_home(self) -> bool:
        return self._team.atlas.cells_home(self._team.view.party[self._name].at) <= 5

    def _must_go_home(self) -> bool:
        view = self._team.view
        me = view.party[self._name]
        cells = self._team.atlas.cells_home(me.at)
        fuel = me.fuel + (me.load if me.cargo == "fuel" else 0)
        needed = (cells + _RESERVE) * view.tuning.transporter.fuel_per_cell
        return cells < np.inf and me.fuel < me.tank and fuel <= needed

    async def _go_home(self) -> None:
        team, me = self._team, self._team.view.party[self._name]
        if needy := self._in_need():
            team.claims[self._name] = needy
        if me.cargo:
            await team.order(self._name, "unload", target="base")
        else:
            docks = [it for it in team.view.docks if team.atlas.is_open_near(it, 0)] or [me.at]
            taken = {it.at for it in team.view.party.values() if it is not me}
            dock = min(docks, key=lambda it: (it in taken, steps(it, me.at)))
            await team.order(self._name, "move", to=dock)

    def _unclaimed(self, names: list[str]) -> list[str]:
        """Those that machines can get to and nobody else is seeing to, nearest first."""
        team, view = self._team, self._team.view
        places = {name: at for name in names if (at := view.whereabouts(name))}
        here = view.party[self._name].at
        return sorted(
            (
                name
                for name, at in places.items()
                if team.atlas.is_open_near(at) and not team.is_claimed(name, but_for=self._name)
            ),
            key=lambda name: steps(places[name], here),
        )

    def _catch(self) -> str | None:
        held = [it.name for it in self._team.view.dinosaurs.values() if it.state == "held"]
        return next(iter(self._unclaimed(held)), None)

    def _short_of_fuel(self, share: float) -> list[str]:
        """Machines with no more than this share of a tank. Idle helpers can do without."""
        return self._unclaimed(
            [
                it.name
                for it in self._team.view.party.values()
                if it.is_machine
                and it.name != self._name
                and (it.dry or (it.fuel <= share * it.tank and it.kind == "catcher"))
            ]
        )

    def _short_of_material(self) -> list[str]:
        view = self._team.view
        least = view.tuning.builder.material_per_bridge
        return self._unclaimed(
            [
                it.name
                for it in view.of_kind("builder")
                if it.material < least and (it.orders or self._is_close(it.name))
            ]
        )

    def _is_close(self, name: str) -> bool:
        party = self._team.view.party
        return self._is_home() and steps(party[name].at, party[self._name].at) <= 6

    def _in_need(self) -> str | None:
        return next(iter(self._short_of_fuel(_LOW) or self._short_of_material()), None)

    def _outward_load(self) -> tuple[str, int] | None:
        """Just what will be taken off it, so that it is empty when it gets to a catch."""
        view = self._team.view
        builders = [] if self._short_of_fuel(0) else self._short_of_material()
        if builders and not self._catch():
            builder = view.party[builders[0]]
            return "material", builder.most_material - builder.material
        thirsty = [view.party[name] for name in self._short_of_fuel(1 - _WORTH_A_STOP)]
        if thirsty := [it for it in thirsty if it.dry or self._team.atlas.cells_home(it.at) > 6]:
            return "fuel", sum(it.tank - it.fuel for it in thirsty)
        return None

    def _hand_out(self) -> Awaitable[object]:
        view = self._team.view
        cargo = view.party[self._name].cargo
        if cargo == "fuel":
            takers = (
                self._short_of_fuel(0) or self._short_of_fuel(0.9) or self._short_of_fuel(0.999)
            )
        else:
            takers = self._short_of_material() if cargo == "material" else []
        return self._errand("unload", takers[0]) if takers else self._go_home()

    async def _errand(self, do: str, target: str) -> None:
        team = self._team
        team.claims[self._name] = target
        if not await team.order(self._name, do, target=target, unless=self._must_go_home):
            await team.beat()

    def _should_deliver(self) -> bool:
        """A second catch is worth waiting for only while a hunt is on."""
        team, view = self._team, self._team.view
        me = view.party[self._name]
        at_large = view.dinosaurs_in_all - len(view.delivered)
        at_large -= sum(len(it.aboard) for it in view.party.values())
        quarries = [team.claims.get(pack[0]) for pack in team.packs]
        places = [at for name in quarries if name and (at := view.whereabouts(name))]
        way_home = team.atlas.cells_home(me.at)
        hunt_is_near = any(steps(at, me.at) < 1.5 * way_home for at in places)
        return me.load >= me.most_load or not at_large or not (hunt_is_near or way_home > 20)

    async def _escort(self) -> None:
        team, view = self._team, self._team.view
        here = view.party[self._name].at
        fellows = [it.name for it in view.of_kind("transporter")]
        pack = team.packs[fellows.index(self._name) % len(team.packs)] if team.packs else fellows
        lead = view.party[pack[0]].at
        if steps(lead, here) <= _ESCORT + 2:
            team.halt(self._name)
            await team.rest(1.5, unless=self._catch)
            await team.beat()
            return
        seconds = view.travel_seconds("transporter", [here], known_only=True)
        behind = view.travel_seconds("transporter", [lead], known_only=True)
        gap = abs(gaps_from(lead, seconds) - _ESCORT)
        spot = best_cell(-gap - seconds / 4 - behind.clip(0, 999) / 2)
        await team.order(self._name, "move", to=spot, unless=self._catch, seconds=4)
