"""The choice of an errand for each student.

Every errand is priced in points: what it is likely to bring, less what the time that it takes would
earn otherwise. So work already done counts for a potion, and a trip to the sink counts against it.
"""

from collections.abc import Iterator, Mapping
from itertools import permutations, product
from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class import rival, spoiling
from jurassic_potions.bots.lesson.full_class.forecast import Forecast
from jurassic_potions.bots.lesson.full_class.market import PotionMarket, worth_by_formula
from jurassic_potions.bots.lesson.full_class.timetable import TripTimer, Walker
from jurassic_potions.bots.lesson.moves import FAR
from jurassic_potions.bots.totals import add_up

RESOLVE = 0.1  # of an average potion, by which a new aim must be better than the old


class Errand(NamedTuple):
    worth: float
    aim: str = ""  # a potion's formula, the name of a rival to raid, or nothing to stand by
    raid: spoiling.Raid | None = None


Errands = dict[str, Errand]  # by student


class Chooser:
    def __init__(self, view: LessonView, wanted: Mapping[str, float] | None = None) -> None:
        self.worth = worth_by_formula(view, wanted or {})
        self.timetable = TripTimer(view)
        self.forecast = Forecast()
        self.errands: Errands = {}

    def choose(self, view: LessonView, names: list[str]) -> None:
        if view.rows != self.timetable.rows:
            self.timetable = TripTimer(view)
        market = self.market(view)
        walkers = {name: Walker(self.timetable, view, name) for name in names}
        best_two = [
            sorted(self._alone(market, name, walkers[name]), key=_worth)[-2:] for name in names
        ]
        choices = [
            dict(zip(names, errands, strict=True))
            for errands in product(*best_two)
            if len({errand.aim for errand in errands}) == len(errands)
        ]
        choices += self._together(market, walkers)
        self.errands = max(
            choices, key=lambda choice: add_up(map(_worth, choice.values())), default={}
        )

    def market(self, view: LessonView) -> PotionMarket:
        waits = {} if view.haul else self.forecast.waits(view)  # nothing for keeps goes up again
        return PotionMarket(view, rival.threats(view, self.timetable), waits, self.worth)

    def _alone(self, market: PotionMarket, name: str, walker: Walker) -> Iterator[Errand]:
        view = market.view
        yield Errand(-FAR)
        for potion in market.potions:
            if walker.second_brew(potion) is None:
                shown_at = walker.meet(walker.brew(potion), view.wizards["snape"].at).free_at
                if gain := market.gain(potion, shown_at):
                    yield self._errand(market, name, potion, gain - market.wages(shown_at, potion))
        for him in view.contenders:
            raid = spoiling.raid(view, walker, him, market.threats)
            if raid and (gain := market.damage(raid)) > 0:
                errand = self._errand(market, name, him, gain - market.wages(raid.free_at))
                yield Errand(errand.worth, him, raid)

    def _together(self, market: PotionMarket, walkers: dict[str, Walker]) -> Iterator[Errands]:
        view = market.view
        for (name, main), (other, helper) in permutations(walkers.items(), 2):
            for potion in market.potions:
                second = main.second_brew(potion)
                if second is None or view.recipe_for(potion).hands > len(walkers):
                    continue
                poured_at = helper.meet(helper.brew(second), main.brew(potion).at).free_at
                done = main.brew(potion, poured_at)
                shown_at = main.meet(done, view.wizards["snape"].at).free_at
                if gain := market.gain(potion, shown_at):
                    worth = gain - market.wages(shown_at, potion)
                    yield {
                        name: self._errand(market, name, potion, worth),
                        other: self._errand(market, other, potion, -market.wages(done.free_at)),
                    }

    def _errand(self, market: PotionMarket, name: str, aim: str, worth: float) -> Errand:
        is_under_way = name in self.errands and self.errands[name].aim == aim
        return Errand(worth + RESOLVE * market.average if is_under_way else worth, aim)


def _worth(errand: Errand) -> float:
    return errand.worth
