"""The worth in points of potions, raids and time, as things stand in one view."""

from collections.abc import Mapping

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class.spoiling import Raid, Threat
from jurassic_potions.bots.totals import add_up

WAGE = 0.04 / 60  # what a tick of one student's time earns, as a share of an average potion
CLOSING = 1800  # ticks before the bell from which time is worth less and less
DELAYS = 1.15  # times as long as the timetable says, for lids and crowds
DOUBT = 240  # ticks either way within which a race could go to either side
LONG_SHOT = 0.1  # the chance of making a deadline that only the timetable says can be made
HOPE = 0.7  # of its points, for a potion that has yet to go up
SETBACK = 0.25  # of a potion, for a rival's walk to the sink
LEAST = 0.2  # of the most wanted potion, that any other for keeps is worth


def worth_by_formula(view: LessonView, wanted: Mapping[str, float]) -> dict[str, float]:
    """Value each potion by its points or, if any is wanted, as a share of the most wanted."""
    most = max(wanted.get(prize.key, 0) for prize in view.prizes.values())
    return {
        formula: max(LEAST, wanted.get(prize.key, 0) / most) if most > 0 else prize.points
        for formula, prize in view.prizes.items()
    }


class PotionMarket:
    """The prices of potions, raids and time. `worth` is what each potion brings, by formula."""

    def __init__(self, view: LessonView, waits: dict[str, int], worth: Mapping[str, float]) -> None:
        assert view.bell is not None, "only a full class has a market"
        self.view, self.waits, self.worth, self.bell = view, waits, worth, view.bell
        self.board = {posting.formula: posting for posting in view.blackboard}
        self.races = {potion: view.race(potion) for potion in (*self.board, *waits)}
        self.threats = [
            Threat(
                rival.who,
                potion,
                rival.steps_done,
                rival.chance,
                shown_at=view.tick + max(1, rival.ticks),
                stake=rival.steps_done / (len(view.recipe_for(potion).steps) + 1),
            )
            for potion, race in self.races.items()
            for rival in race.rivals
        ]
        self.average = add_up(worth.values()) / len(worth)
        closing = min(1, (self.bell - view.tick) / CLOSING)
        self.wage = WAGE * self.average * self._times(view.tick + CLOSING // 3) * closing

    def wages(self, until: int, potion: str = "") -> float:
        """Price a student's time until then, or until a potion is likely to go up."""
        return self.wage * max(until - self.view.tick, self.waits.get(potion, 0))

    def gain(self, potion: str, shown_at: int) -> float:
        """Estimate what a potion will bring, if the timetable has it shown on this tick."""
        now, up = self.view.tick, self.board.get(potion)
        end = min(up.timer.end, self.bell) if up else self.bell
        if shown_at >= end:
            return 0
        likely = now + max((shown_at - now) * DELAYS, self.waits.get(potion, 0))
        points = self._points(potion, likely) * max(LONG_SHOT, sooner(likely, end))
        for threat in self.threats:
            if threat.potion == potion:
                ahead = sooner(likely, threat.shown_at)
                points *= 1 + threat.chance * (ahead * self.loss(threat.stake) - (1 - ahead))
        return points if up else HOPE * points

    def second_gain(self, potion: str, first: int, second: int) -> float:
        """Estimate what a second brew of a potion will bring, if both students make one."""
        return 0

    def damage(self, raid: Raid) -> float:
        """Estimate what a rival will lose by a raid."""
        damage = 0.0
        for threat in self.threats:
            if threat.rival == raid.rival and threat.done and threat.shown_at < self.bell:
                left = max(0, threat.shown_at - raid.poured_at) / (threat.shown_at - self.view.tick)
                chance = threat.chance * sooner(raid.poured_at + DOUBT, threat.shown_at)
                lost = self.loss(1 - (1 - threat.stake) * left)
                damage += chance * lost * self._points(threat.potion, threat.shown_at)
        return damage

    def loss(self, stake: float) -> float:
        """Return the share of a potion that it costs a rival to begin again."""
        return stake + SETBACK if stake else 0

    def _points(self, potion: str, tick: float) -> float:
        return self.worth[potion] * self._times(tick)

    def _times(self, tick: float) -> float:
        is_late = self.view.last_minute is not None and tick >= self.view.last_minute
        return self.view.tuning.full_class.last_worth if is_late else 1


def sooner(tick: float, deadline: int) -> float:
    """Return the chance that what is expected on one tick comes before another."""
    return min(1, max(0, 0.5 + (deadline - tick) / (2 * DOUBT)))
