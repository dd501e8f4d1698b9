"""Lessons for tests: small rooms with the classic recipes, and a handle on the running game."""

import re
from contextlib import asynccontextmanager
from functools import cache
from itertools import accumulate

from attrs import evolve

from jurassic_potions.engine.bots.player import Seat
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.text import read_source
from jurassic_potions.lesson.chemistry.substances import Chemistry, Substance
from jurassic_potions.lesson.levels.smalltalk import read_smalltalk
from jurassic_potions.lesson.levels.table import read_table
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.setup import begin
from jurassic_potions.lesson.world import cauldrons
from jurassic_potions.lesson.world.level import LessonLevel
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.scenario.level_table import spelled_out
from tests.tuned import tuning_for

TURN, STEP, LID = 150, 25, 24  # ticks
MURKY, RED, MUDDY, WHITE = "(3+2)", "(3+2)@6", "((3+2)+4)", "((3+2)+4)@2"
ELIXIR, SILVERY = "(((3+2)+4)@2+1)", "(4+1)"

# The tests' own figures, so that the defaults can be rebalanced freely.
PINNED = {"turn_seconds": 2.5, "scolding_turns": 3, "cover_seconds": 0.4, "pair": {"pace": 1}}
PINNED |= {"remark_seconds": 0}
STILL = {
    "snape": {"pace": 0},
    "students": {"pace": 0},
    "malfoy": {"pace": 0, "normal": {"reading_seconds": 36_000, "wariness": 0}},
    "cronies": {"pace": 0, "attacks": False},
}


@cache
def built_in(name):
    path = built_in_levels()[name]
    source = read_source(path)
    if path.suffix == ".st":
        return read_smalltalk(source)[0]
    return read_table(source, spelled_out(toml.parse(source)))[0]


def recipes(target, others=None):
    """The chemistry of the ingredients A to F, a target, and all that goes into it.

    `others` holds more substances by formula, each with what is special about it. None looks like
    another unless that says so.
    """
    made = {}

    def make(formula, **origin):
        made[formula] = Substance(formula, f"Potion {len(made)}", **origin)

    def declare(formula):
        if formula in made:
            return
        if reaction := re.fullmatch(r"(.*)@(\d+)", formula):
            declare(earlier := reaction[1])
            made[earlier] = evolve(made[earlier], becomes=formula, after=int(reaction[2]))
            make(formula, reacted_from=earlier)
        else:
            declare_mixture(formula)

    def declare_mixture(formula):
        depths = accumulate((it == "(") - (it == ")") for it in formula)
        plus = next(n for n, depth in enumerate(depths) if depth == 1 and formula[n] == "+")
        for part in (parts := (formula[1:plus], formula[plus + 1 : -1])):
            declare(part)
        make(formula, parts=parts)

    for mark in "ABCDEF":
        make(mark, name=f"Ingredient {mark}")
    for formula, special in {target: {}, **(others or {})}.items():
        declare(formula)
        made[formula] = evolve(made[formula], **special)
    return Chemistry(made, target)


# Every shape that a recipe can take.
RECIPES = {
    "an ingredient": recipes("A"),
    "a reaction": recipes("(A+B)@3"),
    "a stage that lasts one turn": recipes("(A@3+F)", {"A@3@1": {}}),
    "two mixtures": recipes("((A+B)@3+(C+D))"),
    "two that do not keep": recipes("((A+B)+(C+D))", {"(A+B)@3": {}, "(C+D)@3": {}}),
    "a reacted ingredient poured in": recipes("(A+F@2)"),
    "a second brew that takes two": recipes("(E+((A+B)+(C+D)))"),
    "a stage too brief for one student": recipes("((A+B)+C)", {"(A+B)@1": {}}),
    "a splash as an ingredient": recipes("(A+(E+F))", {"(E+F)": {"splash": 1}}),
    "three cauldrons": recipes("(((A+B)+(C+D))+((B+C)+(E+F)))"),
}


def room(*rows, chemistry=None):
    """A level with these rows. Whoever of the cast they lack is walled in underneath."""
    drawn = "".join(rows)
    missing = "".join(
        it * (n - drawn.count(it)) for it, n in zip("@!&%", (2, 1, 1, 2), strict=True)
    )
    rows = [*rows, "#", "#" + "#".join(missing), "#"]
    width = max(map(len, rows)) + 1
    padded = tuple(row.ljust(width, "#") for row in rows)
    return LessonLevel("", padded, 6, chemistry or built_in("lesson").chemistry)


def tuned(*tables):
    merged = {}
    for table in tables:
        merged = toml.overlay(merged, table)
    common = {table: merged.pop(table, {}) for table in ("speed", "rules")}
    return _tuning(toml.dumps(common | {"lesson": merged}))


@cache
def _tuning(changes):
    return tuning_for("lesson", changes)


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

    def checked(self, order):
        return order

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
                if seat.error:
                    raise seat.error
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
