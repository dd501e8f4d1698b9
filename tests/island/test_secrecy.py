"""Changing only what is unseen changes nothing in the view, or in the events that are seen (T8).

Two islands differ only in their far half: its terrain, ferns, finds, tracks, and where its
dinosaurs are. They get the same orders, and must look the same for as long as the party keeps away.
"""

import random
from itertools import product

import pytest
from attrs import evolve

from jurassic_potions.engine.game import Game
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world.finds import Find
from jurassic_potions.island.world.level import Twist, TwistKind
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import TerrainChange, Trigger
from tests.island.expedition import Trip, island, level_of, tuned

WIDTH, HEIGHT, NEAR, FAR = 45, 5, 9, 30  # the party keeps west of NEAR, and the herd east of FAR
PARTY = ("BLS......", ".CC....O.", ".H.......", ".K.......", ".........")
# The twist's cells and a trigger's are on the chart, but out of sight, with dinosaurs on them.
CHARTED = tuple((x, y) for x in range(35, 39) for y in (1, 2, 3))
TUNING = """
twists = { flood_seconds = 4, nightfall_seconds = 4, film_crew_seconds = 4, shot_cells = 0 }
signs = { call_seconds = 2, trail_steps = 6 }
"""


def level_with_secrets(dice, twist, *, has_one_pass):
    far = [(x, y) for x in range(FAR, WIDTH) for y in range(HEIGHT)]
    rows = [list(row.ljust(WIDTH, ".")) for row in PARTY]
    secret = [(x, y) for x, y in far if not 34 <= x <= 39]
    for x, y in dice.sample(secret, 12):
        rows[y][x] = dice.choice("T^w")
    if has_one_pass:  # the twist's cells are the only way east
        for x, y in product(range(35, 39), (0, 4)):
            rows[y][x] = "^"
    for (x, y), letter in zip(dice.sample(CHARTED, 5), "OXVRN", strict=True):
        rows[y][x] = letter
    level = level_of(" ".join(map("".join, rows)))
    cells = {TwistKind.NIGHTFALL: (), TwistKind.FILM_CREW: CHARTED[:2]}.get(twist, CHARTED)
    rockfall = TerrainChange(cells=CHARTED[:3], to="^")
    return evolve(
        level,
        units=tuple(sorted(level.units, key=lambda unit: (unit.at[0] >= FAR, unit.kind))),
        survey=True,
        signs=True,
        high_ground=True,
        ferns=(
            (4, 0),
            (5, 0),
            (5, 4),
            *((x, y) for x, y in dice.sample(secret, 9) if rows[y][x] == "."),
        ),
        finds=(Find(kind="chest", at=(39, dice.choice((0, 4)))),),
        twist=Twist(kind=twist, at_seconds=20, cells=cells),
        trigger=(Trigger(when=When(seconds=26), terrain=rockfall),),
    )


async def all_that_is_shown(seed, secret_seed, twist):
    level = level_with_secrets(random.Random(secret_seed), twist, has_one_pass=secret_seed % 2)
    world, dice, shown = (
        begin(level, tuned(TUNING), seed, Difficulty.NORMAL),
        random.Random(seed),
        [],
    )
    world.learn(*CHARTED)
    async with Game(RULES, world) as game:
        trip = Trip(game)
        for _ in range(28):
            unit, to = (
                dice.choice(list(trip.view.party)),
                (dice.randrange(NEAR), dice.randrange(HEIGHT)),
            )
            trip.give(Order(unit, dice.choice(["move", "ambush"]), to=to, replace=True))
            await trip.run(1)
            view, journey = trip.view, Order("climber-1", "move", to=(WIDTH - 1, 2))
            shown.append((view, view.ferns, view.preview("climber-1", journey)))
    assert trip.told("twist_began")
    return shown, [event for event in trip.events if event.seen]


@pytest.mark.parametrize("twist", TwistKind)
@pytest.mark.parametrize("seed", range(2))
async def test_changing_only_what_is_unseen_changes_nothing_that_is_shown(seed, twist):
    one, other = [await all_that_is_shown(seed, 10 * seed + n, twist) for n in (1, 2)]
    assert one == other


async def test_a_predator_that_has_only_been_heard_is_not_named_in_the_view():
    async with island(
        "S.TT.X" + "." * 6, "scout.speed.flat = 0.01\ntyrannosaur.roar_seconds = 9"
    ) as trip:
        trip.order("scout-1", "explore")
        await trip.run(3)
        assert trip.told("danger")
        assert "Tyrannosaur" not in ENGLISH.message(trip.view.party["scout-1"].waiting)


async def test_a_wallow_is_shown_where_it_was_last_seen():
    async with island("L..Nww") as trip:
        trip["nothosaur-1"].watched, trip["nothosaur-1"].haunt = False, (1, 0)
        assert RULES.view(trip.world).wallows == {"nothosaur-1": (3, 0)}
