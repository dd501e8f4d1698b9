"""One of the pair, as a coroutine: decide, give the order, and see it through."""

from jurassic_potions import LessonView, Player
from jurassic_potions.bots.lesson.brewing import next_move, way_back
from jurassic_potions.bots.lesson.lookout import Lookout
from jurassic_potions.bots.lesson.moves import COVER, Move
from jurassic_potions.bots.lesson.sabotage import Spy, is_behind, sabotage

GLANCE = 0.1  # seconds between looks at the room
PATIENCE = 4  # seconds of being blocked after which it makes way


class Student:
    def __init__(self, player: Player[LessonView], name: str) -> None:
        self.player = player
        self.name = name
        self.lookout = Lookout(name)
        self.spy = Spy()

    async def work(self) -> None:
        while self.name in self.player.view.wizards:
            if self.is_stuck(self.player.view):
                await self.make_way()
            else:
                await self.see_through(self.decide(self.player.view))

    def decide(self, view: LessonView) -> Move:
        called_away = self.spy.is_alarmed(view) and is_behind(view, self.name)
        move = (called_away and sabotage(view, self.name)) or next_move(view, self.name)
        return COVER if self.lookout.forbids(view, move) else move

    async def see_through(self, move: Move) -> None:
        """Give an order, and wait until it has ended or no longer looks the best."""
        self.player.give(self.name, move.do, to=move.to, target=move.target, replace=True)
        await self.player.sleep(GLANCE)

        def is_over(view: LessonView) -> bool:
            me = view.wizards.get(self.name)
            if me is None or self.is_stuck(view):
                return True
            lasts = move.do == "stop" or (move.do == "cover" and me.covered)
            return (me.idle and not lasts) or self.decide(view) != move

        await self.player.until(is_over)

    def is_stuck(self, view: LessonView) -> bool:
        me = view.wizards[self.name]
        blocked = me.waiting is not None and me.waiting.code == "waits.for_wizard"
        return blocked and view.seconds - me.arrives_at / 60 > PATIENCE

    async def make_way(self) -> None:
        """Whoever is in the way may be trying to get out, so let them."""
        self.player.give(self.name, "move", to=way_back(self.player.view, self.name), replace=True)
        await self.player.sleep(PATIENCE / 2)
        await self.player.give(self.name, "stop")
