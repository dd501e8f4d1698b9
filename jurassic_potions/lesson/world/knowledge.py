"""A side's knowledge of a cauldron: what it sees there, and whether it can tell which (L7).

The same functions serve the player's view and the rivals, so neither knows more than the other.
"""

from collections.abc import Sequence

from attrs import evolve, frozen

from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.world.state import House, Lesson, Wizard


@frozen
class Guess:
    """A side's guess at what something is."""

    could_be: Sequence[str | None]  # None stands for an empty cauldron
    knows_timer: bool


def sees_into(world: Lesson, side: House, wizard: Wizard) -> bool:
    watchers = world.sides[side]
    if wizard in watchers:
        return True
    cell = wizard.cell
    return not wizard.covered and any(
        watcher.at and beside(watcher.at, cell) for watcher in watchers
    )


def could_be(world: Lesson, side: House, wizard: Wizard) -> Sequence[str | None]:
    """Return all that might be in a cauldron which the side sees into."""
    brew = wizard.brew
    if brew is None or side in brew.followed_by:
        return (wizard.holds,)
    return world.analysis.lookalikes(brew.formula)


def known_formula(world: Lesson, wizard: Wizard) -> str | None:
    """Return what a cauldron holds, if the pair can see it and tell which it is."""
    side = House.GRYFFINDOR
    is_known = sees_into(world, side, wizard) and len(could_be(world, side, wizard)) == 1
    return wizard.holds if is_known else None


def is_plainly_spoiled(world: Lesson, student: Wizard) -> bool:
    """Say whether one of the pair knows their own brew to be spoiled."""
    return could_be(world, House.GRYFFINDOR, student) == (SPOILED,)


def guesses(world: Lesson, wizard: Wizard) -> dict[House, Guess]:
    """Return what each side that sees into a cauldron takes it to hold."""
    followers = wizard.brew.followed_by if wizard.brew else ()
    return {
        side: Guess(could_be(world, side, wizard), side in followers)
        for side in House
        if sees_into(world, side, wizard)
    }


def can_follow(world: Lesson, held: Guess, added: Guess, result: str) -> bool:
    """Say whether one who saw `added` go into `held` can tell the result, and when it reacts."""
    analysis = world.analysis
    outcomes = {analysis.chemistry.mix(a, b) for a in held.could_be for b in added.could_be if b}
    if len(outcomes.intersection(analysis.lookalikes(result))) > 1:
        return False
    if analysis.chemistry[result].after is None:
        return True
    # A timer that was already running is known only to those who knew it before.
    if None in held.could_be:
        return added.knows_timer
    return held.knows_timer or result not in held.could_be


def can_follow_reaction(world: Lesson, held: Guess, was: str, result: str) -> bool:
    """Say whether one who watched a brew react can tell that it did, and into what."""
    analysis = world.analysis
    if held.knows_timer:
        return True
    outcomes = {analysis.chemistry[formula].becomes for formula in held.could_be if formula}
    changed = analysis.looks(was) != analysis.looks(result)
    return changed and len(outcomes.intersection(analysis.lookalikes(result))) == 1


def lose_track(world: Lesson, wizard: Wizard) -> None:
    """Stop each side that has looked away from following a brew, as anything may happen unseen."""
    if (brew := wizard.brew) and brew.followed_by:
        watching = tuple(side for side in brew.followed_by if sees_into(world, side, wizard))
        if watching != brew.followed_by:
            wizard.brew = evolve(brew, followed_by=watching)


def lose_track_around(world: Lesson, cell: Cell) -> None:
    """Lose track of the brews beside a cell, which somebody who was watching has left."""
    for near in world.room.beside(cell):
        if neighbour := world.occupants.get(near):
            lose_track(world, neighbour)
