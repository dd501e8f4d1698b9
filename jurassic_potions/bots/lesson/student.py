"""One of the pair: what it should be doing, and the next order that would bring that about."""

from typing import NamedTuple

from jurassic_potions import LessonView, Order
from jurassic_potions.bots.lesson.brewing import move_after, next_move
from jurassic_potions.bots.lesson.lookout import Lookout
from jurassic_potions.bots.lesson.moves import STAND, Move, queued, steps_done
from jurassic_potions.bots.lesson.sabotage import Saboteur
from jurassic_potions.bots.lesson.traffic import Traffic


class Wish(NamedTuple):
    name: str
    cover_by: int | None = None  # the last tick on which to order the lid, if it will be needed
    order: Order | None = None
    worth: tuple[bool, int] = (False, 0)  # whether the student is held up for it, and how far on


class Student:
    def __init__(self, name: str, lag: int) -> None:
        self.name = name
        self.lag = lag
        self.lookout = Lookout(name, lag)
        self.saboteur = Saboteur(name)
        self.traffic = Traffic(name)

    def wish(self, view: LessonView) -> Wish | None:
        """None from the hospital wing, and under a lid that has to stay on."""
        if (me := view.wizards.get(self.name)) is None:
            return None
        errand = self.traffic.make_way(view) or self.saboteur.plot(view)
        move = errand or next_move(view, self.name, self.lag)
        then = None if errand else move_after(view, self.name, move)
        cover_by = self.lookout.cover_by(view, move)
        is_guarding = any(it.do == "guard" for it in me.orders)
        if is_guarding and not self.lookout.is_worth_uncovering(view, cover_by):
            return None
        order = self._order(queued(view, self.name), move, then)
        if is_guarding and not (order and order.replace):
            order = Order(self.name, "uncover")
        is_held_up = is_guarding or bool(order and order.replace)
        return Wish(self.name, cover_by, order, (is_held_up, steps_done(view, self.name)))

    def _order(self, queue: list[Move], move: Move, then: Move | None) -> Order | None:
        """The move after the present one is queued, so that no time is lost between them."""
        if queue == [move, then] or (move == STAND and not queue):
            return None
        if queue == [move]:
            return then.order(self.name) if then else None
        return move.order(self.name, replace=True)
