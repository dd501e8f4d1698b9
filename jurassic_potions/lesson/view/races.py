"""The race for each potion, as the pair can work it out (L39)."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cached_property
from types import MappingProxyType

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.world.timetable import Timetable
from jurassic_potions.lesson.world.tuning import ClassSkill

_CLOSE_SECONDS = 3  # a lid, or somebody in the way, can cost as much
_CERTAINTY = 3  # the higher, the surer it is that a rival is after what he likes best


class Verdict(StrEnum):
    """How a student stands in a race."""

    CLEAR = auto()  # in time, and no rival seems to be after it
    AHEAD = auto()
    CLOSE = auto()  # with a rival, or with the clock
    BEHIND = auto()
    TOO_LATE = auto()
    IMPOSSIBLE = auto()


@frozen(kw_only=True)
class Estimate:
    who: str
    ticks: int  # from now until it would be shown
    in_time: bool  # before it comes down
    steps_done: int
    empties: bool  # the cauldron must be emptied first
    needs_partner: bool
    chance: float = 1  # that a rival is after this potion


@frozen(kw_only=True)
class PotionRace:
    formula: str
    tick: int  # from which the estimates count
    ends_at: int | None  # when it comes down, or the bell rings
    pair: Mapping[str, Estimate]  # of those who can make it
    rivals: tuple[Estimate, ...]  # of those whose jars fit it
    rival: Estimate | None  # the quickest of those who are likelier after it than any other

    def verdict(self, unit: str) -> Verdict:
        if not (mine := self.pair.get(unit)):
            return Verdict.IMPOSSIBLE
        if not mine.in_time:
            return Verdict.TOO_LATE
        close = ticks(_CLOSE_SECONDS)
        lead = self.rival.ticks - mine.ticks if self.rival and self.rival.in_time else None
        if lead is not None and lead <= close:
            return Verdict.BEHIND if lead < -close else Verdict.CLOSE
        if self.ends_at is not None and self.tick + mine.ticks + close > self.ends_at:
            return Verdict.CLOSE
        return Verdict.CLEAR if lead is None else Verdict.AHEAD


@frozen
class Prospect:
    """A potion, and the timetable for it of each rival who may be after it."""

    plan: Plan
    points: int
    ends_at: int | None
    rivals: Mapping[str, Timetable]


@frozen(kw_only=True)
class Races:
    tick: int
    pair: Mapping[str, Timetable]
    making: Mapping[str, Plan]  # what each of the pair has been told to brew
    wanted: Mapping[str, Prospect]  # by formula
    rivals_helper: Timetable | None
    habits: ClassSkill  # by which the rivals are known to choose
    bell: int | None

    def of(self, plan: Plan) -> PotionRace:
        prospect = self.wanted.get(plan.makes) or Prospect(plan, 0, self.bell, {})
        pair = {name: mine for name in self.pair if (mine := self._of_student(name, prospect))}
        guesses = self._guesses.values()
        rivals = [guess[plan.makes] for guess in guesses if plan.makes in guess]
        likeliest = [
            rival
            for rival in rivals
            if max(self._guesses[rival.who].values(), key=lambda other: other.chance) is rival
        ]
        return PotionRace(
            formula=plan.makes,
            tick=self.tick,
            ends_at=prospect.ends_at,
            pair=MappingProxyType(pair),
            rivals=tuple(rivals),
            rival=min(likeliest, key=lambda rival: rival.ticks, default=None),
        )

    def _of_student(self, name: str, prospect: Prospect) -> Estimate | None:
        plan, mine = prospect.plan, self.pair[name]
        partners = [self._once_free(other, plan) for other in self.pair if other != name]
        if not (partners and mine.needs_help(plan)) or plan.hands > len(self.pair):
            return self._estimate(name, prospect, mine, mine.shown_at(plan))
        # Whoever is further on has the main brew, as under a `brew` order.
        main, helper = sorted([mine, partners[0]], key=lambda one: -(one.stage(plan) or 0))
        return self._estimate(name, prospect, mine, main.shown_at(plan, helper))

    def _once_free(self, name: str, plan: Plan) -> Timetable:
        timetable, own = self.pair[name], self.making.get(name)
        shown_at = timetable.shown_at(own) if own and own is not plan else None
        return timetable if shown_at is None else timetable.after_showing(shown_at)

    @cached_property
    def _guesses(self) -> dict[str, dict[str, Estimate]]:
        """Map each rival to all that he may be making, by formula."""
        names = (name for prospect in self.wanted.values() for name in prospect.rivals)
        return {name: self._of_rival(name) for name in dict.fromkeys(names)}

    def _of_rival(self, name: str) -> dict[str, Estimate]:
        options, total = [], 0.0
        for prospect in self.wanted.values():
            timetable = prospect.rivals.get(name)
            helper = timetable and self._helper_of(timetable, prospect.plan)
            if timetable and (shown_at := timetable.shown_at(prospect.plan, helper)):
                pay = self.habits.appeal(prospect.points, shown_at - self.tick)
                is_late = prospect.ends_at is not None and shown_at >= prospect.ends_at
                appeal = (pay / 2 if is_late and self.habits.weighs_time else pay) ** _CERTAINTY
                options.append((prospect, timetable, shown_at, appeal))
                total += appeal
        return {
            prospect.plan.makes: estimate
            for prospect, timetable, shown_at, appeal in options
            if (estimate := self._estimate(name, prospect, timetable, shown_at, appeal / total))
        }

    def _helper_of(self, rival: Timetable, plan: Plan) -> Timetable | None:
        """Guess how far a rival's helper is. His jars are unseen, so he is taken to keep pace."""
        done = rival.stage(plan) or 0
        second = next((step.brew for step in plan.steps[done:] if step.brew), None)
        if not (second and self.rivals_helper):
            return self.rivals_helper
        return self.rivals_helper.after_steps(second, min(done, len(second.steps)))

    def _estimate(
        self,
        name: str,
        prospect: Prospect,
        timetable: Timetable,
        shown_at: int | None,
        chance: float = 1,
    ) -> Estimate | None:
        if shown_at is None:
            return None
        stages = [timetable.stage(brew) for brew in prospect.plan.brews()]
        return Estimate(
            who=name,
            ticks=shown_at - self.tick,
            in_time=prospect.ends_at is None or shown_at < prospect.ends_at,
            steps_done=stages[-1] or 0,
            empties=all(stage is None for stage in stages),
            needs_partner=timetable.needs_help(prospect.plan),
            chance=chance,
        )
