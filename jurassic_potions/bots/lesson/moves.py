"""An order that the bot has in mind, and the small reckonings that go into choosing one."""

from collections.abc import Iterable
from typing import NamedTuple

from jurassic_potions import LessonView, Order
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

SPOILED = "spoiled"  # the formula of a ruined brew
GLANCE = 6  # ticks between looks at the room
FAR = 100_000  # steps, to somewhere that cannot be reached


class Move(NamedTuple):
    do: str
    target: str | None = None
    to: Cell | None = None

    def order(self, name: str, *, replace: bool = False) -> Order:
        # A brew may be spoiled while an order is on its way, and a potion may have yet to go up.
        careful = {"add": True, "brew": False}.get(self.do)
        return Order(name, self.do, self.to, self.target, replace=replace, careful=careful)


STAND = Move("stop")


def queued(view: LessonView, name: str) -> list[Move]:
    """Return the moves that a student has been given, leaving the lid aside."""
    moves = (Move(order.do, order.target, order.to) for order in view.wizards[name].orders)
    return [move for move in moves if move.do not in ("guard", "uncover")]


def go(view: LessonView, name: str, places: Iterable[Cell]) -> Move:
    """Walk to the nearest of these places that is free, or go on to one that it is bound for."""
    here = view.wizards[name].at
    free = [cell for cell in places if cell == here or not view.wizard_at(cell)]
    for move in queued(view, name)[:1]:
        if move.to in free and here not in free:
            return move
    nearest = min(free, key=lambda cell: steps(view, here, cell), default=here)
    return STAND if nearest == here else Move("move", to=nearest)


def apart(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def steps(view: LessonView, start: Cell, end: Cell) -> int:
    walk = view.steps(start, end)
    return FAR if walk is None else walk


def seconds_stood(view: LessonView, name: str) -> float:
    return (view.tick - view.wizards[name].arrives_at) / TICKS_PER_SECOND


def could_hold(view: LessonView, name: str) -> tuple[str, ...]:
    """List what might be in a cauldron: nothing, if it is empty or cannot be seen into."""
    cauldron = view.wizards[name].cauldron
    return cauldron.could_be if cauldron else ()


def steps_done(view: LessonView, name: str, potion: str) -> int:
    """Count the steps of a potion that a student has done, at the least."""
    recipe = view.recipe_for(potion)
    return min((recipe.stage(held) or 0 for held in could_hold(view, name)), default=0)


def stages(view: LessonView) -> set[str]:
    """Return everything that a cauldron holds on the way to what Snape may ask for."""
    recipes = [view.recipe_for(prize) for prize in view.prizes] or [view.recipe]
    return {step.makes for recipe in recipes for brew in recipe.brews() for step in brew.steps}
