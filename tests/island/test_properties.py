"""What must hold whatever the player orders, on generated islands."""

import random
from collections import Counter

import pytest
from attrs import evolve

from jurassic_potions.engine.game import Game
from jurassic_potions.engine.grid import beside, symbols
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema
from jurassic_potions.island.abilities.cargo import most_cargo
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.levels import reachability
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.level import Twist, TwistKind
from jurassic_potions.island.world.units import State
from jurassic_potions.island.world.visibility import Visibility
from tests.island.expedition import tuned
from tests.proof import through_toml

# Small, crowded, quick and thirsty, so that much happens in a minute.
BUSY = """
normal = { width = 20, height = 16, herd.brontosaur = 4, herd.tyrannosaur = 1, budget = 9999 }
catcher = { tank = 40, speed = { flat = 4, road = 4, bridge = 4 } }
transporter = { tank = 60, speed = { flat = 4, road = 4, bridge = 4 }, cargo.fuel = 30 }
builder = { work_seconds = 1, speed = { flat = 3, road = 3, bridge = 3 } }
clearer = { work_seconds = 1, speed = { flat = 3, road = 3, bridge = 3 } }
"""
SIGHTS = ("step", "roared", "lured", "flushed", "dived", "scattered")
HEARD = ("rustled", "roused", "scattered")
PARTY = {"catcher": 3, "transporter": 2, "builder": 1, "clearer": 1, "scout": 1, "swimmer": 1}


WILD = """
twists = { film_crew_seconds = 20, flood_seconds = 20, nightfall_seconds = 20 }
[normal.herd]
velociraptor = 2
triceratops = 1
troodon = 1
nothosaur = 1
"""


def busy_island(seed, twist=None):
    """With a twist it has every species too, on whatever ground they happen to be put."""
    tuning = tuned(BUSY, WILD) if twist else tuned(BUSY)
    level = generate(seed, Difficulty.NORMAL, tuning)
    if twist:
        flat = [cell for cell, symbol in symbols(level.rows) if symbol == "."]
        cells = random.Random(seed).sample(flat, {"film_crew": 3, "nightfall": 0}.get(twist, 40))
        level = evolve(level, twist=Twist(kind=twist, at_seconds=20, cells=tuple(cells)))
        units = (*level.units[:-1], evolve(level.units[-1], hidden=True))
        level = evolve(level, units=units, potions=tuple(tuning.potions) * 2)
    return begin(level, tuning, seed, Difficulty.NORMAL, PARTY | {"detector": 9})


def random_orders(world, chance):
    """Mostly ones that suit the unit, and now and then one that does not."""
    unit = chance.choice([it for it in world.party if it is not world.leader])
    cell = (chance.randrange(-1, 21), chance.randrange(-1, 17))
    near = [it for it in world.dinosaurs if it.last_seen] or world.dinosaurs
    dinosaur, member = chance.choice(near).name, chance.choice(world.party).name
    cargo = chance.choice(["fuel", "material", "detectors"])
    potion = chance.choice(unit.potions or ["lure"])
    orders = {
        "any": [("move", {"to": cell})] * 3 + [("wait", {"seconds": 1}), ("stop", {})],
        "standing": [("explore", {}), ("serve", {}), ("flee", {})],
        "catcher": [("hunt", {"target": dinosaur})] * 9 + [("ambush", {"to": cell})] * 2,
        "transporter": [
            ("load", {"cargo": cargo, "amount": chance.choice([None, 1, 20])}),
            ("unload", {"target": chance.choice([member, "base"])}),
            *[("supply", {"target": member}), ("supply", {"target": member, "cargo": cargo})] * 2,
            *[("collect", {"target": dinosaur}), ("haul", {"target": dinosaur})] * 3,
        ],
        "scout": [
            *[("place", {}), ("place", {"to": cell}), ("load", {"cargo": "detectors"})],
            ("pick_up", {"to": chance.choice([cell, *world.detectors])}),
            *[("use", {"potion": potion, "to": cell}), ("use", {"potion": potion})],
            ("hand", {"potion": potion, "target": member}),
        ],
    }
    kind = chance.choice(list(orders)) if chance.random() < 0.1 else unit.kind
    do, details = chance.choice(orders["any"] + orders["standing"] + orders.get(kind, []))
    units = [it for it in world.living() if it.kind == unit.kind] if do == "hunt" else [unit]
    replace = chance.random() < 0.4
    return [Order(it.name, do, replace=replace, **details) for it in units]


def stock(world):
    """All the fuel, material and detectors away from the base's endless stores."""
    total = Counter(detectors=len(world.detectors) + world.spare_detectors)
    for it in world.party:
        for cargo in (Cargo.FUEL, Cargo.MATERIAL, Cargo.DETECTORS):
            total[cargo] += getattr(it, cargo) + it.carrying(cargo)
    return total


def haunts_in_reach(world):
    """Which dinosaurs' ground a party could get to, with each choice of tools."""
    return {
        (it.name, rough)
        for rough in ("", "T", "w", "Tw")
        for ground in [reachability.reached(world.rows, ".,=" + rough, world.base)]
        for it in world.dinosaurs
        if it.is_out or ground[it.haunt]
    }


def check_the_board(world):
    on_board = [it for it in world.actors() if it.at]
    assert world.occupants == {it.at: it for it in on_board}
    assert len(world.occupants) == len(on_board)
    for it in (it for it in world.units() if it.at):
        at_work = getattr(it, "work", None) and it.tuning.reshapes
        is_wading = it in world.dinosaurs and it.at in (cell.at for cell in world.flooded)
        assert is_wading or world.terrain(it.at) in (at_work or it.tuning.speed.ticks)
    for it in world.party:
        assert 0 <= it.fuel <= it.tuning.capacity(Cargo.FUEL)
        assert 0 <= it.material <= it.tuning.capacity(Cargo.MATERIAL)
        assert 0 <= it.detectors <= it.tuning.capacity(Cargo.DETECTORS)
        assert it.cargo is None or 0 < it.load <= most_cargo(it.tuning, it.cargo)
        assert not it.holds or beside(it.at, world.herd[it.holds].at)
        # A unit that has an order and is not busy with it says why.
        assert not (it.jobs and it.due_at > max(it.busy_until, world.tick) + 1) or it.waiting


def check_the_stock(world, before, events):
    gained = stock(world)
    gained.subtract(before)
    for event in events:
        cargo, amount = event.details.get("cargo"), event.details.get("amount", 0)
        if event.kind == "loaded" and cargo != "detectors":
            assert cargo == "dinosaurs" or event.details["at"] in world.docks
            gained[cargo] -= amount
        if (
            event.kind == "step"
            and event.unit in world.members
            and event.details["to"] in world.docks
        ):
            gained["fuel"] -= world.members[event.unit].tuning.capacity(Cargo.FUEL)
    assert max(gained.values()) <= 0


def check_the_fog(world, view, events, ever_watched):
    fresh = Visibility(world.rows, world.level.ferns)
    for watcher in world.watchers():
        fresh.look(*watcher)
    assert view.watched == fresh.cells
    for cell, symbol in symbols(view.rows):
        assert symbol in "?~B" or (cell in ever_watched and symbol == world.terrain(cell))
    visible = {it.name for it in world.dinosaurs if it.at in view.watched or it.state is State.HELD}
    assert set(view.dinosaurs) == visible
    assert all(mark.at in ever_watched for mark in view.marks.values())
    assert all(it.came_from in view.watched for it in view.dinosaurs.values())


@pytest.mark.parametrize(("seed", "twist"), list(enumerate([None] * 4 + [*TwistKind] * 2)))
async def test_random_orders_break_no_rule_and_reveal_nothing_hidden(seed, twist):
    chance, world = random.Random(seed), busy_island(seed, twist)
    in_reach = haunts_in_reach(world)
    ever_watched, kinds = set(world.visibility.cells), Counter()
    async with Game(RULES, world) as game:
        while world.tick < 3600 and not world.ending:
            for order in random_orders(world, chance) if chance.random() < 0.04 else ():
                game.give(order)
                game.view.plan(order.unit) if order.unit in game.view.party else None
            before, watched = stock(world), world.visibility.cells
            await game.tick()
            events = game.take_events()
            if not events:
                continue
            kinds.update(event.kind for event in events)
            ever_watched |= world.visibility.cells
            ever_watched |= {it.details["at"] for it in events if it.kind in HEARD}
            for event in events:
                if event.seen and event.unit in world.herd and event.kind in SIGHTS:
                    cell = event.details.get("to") or event.details["at"]
                    assert cell in watched | world.visibility.cells
            check_the_board(world)
            check_the_stock(world, before, events)
            if world.tick % 10 == 0:
                check_the_fog(world, game.view, events, ever_watched)
        assert schema.unstructure(through_toml(world)) == schema.unstructure(world)
        assert not list(RULES.contradictions(world))
    if twist and not world.ending:
        assert kinds["twist_ended" if twist != "lava" else "twist_began"] == 1
        assert haunts_in_reach(world) >= in_reach
    assert kinds["done"] > 5
    assert kinds["refused"] > 5
