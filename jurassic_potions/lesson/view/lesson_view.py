"""What the player knows of a lesson (L7, T8). The window and the bots get nothing else."""

from collections.abc import Mapping, Sequence

from attrs import field, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView, View
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.substances import Chemistry
from jurassic_potions.lesson.chemistry.teamwork import Hint, share_out
from jurassic_potions.lesson.wizards.orders import VERBS, Scene
from jurassic_potions.lesson.wizards.walking import quickest_route
from jurassic_potions.lesson.world.room import Room
from jurassic_potions.lesson.world.state import House, Ploy, Progress, Role, Span, WindUp
from jurassic_potions.lesson.world.tuning import LessonTuning


@frozen
class Container:
    at: Cell
    mark: str  # the ingredient's formula, and the `target` of an order to add it
    name: str


@frozen
class Cauldron:
    """The inside of a cauldron that one of the pair can see into."""

    description: str | None = None  # None if it is empty
    formula: str | None = None  # None if it is empty, or the pair cannot tell which it is
    could_be: tuple[str, ...] = ()  # every formula that fits what the pair have seen
    timer: Span | None = None  # its reaction, if the pair saw it form and can tell which it is

    @property
    def empty(self) -> bool:
        return self.description is None


@frozen(kw_only=True)
class WizardView(UnitView):
    role: Role
    house: House | None  # None for Snape
    cauldron: Cauldron | None  # None if the pair cannot see into it, and for Snape
    covered: bool
    # Each of these is None unless it is going on now.
    covering: Span | None  # putting the lid on
    scolding: Span | None
    cooldown: Span | None  # until the next action; known only of the pair
    wind_up: WindUp | None  # Crabbe or Goyle, about to pour
    ploy: Ploy | None  # what Crabbe or Goyle is plainly up to
    reading: bool  # Malfoy, with his nose in the book
    facing: Cell | None  # Snape's, as (dx, dy)
    route: tuple[Cell, ...]  # the cells that one of the pair has set out to walk

    @property
    def idle(self) -> bool:
        """It is one of the pair, and has no orders."""
        return self.yours and not self.orders


@frozen
class Leg:
    """A queued order, and the walk that it would take as things stand."""

    order: Order
    route: tuple[Cell, ...]  # without the cell that it starts from
    end: Cell


@frozen(kw_only=True)
class LessonView(View):
    """`rows` is the room without its cast: `#` wall, space floor, and the containers' marks."""

    wizards: Mapping[str, WizardView]  # everyone in the room, by name
    hospital: tuple[str, ...]  # the names of those who are not
    containers: tuple[Container, ...]
    gaze: frozenset[Cell]  # the cells that Snape sees
    chemistry: Chemistry  # the recipe book, which everybody knows
    recipe: Plan  # the steps to the target
    malfoys_progress: Progress | None  # a guess; None in hospital, or with nothing to go by
    speed: int  # the level's, in cells a turn
    tuning: LessonTuning

    _room: Room = field(eq=False, repr=False)
    _analysis: RecipeAnalysis = field(eq=False, repr=False)

    @property
    def pair(self) -> tuple[WizardView, ...]:
        """Harry and Hermione, or whichever of them is not in hospital."""
        return tuple(self.wizards[name] for name in ("harry", "hermione") if name in self.wizards)

    @property
    def ticks_per_turn(self) -> int:
        return self.tuning.ticks_per_turn

    @property
    def ticks_per_step(self) -> int:
        """How long a step takes Harry or Hermione."""
        return self.tuning.ticks_per_step(self.speed, self.tuning.pair.pace, Role.PAIR)

    def wizard_at(self, cell: Cell) -> WizardView | None:
        return next((it for it in self.wizards.values() if it.at == cell), None)

    def floor_beside(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(self._room.beside(cell))

    def steps(self, start: Cell, end: Cell) -> int | None:
        """The walk between two floor cells if nobody were in the way. None if there is none."""
        return self._room.steps(start, [end]) if {start, end} <= self._room.floor else None

    def reach(self, centre: Cell, radius: int) -> tuple[Cell, ...]:
        """The cells that an explosion or a splash would reach."""
        return tuple(self._room.within(centre, radius))

    def next_step(self, unit: str) -> Hint | None:
        """What the brew of Harry or Hermione needs next. None for anyone else, or in hospital."""
        holdings = {it.name: it.cauldron.could_be or [None] for it in self.pair if it.cauldron}
        if unit not in holdings:
            return None
        # One whom the other's brew does not need is free to make a second.
        together = share_out(self._analysis, holdings)
        return together.get(unit) or share_out(self._analysis, {unit: holdings[unit]})[unit]

    def preview(self, unit: str, order: Order, queued: bool = False) -> tuple[Cell, ...] | None:
        """The route that an order would take, now or after the unit's queue.

        It is empty if the order needs no walk, and None if there is no way.
        """
        wizard = self.wizards.get(unit)
        if wizard is None or not wizard.yours:
            return None
        legs = self.plan(unit) if queued else ()
        return self._route(wizard, legs[-1].end if legs else wizard.at, order)

    def plan(self, unit: str) -> tuple[Leg, ...]:
        """Where each of a unit's queued orders will take it."""
        wizard = self.wizards.get(unit)
        if wizard is None:
            return ()
        legs: list[Leg] = []
        here = wizard.at
        for order in wizard.orders:
            route = (() if legs else wizard.route) or self._route(wizard, here, order) or ()
            here = route[-1] if route else here
            legs.append(Leg(order, route, here))
        return tuple(legs)

    def _route(self, wizard: WizardView, start: Cell, order: Order) -> tuple[Cell, ...] | None:
        route = quickest_route(
            self._room,
            start,
            self._places_for(order, start),
            house=wizard.house,
            crowd=[it for it in self.wizards.values() if it is not wizard],
            tick=self.tick,
            step_ticks=self.ticks_per_step,
        )
        return None if route is None else tuple(route)

    def _places_for(self, order: Order, start: Cell) -> Sequence[Cell]:
        scene = Scene(self._room, {name: it.at for name, it in self.wizards.items()})
        verb = VERBS.get(order.do)
        return verb.preview(scene, order) if verb and verb.preview else [start]
