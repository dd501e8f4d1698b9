"""The checks that a loaded lesson must pass, for its rules to run."""

from collections.abc import Iterator
from itertools import chain, islice

from jurassic_potions.engine.grid import DIRECTIONS, Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.levels.scenario_checks import facts_of
from jurassic_potions.lesson.world.contest import Contest
from jurassic_potions.lesson.world.level import FLOOR, PAIR_NAMES
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.room import room_of
from jurassic_potions.lesson.world.state import PARTS, Lesson, Role, Wizard
from jurassic_potions.scenario import checks


def contradictions(world: Lesson) -> Iterator[tuple[str, Message]]:
    """Yield only the first contradiction, as each check relies on those before it."""
    in_state = ((key, say("value.contradiction")) for key in _keys_at_fault(world))
    return islice(chain(in_state, _faults_in_script(world)), 1)


def _faults_in_script(world: Lesson) -> Iterator[tuple[str, Message]]:
    if world.script:
        faults = checks.faults(world.level, facts_of(world.level, world.given_tuning))
        yield from ((f"level.{key}", why) for key, why in faults)


def _keys_at_fault(world: Lesson) -> Iterator[str]:
    level, starts = world.level, world.level.starts()
    if any(name not in starts for name in (*PAIR_NAMES, "malfoy", "snape")):
        yield "level.rows"
    yield from _keys_at_fault_in_wizards(world)
    yield from (f"progress.{key}" for key in world.progress if key not in world.script)
    if world.winner is not None and world.winner not in world.named:
        yield "winner"
    if (seen := world.malfoys_progress) and not 0 <= seen.steps <= len(world.analysis.plan.steps):
        yield "malfoys_progress.steps"
    if bool(world.contest) != bool(level.prizes):
        yield "contest"
    if world.contest and not _is_sound(world, world.contest):
        yield "contest"


def _keys_at_fault_in_wizards(world: Lesson) -> Iterator[str]:
    starts = world.level.starts()
    most_spawned = sum(len(trigger.spawn) for trigger in world.triggers(fired=True))
    if not 0 <= len(world.wizards) - len(starts) <= most_spawned:
        yield "wizards"
    for wizard, part in zip(world.wizards, _parts(world), strict=True):
        sound = {key: getattr(wizard, key) == value for key, value in part.items()}
        if wizard.name not in starts:
            sound["spawn_cell"] = _was_ever_floor(world, wizard.spawn_cell)
        for key, holds in chain(sound.items(), _checks_of(world, wizard).items()):
            if not holds:
                yield f"{world.key_of(wizard)}.{key}"


def _parts(world: Lesson) -> Iterator[dict[str, object]]:
    """Yield what each wizard must be: those on the level's map, and then those spawned."""
    starts, students = world.level.starts(), 0
    for number, (name, (x, y)) in enumerate(starts.items()):
        role, house = PARTS[world.level.rows[y][x]]
        students += role is Role.STUDENT
        yield {"name": name, "number": number, "role": role, "house": house, "spawn_cell": None}
    for number in range(len(starts), len(world.wizards)):
        students += 1
        yield {"name": f"student-{students}", "number": number, "role": Role.STUDENT}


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
        "house": (wizard.house is None) == (wizard.role is Role.SNAPE),
        "at": stands_alone if wizard.at else wizard.role is not Role.SNAPE,
        "back_at": (wizard.back_at is not None)
        == bool(not wizard.at and mode_of(world).hospital_ticks()),
        "came_from": not wizard.at or _was_ever_floor(world, wizard.came_from or wizard.at),
        "route": not wizard.at or floor.issuperset(wizard.route),
        "brew.formula": may_hold,
        "brew.timer": not brew or (chemistry[brew.formula].after is None) == (brew.timer is None),
        "yours": wizard.yours == (wizard.role is Role.PAIR),
        "facing": (wizard.facing in DIRECTIONS) == (wizard.role is Role.SNAPE),
        "wind_up": wizard.wind_up is None or wizard.wind_up.target in world.named,
        "foiled_by": all(formula in chemistry for formula in wizard.foiled_by),
        "jobs": all(_could_be_queued(world, job.order, wizard) for job in wizard.jobs),
    }


def _was_ever_floor(world: Lesson, cell: Cell | None) -> bool:
    level = world.level
    floors = world.room.floor, room_of(level.rows).floor, level.terrain_to_come.get(FLOOR, ())
    return any(cell in floor for floor in floors)


def _may_hold(world: Lesson, wizard: Wizard) -> bool:
    if wizard.brew is None:
        return True
    chemistry, formula = world.level.chemistry, wizard.brew.formula
    has_a_cauldron = wizard.at is not None and wizard.role is not Role.SNAPE
    return has_a_cauldron and formula in chemistry and not chemistry[formula].goes_off


def _could_be_queued(world: Lesson, order: Order, wizard: Wizard) -> bool:
    match order.do:
        case "move":
            return _was_ever_floor(world, order.to)
        case "add":
            return order.target in world.level.chemistry.ingredients
        case "brew":
            return wizard.yours and order.target in (None, *world.level.wanted_potions)
        case "pour" | "spoil":
            return order.target in world.named.keys() - {wizard.name, "snape"}
    return True
