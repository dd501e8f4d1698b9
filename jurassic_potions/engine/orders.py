"""Orders, the one way in which a player, a bot or a file changes a world."""

from attrs import define, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message


@frozen
class Order:
    unit: str
    do: str
    to: Cell | None = None
    target: str | None = None
    seconds: float | None = None
    cargo: str | None = None
    amount: int | None = None
    # Takes the place of the unit's queue, unless it is refused on the spot.
    replace: bool = False
    careful: bool | None = None  # called off, with the rest of the queue, if it has lost its point
    potion: str | None = None


@define
class Job:
    """An order in a unit's queue, and how far it has got."""

    number: int
    order: Order
    stage: int = 0
    until: int | None = None


class RefusedError(Exception):
    """The rules forbid an order. It is dropped, and the player is told why (T6)."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason.code)
        self.reason = reason
