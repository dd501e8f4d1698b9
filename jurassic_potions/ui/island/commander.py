"""The meaning of clicks and keys on the island."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from attrs import evolve

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.abilities.cargo import Hold
from jurassic_potions.island.abilities.catching import Catching, catchers_needed
from jurassic_potions.island.abilities.detectors import Detectors
from jurassic_potions.island.abilities.earthworks import Bridging
from jurassic_potions.island.abilities.hauling import Hauling
from jurassic_potions.island.abilities.supplying import Supplying
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.geometry import ring_round
from jurassic_potions.island.world.kinds import THE_BASE, Cargo
from jurassic_potions.island.world.terrain import FOREST, RIVER
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.island.world.units import RIVAL, State
from jurassic_potions.ui.board.commander import Command, Intent, Target
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.encounters.sprites import is_at_the_boat
from jurassic_potions.ui.island.markers.clues import find_at
from jurassic_potions.ui.island.potions.commander import BottleCommander
from jurassic_potions.ui.island.sprites import warm_marks
from jurassic_potions.ui.shell.app import App

_WORK = {FOREST: ("axe", "intent.clear"), RIVER: ("bridge", "intent.bridge")}


def _has_standing_order(member: MemberView, do: str) -> bool:
    """Tell whether a member's queue ends in this standing order."""
    return bool(member.orders) and member.orders[-1].do == do


def _will_have_a_detector(member: MemberView) -> bool:
    fetches = (order.do == "pick_up" or order.cargo == Cargo.DETECTORS for order in member.orders)
    return member.tuning.has(Detectors) and (member.detectors > 0 or any(fetches))


class IslandCommander(BottleCommander):
    game = "island"

    def __init__(
        self, app: App, look: Callable[[], IslandView], give: Callable[[Order], object]
    ) -> None:
        super().__init__(app, look, give)
        self._last_orders: dict[str | None, Order] = {}

    def can(self, unit: str, ability: str) -> bool:
        return self.view.party[unit].can(ability)

    def commands(self) -> list[Command]:
        chosen = self._chosen()
        commands = [
            Command("move", aimed=self._go),
            Command("haul", aimed=self._haul),
        ]
        if chosen and chosen == self._chosen(Hold):
            commands += [
                Command("supply_fuel", aimed=partial(self._supply, Cargo.FUEL)),
                Command("supply_material", aimed=partial(self._supply, Cargo.MATERIAL)),
                Command("load_fuel", partial(self._load, Cargo.FUEL)),
                Command("load_material", partial(self._load, Cargo.MATERIAL)),
                Command("load_detectors", partial(self._load, Cargo.DETECTORS)),
                Command("unload", aimed=self._unload),
                Command("collect", aimed=partial(self._haul, do="collect")),
            ]
        else:
            hunt = Command("hunt", aimed=self._hunt_or_chase)
            commands[1:1] = hunt, Command("ambush", aimed=self._ambush)
            commands += self._commands_for_others(chosen)
        commands += self._bottle_commands()
        commands += [Command("flee", self._flee), Command("home", self._home)]
        return [*commands, *self.common_commands()]

    def _commands_for_others(self, chosen: list[MemberView]) -> Iterable[Command]:
        if any(map(_will_have_a_detector, chosen)):
            yield Command("place", aimed=partial(self._detector, "place"))
        if self._chosen(Detectors):
            yield Command("pick_up", aimed=partial(self._detector, "pick_up"))
            yield Command("load_detectors", partial(self._load, Cargo.DETECTORS))
        if machines := [member for member in chosen if member.tank and not member.tuning.has(Hold)]:
            yield Command("supply_fuel", partial(self._send_for, Cargo.FUEL, machines))
        if builders := self._chosen(Bridging):
            send = partial(self._send_for, Cargo.MATERIAL, builders)
            yield Command("supply_material", send)

    def is_main(self, action: str) -> bool:
        if action == "load_detectors":  # it stands in for Place, while hands are empty
            people = self._chosen(Detectors)
            is_wanted = bool(people) and not any(map(_will_have_a_detector, people))
            return is_wanted and self.view.spare_detectors > 0
        if action == "home" and any(member.potions for member in self._chosen()):
            return False  # Give takes its place, so that a person's buttons keep to one row
        return super().is_main(action)

    def special_key(self, action: str | None, press: Press) -> None:
        view = self.view
        if action == "place" and self._chosen(Detectors):
            self.carry_out(self.cannot("intent.no_detector"))
        elif action == "next_idle":
            self.select_next([name for name, member in view.party.items() if member.idle])
        elif action == "select_catchers":
            self.select(catcher.name for catcher in view.able(Catching.key))
        elif press.digit and press.ctrl:
            self.groups[press.key] = tuple(self.selected)
            self.app.notify(self.app.words("notice.group", n=press.digit))
        elif press.digit:
            self.select(self.groups.get(press.key, ()), adding=press.shift)

    def obvious(self, target: Target) -> Intent | None:
        return (
            self._against_the_rival(target)
            or self._at_a_beast(target)
            or self._obvious_order(target)
        )

    def _obvious_order(self, target: Target) -> Intent | None:
        view, transporters = self.view, self._chosen(Hold)
        if self._chosen(Catching) and not target.name and target.cell in view.baits:
            return self._ambush(target)
        if quarry := self._quarry(target):
            held = quarry in view.dinosaurs and view.dinosaurs[quarry].state is State.HELD
            if held or (transporters and not self._chosen(Catching)):
                return self._haul(target)
            if self._chosen(Catching):
                return self._hunt(target)
        if target.name in view.party and (intent := self._for_a_member(target)):
            return intent
        if target.cell in view.base or target.cell in view.barges:
            return self._at_base(target.cell)
        if target.cell in view.detectors and self._has_room_for_a_detector():
            return self._detector("pick_up", target)
        if self.selected == [target.name]:
            return None
        return self._visit(target) or self._go(target)

    def _hunt_or_chase(self, target: Target) -> Intent:
        return self._against_the_rival(target) or self._hunt(target)

    def _against_the_rival(self, target: Target) -> Intent | None:
        """Go after him, if a target is he or his mark, or send a machine to his boat."""
        if not (rival := self.view.rival):
            return None
        is_his_mark = not target.name and target.cell == rival.last_seen != rival.beach
        if target.name == RIVAL or is_his_mark:
            return self._chase(target, rival.faced)
        machines = [member for member in self._chosen() if member.is_machine]
        if target.name or not (machines and rival.caged and is_at_the_boat(self.view, target.cell)):
            return None
        machine = min(machines, key=lambda member: distance(member.at, rival.beach))
        order = Order(machine.name, "move", to=rival.beach)
        return self._intent("axe", "intent.smash", [order], who=machine.name)

    def _at_a_beast(self, target: Target) -> Intent | None:
        """Bring up those who have no net: as its decoys, or with catchers to ring it in."""
        view, quarry = self.view, self._quarry(target)
        beast = next((beast for beast in view.beasts if beast.name == quarry), None)
        at = view.whereabouts(quarry or "")
        if not (beast and at and beast.state is State.FREE):
            return None
        has_nets = bool(self._chosen(Catching))
        if has_nets and not beast.phase.company:
            return None
        others = (member for member in self._chosen() if not member.tuning.has(Catching))
        orders = [
            Order(member.name, "move", to=self._nearest_reachable(member, at)) for member in others
        ]
        if not has_nets:
            return self._intent("move", "intent.go_up_to", orders, who=beast.name)
        hunts = (order for order in self._hunt(target).orders if order.do == "hunt")
        return self._intent("hunt", "intent.ring_in", [*hunts, *orders], who=beast.name)

    def _chase(self, target: Target, faced: Collection[str]) -> Intent:
        if self._chosen(Catching):
            names = [hunter.name for hunter in self._hunters(target.cell)]
            orders = (Order(name, "chase") for name in names)
            roll = looks.roll_call(self.app.words, names)
            return self._intent("hunt", "intent.net_rival", orders, names=roll)
        people = (
            member for member in self._chosen() if member.is_person and member.name not in faced
        )
        if person := min(people, key=lambda member: distance(member.at, target.cell), default=None):
            return self._intent(
                "move", "intent.scare", [Order(person.name, "chase")], who=person.name
            )
        return self.cannot("intent.cannot_chase")

    def _for_a_member(self, target: Target) -> Intent | None:
        member = self.view.party[str(target.name)]
        if member.holds:
            return self._haul(Target(target.cell, member.holds))
        if member.name in self.selected:
            return None
        if self._chosen(Hold):
            return self._supply(self.view.needs(member.name), target)
        gifts = [key for giver in self._chosen() for key in giver.potions]
        return self._hand(gifts[0], target) if gifts and member.is_person else None

    def carry_out(self, intent: Intent | None) -> None:
        self._last_orders |= {order.unit: order for order in (intent.orders if intent else ())}
        super().carry_out(intent)

    def retry_refused(self, refusal: Event) -> bool:
        """Send a unit as near as it can get, if the fog turns out to hide rock or river."""
        member, order = self.view.party.get(refusal.unit or ""), self._last_orders.get(refusal.unit)
        if not (member and order and order.to and order.do == refusal.details["do"] == "move"):
            return False
        nearest = self.view.nearest_reachable(member.name, order.to)
        if member.orders or nearest in (order.to, member.at):
            return False
        self._last_orders[member.name] = again = Order(member.name, "move", to=nearest)
        self._give(again)
        return True

    # Each kind of order.

    def _go(self, target: Target) -> Intent:
        view, chosen = self.view, self._chosen()
        terrain = view.terrain(target.cell)
        is_work = any(terrain in member.tuning.reshapes for member in chosen)
        icon, code = _WORK[terrain] if is_work else ("move", "intent.go")
        ends = {member.name: self._nearest_reachable(member, target.cell) for member in chosen}
        if target.cell not in ends.values():
            code = "intent.go_near"
        return self._intent(icon, code, (Order(name, "move", to=end) for name, end in ends.items()))

    def _nearest_reachable(self, member: MemberView, cell: Cell) -> Cell:
        view = self.view

        def search() -> Cell:
            is_only_flooded = view.opens_later(member.name, cell)
            return cell if is_only_flooded else view.nearest_reachable(member.name, cell)

        return self._memo.get(member.name, view.tick, (member.at, cell, view.rows), search)

    def _visit(self, target: Target) -> Intent | None:
        """Send one of the selection to a find or its rumour, if any of them can take it."""
        view = self.view
        if not (find := find_at(view, target.cell)):
            return None
        able = (member for member in self._chosen() if find.finder.admits(member.tuning))
        for member in sorted(able, key=lambda member: distance(member.at, find.at)):
            order = Order(member.name, "explore" if find.radius else "move", to=find.at)
            ask = partial(view.preview, member.name, order)
            if self._memo.get(f"find:{member.name}", view.tick, (order, view.rows), ask):
                rest = [old for old in member.orders[-1:] if old.do == "explore" and not old.to]
                code = "intent.search" if find.radius else "intent.visit"
                return self._intent("move", code, [order, *rest], who=member.name)
        return None

    def _home(self, barge: Cell | None = None) -> Intent:
        """Send the selection to the base, or to a barge."""
        view, orders = self.view, []
        docks = [cell for cell in ring_round([barge] if barge else view.base) if cell in view.docks]
        taken = {other.at for other in view.party.values()}
        for member in self._chosen():
            free = [cell for cell in docks if cell == member.at or cell not in taken]
            dock = min(free or docks, key=partial(distance, member.at), default=member.at)
            taken.add(dock)
            orders.append(Order(member.name, "move", to=dock))
        return self._intent("home", "intent.barge" if barge else "intent.home", orders)

    def _flee(self) -> Intent:
        """Have all in danger flee, selected or not. An explorer runs anyway, keeping its order."""
        in_danger = [member for member in self.view.party.values() if member.in_danger]
        orders = [
            Order(member.name, "flee")
            for member in in_danger
            if not _has_standing_order(member, "explore")
        ]
        code = "intent.already_running" if in_danger else "intent.no_danger"
        return Intent("flee", "", tuple(orders)) if orders else self.cannot(code)

    def _at_base(self, cell: Cell) -> Intent:
        loaded = [member for member in self._chosen(Hold) if member.cargo]
        if loaded:
            orders = (Order(member.name, "unload", target=THE_BASE) for member in loaded)
            return self._intent("unload", "intent.unload", orders, who=THE_BASE)
        if self._has_room_for_a_detector() and self.view.spare_detectors:
            return self._load(Cargo.DETECTORS)
        return self._home(cell if cell in self.view.barges else None)

    def _has_room_for_a_detector(self) -> bool:
        return any(member.detectors < member.most_detectors for member in self._chosen(Detectors))

    def _quarry(self, target: Target) -> str | None:
        """Name the dinosaur that is at a target, or was last seen there."""
        if target.name:
            return target.name if target.name in self.view.dinosaurs else None
        return next((mark.name for mark in warm_marks(self.view) if mark.at == target.cell), None)

    def _best(self, able: type[Ability], near: Cell) -> list[MemberView]:
        """List those with an ability: the selected first, then the free, then the nearest."""

        def rank(member: MemberView) -> tuple[object, ...]:
            stuck = bool(member.holds) or member.dry or _has_standing_order(member, "ambush")
            return (
                member.name not in self.selected,
                stuck,
                any(order.do not in ("move", "explore") for order in member.orders),
                distance(member.at, near),
            )

        return sorted(self.view.able(able.key), key=rank)

    def _hunters(self, near: Cell, quarry: str | None = None) -> list[MemberView]:
        """List the selected catchers. One that cannot catch alone is given a partner."""
        catches = {catcher.holds for catcher in self._chosen(Catching) if catcher.holds}

        def is_with_them(other: MemberView) -> bool:
            hunts_it = quarry and other.orders and other.orders[0].target == quarry
            return bool(other.name in self.selected or other.holds in catches or hunts_it)

        best = sorted(self._best(Catching, near), key=lambda other: not is_with_them(other))
        needed = min((catchers_needed(catcher.tuning) for catcher in best[:1]), default=0)
        return best[: max(needed, len(self._chosen(Catching)))]

    def _ambush(self, target: Target) -> Intent:
        centre = self.view.ambush_centre(target.cell)
        names = [hunter.name for hunter in self._hunters(centre)]
        orders = [Order(name, "ambush", to=centre) for name in names]
        code = f"intent.ambush.{self.view.baits.get(centre, 'bare')}"
        return self._intent("ambush", code, orders, names=looks.roll_call(self.app.words, names))

    def _hunt(self, target: Target) -> Intent:
        if (quarry := self._quarry(target)) is None:
            return self.cannot("intent.pick_dinosaur")
        orders = [
            Order(hunter.name, "hunt", target=quarry)
            for hunter in self._hunters(target.cell, quarry)
        ]
        orders += [
            Order(hauler.name, "haul", target=quarry) for hauler in self._chosen(Hauling)[:1]
        ]
        return self._intent("hunt", "intent.hunt", orders, who=quarry)

    def _errand(
        self, able: type[Ability], icon: str, text: str, near: Cell, orders: list[Order]
    ) -> Intent:
        """Send a transporter. One that is not selected finishes its work first, or serves again."""
        for carrier in self._best(able, near)[:1]:
            given = tuple(evolve(order, unit=carrier.name) for order in orders)
            if carrier.name not in self.selected and _has_standing_order(carrier, "serve"):
                given += (Order(carrier.name, "serve"),)
            text = self.app.words("intent.by", who=carrier.name, what=text)
            return Intent(icon, text, given, queued=carrier.name not in self.selected)
        return self.cannot("intent.no_transporter")

    def _haul(self, target: Target, do: str = "haul") -> Intent:
        if (quarry := self._quarry(target)) is None:
            return self.cannot("intent.pick_dinosaur")
        text = self.app.words(f"intent.{do}", who=quarry)
        return self._errand(Hauling, "collect", text, target.cell, [Order("", do, target=quarry)])

    def _supply(self, cargo: Cargo, target: Target) -> Intent:
        member = self.view.party.get(target.name or "")
        if member is None or member.name in self.selected:
            return self.cannot("intent.pick_member")
        return self._send_for(cargo, [member])

    def _send_for(self, cargo: Cargo, members: list[MemberView]) -> Intent:
        text = self.app.words("intent.supply", cargo=cargo, who=members[0].name)
        orders = [Order("", "supply", target=member.name, cargo=str(cargo)) for member in members]
        return self._errand(Supplying, "supply", text, members[0].at, orders)

    def _load(self, cargo: Cargo) -> Intent:
        carriers = self._chosen(Detectors) if cargo is Cargo.DETECTORS else []
        loaders = [
            member for member in self._chosen() if member.tuning.has(Hold) or member in carriers
        ]
        orders = (Order(member.name, "load", cargo=str(cargo)) for member in loaders)
        return self._intent("load_cargo", "intent.load", orders, cargo=cargo)

    def _unload(self, target: Target) -> Intent:
        whom = THE_BASE if target.cell in (*self.view.base, *self.view.barges) else target.name
        if whom != THE_BASE and (whom not in self.view.party or whom in self.selected):
            return self.cannot("intent.pick_recipient")
        orders = (Order(member.name, "unload", target=whom) for member in self._chosen(Hold))
        return self._intent("unload", "intent.unload", orders, who=whom)

    def _detector(self, do: str, target: Target) -> Intent:
        def rank(member: MemberView) -> tuple[bool, int]:
            able = (
                member.detectors > 0 if do == "place" else member.detectors < member.most_detectors
            )
            return not able, distance(member.at, target.cell)

        orders = [
            Order(member.name, do, to=target.cell)
            for member in sorted(self._chosen(Detectors), key=rank)[:1]
        ]
        return self._intent(do, f"intent.{do}", orders)
