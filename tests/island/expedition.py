"""Islands for tests: small maps drawn with their units, and a handle on the running game."""

from contextlib import asynccontextmanager
from functools import cache

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.grid import symbols
from jurassic_potions.engine.order_checks import fault_in
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.text import Source
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world.level import IslandLevel, Placing
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.tuning import layers

# Each stands on flat ground, but D in forest. H is for hauler, U for builder and A for axe.
LETTERS = {
    "L": "leader", "S": "scout", "K": "climber", "M": "swimmer", "C": "catcher",
    "H": "transporter", "U": "builder", "A": "clearer", "X": "tyrannosaur",
    "O": "brontosaur", "V": "velociraptor", "R": "triceratops", "D": "troodon", "N": "nothosaur",
    "G": "giganotosaur", "P": "spinosaur", "I": "titanosaur",
}  # fmt: skip
HERD = "XOVRDNGPI"
BEASTS = {"giganotosaur": "G", "spinosaur": "P", "titanosaur": "I"}
# The smallest party, and ground for every phase of the great beast that takes the place of ?.
BEASTS_GROUND = """
BL..........................
.CCH..................ww....
......................ww....
.....................?ww....
......................ww....
..........TTTT........ww....
..........TTTT..............
..........TTTT..............
"""

# The tests' own figures, so that the defaults can be rebalanced freely.
PINNED = """
patience_seconds = 4
danger_distance = 6
alert_seconds = 12
normal = { prey_sense = 6 }
hard = { prey_sense = 9 }
leader = { sight = 4, detectors = 3 }
scout = { sight = 4, detectors = 3, speed = { flat = 2, road = 2, bridge = 2, forest = 1 } }
catcher = { sight = 4, tank = 100, speed = { flat = 2, road = 2, bridge = 2 } }
builder = { sight = 2, tank = 100, work_seconds = 8, material = 6, material_per_bridge = 2 }
clearer = { sight = 2, tank = 100, work_seconds = 4 }
detector = { sight = 6 }
potions = { sleep.seconds = 25, far_sight.seconds = 30 }
[transporter]
sight = 2
tank = 300
speed = { flat = 2, road = 2, bridge = 2 }
cargo = { fuel = 300, material = 6, detectors = 6, dinosaurs = 2 }
"""
STILL = "".join(
    f"{kind}.speed = {{ flat = 0, road = 0, bridge = 0, forest = 0 }}\n"
    for kind in ("tyrannosaur", "brontosaur")
)


@cache
def tuned(*changes):
    """The default tuning, with pieces of the `[island]` table laid over it."""
    table = layers.table_for("island", [])
    for text in changes:
        table = GAMES["island"].overlay(table, toml.parse(Source("test", text)))
    return schema.structure(table, IslandTuning, Source("test", ""))


def level_of(picture, *, detectors=(), time_limit=None, twist=None, potions=(), **stocks):
    """The first cell of the picture is [0, 0]. What it lacks is added on islets far below.

    `stocks` gives units more than the defaults, as in `catcher_1={"fuel": 3}`.
    """
    rows = picture.split()
    drawn = "".join(rows)
    for missing in [it for it in "BL" if it not in drawn] + ["O"] * set(HERD).isdisjoint(drawn):
        rows += ["~"] * 12 + [missing]
    rows = [row.ljust(max(map(len, rows)), "~") for row in rows]
    units = []
    for cell, letter in symbols(rows):
        if kind := LETTERS.get(letter):
            number = 1 + sum(unit.kind == kind for unit in units)
            key = "leader" if kind == "leader" else f"{kind}_{number}"
            units.append(Placing(kind=kind, at=cell, **stocks.pop(key, {})))
    assert not stocks
    bare = str.maketrans(dict.fromkeys(LETTERS, ".") | {"D": "T"})
    return IslandLevel(
        rows=tuple(row.translate(bare) for row in rows),
        units=tuple(units),
        detectors=tuple(detectors),
        time_limit_seconds=time_limit,
        twist=twist,
        potions=tuple(potions),
    )


def world_of(picture, tuning="", *, seed=0, difficulty="normal", charted=False, **options):
    """With `charted`, the player knows all the terrain from the start."""
    world = begin(level_of(picture, **options), tuned(PINNED, tuning), seed, Difficulty(difficulty))
    if charted:
        for cell, _ in symbols(world.rows):
            world.learn(cell)
    return world


class Trip:
    def __init__(self, game):
        self.game, self.world, self.events = game, game.world, []

    def __getitem__(self, name):
        return self.world.members.get(name) or self.world.herd[name]

    @property
    def view(self):
        return self.game.view

    @property
    def tick(self):
        return self.world.tick

    def give(self, order):
        return self.game.give(order)

    def order(self, unit, do, **details):
        order = Order(unit, do, **details)
        assert fault_in(order, RULES, self.world) is None
        self.game.give(order)
        self.events += self.game.take_events()

    async def run(self, seconds, until=None):
        """Stops early at the end of the game, or once there is an event of the kind `until`."""
        for _ in range(ticks(seconds)):
            await self.game.tick()
            new = self.game.take_events()
            self.events += new
            if self.world.ending or any(event.kind == until for event in new):
                return

    def told(self, kind, unit=None):
        return [it for it in self.events if it.kind == kind and unit in (None, it.unit)]

    def route(self, unit):
        return [event.details["to"] for event in self.told("step", unit)]

    def refusals(self):
        return [it.details["reason"].code.removeprefix("refused.") for it in self.told("refused")]

    def why(self, unit):
        waiting = self.view.party[unit].waiting
        return waiting and ENGLISH.message(waiting)


@asynccontextmanager
async def island(picture, tuning="", **options):
    async with Game(RULES, world_of(picture, tuning, **options)) as game:
        yield Trip(game)
