"""What the bot's tasks share: the player's seat, the map, and who has taken on what."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from jurassic_potions import IslandView, Player, Result
from jurassic_potions.bots.island.grids import Grid, best_cell, gaps_from, near, steps
from jurassic_potions.bots.island.order_queue import CALLED_OFF, OrderQueue, Pending
from jurassic_potions.bots.island.routines import Routines
from jurassic_potions.bots.island.search_map import SearchMap, is_useless
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

_BEAT = 30  # ticks. All tasks look up on the same ones, so that they share one view.
_SETTING_OUT = 5  # seconds added to every trip, so that a good far spot beats a poor near one
_BERTH = 7  # cells from a dinosaur, which is well beyond its senses


class Team:
    def __init__(self, player: Player[IslandView], routines: Routines) -> None:
        self._player = player
        self.routines = routines
        self.order_queue = OrderQueue(player)
        self.view = player.view  # as of the last beat
        self._search_map = SearchMap(player.view)
        self.packs: list[list[str]] = []
        # Each pack's quarry, under the name of its first catcher, so that no two hunt the same.
        self.claims: dict[str, str] = {}
        self.at_work: dict[str, Cell] = {}  # the goal that a builder or a clearer is opening up
        self.search_spots: dict[str, Cell] = {}
        self.homes: dict[str, Cell] = {}  # where each who has gone for a find set out from
        # How often each dinosaur has held off the catchers, by the cell on which it did.
        self.standoffs: Counter[tuple[str, Cell]] = Counter()
        self.off_duty: set[str] = set()  # those that a goal has taken from their usual work
        self.wanted_works: list[Cell] = []  # the cells that goals need cleared or bridged
        self.holds_last_catch = False  # the win is put off for an optional goal

    @property
    def search_map(self) -> SearchMap:
        self._search_map.update(self.view)
        return self._search_map

    def form_packs(self) -> list[list[str]]:
        """Pair the catchers that have no pack, and return the new packs.

        Any two that hold a catch are kept together. An odd one tags along. Those that can
        catch alone do so.
        """
        view, packed = self.view, {name for pack in self.packs for name in pack}
        able = [catcher for catcher in view.able("catching") if not is_useless(view, catcher.name)]
        able.sort(key=lambda catcher: catcher.holds or "~")
        catchers = [catcher.name for catcher in able if catcher.name not in packed]
        size = 1 if all(catcher.can("lone_catching") for catcher in able) else 2
        packs = [catchers[n : n + size] for n in range(0, len(catchers) - size + 1, size)]
        if packs and len(catchers) % size:
            packs[-1].append(catchers[-1])
        self.packs += packs
        return packs

    def is_free(self, unit: str) -> bool:
        """Tell whether a goal may take a unit from its usual work."""
        member = self.view.party.get(unit)
        is_taken = unit in self.off_duty or self.routines.is_lent(unit)
        return member is not None and not (is_taken or member.holds)

    @contextmanager
    def take_off_duty(self, unit: str) -> Iterator[None]:
        """Stop a free unit's routine, or its pack's hunt, for a while."""
        self.off_duty.add(unit)
        with self.routines.borrow(unit) if self.routines.can_lend(unit) else nullcontext():
            yield
        self.off_duty.remove(unit)

    def is_claimed(self, what: str, *, but_for: str) -> bool:
        return any(claim == what and who != but_for for who, claim in self.claims.items())

    def is_in_a_haulers_way(self, name: str) -> bool:
        """Tell whether a catch here could shut a full transporter in, which should pass first."""
        view = self.view
        at = view.whereabouts(name)
        full = [
            hauler
            for hauler in view.able("hauling")
            if hauler.aboard and hauler.load >= hauler.most_load
        ]
        ways = [
            hauler.route or self.search_map.ground.supply_line(hauler.at)[::-1]
            for hauler in full
            if not hauler.dry
        ]
        return at is not None and any(steps(at, cell) <= 4 for way in ways for cell in way[:-4])

    def seconds_from(self, unit: str, *, known_only: bool = False) -> Grid:
        """Return how long a member needs to reach each cell."""
        member = self.view.party[unit]
        return self.view.travel_seconds(member.kind, [member.at], known_only=known_only)

    def next_spot(self, unit: str, trails: list[Cell], liking: Grid | float = 1) -> Cell | None:
        """Find the cell from which a look is worth most, for the time taken to get there."""
        taken = [cell for who, cell in self.search_spots.items() if who != unit]
        worth = self.search_map.promise(trails=trails, taken=taken) * liking
        scores = worth / (self.seconds_from(unit) + _SETTING_OUT)
        near(scores, self.view.party[unit].at, 2)[:] = 0
        spot = best_cell(scores)
        if scores[spot] <= 0:
            return None
        self.search_spots[unit] = spot
        return spot

    def nearest_dock(self, machine: str) -> Cell:
        """Find a cell beside the base, and a free one if there is any."""
        here = self.view.party[machine].at
        docks = [dock for dock in self.view.docks if self.search_map.is_open_near(dock, 0)]
        taken = {member.at for member in self.view.party.values() if member.name != machine}
        return min(docks, key=lambda dock: (dock in taken, steps(dock, here)), default=here)

    def away_from(self, dinosaur: Cell, machine: str) -> Cell:
        """Find a cell close to a machine, from which it would no longer frighten a dinosaur."""
        cells = self.search_map.ground.cells_from(self.view.party[machine].at, [dinosaur])
        # A cell of driving must cost less than a cell of distance gains, or it would stay put.
        return best_cell(gaps_from(dinosaur, cells).clip(0, _BERTH) - 0.7 * cells)

    async def beat(self) -> None:
        """Wait until it is time for the next look."""
        tick = self.view.tick
        await self._player.sleep((_BEAT - tick % _BEAT) / TICKS_PER_SECOND)
        if self.view.tick == tick:  # the first task to wake looks for them all
            self.view = self._player.view

    async def rest(self, seconds: float, unless: Callable[[], object] = bool) -> None:
        end = self.view.seconds + seconds
        await self.beat()
        while self.view.seconds < end and not unless():
            await self.beat()

    def send(self, unit: str, do: str, *, queued: bool = False, **details: Any) -> Pending:
        """Give an order, without waiting for it."""
        return self.order_queue.send(unit, do, details, queued=queued)

    async def finish(
        self, *orders: Pending, unless: Callable[[], object] = bool, seconds: float = 60
    ) -> Result:
        """Wait for one of the orders to end, unless something comes up or it takes too long."""
        end = self.view.seconds + seconds + self._player.lag * len(orders)
        while True:
            await self.beat()
            if ended := [order.result() for order in orders if order.done()]:
                return ended[0]
            if self.view.seconds >= end or unless():
                return CALLED_OFF

    async def order(
        self,
        unit: str,
        do: str,
        *,
        unless: Callable[[], object] = bool,
        seconds: float = 60,
        **details: Any,
    ) -> Result:
        return await self.finish(self.send(unit, do, **details), unless=unless, seconds=seconds)

    def is_idle(self, unit: str) -> bool:
        return not (self.view.party[unit].orders or self.order_queue.has_order_coming(unit))

    def halt(self, *units: str) -> None:
        for unit in units:
            if unit in self.view.party and not self.is_idle(unit):
                self.send(unit, "stop")
