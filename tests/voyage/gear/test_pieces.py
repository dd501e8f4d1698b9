"""Each piece and each hardship does what its card says. A test is named after its key."""

import pytest

from jurassic_potions.engine.clock import ticks
from jurassic_potions.files.places import DATA
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.wizards.rivals import wind_up
from jurassic_potions.lesson.world.state import Brew, House
from jurassic_potions.voyage.gear import catalogue, own_gear
from jurassic_potions.voyage.gear.pieces import Build
from tests.island.expedition import STILL
from tests.lesson.classroom import ELIXIR, room
from tests.voyage.gear.fitting import GEAR, aboard, ashore, in_class, island_world

PLAIN = aboard()
ROW = "B" + "." * 20


def kinds_under(*keys):
    return aboard(*keys).tuning.island.kinds, PLAIN.tuning.island.kinds


async def outcomes(key, picture, play, **options):
    """Play the same scene with a piece and without it."""
    results = []
    for keys in ([key], []):
        async with ashore(picture, *keys, **options) as trip:
            await play(trip)
            results.append(trip)
    return results


# The catalogue.


def test_every_piece_has_a_test_words_a_picture_and_a_sound_table():
    for key, gear in (GEAR | catalogue.crews()).items():
        assert (DATA / f"art/gear/{key}.svg").is_file()
        assert {f"gear.{key}.name", f"gear.{key}.about"} <= Words("pl").catalogue.keys()
        assert key == "standard" or not list(own_gear.faults_in(gear, PLAIN.tuning))
        assert all(f"gear_pair.{key}.{other}" in Words("pl").catalogue for other in gear.works_with)
    assert all(any(name.startswith(f"test_{key}_") for name in globals()) for key in GEAR)


def test_there_are_enough_pieces_of_each_build_and_most_change_a_rule():
    def changes_a_rule(piece):
        return piece.trigger or any(
            change.gains or change.loses or change.set or {"river", "forest"} & {*change.at_least}
            for change in piece.change
        )

    pieces = catalogue.pieces({}).values()
    assert len(pieces) >= 24
    assert 2 * sum(map(bool, map(changes_a_rule, pieces))) >= len(pieces)
    assert all(sum(piece.build is build for piece in pieces) >= 5 for build in Build)


def test_all_the_gear_can_be_aboard_at_once():
    kinds = aboard(*GEAR).tuning.island.kinds
    assert {"staking", "lone_catching"} <= {*kinds["catcher"].abilities}
    assert "baited" in kinds["tyrannosaur"].habits


def test_a_great_beast_is_not_fooled_but_long_poles_reach_one():
    kinds, plain = kinds_under("mufflers", "musk", "bait")
    assert all(kinds[key] == plain[key] for key in ("giganotosaur", "spinosaur", "titanosaur"))
    assert kinds_under("long_poles")[0]["spinosaur"].exposed


# Haulers.


@pytest.mark.parametrize("unit", ["transporter-1", "catcher-1"])
async def test_pontoons_carry_machines_over_a_river(unit):
    async def cross(trip):
        trip.order(unit, "move", to=(6, 0))
        await trip.run(5)

    geared, plain = await outcomes("pontoons", "BHCww.. ...ww..", cross)
    assert geared[unit].at == (6, 0) != plain[unit].at
    kinds, _ = kinds_under("pontoons")
    assert not kinds["builder"].speed.river


async def test_tracks_take_machines_through_forest_by_the_route_that_is_previewed():
    async def cross(trip):
        trip.order("transporter-1", "move", to=(4, 0))
        trip.planned = trip.view.plan("transporter-1")
        await trip.run(4)

    geared, plain = await outcomes("tracks", "BHT..", cross)
    assert (
        geared.route("transporter-1") == list(geared.planned[0].route) == [(2, 0), (3, 0), (4, 0)]
    )
    assert (geared.planned[0].seconds, geared.world.terrain((2, 0))) == (2, "T")
    assert not plain.route("transporter-1")


async def test_portkey_sends_a_catch_to_the_pen_from_afar():
    async def collect(trip):
        await trip.run(0.1)
        trip.order("transporter-1", "collect", target="brontosaur-1")
        await trip.run(2)

    picture = f"{ROW} ..............COC.... ...............H....."
    geared, plain = await outcomes("portkey", picture, collect, island=STILL)
    assert (geared.world.delivered, plain.world.delivered) == (["brontosaur-1"], [])
    assert not geared["transporter-1"].aboard


def test_double_deck_doubles_the_load_and_hurries():
    kinds, plain = kinds_under("double_deck")
    lorry, usual = kinds["transporter"], plain["transporter"]
    assert (lorry.cargo.dinosaurs, lorry.cargo.fuel) == (4, usual.cargo.fuel)
    assert lorry.speed.flat == pytest.approx(1.4 * usual.speed.flat)


async def test_boilers_burn_nothing_and_hurry():
    async def drive(trip):
        trip.order("catcher-1", "move", to=(20, 0))
        await trip.run(4.9)

    geared, plain = await outcomes("boilers", "B.C" + "." * 18, drive)
    assert [len(trip.route("catcher-1")) for trip in (geared, plain)] == [12, 10]
    assert [trip["catcher-1"].fuel for trip in (geared, plain)] == [100, 90]


async def test_power_tools_are_cheap_quick_and_need_no_material():
    async with ashore("BUw.", "power_tools") as trip:
        trip.order("builder-1", "move", to=(3, 0))
        await trip.run(3)
    assert [event.tick for event in trip.told("bridged")] == [ticks(8 / 4)]
    kinds, plain = kinds_under("power_tools")
    assert 2 * kinds["clearer"].price == plain["clearer"].price
    assert kinds["clearer"].speed.flat == 2 * plain["clearer"].speed.flat


def test_flat_pack_brings_three_machines_for_nothing():
    voyage = aboard("flat_pack")
    assert [hand.kind for hand in voyage.crew[1:]] == ["catcher", "catcher", "transporter"]
    assert voyage.coins == PLAIN.coins


# Stalkers.


async def test_staked_nets_hold_while_the_catchers_drive_off_and_a_transporter_collects():
    async def leave(trip):
        await trip.run(0.1)
        for name in ("catcher-1", "catcher-2"):
            trip.order(name, "move", to=(12, 0))
        await trip.run(4)
        trip.left_alone = trip["brontosaur-1"].state, trip["catcher-1"].at[0] > 6
        trip.order("transporter-1", "haul", target="brontosaur-1")
        await trip.run(10)

    geared, plain = await outcomes("staked_nets", f"{ROW} H..COC.......", leave)
    assert (geared.left_alone, plain.left_alone) == (("held", True), ("held", False))
    assert geared.world.delivered == ["brontosaur-1"]


async def test_staked_nets_end_an_ambush_for_the_next_order():
    async with ashore(
        f"{ROW} C.C.O........ {ROW} ............X", "staked_nets", island=STILL
    ) as trip:
        for name in ("catcher-1", "catcher-2"):
            trip.order(name, "ambush", to=(4, 2))
            trip.order(name, "move", to=(9, 0))
        await trip.run(8)
    assert trip.told("caught")
    assert all(trip[name].at[0] >= 8 for name in ("catcher-1", "catcher-2"))


@pytest.mark.parametrize(
    ("do", "how"), [("hunt", {"target": "brontosaur-1"}), ("ambush", {"to": (5, 0)})]
)
async def test_net_gun_lets_one_catcher_catch(do, how):
    async def go(trip):
        trip.order("catcher-1", do, **how)
        await trip.run(4)

    geared, plain = await outcomes("net_gun", "BC..O.. .......", go, island=STILL)
    assert (geared["catcher-1"].holds, plain.told("caught")) == ("brontosaur-1", [])
    assert geared["catcher-1"].tuning.speed.flat == 0.85 * plain["catcher-1"].tuning.speed.flat


async def test_mufflers_leave_a_dinosaur_calm_beside_a_machine():
    geared, plain = await outcomes("mufflers", f"{ROW} ..CO.........", lambda trip: trip.run(1))
    assert [trip["brontosaur-1"].mood == "fleeing" for trip in (geared, plain)] == [False, True]
    assert kinds_under("mufflers")[0]["nothosaur"].shy_cells == 0


async def test_long_poles_reach_into_forest_and_water():
    geared, plain = await outcomes("long_poles", "B.CDC", lambda trip: trip.run(0.1))
    assert (len(geared.told("caught")), plain.told("caught")) == (1, [])
    kinds, usual = kinds_under("long_poles")
    assert [kind["nothosaur"].protection("w", None) for kind in (kinds, usual)] == [None, "ashore"]
    assert kinds["catcher"].sight == usual["catcher"].sight + 2


async def test_shield_charm_lets_two_catchers_take_a_ram_and_net_the_rammer():
    geared, plain = await outcomes("shield_charm", "B.CRC", lambda trip: trip.run(3))
    assert geared.told("rammed")
    assert (len(geared.told("caught")), plain.told("caught")) == (1, [])
    kinds, usual = kinds_under("shield_charm")
    assert kinds["triceratops"].daze_seconds == 2 * usual["triceratops"].daze_seconds


@pytest.mark.parametrize("keys", [["shield_charm"], []])
async def test_shield_charm_sends_a_pourer_to_hospital_with_no_alarm(keys):
    attacking = {"cronies": {"attacks": True}}
    async with in_class(room("#@% #", "#####", "#1234#"), *keys, changes=attacking) as lesson:
        lesson.fill(harry="3", crabbe="spoiled")
        wind_up(lesson.world, lesson["crabbe"], lesson["harry"])
        await lesson.run(1)
        assert lesson.view.threatened == (() if keys else ("harry",))
        await lesson.run(3)
    assert lesson.who("poured") == ["crabbe"]
    assert lesson["harry"].holds == ("3" if keys else "spoiled")
    assert lesson.who("hospitalised") == ["crabbe"] * len(keys)


async def test_musk_keeps_a_predator_from_people_and_by_machines():
    picture = f"{ROW} .S..X........ {ROW} {ROW} {ROW} {ROW} {ROW} {ROW} ..............CX....."
    geared, plain = await outcomes("musk", picture, lambda trip: trip.run(1))
    assert (geared.told("danger"), bool(plain.told("danger"))) == ([], True)
    assert [trip["tyrannosaur-2"].mood == "fleeing" for trip in (geared, plain)] == [False, True]


def test_medals_make_ranks_count_for_more():
    rank, usual = aboard("medals").tuning.island.rank, PLAIN.tuning.island.rank
    assert (rank.speed, rank.sight) == pytest.approx((3 * usual.speed, 2 * usual.sight))


# Trappers.


async def test_snares_net_what_comes_to_trample_them_and_are_used_up():
    picture = f"{ROW} ..........O.........."
    geared, plain = await outcomes("snares", picture, lambda trip: trip.run(4), detectors=[(14, 1)])
    assert (geared["brontosaur-1"].state, geared["brontosaur-1"].at[0]) == ("held", 13)
    assert (geared.world.detectors, geared.told("trampled")) == ([], [])
    assert (len(plain.told("trampled")), plain.told("caught")) == (1, [])


async def test_snares_do_not_hold_what_no_net_would():
    async with ashore("B....R", "snares", detectors=[(4, 0)]) as trip:
        await trip.run(2)
    assert not trip.told("caught")


async def test_snares_neither_hold_a_great_beast_nor_count_as_one_of_its_nets():
    async with ashore("B....O", "snares", detectors=[(4, 0)]) as trip:
        beast = trip.world.dinosaurs[0]
        beast.kind, beast.phase = "giganotosaur", 2
        trip.world.refit_dinosaur(beast)
        await trip.run(1)
    assert not trip.told("caught")
    assert trip.world.detectors


@pytest.mark.parametrize("key", ["snares", "mortars", "bait"])
def test_a_trap_comes_with_three_detectors(key):
    assert island_world("BS", key).members["scout-1"].detectors == 3


@pytest.mark.parametrize(("letter", "potion"), [("X", "sleep"), ("O", "lure")])
async def test_mortars_throw_what_suits_once_a_catcher_is_near(letter, potion):
    picture = f"BC{'.' * 14}{letter}....."
    async with ashore(picture, "mortars", detectors=[(21, 0)], island=STILL) as trip:
        await trip.run(2)
        assert not trip.told("lobbed")
        trip.order("catcher-1", "move", to=(10, 0))
        await trip.run(10)
    (throw,) = trip.told("lobbed")
    assert (throw.details["potion"], throw.details["at"]) == (potion, (16, 0))
    assert trip.world.dinosaurs[0].mood in ("drugged", "entranced")


async def test_bait_draws_a_skulker_out_to_stare_but_no_rammer():
    picture = "B.........TD ............"
    geared, plain = await outcomes("bait", picture, lambda trip: trip.run(6), detectors=[(3, 1)])
    assert [trip["troodon-1"].mood for trip in (geared, plain)] == ["staring", "hiding"]
    assert "baited" not in kinds_under("bait")[0]["triceratops"].habits


async def test_bait_at_the_forests_edge_is_stared_at_from_the_open():
    async with ashore("B....TD ......T", "bait", detectors=[(4, 0)]) as trip:
        await trip.run(6)
    troodon = trip["troodon-1"]
    assert (troodon.mood, trip.world.terrain(troodon.at)) == ("staring", ".")


async def test_brooms_fly_over_everything_and_outrun_a_tyrannosaur():
    async with ashore("BST^w.", "brooms") as trip:
        trip.order("scout-1", "move", to=(5, 0))
        await trip.run(1.4)
    kinds, plain = kinds_under("brooms")
    assert trip["scout-1"].at == (5, 0)
    assert kinds["leader"].speed.flat > kinds["tyrannosaur"].speed.flat
    assert (kinds["scout"].sight - plain["scout"].sight, kinds["scout"].detectors) == (1, 5)


async def test_owl_marks_the_herd_every_fifteen_seconds():
    async with ashore(f"{ROW}O", "owl") as trip:
        marked = set()
        for _ in range(16):
            await trip.run(2)
            marked.add(round(trip.view.marks["brontosaur-1"].tick / ticks(1)))
    assert sorted(marked) == [1, 15, 30]


async def test_marauders_map_charts_the_island_with_its_herd():
    geared, plain = await outcomes("marauders_map", f"{ROW}O", lambda trip: trip.run(0.1))
    assert ["?" in "".join(trip.view.rows) for trip in (geared, plain)] == [False, True]
    assert [list(trip.view.marks) for trip in (geared, plain)] == [["brontosaur-1"], []]


async def test_marauders_map_foresees_each_of_snapes_turns_and_changes_none():
    level, strolling = (
        room(*["#" + " " * 9] * 4, "#    !    ", *["#" + " " * 9] * 4),
        {"snape": {"pace": 1}},
    )
    async with in_class(level, "marauders_map", changes=strolling) as lesson:
        for _ in range(4):
            while not (turn := lesson.view.next_turn):
                await lesson.run(0.1)
            assert turn.tick > lesson.tick
            while lesson["snape"].at != turn.route[-1]:
                await lesson.run(10, until="step")
            assert lesson.view.gaze == turn.gaze
    async with in_class(level, changes=strolling) as plain:
        await plain.run(ticks_more=lesson.tick)
    assert (plain["snape"].at, plain.view.next_turn) == (lesson["snape"].at, None)


def test_niffler_brings_coins_and_doubles_the_pay():
    voyage = aboard("niffler")
    assert (voyage.coins - PLAIN.coins, voyage.tuning.easy.reward) == (
        300,
        2 * PLAIN.tuning.easy.reward,
    )


# Brewers.


def test_still_makes_potions_last_and_spread():
    for key, potion in aboard("still").tuning.island.potions.items():
        usual = PLAIN.tuning.island.potions[key]
        assert (potion.seconds, potion.radius) == (2 * usual.seconds, usual.radius + 2)


@pytest.mark.parametrize(
    ("key", "potions"),
    [
        ("still", ["swiftness"] * 2),
        ("felix_flask", ["swiftness"] * 2),
        ("house_elf", ["lure", "sleep"]),
    ],
)
def test_a_piece_that_needs_potions_comes_with_some(key, potions):
    assert sorted(island_world("BS", key).members["scout-1"].potions) == potions


async def test_teapot_hurries_the_landing_and_every_rescue():
    async with ashore("BH.......O.O.O", "teapot") as trip:
        counts = []
        for rescued in ([], ["brontosaur-1"], ["brontosaur-2"]):
            trip.world.delivered += rescued
            await trip.run(2)
            counts.append(len(trip.view.clouds))
        assert (counts, list(trip["transporter-1"].doses)) == ([1, 2, 3], ["swiftness"])


async def test_felix_flask_refills_two_bottles_in_three():
    async with ashore("BS", "felix_flask", potions=["cloak"] * 30) as trip:
        for _ in range(60):
            trip.order("scout-1", "use", potion="cloak")
            await trip.run(0.05)
    assert 34 <= len(trip.told("refilled")) <= 46
    assert trip["scout-1"].potions.count("cloak") == 30 - 60 + len(trip.told("refilled"))


async def test_house_elf_takes_a_potion_to_any_cell():
    async def throw(trip):
        trip.order("scout-1", "use", potion="sleep", to=(45, 0))
        await trip.run(0.1)

    geared, plain = await outcomes("house_elf", "BS" + "." * 45, throw, potions=["sleep"])
    assert ([cloud.at for cloud in geared.view.clouds], plain.view.clouds) == ([(45, 0)], ())


@pytest.mark.parametrize("do", ["show", "brew"])
@pytest.mark.parametrize("keys", [["house_elf"], []])
async def test_house_elf_hands_in_from_anywhere_as_the_race_foretells(do, keys):
    async with in_class(room("#@          !#", "#1234#"), *keys) as lesson:
        lesson["harry"].brew = Brew(ELIXIR, followed_by=(House.GRYFFINDOR,))
        assert (lesson.view.race(ELIXIR).pair["harry"].ticks == 0) == bool(keys)
        lesson.order("harry", do)
        await lesson.run(0.2)
    assert lesson.outcome == ("won" if keys else "running")


def test_stirrers_hurry_the_pair_and_fill_one_more_bottle():
    tuning = aboard("stirrers").tuning
    assert (tuning.lesson.speed.pair, tuning.lesson.speed.rivals) == (1.4, 1)
    assert tuning.bottles == PLAIN.tuning.bottles + 1


@pytest.mark.parametrize("keys", [["invisibility_cloak"], []])
async def test_invisibility_cloak_hides_a_pour_and_brings_cloaks(keys):
    async with in_class(room("#4*@44#", "#444!4#"), *keys) as lesson:
        lesson.fill(harry="3")
        lesson.order("harry", "pour", "student-1")
        await lesson.run(1)
    assert lesson.who("scolded") == ([] if keys else ["harry"])
    assert island_world("BS", *keys).members["scout-1"].potions == ["cloak"] * 3 * len(keys)


def test_time_turner_adds_a_fifth_to_both_clocks():
    assert island_world("B.", "time_turner", time_limit=100).time_limit == ticks(120)
    assert aboard("time_turner").tuning.lesson.rules.time == 1.2


# Hardships.


def test_short_days_cut_only_the_islands_clock():
    assert island_world("B.", "short_days", time_limit=100).time_limit == ticks(85)
    assert aboard("short_days").tuning.lesson.rules.time == 1


def test_lean_purse_takes_coins_and_halves_the_pay():
    voyage = aboard("lean_purse")
    assert (PLAIN.coins - voyage.coins, 2 * voyage.tuning.easy.reward) == (
        200,
        PLAIN.tuning.easy.reward,
    )


def test_skittish_herds_are_quicker_and_warier():
    kinds, plain = kinds_under("skittish_herds")
    runner, usual = kinds["brontosaur"], plain["brontosaur"]
    assert runner.speed.flat == pytest.approx(1.2 * usual.speed.flat)
    assert runner.run_seconds > usual.run_seconds
    assert runner.machine_sense == usual.machine_sense + 1
    assert kinds["triceratops"] == plain["triceratops"]


def test_sea_mist_shortens_sight_but_not_below_two():
    tuning = aboard("sea_mist").tuning.island
    assert [seer.sight for seer in (tuning.detector, tuning.scout, tuning.transporter)] == [4, 2, 2]


def test_cracked_bottles_halve_each_potion():
    potions, usual = (voyage.tuning.island.potions for voyage in (aboard("cracked_bottles"), PLAIN))
    assert all(2 * potion.seconds == usual[key].seconds for key, potion in potions.items())
