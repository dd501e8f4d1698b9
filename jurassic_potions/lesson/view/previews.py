"""The walks that orders would take, as things stand."""

from collections.abc import Callable, Mapping, Sequence

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.view.parts import PlannedWalk, WizardView
from jurassic_potions.lesson.wizards.orders import VERBS, Surroundings
from jurassic_potions.lesson.wizards.walking import quickest_route
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.lesson.world.timetable import Conditions
from jurassic_potions.lesson.world.tuning import Charm

# The single order whose walk is the same as that for a hint.
_SINGLE_STEPS = {Need.HOLD: "pour", Need.DUMP: "empty", Need.UNKNOWN: "empty"}


@frozen
class Previews:
    conditions: Conditions
    wizards: Mapping[str, WizardView]
    next_step: Callable[[str, str | None], Hint | None]  # of a student, towards a potion

    def legs(self, student: WizardView) -> tuple[PlannedWalk, ...]:
        """Work out where each of a student's queued orders will take them."""
        legs: list[PlannedWalk] = []
        here = student.at
        for order in student.orders:
            route = (() if legs else student.route) or self.route(student, here, order) or ()
            here = route[-1] if route else here
            legs.append(PlannedWalk(order, route, here))
        return tuple(legs)

    def route(self, student: WizardView, start: Cell, order: Order) -> tuple[Cell, ...] | None:
        """Find the walk to where an order can be carried out, or None if there is no way."""
        now, tuning = self.conditions, self.conditions.tuning
        route = quickest_route(
            now.room,
            start,
            self._places_for(student, order, start),
            house=student.house,
            crowd=[other for other in self.wizards.values() if other is not student],
            tick=now.tick,
            step_ticks=tuning.ticks_per_step(now.speed, tuning.pair.pace, Role.PAIR),
        )
        return None if route is None else tuple(route)

    def _places_for(self, student: WizardView, order: Order, start: Cell) -> Sequence[Cell]:
        if order.do == "brew" and (hint := self.next_step(student.name, order.target)):
            deed = hint.then or hint
            step = Order(student.name, _SINGLE_STEPS.get(deed.do, deed.do), target=deed.target)
            return self._places_for(student, step, start) or [start]
        if order.do == "show" and self.conditions.tuning.gives(student.role, Charm.POSTING):
            return [start]
        places = {name: other.at for name, other in self.wizards.items()}
        scene = Surroundings(self.conditions.room, places)
        verb = VERBS.get(order.do)
        return verb.preview(scene, order) if verb and verb.preview else [start]
