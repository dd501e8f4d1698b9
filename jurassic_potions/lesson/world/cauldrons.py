"""The rules of cauldrons: mixing, reactions, explosions and splashes (L11 to L15)."""

from collections import deque
from collections.abc import Mapping

from attrs import evolve, frozen

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.lesson.chemistry.substances import SPOILED, Substance
from jurassic_potions.lesson.world import hospital, knowledge
from jurassic_potions.lesson.world.knowledge import Guess
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Brew, House, Lesson, Role, Wizard


@frozen
class Blast:
    """A substance that has formed and left its cauldron, and is about to explode or splash."""

    owner: Wizard
    at: Cell
    substance: Substance
    followed_by: tuple[House, ...]


def fresh(world: Lesson, formula: str, followed_by: tuple[House, ...] = ()) -> Brew:
    """Make a brew that forms on this tick, with its timer started (L13)."""
    turns = world.level.chemistry[formula].after
    timer = world.span(turns * world.tuning.ticks_per_turn) if turns else None
    return Brew(formula, timer, followed_by)


@frozen
class Cause:
    """The way that something gets into a cauldron: `added`, `poured` or `splashed`, and by whom."""

    how: str
    by: Wizard


def put_in(
    world: Lesson, wizard: Wizard, added: Brew, guesses: Mapping[House, Guess], cause: Cause
) -> None:
    """Put something into a cauldron, and see it through. `guesses` is what each side saw go in."""
    _resolve(world, _mix(world, wizard, added, guesses, cause))


def empty(world: Lesson, wizard: Wizard) -> None:
    """Empty a cauldron, and let everyone know that it is empty."""
    wizard.brew = None
    mode_of(world).note_emptied(wizard)


def run_timers(world: Lesson) -> None:
    """React every brew whose time has come, and then set off whatever that made (L13)."""
    if world.tick < world.next_reaction:
        return
    blasts = []
    for wizard in world.wizards:
        if (brew := wizard.brew) and brew.timer and brew.timer.end <= world.tick:
            blasts += _react(world, wizard, brew)
    _resolve(world, blasts)
    world.find_next_reaction()


def _mix(
    world: Lesson, wizard: Wizard, added: Brew, guesses: Mapping[House, Guess], cause: Cause
) -> list[Blast]:
    """Mix something into a cauldron, and return what is about to go off (L11)."""
    held = wizard.brew
    result = world.level.chemistry.mix(wizard.holds, added.formula)
    followers = tuple(
        side
        for side, guess in knowledge.guesses(world, wizard).items()
        if side in guesses and knowledge.can_follow(world, guess, guesses[side], result)
    )
    # What was there already, in either cauldron, keeps its timer.
    brew = held or added
    if brew.formula != result:
        brew = fresh(world, result)
    blasts = _hold(world, wizard, evolve(brew, followed_by=followers))
    if result == SPOILED and (held is None or held.formula != SPOILED):
        seen = knowledge.sees_into(world, House.GRYFFINDOR, wizard)
        plain = len(world.analysis.lookalikes(SPOILED)) == 1
        house = str(cause.by.house)
        world.tell("spoiled", wizard, seen=seen and plain, at=wizard.cell, how=cause.how, by=house)
        if seen and plain:
            mode_of(world).note_seen_spoiled(wizard)
    return blasts


def _react(world: Lesson, wizard: Wizard, brew: Brew) -> list[Blast]:
    was = brew.formula
    result = world.level.chemistry[was].becomes
    assert result is not None, "only what reacts has a timer"
    watching = knowledge.guesses(world, wizard)
    followers = tuple(
        side
        for side, guess in watching.items()
        if knowledge.can_follow_reaction(world, guess, was, result)
    )
    noticeable = House.GRYFFINDOR in followers or result not in world.analysis.lookalikes(was)
    seen = House.GRYFFINDOR in watching and noticeable
    world.tell("reacted", wizard, seen=seen, at=wizard.cell, covered=wizard.covered)
    return _hold(world, wizard, fresh(world, result, followers))


def _hold(world: Lesson, wizard: Wizard, brew: Brew) -> list[Blast]:
    substance = world.level.chemistry[brew.formula]
    if substance.goes_off:
        mode_of(world).note_went_off(wizard, substance.formula)
        empty(world, wizard)
        return [Blast(wizard, wizard.cell, substance, brew.followed_by)]
    wizard.brew = brew
    if brew.timer:
        world.next_reaction = min(world.next_reaction, brew.timer.end)
    return []


def _resolve(world: Lesson, blasts: list[Blast]) -> None:
    """Set off blasts, and in turn what they set off (L15). Each empties a cauldron, so it ends."""
    queue = deque(blasts)
    while queue:
        blast = queue.popleft()
        if blast.substance.explodes is not None:
            _explode(world, blast, blast.substance.explodes)
        else:
            queue += _splash(world, blast, blast.substance.splash or 0)


def _go_off(world: Lesson, kind: str, blast: Blast, radius: int) -> list[Wizard]:
    """Announce a blast. Return the students that it reaches: nearest first, then reading order."""
    cells = world.room.within(blast.at, radius)
    world.tell(kind, blast.owner, at=blast.at, radius=radius, cells=cells)
    reached = (world.occupants.get(cell) for cell in cells)
    students = [wizard for wizard in reached if wizard and wizard.role is not Role.SNAPE]
    return sorted(students, key=lambda student: distance(student.cell, blast.at))


def _explode(world: Lesson, blast: Blast, radius: int) -> None:
    """Send everyone whom an explosion reaches to hospital (L14)."""
    for student in _go_off(world, "exploded", blast, radius):
        hospital.admit(world, student, "explosion")


def _splash(world: Lesson, blast: Blast, radius: int) -> list[Blast]:
    """Splash into the open cauldrons within reach, and return what that sets off (L15)."""
    formula = blast.substance.formula
    alike = world.analysis.lookalikes(formula)
    set_off, cause = [], Cause("splashed", blast.owner)
    for student in _go_off(world, "splashed", blast, radius):
        if student is blast.owner or student.covered:
            continue
        if student.brew is None:
            set_off += _mix(world, student, Brew(SPOILED), known_to_all(SPOILED), cause)
        else:
            seen = {
                side: Guess([formula] if side in blast.followed_by else alike, True)
                for side in House
            }
            set_off += _mix(world, student, Brew(formula), seen, cause)
    return set_off


def known_to_all(formula: str) -> dict[House, Guess]:
    return dict.fromkeys(House, Guess([formula], knows_timer=True))
