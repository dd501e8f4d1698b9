"""What each student should go for.

Every errand is priced in points: what it is likely to bring, less what the time that it takes would
earn otherwise. So work already done counts for a potion, and a trip to the sink counts against it.
"""

from collections.abc import Iterator, Mapping
from itertools import permutations, product
from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class import rival, spoiling
from jurassic_potions.bots.lesson.full_class.forecast import Forecast
from jurassic_potions.bots.lesson.full_class.timetable import Timetable, Walker
from jurassic_potions.bots.lesson.moves import FAR

MALFOY = "malfoy"  # the aim of one who is out to spoil his brew; any other aim is a formula

WAGE = 0.04  # what a second of one student's time earns, as a share of an average potion
CLOSING = 1800  # ticks before the bell from which time is worth less and less
DELAYS = 1.15  # times as long as the timetable says, for lids and crowds
DOUBT = 240  # ticks either way within which a race could go to either side
RESOLVE = 0.1  # of an average potion, by which a new aim must be better than the old
HOPE = 0.7  # of its points, for a potion that has yet to go up
SPITE = 1.0  # what a point that Malfoy loses is worth


class Errand(NamedTuple):
    aim: str
    worth: float


class Chooser:
    def __init__(self, view: LessonView) -> None:
        self.timetable = Timetable(view)
        self.forecast = Forecast()
        self.aims: dict[str, str] = {}
        self.average = sum(it.points for it in view.prizes.values()) / len(view.prizes)

    def choose(self, view: LessonView, names: list[str]) -> Mapping[str, str]:
        """The aim of each of these students that has anything to gain."""
        market = self.market(view)
        walkers = {name: Walker(self.timetable, view, name) for name in names}
        alone = [sorted(self._alone(market, it, walkers[it]), key=_worth)[-3:] for it in names]
        plans = [
            dict(zip(names, errands, strict=True))
            for errands in product(*alone)
            if len({it.aim for it in errands}) == len(errands)
        ]
        plans += self._together(market, walkers)
        best = max(plans, key=lambda plan: sum(map(_worth, plan.values())), default={})
        self.aims = {name: it.aim for name, it in best.items() if it.aim not in names}
        return self.aims

    def market(self, view: LessonView) -> "Market":
        threats = rival.threats(view, self.timetable)
        return Market(view, threats, self.forecast.waits(view), self.average)

    def _alone(self, market: "Market", name: str, walker: Walker) -> Iterator[Errand]:
        yield Errand(name, -FAR)  # stand by
        for potion in market.potions:
            if walker.second_brew(potion) is None:
                shown_at = walker.meet(walker.brew(potion), market.snape).free_at
                if gain := market.gain(potion, shown_at):
                    yield self._errand(name, potion, gain - market.wages(shown_at, potion))
        if raid := spoiling.raid(market.view, walker):
            if gain := market.damage(raid.poured_at) - raid.fine:
                yield self._errand(name, MALFOY, gain - market.wages(raid.free_at))

    def _together(
        self, market: "Market", walkers: dict[str, Walker]
    ) -> Iterator[dict[str, Errand]]:
        for (name, main), (other, helper) in permutations(walkers.items(), 2):
            for potion in market.potions:
                if (second := main.second_brew(potion)) and market.view.recipe_for(
                    potion
                ).hands < 3:
                    poured_at = helper.meet(helper.brew(second), main.brew(potion).at).free_at
                    done = main.brew(potion, poured_at)
                    shown_at = main.meet(done, market.snape).free_at
                    if gain := market.gain(potion, shown_at):
                        yield {
                            name: self._errand(name, potion, gain - market.wages(shown_at, potion)),
                            other: self._errand(other, potion, -market.wages(done.free_at)),
                        }

    def _errand(self, name: str, aim: str, worth: float) -> Errand:
        return Errand(aim, worth + RESOLVE * self.average * (self.aims.get(name) == aim))


def _worth(errand: Errand) -> float:
    return errand.worth


class Market:
    """What potions and time are worth, as things stand in one view."""

    def __init__(
        self,
        view: LessonView,
        threats: dict[str, rival.Threat],
        waits: dict[str, int],
        average: float,
    ) -> None:
        assert view.bell is not None
        assert view.last_minute is not None
        self.view, self.threats, self.waits = view, threats, waits
        self.bell, self.last_minute = view.bell, view.last_minute
        self.snape = view.wizards["snape"].at
        self.board = {it.formula: it for it in view.blackboard}
        self.potions = [*self.board, *waits]
        closing = min(1, (self.bell - view.tick) / CLOSING)
        self.wage = WAGE / 60 * average * self._times(view.tick + CLOSING // 3) * closing

    def wages(self, until: int, potion: str | None = None) -> float:
        """What a student's time would earn, until then or until a potion is likely to go up."""
        return self.wage * max(until - self.view.tick, self.waits.get(str(potion), 0))

    def gain(self, potion: str, shown_at: int) -> float:
        """What it is likely to bring to make a potion, if nothing would stop it by then."""
        now = self.view.tick
        likely = now + max((shown_at - now) * DELAYS, self.waits.get(potion, 0))
        points = self.view.prizes[potion].points * self._times(likely)
        if (up := self.board.get(potion)) is None:
            return HOPE * points * (shown_at < self.bell) * max(0.1, _sooner(likely, self.bell))
        if shown_at >= (end := min(up.timer.end, self.bell)):
            return 0
        points *= max(0.1, _sooner(likely, end))
        if threat := self.threats.get(potion):
            ahead = _sooner(likely, threat.shown_at)
            points *= 1 + threat.chance * (ahead * self.spite * threat.stake - (1 - ahead))
        return points

    spite = SPITE

    def damage(self, poured_at: int) -> float:
        """What Malfoy is likely to lose by a brew that is spoiled then."""
        loss = 0.0
        for potion, it in self.threats.items():
            if it.stake and it.shown_at < self.bell:
                left = max(0, it.shown_at - poured_at) / (it.shown_at - self.view.tick)
                stake = 1 - (1 - it.stake) * left + spoiling.SETBACK
                points = self.view.prizes[potion].points * self._times(it.shown_at)
                loss += it.chance * points * stake * _sooner(poured_at + DOUBT, it.shown_at)
        return self.spite * loss

    def _times(self, tick: float) -> float:
        return self.view.tuning.full_class.last_worth if tick >= self.last_minute else 1


def _sooner(tick: float, deadline: int) -> float:
    """The chance that what is expected on one tick comes before another."""
    return min(1, max(0, 0.5 + (deadline - tick) / (2 * DOUBT)))
