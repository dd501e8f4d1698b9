"""A file for each family of rooms, which builds walls and says where jars may stand."""

from collections.abc import Callable

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.generators.rooms import (
    alcoves,
    benches,
    chambers,
    crypt,
    hold,
    rotunda,
)
from jurassic_potions.lesson.generators.rooms.sketch import RoomSketch
from jurassic_potions.lesson.world.level import Look

# Each returns the places for jars, those that it likes best first.
DUNGEONS: dict[Look, Callable[[RoomSketch, Chance], list[Cell]]] = {
    Look.BENCHES: benches.build,
    Look.ROTUNDA: rotunda.build,
    Look.CHAMBERS: chambers.build,
    Look.CRYPT: crypt.build,
    Look.ALCOVES: alcoves.build,
}
BUILDERS = DUNGEONS | {Look.HOLD: hold.build}
