"""A short voyage to play by hand, for tests that hold whatever its shipped numbers are."""

from contextlib import asynccontextmanager
from functools import cache

from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.text import Source
from jurassic_potions.island.world.units import State
from jurassic_potions.lesson.world.contest import Award, Deed
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.history import Keyframe
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.voyage import legs
from jurassic_potions.voyage.state import Charter, Stage
from tests.tuned import tuning_for

# Two legs, whose class and islands soon end by themselves. No quota stands in the way of the first.
# It has no stops and no gear unless a test asks for them.
SHORT = """
[voyage]
class_seconds = {class_seconds}
bottles = {bottles}
resale = 0.5
rich_reward = 1.5
rich_clock = 0.5
bounty = 120
stops = {stops}
gear_choices = {gear_choices}
[voyage.easy]
coins = {coins}
reward = {reward}
legs = [
    {{ island = "easy", {first} }},
    {{ island = "easy", {last} }},
]
"""
_NEXT = {Stage.CHART: "choose", Stage.STOP: "go_on", Stage.SHOP: "land", Stage.GEAR: "go_on"}


def short(more="", share=0.5, **numbers):
    """The text of a tuning file."""
    usual = {"class_seconds": 2, "bottles": 2, "coins": 2000, "reward": 70}
    usual |= {"stops": "false", "gear_choices": 0}
    usual |= {"first": "clock = 0.1, share = 0", "last": f"clock = 0.1, share = {share}"}
    return SHORT.format(**usual | numbers) + more


def eventful(more="", **numbers):
    """The same, with a pick of gear and a stop between its islands."""
    return short(more, stops="true", gear_choices=3, **numbers)


@cache
def _start(tuning, seed):
    world = legs.begin(Charter(), tuning_for("voyage", tuning), seed, Difficulty.EASY)
    return Keyframe.of(world, 0)


def new_world(tuning=None, seed=0):
    return _start(tuning or short(), seed).load("voyage", Source("start", ""))


def pen(island, heads):
    """Put dinosaurs in the pen, behind the history's back."""
    for dinosaur in island.dinosaurs[:heads]:
        if dinosaur.at:
            island.remove(dinosaur)
        dinosaur.state = State.DELIVERED
        island.delivered.append(dinosaur.name)


class Passage(Playthrough):
    def __init__(self, world):
        super().__init__(world, Meta())
        self.events = []

    async def run(self, ticks):
        for _ in range(ticks):
            if not self.world.ending:
                self.events += await self.advance()

    async def ship(self, do, **details):
        """Give the ship an order and run a tick. Answers the code of its refusal, or None."""
        number = self.give(Order("ship", do, **details))
        await self.run(1)
        last = [it for it in self.events if it.details.get("order") == number][-1]
        return None if last.kind == "done" else last.details["reason"].code

    async def fit_out(self, party):
        for ware, aboard in self.view.basket.items():
            if change := party.get(ware, 0) - aboard:
                do = "buy" if change > 0 else "sell"
                assert not await self.ship(do, target=ware, amount=abs(change))

    async def sail_to(self, stage, leg=1):
        """By the quickest way, with the recommended party unless the basket is already fit."""
        while (self.view.stage, self.view.leg) != (stage, leg):
            view = self.view
            do = "go_on" if view.game and view.game.ending else _NEXT.get(view.stage, "call_off")
            if view.market and view.market.objection(view.basket):
                await self.fit_out(view.market.recommended())
            assert not await self.ship(do, amount=1 if do == "choose" else None)

    def told(self, kind):
        return [it for it in self.events if it.kind == kind]

    # These change the world behind the history's back.

    def hand_in(self, key, house="gryffindor"):
        lesson = self.world.lesson
        formula = next(it for it, prize in lesson.level.prizes.items() if prize.key == key)
        who = "harry" if house == "gryffindor" else "malfoy"
        lesson.contest.awards.append(Award(lesson.tick, who, house, Deed.POTION, 1, formula))

    def pen(self, heads):
        pen(self.world.island, heads)

    def have_eaten(self, name):
        island = self.world.island
        island.party_by_place.remove(island.members[name].cell)
        island.remove(island.members[name])


@asynccontextmanager
async def voyage_at(stage="chart", leg=1, tuning=None, seed=0):
    async with Passage(new_world(tuning, seed)) as passage:
        await passage.sail_to(stage, leg)
        yield passage
