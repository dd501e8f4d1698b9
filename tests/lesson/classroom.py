"""Lessons for tests: small rooms with the classic recipes, and a handle on the running game."""

import re
from contextlib import asynccontextmanager
from functools import cache

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.player import Seat
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.tuning import tuning_for
from jurassic_potions.lesson import cauldrons
from jurassic_potions.lesson.level import Level
from jurassic_potions.lesson.reading import read_smalltalk, read_table
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.setup import begin
from jurassic_potions.lesson.tuning import LessonTuning

TURN, STEP, LID = 150, 25, 24  # ticks
MURKY, RED, MUDDY, WHITE = "(3+2)", "(3+2)@6", "((3+2)+4)", "((3+2)+4)@2"
ELIXIR, SILVERY = "(((3+2)+4)@2+1)", "(4+1)"

# The tests' own figures, so that the defaults can be rebalanced freely.
PINNED = {"turn_seconds": 2.5, "scolding_turns": 3, "cover_seconds": 0.4, "pair": {"pace": 1}}
STILL = {
    "snape": {"pace": 0},
    "students": {"pace": 0},
    "malfoy": {"pace": 0, "normal": {"reading_seconds": 36_000, "wariness": 0}},
    "cronies": {"pace": 0, "attacks": False},
}


@cache
def built_in(name):
    (path,) = (DATA / "levels").glob(f"{name}.*")
    source = read_source(path)
    if path.suffix == ".st":
        return read_smalltalk(source)[0]
    return read_table(source, toml.parse(source))[0]


@cache
def recipes(program):
    """The chemistry of a Smalltalk snippet, in which `a` to `f` are the ingredients A to F.

    A substance looks like no other unless the snippet says so.
    """
    shelf = "".join(
        f"{it} := Ingredient new: '{it}' mark: '{it.upper()}'. {it} description: 'Raw {it}'.\n"
        for it in "abcdef"
    )
    described = re.sub(r"\bnamed\b", lambda it: f"description: 'Potion {it.start()}'", program)
    level = "GameLevel map: #('ABCDEF' '@@!&%%') ingredients: {a. b. c. d. e. f} speed: 6"
    return read_smalltalk(Source("test.st", f"{shelf}{described}.\n{level}"))[0].chemistry


def room(*rows, chemistry=None):
    """A level with these rows. Whoever of the cast they lack is walled in underneath."""
    drawn = "".join(rows)
    missing = "".join(
        it * (n - drawn.count(it)) for it, n in zip("@!&%", (2, 1, 1, 2), strict=True)
    )
    rows = [*rows, "#", "#" + "#".join(missing), "#"]
    width = max(map(len, rows)) + 1
    padded = tuple(row.ljust(width, "#") for row in rows)
    return Level("", padded, 6, chemistry or built_in("lesson").chemistry)


def tuned(*tables):
    merged = {}
    for table in tables:
        merged = toml.overlay(merged, table)
    return _tuning(toml.dumps({"lesson": merged}))


@cache
def _tuning(changes):
    return tuning_for("lesson", LessonTuning, changes)


class Classroom:
    def __init__(self, game):
        self.game, self.world, self.events = game, game.world, []

    def __getitem__(self, name):
        return self.world.named[name]

    @property
    def view(self):
        return self.game.view

    @property
    def tick(self):
        return self.world.tick

    @property
    def outcome(self):
        return self.world.ending.outcome if self.world.ending else "running"

    def give(self, order):
        return self.game.give(order)

    def order(self, unit, do, target=None, **details):
        self.give(Order(unit, do, target=target, **details))
        self.events += self.game.take_events()

    def add(self, unit, marks):
        for mark in marks:
            self.order(unit, "add", mark)

    def fill(self, **formulas):
        """Put substances into cauldrons while nobody looks. `student_1` is `student-1`."""
        for name, formula in formulas.items():
            self[name.replace("_", "-")].brew = cauldrons.fresh(self.world, formula)
        self.world.find_next_reaction()
        self.game.retune(self.world.tuning)  # everyone looks round, and the view is taken afresh

    async def run(self, seconds=0, *, ticks_more=0, bot=None, until=None):
        """Play for a while, or to the end of the game, or until an event of the kind `until`."""
        seat = Seat(self, bot) if bot else None
        for _ in range(ticks(seconds) + ticks_more):
            if seat:
                await seat.think()
                if seat.task.done():
                    seat.task.result()
            await self.game.tick()
            self.events += (events := self.game.take_events())
            if seat:
                seat.hear(events)
            if self.world.ending or (until and any(it.kind == until for it in events)):
                break
        if seat:
            await seat.leave()

    def happened(self, kind, unit=None):
        return [it for it in self.events if it.kind == kind and unit in (None, it.unit)]

    def ticks(self, kind, unit=None):
        return [it.tick for it in self.happened(kind, unit)]

    def who(self, kind):
        return [it.unit for it in self.happened(kind)]

    def refusals(self):
        return [it.details["reason"].code for it in self.happened("refused")]


@asynccontextmanager
async def lesson(level, tuning=None, *, seed=0, difficulty="normal"):
    """With no tuning, nobody stirs but the pair."""
    world = begin(level, tuning or tuned(PINNED, STILL), seed, Difficulty(difficulty))
    async with Game(RULES, world) as game:
        yield Classroom(game)
