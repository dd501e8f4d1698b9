"""The hospital wing: for good in a classic lesson (L14), and for a while in a full class (L31)."""

from jurassic_potions.lesson.world import knowledge
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Lesson, Wizard


def admit(world: Lesson, wizard: Wizard, cause: str) -> None:
    cell = wizard.cell
    world.tell("hospitalised", wizard, at=cell, cause=cause)
    world.remove(wizard)
    wizard.uncover()
    wizard.brew = wizard.wind_up = wizard.reading = None
    wizard.brew_is_for = wizard.called_for = None
    knowledge.lose_track_around(world, cell)
    mode = mode_of(world)
    if stay := mode.hospital_ticks():
        mode.note_emptied(wizard)
        wizard.back_at = world.tick + stay
        world.wake(wizard)


def recover(world: Lesson, wizard: Wizard) -> int:
    """Bring a wizard back from hospital when it is time, to the free cell nearest their start."""
    assert wizard.back_at is not None, "whoever is out for good has no task"
    if world.tick < wizard.back_at:
        return wizard.back_at
    cell = world.free_floor_near(wizard.spawn_cell or world.level.starts()[wizard.name])
    if cell is None:
        return world.tick + world.tuning.ticks_per_turn
    world.place(wizard, cell)
    wizard.back_at = wizard.scolding = wizard.ploy = None
    wizard.last_shelf = wizard.blocked_since = None
    world.tell("returned", wizard, at=wizard.cell)
    return world.tick + 1
