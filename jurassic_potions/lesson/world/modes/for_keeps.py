"""A class for keeps: every potion stays up, and goes to whoever hands in most of it (L35)."""

import math

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Outcome
from jurassic_potions.lesson.world.contest import Award, Deed, Posting
from jurassic_potions.lesson.world.haul import Claim, Haul, haul_of
from jurassic_potions.lesson.world.level import LessonLevel, Prize
from jurassic_potions.lesson.world.modes.full_class import ClassMode
from jurassic_potions.lesson.world.state import House, Wizard
from jurassic_potions.lesson.world.tuning import LessonTuning


class ForKeepsMode(ClassMode):
    aims_at_the_start = True  # the player should see their choices while the game is still paused
    first_takes_all = False
    impossible_events = ("penalised", "posted", "expired", "last_minute")

    @staticmethod
    def highest_measures(level: LessonLevel) -> dict[str, float]:
        points = sum(prize.points for prize in level.prizes.values())
        return {"points": points, "lead": points, "brewed": math.inf, "lost": 0}

    @staticmethod
    def turns_up(level: LessonLevel, tuning: LessonTuning, prize: Prize) -> int:
        return level.bell_tick(tuning) // tuning.ticks_per_turn

    def run_timers(self) -> None:
        """Keep every potion up until the bell, which more time may have put back."""
        contest = self.contest
        if len(contest.board) < len(contest.posted) or contest.board[0].end != contest.bell:
            self._fill_board()

    def contenders(self) -> tuple[str, ...]:
        return ("malfoy", "goyle") if self.skill().goyle_brews_in_hold else super().contenders()

    def haul(self) -> Haul:
        return haul_of(self.world)

    def worth_to(self, contender: Wizard, formula: str) -> float:
        """Rate one more brew. Only rivals who watch the races think of securing what they hold."""
        claim, house = self._claim(formula), House.SLYTHERIN
        others = (aim for name, aim in self.contest.aims.items() if name != contender.name)
        if self.skill().confers and formula in others:
            claim = claim.after(house)
        if not self.skill().watches_races:
            return self.worth(formula) / needed if (needed := claim.to_take(house)) else 0
        left = self.contest.bell - self.world.tick
        gain = claim.after(house).hopes(house, left) - claim.hopes(house, left)
        return gain * self.worth(formula)

    def last_minute(self) -> None:
        return None

    def penalise(self, student: Wizard, deed: Deed) -> None:
        """Take nothing, as a house's points are its bottles."""

    def may_be_aiming_at(self, contender: str, formula: str) -> bool:
        """Tell the truth: the rivals make no secret of which potion they mean to keep."""
        return self.contest.aims.get(contender) == formula

    def _rivals_trail(self) -> bool:
        ours, theirs = map(self.contest.points, House)
        return ours > theirs

    def _ending_message(self, outcome: Outcome, ours: int, theirs: int) -> Message:
        return say("ending.haul_at_the_bell", ours=ours, theirs=theirs)

    def _claim(self, formula: str) -> Claim:
        return self.haul().claims[self.world.level.prizes[formula].key]

    def _score(self, student: Wizard, formula: str) -> int:
        """Move a potion's points to the student's house, if this brew takes it."""
        assert student.house is not None, "Snape hands nothing in"
        claim, awards = self._claim(formula), self.contest.awards
        points = self.worth(formula) if claim.to_take(student.house) == 1 else 0
        if points and claim.holder:
            loser = [
                old.who for old in awards if (old.formula, old.house) == (formula, claim.holder)
            ]
            awards.append(
                Award(self.world.tick, loser[-1], str(claim.holder), Deed.OUTDONE, -points)
            )
        self._award(student, Deed.POTION, points, formula)
        self.contest.aims.pop(student.name, None)  # a rival now chooses afresh
        return points

    def _fill_board(self) -> None:
        contest, level = self.contest, self.world.level
        contest.posted = list(dict.fromkeys([*level.blackboard, *level.prizes]))
        contest.board = [Posting(formula, 0, contest.bell) for formula in contest.posted]

    def _take_down(self, handed_in: Posting) -> None:
        """Leave it up, as the other house may yet hand in more."""
