"""The full class: a blackboard of potions, points and a bell (L29 to L34)."""

import math
from collections import Counter
from collections.abc import Sequence

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.substances import Chemistry
from jurassic_potions.lesson.world import knowledge
from jurassic_potions.lesson.world.contest import Award, Contest, Deed, Posting
from jurassic_potions.lesson.world.haul import Haul
from jurassic_potions.lesson.world.level import LessonLevel
from jurassic_potions.lesson.world.modes.base import Mode
from jurassic_potions.lesson.world.state import House, Role, WindUp, Wizard
from jurassic_potions.lesson.world.timetable import steps_after
from jurassic_potions.lesson.world.tuning import ClassSkill, CronySkill, LessonTuning, MalfoySkill
from jurassic_potions.scenario.conditions import When


class ClassMode(Mode):
    first_takes_all = True  # so a brew that comes second is wasted
    loss_at_the_end = "unfinished"

    @property
    def contest(self) -> Contest:
        assert self.world.contest is not None, "`begin` makes it"
        return self.world.contest

    def begin(self) -> None:
        world = self.world
        chance = Chance.of(world.seed, "blackboard")
        world.contest = Contest(chance=chance)
        world.set_bell()
        self._fill_board()

    def run_timers(self) -> None:
        world = self.world
        for posting in tuple(self.contest.board):
            if posting.end <= world.tick:
                world.tell("expired", None, formula=posting.formula)
                self.contest.expired.append(posting.formula)
                self._post_in_place_of(posting)
        if world.tick == self.last_minute():
            world.tell("last_minute", None)

    def usual_win(self) -> When | None:
        return When(lead=1) if self._is_over() else None

    def why_won(self) -> Message:
        return self._ending_message(Outcome.WON, *map(self.contest.points, House))

    def out_of_time(self) -> Ending | None:
        if not self._is_over():
            return None
        ours, theirs = map(self.contest.points, House)
        outcome = Outcome.DRAW if ours == theirs else Outcome.LOST
        return Ending(outcome, self._ending_message(outcome, ours, theirs))

    @staticmethod
    def highest_measures(level: LessonLevel) -> dict[str, float]:
        return {"points": math.inf, "lead": math.inf, "brewed": math.inf, "lost": 0}

    @staticmethod
    def longest_seconds(level: LessonLevel, tuning: LessonTuning) -> float:
        return level.bell_tick(tuning) / TICKS_PER_SECOND

    def points(self) -> int:
        return self.contest.points(House.GRYFFINDOR)

    def haul(self) -> Haul | None:
        return None

    def hospital_ticks(self) -> int:
        return max(1, ticks(self.world.tuning.full_class.hospital_seconds))

    def wanted_recipes(self) -> list[Plan]:
        analysis, board = self.world.analysis, self.contest.board
        return [analysis.plan_for(posting.formula) for posting in board] or [analysis.plan]

    def last_minute(self) -> int | None:
        """Return the tick from which potions are worth more."""
        return self.contest.bell - ticks(self.world.tuning.full_class.last_seconds)

    def worth(self, formula: str) -> int:
        """Return the points for showing a potion now."""
        world, start = self.world, self.last_minute()
        is_late = start is not None and world.tick >= start
        times = world.tuning.full_class.last_worth if is_late else 1
        return round(world.level.prizes[formula].points * times)

    def worth_to(self, contender: Wizard, formula: str) -> float:
        """Rate a potion as a rival sees it now."""
        return self.worth(formula)

    def hand_in(self, student: Wizard) -> bool:
        posting = self.contest.posting_of(student.holds)
        if posting is None:
            return False
        formula, points = posting.formula, self._score(student, posting.formula)
        self.world.tell("scored", student, at=student.cell, points=points, formula=formula)
        self._take_down(posting)
        student.brew = student.last_shelf = None
        self.note_emptied(student)
        return True

    def is_off_the_blackboard(self, could_be: Sequence[str | None]) -> bool:
        return not any(map(self.contest.posting_of, could_be))

    def was_taken(self, formula: str) -> bool:
        return formula not in self.contest.expired

    def penalise(self, student: Wizard, deed: Deed) -> None:
        tuning = self.world.tuning.full_class
        if cost := tuning.wrong_points if deed is Deed.WRONG else tuning.scolding_points:
            self._award(student, deed, -cost)
            self.world.tell("penalised", student, at=student.cell, points=-cost, deed=str(deed))

    def skill(self) -> ClassSkill:
        return self.world.tuning.full_class.on(self.world.difficulty)

    def contenders(self) -> tuple[str, ...]:
        return ("malfoy", "goyle") if self.skill().goyle_brews else ("malfoy",)

    def plan_of(self, contender: str) -> Plan:
        analysis, aim = self.world.analysis, self.contest.aims.get(contender)
        return analysis.plan_for(aim) if aim else analysis.plan

    def may_be_aiming_at(self, contender: str, formula: str) -> bool:
        """Say whether the pair must allow for it, leaving aside the jars that they have seen."""
        return True

    def rivals_are_keen(self) -> bool:
        """Say whether the score has them read less, as only a player's own tuning can (L33)."""
        return self.skill().keen_reading < 1 and self._rivals_trail()

    def _rivals_trail(self) -> bool:
        ours, theirs = map(self.contest.points, House)
        return theirs <= 0 or ours - theirs > self.world.tuning.full_class.alarm_points

    def brewing_skill(self, contender: Wizard) -> MalfoySkill:
        tuning, difficulty = self.world.tuning, self.world.difficulty
        return tuning.class_skill(contender.name, difficulty, keen=self.rivals_are_keen())

    def crony_skill(self) -> CronySkill:
        return self.world.tuning.crony_skill(self.world.difficulty, in_a_class=True)

    def dumps_on_others(self) -> bool:
        return self.skill().dumps_on_others

    def gives_up_at(self, wind_up: WindUp) -> int:
        """Count his patience from the lid, so that covering early costs no more than late (L34)."""
        tuning, victim = self.world.tuning, self.world.named[wind_up.target]
        if not self.seems_to_brew(victim):
            return wind_up.start
        if victim.covered:
            patience = tuning.ticks_for(Role.CRONY, self.crony_skill().patience_seconds)
            return max(wind_up.start, victim.covered_at) + patience
        chase = tuning.ticks_for(Role.CRONY, tuning.full_class.chase_seconds)
        return super().gives_up_at(wind_up) + chase

    def seems_to_brew(self, student: Wizard) -> bool:
        return len(self.jars_seen(student)) >= self.world.tuning.full_class.tempting_jars  # L34

    def recipe_book(self) -> Chemistry:
        return self.world.analysis.book(tuple(self.contest.accidents_seen))

    def is_emptying(self, contender: Wizard) -> bool:
        """Say whether a rival is off to get rid of his brew, as everyone can see (L39)."""
        has_set_out = contender.route or contender.waiting or self.world.tick < contender.arrives_at
        if not (contender.at and contender.brew and has_set_out):
            return False
        held, *others = knowledge.could_be(self.world, House.SLYTHERIN, contender)
        brews = self.plan_of(contender.name).brews()
        return bool(others) or not any(brew.stage(held) for brew in brews)

    def seems_to_hold(self, contender: Wizard) -> list[str]:
        if self.is_emptying(contender):
            return []
        return [
            step.makes
            for plan in self.wanted_recipes()
            if (done := steps_after(plan, self.jars_seen(contender)))
            for step in plan.steps[done - 1 :]
        ]

    def jars_seen(self, student: Wizard) -> Sequence[str]:
        return self.contest.jars.get(student.name, ())

    def note_added(self, student: Wizard, mark: str) -> bool:
        if not (student.yours or student.name in self.contenders()):  # L33
            return False
        self.contest.jars.setdefault(student.name, []).append(mark)
        return True

    def note_emptied(self, owner: Wizard) -> None:
        self.contest.jars.pop(owner.name, None)

    def note_seen_spoiled(self, owner: Wizard) -> None:
        """Forget the jars that went into the brew, as they no longer tell anything."""
        self.contest.jars.pop(owner.name, None)

    def note_went_off(self, owner: Wizard, formula: str) -> None:
        """Enter an accident in the book, if the pair could see what went into what (L32)."""
        world, seen = self.world, self.contest.accidents_seen
        is_new = formula in world.analysis.accidents and formula not in seen
        if is_new and knowledge.sees_into(world, House.GRYFFINDOR, owner):
            seen.append(formula)
            world.tell("discovered", owner, at=owner.cell, formula=formula)

    def _is_over(self) -> bool:
        return self.world.tick + 1 >= self.contest.bell

    def _ending_message(self, outcome: Outcome, ours: int, theirs: int) -> Message:
        return say(f"ending.bell_{outcome}", ours=ours, theirs=theirs)

    def _score(self, student: Wizard, formula: str) -> int:
        self._award(student, Deed.POTION, points := self.worth(formula), formula)
        return points

    def _award(self, student: Wizard, deed: Deed, points: int, formula: str | None = None) -> None:
        award = Award(self.world.tick, student.name, str(student.house), deed, points, formula)
        self.contest.awards.append(award)

    def _fill_board(self) -> None:
        for _ in range(min(self.world.tuning.full_class.potions_up, len(self.world.level.prizes))):
            self.contest.board.append(self._next_posting())

    def _take_down(self, handed_in: Posting) -> None:
        self._post_in_place_of(handed_in)

    def _post_in_place_of(self, old: Posting) -> None:
        board = self.contest.board
        board[board.index(old)] = new = self._next_posting(old.formula)
        self.contest.expired = [gone for gone in self.contest.expired if gone != new.formula]
        self.world.tell("posted", None, formula=new.formula, until=new.end)

    def _next_posting(self, leaving: str | None = None) -> Posting:
        """Follow the level's own order, and then pick among the potions least often up."""
        world, level, contest = self.world, self.world.level, self.contest
        free = [prize for prize in level.prizes if not contest.posting_of(prize)] or [str(leaving)]
        upcoming = level.blackboard[len(contest.posted) :][:1]
        listed = [prize for prize in upcoming if prize in (*free, leaving)]
        times_up = Counter(contest.posted)
        fewest = min(times_up[prize] for prize in free)
        choices = listed or [prize for prize in free if times_up[prize] == fewest]
        contest.posted.append(formula := contest.chance.pick(choices))
        turns = self.turns_up(level, world.tuning, level.prizes[formula])
        stay = math.ceil(turns * world.tuning.ticks_per_turn * world.tuning.rules.time)
        return Posting(formula, world.tick, world.tick + stay)
