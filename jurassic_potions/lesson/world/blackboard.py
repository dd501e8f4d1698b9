"""A full class's blackboard, its points and its bell (L29, L30, L35)."""

from collections import Counter

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.lesson.world.contest import Award, Contest, Deed, Posting
from jurassic_potions.lesson.world.level import Level
from jurassic_potions.lesson.world.state import House, Lesson, Wizard
from jurassic_potions.lesson.world.tuning import LessonTuning


def bell(level: Level, tuning: LessonTuning) -> int:
    """The tick on which a class is over."""
    return ticks(level.seconds or tuning.full_class.minutes * 60)


def fill(world: Lesson, contest: Contest) -> None:
    if world.level.is_for_keeps:
        contest.posted = list(dict.fromkeys([*world.level.blackboard, *world.level.prizes]))
        contest.board = [Posting(it, world.tick, contest.bell) for it in contest.posted]
        return
    for _ in range(min(world.tuning.full_class.potions_up, len(world.level.prizes))):
        contest.board.append(_next_posting(world, contest))


def run_timers(world: Lesson, contest: Contest) -> None:
    for posting in tuple(contest.board):
        if posting.end <= world.tick:
            world.tell("expired", None, formula=posting.formula)
            _replace(world, contest, posting)
    if world.tick == last_minute(world, contest):
        world.tell("last_minute", None)


def last_minute(world: Lesson, contest: Contest) -> int | None:
    """The tick from which potions are worth more, unless they are for keeps."""
    if world.level.is_for_keeps:
        return None
    return contest.bell - ticks(world.tuning.full_class.last_seconds)


def worth(world: Lesson, contest: Contest, formula: str) -> int:
    """The points for showing a potion now."""
    start = last_minute(world, contest)
    is_late = start is not None and world.tick >= start
    times = world.tuning.full_class.last_worth if is_late else 1
    return round(world.level.prizes[formula].points * times)


def hand_in(world: Lesson, contest: Contest, student: Wizard, posting: Posting) -> None:
    points = worth(world, contest, posting.formula)
    _award(world, contest, student, Deed.POTION, points, posting.formula)
    if world.level.is_for_keeps:
        contest.board.remove(posting)
    else:
        _replace(world, contest, posting)


def penalise(world: Lesson, student: Wizard, deed: Deed) -> None:
    """It costs nothing in a classic lesson, which has no points, or in a class for keeps."""
    rules = world.tuning.full_class
    cost = rules.wrong_points if deed is Deed.WRONG else rules.scolding_points
    if world.contest and cost and not world.level.is_for_keeps:
        _award(world, world.contest, student, deed, -cost)


def judge(world: Lesson, contest: Contest) -> Ending | None:
    if contest.board and world.tick + 1 < contest.bell:
        return None
    ours, theirs = contest.points(House.GRYFFINDOR), contest.points(House.SLYTHERIN)
    outcome = Outcome.WON if ours > theirs else Outcome.LOST if ours < theirs else Outcome.DRAW
    if world.level.is_for_keeps:
        why = "ending.haul_at_the_bell" if contest.board else "ending.haul"
        return Ending(outcome, say(why, ours=ours, theirs=theirs))
    return Ending(outcome, say(f"ending.bell_{outcome}", ours=ours, theirs=theirs))


def _award(
    world: Lesson,
    contest: Contest,
    student: Wizard,
    deed: Deed,
    points: int,
    formula: str | None = None,
) -> None:
    contest.awards.append(
        Award(world.tick, student.name, str(student.house), deed, points, formula)
    )
    if formula:
        world.tell("scored", student, at=student.cell, points=points, formula=formula)
    else:
        world.tell("penalised", student, at=student.cell, points=points, deed=str(deed))


def _replace(world: Lesson, contest: Contest, old: Posting) -> None:
    contest.board[contest.board.index(old)] = new = _next_posting(world, contest, old.formula)
    world.tell("posted", None, formula=new.formula, until=new.end)


def _next_posting(world: Lesson, contest: Contest, leaving: str | None = None) -> Posting:
    """The level's own order, and after that any of those that have been up least often."""
    level = world.level
    free = [it for it in level.prizes if not contest.posting_of(it)] or [str(leaving)]
    listed = [it for it in level.blackboard[len(contest.posted) :][:1] if it in (*free, leaving)]
    times_up = Counter(contest.posted)
    fewest = min(times_up[it] for it in free)
    choices = listed or [it for it in free if times_up[it] == fewest]
    contest.posted.append(formula := contest.chance.pick(choices))
    turns = level.prizes[formula].turns or world.tuning.full_class.potion_turns
    return Posting(formula, world.tick, world.tick + turns * world.tuning.ticks_per_turn)
