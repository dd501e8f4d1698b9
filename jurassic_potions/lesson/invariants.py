"""The checks that a loaded lesson must pass, for its rules to run."""

from collections.abc import Iterator
from itertools import chain, islice

from jurassic_potions.engine.grid import DIRECTIONS
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.world.contest import Contest
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import PARTS, Lesson, Role, Wizard


def contradictions(world: Lesson) -> Iterator[tuple[str, Message]]:
    """Yield only the first contradiction, as each check relies on those before it."""
    for key in islice(_keys_at_fault(world), 1):
        yield key, say("value.contradiction")


def _keys_at_fault(world: Lesson) -> Iterator[str]:
    level, starts = world.level, world.level.starts()
    if any(name not in starts for name in (*PAIR_NAMES, "malfoy", "snape")):
        yield "level.rows"
    if len(world.wizards) != len(starts):
        yield "wizards"
    for number, (wizard, (name, (x, y))) in enumerate(
        zip(world.wizards, starts.items(), strict=True)
    ):
        role, house = PARTS[level.rows[y][x]]
        part = {"name": name, "number": number, "role": role, "house": house}
        sound = {key: getattr(wizard, key) == value for key, value in part.items()}
        sound |= _checks_of(world, wizard)
        yield from (f"{world.key_of(wizard)}.{key}" for key in sound if not sound[key])
    if world.winner is not None and world.winner not in world.named:
        yield "winner"
    if (seen := world.malfoys_progress) and not 0 <= seen.steps <= len(world.analysis.plan.steps):
        yield "malfoys_progress.steps"
    if bool(world.contest) != bool(level.prizes):
        yield "contest"
    if world.contest and not _is_sound(world, world.contest):
        yield "contest"


def _is_sound(world: Lesson, contest: Contest) -> bool:
    up = [posting.formula for posting in contest.board]
    won = [award.formula for award in contest.awards]
    prizes = chain(up, won, contest.posted, contest.aims.values())
    substances = chain(contest.accidents_seen, *contest.jars.values())
    return (
        len(up) == len(set(up))
        and all(prize is None or prize in world.level.prizes for prize in prizes)
        and all(formula in world.level.chemistry for formula in substances)
        and all(award.who in world.named for award in contest.awards)
    )


def _checks_of(world: Lesson, wizard: Wizard) -> dict[str, bool]:
    """Say whether each of a wizard's keys is sound."""
    floor, chemistry, may_hold = world.room.floor, world.level.chemistry, _may_hold(world, wizard)
    stands_alone = wizard.at in floor and world.occupants[wizard.cell] is wizard
    brew = wizard.brew if may_hold else None
    return {
        "at": stands_alone if wizard.at else wizard.role is not Role.SNAPE,
        "back_at": (wizard.back_at is not None)
        == bool(not wizard.at and mode_of(world).hospital_ticks()),
        "came_from": not wizard.at or (wizard.came_from or wizard.at) in floor,
        "route": not wizard.at or floor.issuperset(wizard.route),
        "brew.formula": may_hold,
        "brew.timer": not brew or (chemistry[brew.formula].after is None) == (brew.timer is None),
        "yours": wizard.yours == (wizard.role is Role.PAIR),
        "facing": (wizard.facing in DIRECTIONS) == (wizard.role is Role.SNAPE),
        "wind_up": wizard.wind_up is None or wizard.wind_up.target in world.named,
        "foiled_by": all(formula in chemistry for formula in wizard.foiled_by),
        "jobs": all(_could_be_queued(world, job.order, wizard) for job in wizard.jobs),
    }


def _may_hold(world: Lesson, wizard: Wizard) -> bool:
    if wizard.brew is None:
        return True
    chemistry, formula = world.level.chemistry, wizard.brew.formula
    has_a_cauldron = wizard.at is not None and wizard.role is not Role.SNAPE
    return has_a_cauldron and formula in chemistry and not chemistry[formula].goes_off


def _could_be_queued(world: Lesson, order: Order, wizard: Wizard) -> bool:
    match order.do:
        case "move":
            return order.to in world.room.floor
        case "add":
            return order.target in world.room.marks.values()
        case "pour":
            return order.target in world.named.keys() - {wizard.name, "snape"}
    return True
