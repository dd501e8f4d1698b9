"""The built-in bot in a full class, each time with one part of its play taken away."""

from itertools import islice

from jurassic_potions.bots.lesson.dispatch import direct, lag_of
from jurassic_potions.bots.lesson.full_class.choosing import Chooser
from jurassic_potions.bots.lesson.full_class.pair import ClassPair


class OneStudent(ClassPair):
    """Hermione gets no orders."""

    def __init__(self, view, lag):
        super().__init__(view, lag)
        del self.students["hermione"]


class NeverCovering(ClassPair):
    def wishes(self, view):
        return [it and it.without_lid() for it in super().wishes(view)]


class _Harmless(Chooser):
    def market(self, view):
        market = super().market(view)
        market.loss = lambda stake: 0
        return market


class NeverHindering(ClassPair):
    """It sees no gain in Malfoy's loss, but still avoids a race that it would lose."""

    def __init__(self, view, lag):
        super().__init__(view, lag)
        self.chooser = _Harmless(view, lag)


class _Unfussy(Chooser):
    def market(self, view):
        market = super().market(view)
        market.races = dict(islice(market.races.items(), 2))
        return market


class FirstPotion(ClassPair):
    """The two make the first two potions on the blackboard, one each. They still raid Malfoy."""

    def __init__(self, view, lag):
        super().__init__(view, lag)
        self.chooser = _Unfussy(view, lag)


def bot(pair):
    async def play(player):
        await direct(player, pair(player.view, lag_of(player)))

    return play
