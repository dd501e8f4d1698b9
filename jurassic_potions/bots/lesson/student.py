"""One of the pair: the next order that would bring about what it should be doing."""

from typing import NamedTuple

from jurassic_potions import LessonView, Order
from jurassic_potions.bots.lesson.lookout import Lookout
from jurassic_potions.bots.lesson.moves import STAND, Move, queued
from jurassic_potions.bots.lesson.traffic import Traffic


class Wish(NamedTuple):
    name: str
    cover_by: int | None = None  # the last tick on which to order the lid, if it will be needed
    order: Order | None = None
    worth: tuple[bool, int] = (False, 0)  # whether the student is held up for it, and how far on

    def without_lid(self) -> "Wish":
        """Return the same wish, with no thought of the lid."""
        return self._replace(cover_by=None)


class Student:
    def __init__(self, lookout: Lookout) -> None:
        self.name = lookout.name
        self.lookout = lookout
        self.traffic = Traffic(self.name)

    def wish(self, view: LessonView, move: Move, then: Move | None, done: int) -> Wish | None:
        """Return a wish, or None under a lid that must stay on. `done` counts its brew's steps."""
        cover_by = self.lookout.cover_by(view, move)
        is_guarding = any(given.do == "guard" for given in view.wizards[self.name].orders)
        if is_guarding and not self.lookout.is_worth_uncovering(view, cover_by):
            return None
        order = self._order(queued(view, self.name), move, then)
        if is_guarding and not (order and order.replace):
            order = Order(self.name, "uncover")
        is_held_up = is_guarding or bool(order and order.replace)
        return Wish(self.name, cover_by, order, (is_held_up, done))

    def _order(self, queue: list[Move], move: Move, then: Move | None) -> Order | None:
        """Choose the next order. The move after this one is queued, so that no time is lost."""
        now = [] if move == STAND else [move]
        if queue == now:
            return then.order(self.name) if then else None
        if queue == [*now, then]:
            return None
        return move.order(self.name, replace=True)
