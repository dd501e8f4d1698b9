"""A class for keeps: every potion goes up at once, and can be handed in only once (L35)."""

from attrs import evolve

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Outcome
from jurassic_potions.lesson.world.contest import Deed, Posting
from jurassic_potions.lesson.world.haul import Haul, haul_of
from jurassic_potions.lesson.world.level import LessonLevel, Prize
from jurassic_potions.lesson.world.modes.full_class import ClassMode
from jurassic_potions.lesson.world.state import House, Wizard
from jurassic_potions.lesson.world.tuning import LessonTuning


class ForKeepsMode(ClassMode):
    aims_at_the_start = True  # the player should see their choices while the game is still paused
    potions_go_up_again = False
    impossible_events = ("penalised", "posted", "expired", "last_minute")

    @staticmethod
    def highest_measures(level: LessonLevel) -> dict[str, float]:
        points = sum(prize.points for prize in level.prizes.values())
        return {"points": points, "lead": points, "brewed": len(level.prizes), "lost": 0}

    @staticmethod
    def turns_up(level: LessonLevel, tuning: LessonTuning, prize: Prize) -> int:
        return level.bell_tick(tuning) // tuning.ticks_per_turn

    def run_timers(self) -> None:
        """Keep every potion up until the bell, which more time may have put back."""
        contest = self.contest
        if contest.board and contest.board[0].end != contest.bell:
            contest.board = [evolve(posting, end=contest.bell) for posting in contest.board]

    def haul(self) -> Haul:
        return haul_of(self.world)

    def prizes(self) -> dict[str, Prize]:
        """List them as they went up, so that those which are taken keep their places."""
        return {formula: self.world.level.prizes[formula] for formula in self.contest.posted}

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
        code = "ending.haul_at_the_bell" if self.contest.board else "ending.haul"
        return say(code, ours=ours, theirs=theirs)

    def _fill_board(self) -> None:
        contest, level, now = self.contest, self.world.level, self.world.tick
        contest.posted = list(dict.fromkeys([*level.blackboard, *level.prizes]))
        contest.board = [Posting(formula, now, contest.bell) for formula in contest.posted]

    def _take_down(self, handed_in: Posting) -> None:
        self.contest.board.remove(handed_in)
