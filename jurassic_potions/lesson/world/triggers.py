"""The changes that a level's triggers make to a lesson: new students, terrain and tuning."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.lesson.world.room import room_of
from jurassic_potions.lesson.world.state import House, Lesson, Role, Wizard
from jurassic_potions.lesson.world.tuning import LessonTuning
from jurassic_potions.scenario.script import Spawn


def spawn_student(world: Lesson, spawn: Spawn) -> None:
    """Add an ordinary student on the nearest free floor, unless the room has none (L36)."""
    cell = world.free_floor_near(spawn.at) or world.free_floor_near(spawn.at, through_walls=True)
    if cell is None:
        return
    name = f"student-{1 + sum(wizard.role is Role.STUDENT for wizard in world.wizards)}"
    student = Wizard(
        name=name,
        number=len(world.wizards),
        chance=Chance.of(world.seed, name),
        at=cell,
        role=Role.STUDENT,
        house=House(spawn.kind),
        spawn_cell=cell,
    )
    world.wizards.append(student)
    world.named[name] = student
    world.admit(student)
    world.tell("spawned", student, at=cell)


def change_terrain(world: Lesson, cells: list[Cell], symbol: str) -> None:
    """Lay a symbol on those of the cells that nobody stands on (L36)."""
    grid = [list(row) for row in world.room.rows]
    for x, y in cells:
        if (x, y) not in world.occupants:
            grid[y][x] = symbol
    rows = tuple(map("".join, grid))
    if rows == world.room.rows:
        return
    world.rows = None if rows == room_of(world.level.rows).rows else rows
    world.room = room_of(world.rows or world.level.rows)
    for wizard in world.wizards:
        wizard.route.clear()  # it may be walled up now, or no longer the quickest
        world.wake(wizard)


def retune(world: Lesson, tuning: LessonTuning) -> None:
    for wizard in world.wizards:
        ratio = world.tuning.speed.of(wizard.role) / tuning.speed.of(wizard.role)
        wizard.stretch(world.tick, ratio)
    world.tuning = for_running_game(world.tuning, tuning)
    world.set_bell()
    world.read_script()
