"""Crabbe's and Goyle's choice of a load: whatever ruins the most stages of the target (L21)."""

from collections.abc import Sequence

from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.chemistry.analysis import Worth
from jurassic_potions.lesson.wizards import rivals
from jurassic_potions.lesson.wizards.approaching import can_reach
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Lesson, Wizard


def _criteria(world: Lesson, crony: Wizard) -> tuple[str | None, bool]:
    """Return any stage that has foiled a crony twice running, and whether explosions will do."""
    is_stubborn = len(crony.foiled_by) == 2 and crony.foiled_by[0] == crony.foiled_by[1]
    return crony.foiled_by[0] if is_stubborn else None, mode_of(world).crony_skill().ruthless


def _load_worth(world: Lesson, crony: Wizard) -> Worth:
    criteria = _criteria(world, crony)
    return max(world.analysis.worth(load, *criteria) for load in rivals.could_be(world, crony))


def _better_weapons(world: Lesson, crony: Wizard) -> dict[tuple[str, ...], Worth]:
    """List the weapons within a crony's reach that beat his load, each by its ingredients."""
    in_hand, criteria = _load_worth(world, crony), _criteria(world, crony)
    return {
        marks: worth
        for marks, load in world.analysis.weapons(mode_of(world).crony_skill().mixes).items()
        if (worth := world.analysis.worth(load, *criteria)) > in_hand
        and all(can_reach(world, crony, world.room.serving(mark)) for mark in marks)
    }


def ingredient_wanted(world: Lesson, crony: Wizard) -> str | None:
    """Choose the next ingredient of the best weapon that a crony can make of his load."""
    held = tuple(load for load in rivals.could_be(world, crony) if load)
    choices = [
        (worth, -len(marks), -_walk_for(world, crony.cell, marks[len(held) :]), marks[len(held)])
        for marks, worth in _better_weapons(world, crony).items()
        if len(held) < len(marks) and marks[: len(held)] == held
    ]
    return max(choices)[-1] if choices else None


def _walk_for(world: Lesson, start: Cell, marks: Sequence[str]) -> int:
    """Estimate the steps that it takes to fetch these ingredients, one after another."""
    starts = [start, *(world.room.serving(mark)[0] for mark in marks[:-1])]
    legs = zip(starts, marks, strict=True)
    return sum(world.room.steps(cell, world.room.serving(mark)) or 0 for cell, mark in legs)


def load_is_useless(world: Lesson, crony: Wizard) -> bool:
    """Say whether a better load exists, and this does no harm, or none to what foiled him."""
    in_hand, better = _load_worth(world, crony), _better_weapons(world, crony).values()
    return any(
        not in_hand.harm or worth.ruins_the_stage > in_hand.ruins_the_stage for worth in better
    )
