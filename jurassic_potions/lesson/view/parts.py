"""The records of which the player's view of a lesson is made."""

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.teamwork import Hint
from jurassic_potions.lesson.world.state import House, Ploy, Role, Span, WindUp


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
    reading: bool  # Malfoy or Goyle, with his nose in the book
    reading_since: int | None
    facing: Cell | None  # Snape's, as (dx, dy)
    route: tuple[Cell, ...]  # the cells that one of the pair has set out to walk
    threatened: bool  # one of the pair is under attack, and has something to lose
    # What a `brew` order has one of the pair doing, whether it is theirs or the partner's.
    potion: str | None
    step: Hint | None
    helping: str | None  # the partner, if the order is theirs
    idle_since: int | None

    @property
    def idle(self) -> bool:
        """Say whether this is one of the pair, who has no orders and is not helping."""
        return self.idle_since is not None


@frozen
class SnapesTurn:
    """Snape's next walk, or the rest of this one, unless somebody gets in his way."""

    route: tuple[Cell, ...]
    gaze: frozenset[Cell]  # what he will see at its end
    tick: int  # when he takes the next step


@frozen
class PlannedWalk:
    """A queued order, and the walk that it would take as things stand."""

    order: Order
    route: tuple[Cell, ...]  # without the cell that it starts from
    end: Cell


@frozen(kw_only=True)
class Assignment:
    """A potion on the blackboard of a full class."""

    formula: str
    name: str
    key: str  # empty unless it is for keeps
    points: int  # for showing it now
    timer: Span  # it comes down when this ends
    recipe: Plan
    # How many of its steps Malfoy seems to have done. None if his jars say that it is not his.
    malfoys_steps: int | None
    goyles_steps: int | None  # likewise, and None if he is not among the `contenders`
