"""Orders that hold: the ambush (I34), waiting out a flood, advice, and potions that are planned."""

import pytest

from jurassic_potions.engine.grid import beside, symbols
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.world.level import Twist, TwistKind
from tests.island.expedition import STILL, island

CATCHERS = ("catcher-1", "catcher-2")
FLOOD = Twist(kind=TwistKind.FLOOD, at_seconds=20)
BRIEF = STILL + "twists.flood_seconds = 15"


def field(*rows, width=20, height=7):
    return " ".join(row.ljust(width, ".") for row in (*rows, *[""] * (height - len(rows))))


def ambush(trip, to):
    for name in CATCHERS:
        trip.order(name, "ambush", to=to)


async def test_catchers_hide_on_both_sides_of_the_bait_that_is_nearest_the_click():
    async with island(field("CC"), detectors=[(8, 3)]) as trip:
        assert trip.view.ambush_centre((10, 4)) == (8, 3)
        ambush(trip, (10, 4))
        await trip.run(10)
        first, second = (trip.view.party[name] for name in CATCHERS)
        assert (first.at[0] + second.at[0], first.at[1] + second.at[1]) == (16, 6)
        assert beside(first.at, (8, 3))
        assert (first.lurking, trip.why("catcher-2")) == (True, "lies in ambush")


@pytest.mark.parametrize("quarry", ["V", "O", "X"])
async def test_it_nets_what_comes_to_a_detector_or_a_person(quarry):
    rows = field("", "", ".......C", "........S" if quarry == "X" else "", ".......C")
    rows = rows.split()
    rows[3] = rows[3][:14] + quarry + rows[3][15:]
    async with island(" ".join(rows), detectors=[] if quarry == "X" else [(8, 3)]) as trip:
        ambush(trip, (8, 3))
        await trip.run(40, until="caught")
        assert (len(trip.told("caught")), trip.told("eaten")) == (1, [])


async def test_it_nets_a_basker_as_that_comes_ashore():
    rows = "C......wwww C.....Nwwww .......wwww .......wwww"
    async with island(rows, "catcher.sight = 8") as trip:
        await trip.run(2)
        ambush(trip, trip.view.wallows["nothosaur-1"])
        await trip.run(40, until="caught")
        assert trip.told("caught")


async def test_with_a_serving_transporter_it_takes_a_whole_pack_on_three_orders():
    rows = field("BLH", ".CC", "", "..................VV", "...................V")
    async with island(rows, detectors=[(11, 3)]) as trip:
        ambush(trip, (11, 3))
        trip.order("transporter-1", "serve")
        await trip.run(150)
        assert trip.view.ending.outcome == "won"


async def test_one_catcher_says_that_it_needs_another_and_only_catchers_may():
    async with island(field("CH")) as trip:
        for name in ("catcher-1", "transporter-1"):
            trip.order(name, "ambush", to=(4, 3))
        await trip.run(12)
        assert trip.refusals() == ["not_a_catcher"]
        assert trip.why("catcher-1") == "waits for a second catcher"


async def test_a_hunt_for_a_raptor_holds_off_and_says_what_would_do():
    async with island(field("C...V", "C"), "velociraptor.roam = 0") as trip:
        for name in CATCHERS:
            trip.order(name, "hunt", target="velociraptor-1")
        await trip.run(20)
        assert len(trip.route("catcher-1")) < 12
        alert = trip.view.alerts[0]
        assert (alert.kind, "ambush" in ENGLISH.message(alert.why)) == ("in_vain", True)


async def test_a_chance_to_catch_shows_when_it_ends():
    async with island(field("L...V"), detectors=[(3, 0)]) as trip:
        assert trip.view.dinosaurs["velociraptor-1"].advice.code == "advice.bait"
        await trip.run(1)
        raptor = trip.view.dinosaurs["velociraptor-1"]
        assert (raptor.mood, raptor.advice) == ("staring", None)
        await trip.run((raptor.chance_until - trip.tick - 1) / 60)
        assert trip.view.dinosaurs["velociraptor-1"].mood == "staring"
        await trip.run(0.2)
        assert trip.view.dinosaurs["velociraptor-1"].chance_until is None


@pytest.mark.parametrize(
    ("unit", "order"),
    [
        ("catcher-1", {"do": "move", "to": (12, 1)}),
        ("catcher-1", {"do": "move", "to": (7, 1)}),
        ("catcher-1", {"do": "explore"}),
        ("scout-1", {"do": "place", "to": (10, 0)}),
        ("transporter-1", {"do": "supply", "target": "clearer-1"}),
    ],
)
@pytest.mark.parametrize("given_at", [19, 21])
async def test_an_order_waits_out_a_flood_and_goes_on(unit, order, given_at):
    rows = "BLC....w........... .SH....=.A......... .......w..........."
    stocks = {"scout_1": {"detectors": 1}, "clearer_1": {"fuel": 5}}
    async with island(rows, BRIEF, twist=FLOOD, **stocks) as trip:
        for y in range(3):
            trip.world.learn(*((x, y) for x in range(10)))
        await trip.run(given_at)
        trip.order(unit, **order)
        await trip.run(33 - given_at)
        assert trip.why(unit) == "waits for the flood to fall"
        assert trip.view.opens_later(unit, (12, 1))
        await trip.run(30, until="done")
        assert (len(trip.told("done", unit)), trip.refusals()) == (1, [])


async def test_a_hunt_waits_out_a_flood_and_the_catchers_do_not_jostle_meanwhile():
    rows = "BLC....w.... ..C....=...O .......w...."
    async with island(rows, BRIEF + "\nleader.sight = 11", twist=FLOOD) as trip:
        await trip.run(21)
        for name in CATCHERS:
            trip.order(name, "hunt", target="brontosaur-1")
        await trip.run(13)
        assert len(trip.told("step")) < 10
        await trip.run(10)
        assert trip.told("caught")


async def test_nobody_shuttles_between_two_blocked_passes():
    async with island("L.^^^^... S....O... .^^^^^... .....O...", STILL) as trip:
        trip.order("scout-1", "move", to=(8, 2))
        await trip.run(60, until="done")
        assert (trip["scout-1"].at, len(trip.route("scout-1")) < 30) == ((8, 2), True)


@pytest.mark.parametrize("seed", range(6))
async def test_an_explorer_does_not_go_back_to_a_predator(seed):
    rows = field("S", *[""] * 5, "." * 21 + "X", width=30, height=12)
    async with island(rows, "scout.speed = 1.6", seed=seed) as trip:
        trip.order("scout-1", "explore")
        await trip.run(130)
        assert not trip.told("eaten")


@pytest.mark.parametrize(("first", "second"), [("lure", "sleep"), ("sleep", "lure")])
async def test_a_short_potion_does_not_end_a_long_one(first, second):
    tuning = f"[potions]\n{first}.seconds = 30\n{second}.seconds = 2\nsleep.works_on.trampling = 1"
    async with island("S..O..", tuning, potions=[first, second]) as trip:
        for potion in (first, second):
            trip.order("scout-1", "use", potion=potion, to=(3, 0))
        await trip.run(29)
        assert trip.view.dinosaurs["brontosaur-1"].chance_until == 30 * 60


async def test_a_bottle_is_handed_on_but_not_to_a_machine():
    async with island("S.C....L ........", potions=["sleep"]) as trip:
        for target in ("catcher-1", "leader"):
            trip.order("scout-1", "hand", potion="sleep", target=target)
        await trip.run(8)
        assert trip.refusals() == ["not_another_person"]
        assert (trip["scout-1"].potions, trip["leader"].potions) == ([], ["sleep"])


@pytest.mark.parametrize(("walk", "hits", "may_miss"), [(0, 1, 0), (12, 0, 1)])
async def test_a_throws_preview_knows_when_it_lands_and_promises_only_sure_hits(
    walk, hits, may_miss
):
    rows = field("S" + "." * (walk + 4) + "O..L", width=22, height=2)
    async with island(rows, potions=["sleep"]) as trip:
        order = Order("scout-1", "use", potion="sleep", to=(walk + 5, 0))
        throw = trip.view.throw("scout-1", order)
        assert (len(throw.hits), len(throw.may_miss)) == (hits, may_miss)
        assert trip.view.throw("leader", order) is None
        trip.give(order)
        await trip.run(20, until="used")
        assert trip.told("used")[0].tick == round(60 * throw.seconds)


async def test_an_ambush_is_refused_exactly_where_its_preview_finds_no_way():
    picture = "C..^^^^^. C..^^..^. ...^^^^^. ...^^^^^."
    async with island(picture, STILL, charted=True, detectors=[(2, 3), (6, 1)]) as trip:
        for to, _ in symbols(picture.split()):
            order, refused = Order("catcher-1", "ambush", to=to, replace=True), len(trip.refusals())
            has_a_way = trip.view.preview("catcher-1", order) is not None
            trip.order("catcher-1", "ambush", to=to, replace=True)
            assert has_a_way == (len(trip.refusals()) == refused), to
