"""What the player's view holds in every game. It is a snapshot, and never changes."""

from typing import Any

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.setbacks import Setback
from jurassic_potions.engine.world import Actor, Difficulty, Ending


# Every frame makes many, and a frozen class without slots is made in half the time.
@frozen(kw_only=True, slots=False)
class UnitView:
    name: str
    yours: bool
    at: Cell
    # Its last step, from which the window draws the glide.
    came_from: Cell
    stepped_at: int
    arrives_at: int
    # Empty for units that are not the player's.
    orders: tuple[Order, ...]
    waiting: Message | None


@frozen(kw_only=True)
class GoalView:
    text: str
    met: bool
    optional: bool
    failed: bool  # it is a "never", and has been broken
    begun: bool  # it no longer waits for another
    # How far it has got: a count, or else whole seconds.
    done: int
    needed: int
    in_seconds: bool
    when: Any  # its condition, with the keys that the level gives it


@frozen(kw_only=True)
class View:
    tick: int
    difficulty: Difficulty
    ending: Ending | None
    rows: tuple[str, ...]
    tuning: Any  # each game has its own class
    goals: tuple[GoalView, ...] = ()
    setbacks: tuple[Setback, ...] = ()  # what has cost most, once the game is over

    @property
    def seconds(self) -> float:
        return self.tick / TICKS_PER_SECOND


def in_plain_view(actor: Actor) -> dict[str, Any]:
    """Gather the fields of `UnitView` for an actor on the board."""
    return {
        "name": actor.name,
        "yours": actor.yours,
        "at": actor.at,
        "came_from": actor.came_from or actor.at,
        "stepped_at": actor.stepped_at,
        "arrives_at": actor.arrives_at,
        "orders": tuple([job.order for job in actor.jobs]) if actor.yours else (),
        "waiting": actor.waiting if actor.yours else None,
    }
