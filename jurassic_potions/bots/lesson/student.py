"""One of the pair, as a coroutine: decide, give the order, and see it through."""

import asyncio

from jurassic_potions import LessonView, Player
from jurassic_potions.bots.lesson.brewing import next_move
from jurassic_potions.bots.lesson.lookout import Lookout
from jurassic_potions.bots.lesson.moves import COVER, STAND, Move
from jurassic_potions.bots.lesson.sabotage import Saboteur
from jurassic_potions.bots.lesson.traffic import Traffic

GLANCE = 0.1  # seconds between looks at the room


class Student:
    def __init__(self, player: Player[LessonView], name: str) -> None:
        self.player = player
        self.name = name
        self.lookout = Lookout(name)
        self.saboteur = Saboteur(name)
        self.traffic = Traffic(name)

    async def work(self) -> None:
        while move := self.decide(self.player.view):
            await self.see_through(move)

    def decide(self, view: LessonView) -> Move | None:
        """The best thing to be doing now. None from the hospital wing."""
        if self.name not in view.wizards:
            return None
        move = self.traffic.make_way(view) or self.saboteur.plot(view) or next_move(view, self.name)
        return COVER if self.lookout.forbids(view, move) else move

    async def see_through(self, move: Move) -> None:
        """Give an order, and wait until it has ended or no longer looks the best."""
        order = self.player.give(self.name, move.do, to=move.to, target=move.target, replace=True)
        result = asyncio.ensure_future(order)

        def is_over(view: LessonView) -> bool:
            if self.decide(view) != move:
                return True
            # Standing still and keeping the lid on outlast their orders.
            lasts = move == STAND or (move == COVER and view.wizards[self.name].covered)
            return result.done() and not lasts

        await self.player.sleep(GLANCE)
        await self.player.until(is_over)
