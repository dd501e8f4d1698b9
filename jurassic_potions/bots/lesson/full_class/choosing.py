"""The choice of an errand for each student.

Every errand is priced in points: what it is likely to bring, less what the time that it takes would
earn otherwise. So work already done counts for a potion, and a trip to the sink counts against it.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, permutations, product
from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class import spoiling
from jurassic_potions.bots.lesson.full_class.forecast import Forecast
from jurassic_potions.bots.lesson.full_class.keeps import KeepsMarket
from jurassic_potions.bots.lesson.full_class.market import PotionMarket, worth_by_formula
from jurassic_potions.bots.lesson.moves import FAR, Move, queued
from jurassic_potions.bots.totals import add_up

RESOLVE = 0.1  # of an average potion, by which a new aim must be better than the old
HELP = 600  # ticks that a second brew takes its maker, roughly


class Errand(NamedTuple):
    worth: float
    aim: str = ""  # a potion's formula, the name of a rival to raid, or nothing to stand by


Errands = dict[str, Errand]  # by student


class Chooser:
    def __init__(
        self, view: LessonView, lag: int, wanted: Mapping[str, float] | None = None
    ) -> None:
        self.lag = lag
        self.worth = worth_by_formula(view, wanted or {})
        self.forecast = Forecast()
        self.errands: Errands = {}

    def choose(self, view: LessonView, names: list[str]) -> None:
        self.errands = self.best(view, names)

    def best(self, view: LessonView, names: list[str]) -> Errands:
        market = self.market(view)
        alone = {name: sorted(self._alone(market, name), key=_worth) for name in names}
        choices = [
            dict(zip(names, errands, strict=True))
            for errands in product(*(alone[name][-2:] for name in names))
            if len({errand.aim for errand in errands}) == len(errands)
        ]
        choices += self._together(market, alone)
        choices += self._doubled(market, alone)
        return max(choices, key=lambda choice: add_up(map(_worth, choice.values())), default={})

    def market(self, view: LessonView) -> PotionMarket:
        if view.haul:
            return KeepsMarket(view, {}, self.worth)
        return PotionMarket(view, self.forecast.waits(view), self.worth)

    def _alone(self, market: PotionMarket, name: str) -> Iterator[Errand]:
        yield Errand(-FAR)
        for potion, race in market.races.items():
            if (mine := race.pair.get(name)) and not mine.needs_partner:
                yield from self._brewing(market, name, potion)
        for him in market.view.contenders:
            delay = 0 if Move("spoil", him) in queued(market.view, name)[:1] else self.lag
            raid = spoiling.raid(market.view, name, him, market.threats, delay)
            if raid and (gain := market.damage(raid)) > 0:
                yield self._errand(market, name, him, gain - market.wages(raid.poured_at))

    def _together(self, market: PotionMarket, alone: dict[str, list[Errand]]) -> Iterator[Errands]:
        """Price the potions that take two. A busy partner finishes first, and then helps."""
        for (name, other), (potion, race) in product(permutations(alone, 2), market.races.items()):
            if not all(mate in race.pair and race.pair[mate].needs_partner for mate in alone):
                continue
            busy_with = market.view.wizards[other].potion
            wages = market.wages(market.view.tick + min(HELP, race.pair[name].ticks))
            if busy_with in (None, potion):
                parts = [self._errand(market, other, potion, -wages)]
            else:
                own = (errand for errand in alone[other] if errand.aim == busy_with)
                parts = [Errand(errand.worth - wages, errand.aim) for errand in own]
            for errand, part in product(self._brewing(market, name, potion), parts):
                yield {name: errand, other: part}

    def _doubled(self, market: PotionMarket, alone: dict[str, list[Errand]]) -> Iterator[Errands]:
        """Price a brew each of the same potion."""
        for name, other in combinations(alone, 2):
            theirs = {errand.aim for errand in alone[other]}
            for errand in alone[name]:
                if (potion := errand.aim) in theirs and potion in market.board:
                    first, second = (self._shown_at(market, one, potion) for one in (name, other))
                    if gain := market.second_gain(potion, first, second):
                        worth = gain - market.wages(second)
                        yield {name: errand, other: self._errand(market, other, potion, worth)}

    def _shown_at(self, market: PotionMarket, name: str, potion: str) -> int:
        delay = 0 if market.view.wizards[name].potion == potion else self.lag
        return market.view.tick + delay + market.races[potion].pair[name].ticks

    def _brewing(self, market: PotionMarket, name: str, potion: str) -> Iterator[Errand]:
        shown_at = self._shown_at(market, name, potion)
        if gain := market.gain(potion, shown_at):
            yield self._errand(market, name, potion, gain - market.wages(shown_at, potion))

    def _errand(self, market: PotionMarket, name: str, aim: str, worth: float) -> Errand:
        last = self.errands[name].aim if name in self.errands else None
        is_under_way = aim in (last, market.view.wizards[name].potion)
        return Errand(worth + RESOLVE * market.average if is_under_way else worth, aim)


def _worth(errand: Errand) -> float:
    return errand.worth
