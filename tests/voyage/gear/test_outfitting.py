"""Gear in a whole voyage: offers, crews, hardships, retuning and saves."""

import pytest
from attrs import evolve

from jurassic_potions import load
from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty, Ending, Outcome
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.world.level import IslandLevel, Placing, Shape
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import Meta, hash_of
from jurassic_potions.voyage import legs, outfitting, view
from jurassic_potions.voyage.gear import catalogue
from jurassic_potions.voyage.gear.pieces import Gear, GearChange
from jurassic_potions.voyage.gear.retuning import geared
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import Leg
from tests.proof import assert_saving_changes_nothing, through_toml
from tests.tuned import tuning_for
from tests.voyage.gear.fitting import GEAR, aboard, island_world
from tests.voyage.passage import Passage, new_world, short


def test_an_offer_has_three_builds_a_partner_and_nothing_that_is_aboard():
    voyage, seen = aboard("snares", "boilers"), set()
    for seed in range(80):
        offer = outfitting.offer(voyage, Chance.of(seed, "test"))
        assert len({piece.build for piece in offer}) == 3
        assert voyage.outfit.partners_of(offer[0])
        seen.update(piece.key for piece in offer)
    assert seen == catalogue.pieces({}).keys() - {"snares", "boilers"}
    assert outfitting.offer(aboard(*GEAR), Chance.of(0, "test")) == []


def test_the_order_in_which_pieces_are_taken_makes_no_difference():
    keys = "pontoons", "boilers", "bait", "musk", "still", "cracked_bottles"
    assert aboard(*keys).tuning == aboard(*keys[::-1]).tuning


def test_gear_reaches_a_players_own_kinds_and_stops_at_a_numbers_limit():
    own = "[island]\njeep = { like = 'catcher', sight = 99 }"
    jeep = geared(tuning_for("voyage", own), [GEAR["long_poles"], GEAR["net_gun"]]).island.jeep
    assert (jeep.sight, "lone_catching" in jeep.abilities) == (100, True)


def test_a_piece_that_would_make_the_tuning_unplayable_is_left_out():
    ruinous = Gear(change=(GearChange(on=("catching",), loses=("catching",)),))
    tuning = tuning_for("voyage")
    assert geared(tuning, [GEAR["tracks"], ruinous]) == geared(tuning, [GEAR["tracks"]])


def test_the_shop_does_not_warn_of_what_gear_has_put_right():
    def warnings(*keys):
        voyage = new_world()
        for key in keys:
            outfitting.take(voyage, GEAR[key])
        legs.set_sail(voyage, 1)
        level = IslandLevel(
            rows=("B..w",), units=(Placing(kind="nothosaur", at=(2, 0)),), survey=True
        )
        market = evolve(Market.of(voyage), level=level, difficulty=Difficulty.NORMAL)
        return {why.code for why in market.weaknesses({"catcher": 3, "transporter": 1, "scout": 1})}

    answered = {"outfit.odd_catcher", "outfit.detectors", "outfit.no_swimmer"}
    assert warnings() >= answered
    assert not warnings("net_gun", "snares", "long_poles") & answered


async def test_an_edit_ashore_keeps_the_gear_and_rewinds_and_replays_exactly():
    voyage = new_world()
    for key in ("pontoons", "boilers", "bait", "owl"):
        outfitting.take(voyage, GEAR[key])
    async with Passage(voyage) as passage:
        await passage.sail_to("island")
        await passage.run(70)
        before, tick = hash_of(passage.world), passage.tick
        await passage.run(1)
        passage.retune(tuning_for("voyage", short("[island.catcher]\nspeed = 2")))
        await passage.run(20)
        speed = passage.view.game.party["catcher-1"].tuning.speed
        assert (speed.flat, speed.river) == pytest.approx((2 * 1.2, 1.4 * 1.2))
        assert passage.world.given_tuning.island.catcher.speed.flat == 2
        after, end = hash_of(passage.world), passage.tick
        assert hash_of(through_toml(passage.world)) == after
        await passage.seek(tick)
        assert hash_of(passage.world) == before
        await passage.seek(end)
        assert hash_of(passage.world) == after


async def test_saving_changes_nothing_while_gear_is_at_work():
    def make_world():
        keys = "staked_nets", "net_gun", "snares", "mortars", "bait", "felix_flask", "teapot"
        picture = "BCO.S......X. H............"
        return island_world(picture, *keys, detectors=[(12, 1), (7, 1)], potions=["cloak"] * 3)

    orders = {0: [Order("scout-1", "use", potion="cloak")] * 3}
    events = await assert_saving_changes_nothing(RULES, make_world, orders, 3)
    assert {"caught", "refilled"} <= {event.kind for event in events}
    world = make_world()
    async with Playthrough(world, Meta()) as playthrough:
        await playthrough.advance()
    assert not list(RULES.contradictions(through_toml(world)))


@pytest.mark.parametrize(
    ("crew", "hands", "coins", "gear"),
    [
        ("standard", 1, 0, []),
        ("rangers", 5, -250, ["snares"]),
        ("mechanics", 4, -700, ["tracks"]),
        ("alchemists", 1, 130, ["felix_flask"]),
    ],
)
def test_a_crew_begins_with_its_hands_coins_and_gear(crew, hands, coins, gear):
    voyage = new_world()
    purse, voyage.level = voyage.coins, evolve(voyage.level, crew=crew)
    outfitting.begin(voyage)
    report = view.report(voyage, None)
    assert (len(report["crew"]), report["coins"] - purse) == (hands, coins)
    assert (report["crew_name"], report["gear"]) == (crew, gear)


def test_each_crew_has_the_strength_and_the_weakness_that_it_says():
    usual = tuning_for("voyage")
    rangers, mechanics, alchemists = (
        geared(usual, [catalogue.crews()[key]]) for key in ("rangers", "mechanics", "alchemists")
    )
    assert rangers.island.scout.speed.flat == pytest.approx(1.25 * usual.island.scout.speed.flat)
    assert rangers.island.catcher.speed.flat == pytest.approx(
        0.85 * usual.island.catcher.speed.flat
    )
    assert (mechanics.bottles, mechanics.island.scout.price) == (1, 3 * usual.island.scout.price)
    assert alchemists.island.catcher.price == pytest.approx(1.1 * usual.island.catcher.price)


def leg(rescued, heads=9, used=0):
    facts = {"choice": 1, "shape": Shape.PLAIN, "quota": 0, "reward": 0, "points": 100}
    return Leg(
        **facts, heads=heads, rescued=("troodon",) * rescued, used=("lure",) * used, is_over=True
    )


@pytest.mark.parametrize(
    ("sailed", "earned"),
    [
        ([leg(9, used=11), leg(8)], []),
        ([leg(5, 5), leg(5, 5)], ["rangers"]),
        ([leg(6), leg(6), leg(6)], ["mechanics"]),
        ([leg(0, used=6), leg(0, used=6)], ["alchemists"]),
    ],
)
def test_deeds_earn_crews_and_a_win_earns_the_hardships(sailed, earned):
    voyage = new_world()
    voyage.legs = sailed
    assert outfitting.unlocks(voyage) == earned
    voyage.ending = Ending(Outcome.WON, say("ending.home"))
    assert outfitting.unlocks(voyage) == [*earned, "hardships"]


def test_hardships_combine_in_any_order_and_multiply_the_score(tmp_path):
    (tuning := tmp_path / "short.toml").write_text(short())
    one, other = (
        load("voyage", difficulty="easy", tuning=tuning, hardships=keys)
        for keys in (["short_days", "lean_purse"], ["lean_purse", "short_days", "lean_purse"])
    )
    assert (one.hash, one.report()["hardships"]) == (other.hash, ["short_days", "lean_purse"])
    voyage = new_world()
    voyage.legs, voyage.outfit = [leg(1)], one.view.outfit
    assert view.score_of(voyage) == 156


@pytest.mark.parametrize(
    ("game", "choice", "says"),
    [
        ("voyage", {"crew": "ranger"}, "standard, rangers.*rangers"),
        ("voyage", {"hardships": ["rain"]}, "short_days"),
        ("lesson", {"crew": "rangers"}, "only a new voyage"),
    ],
)
def test_a_crew_that_cannot_be_had_is_refused(game, choice, says):
    with pytest.raises(ValueError, match=says):
        load(game, **choice)
