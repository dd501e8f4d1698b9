"""What each stage hands on to the next, and how a voyage ends (V4 to V8)."""

import math

import pytest
from attrs import evolve

from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.voyage import legs
from jurassic_potions.voyage.state import Charter
from tests.tuned import tuning_for
from tests.voyage.passage import Passage, eventful, new_world, short, voyage_at

PARTY = {"catcher": 2, "transporter": 1, "scout": 2, "detector": 5}


async def land_with(it, *potions):
    for key in potions:
        it.hand_in(key)
    await it.sail_to("shop", it.view.leg)
    await it.fit_out(PARTY)
    assert not await it.ship("land")


async def test_the_pairs_potions_fill_bottles_at_the_bell_and_the_rivals_are_forfeited():
    async with voyage_at("class") as it:
        up = {prize.key for prize in it.view.game.prizes.values()}
        assert up == it.view.tuning.island.potions.keys() - {"cloak"}  # which this leg leaves out
        it.hand_in("sleep")
        it.hand_in("lure", "slytherin")
        await it.run(119)
        assert it.view.chest == ()
        await it.run(10)
        (leg,) = it.view.legs
        assert it.view.chest == leg.brewed == ("sleep", "sleep")
        assert (leg.forfeited, len(it.told("game_over")), it.view.ending) == (("lure",), 1, None)


async def test_the_living_come_back_with_what_they_carry_and_the_eaten_do_not():
    async with voyage_at("class") as it:
        await land_with(it, "far_sight", "lure")
        island, coins = it.world.island, it.view.coins
        assert it.view.chest == ()
        assert [island.members[f"scout-{n}"].potions for n in (1, 2)] == [["far_sight", "lure"]] * 2
        it.give(Order("scout-1", "use", potion="far_sight"))
        it.give(Order("scout-1", "place"))
        await it.run(180)
        assert len(island.detectors) == 1
        lost = 1 + island.members["scout-2"].detectors
        it.have_eaten("scout-2")
        it.pen(2)
        await it.ship("call_off")
        (leg,) = it.view.legs
        assert leg.rescued == tuple(dinosaur.kind for dinosaur in island.dinosaurs[:2])
        assert (leg.used, leg.eaten, leg.seconds, leg.is_over) == (
            ("far_sight",), ("scout",), 3, True,
        )  # fmt: skip
        assert (it.view.coins, it.view.chest) == (coins + 2 * 70, ("lure",))
        assert it.view.score == leg.points == it.view.game.score.total > 0
        await it.sail_to("shop", leg=2)
        aboard = {ware: n for ware, n in it.view.basket.items() if n}
        assert aboard == PARTY | {"scout": 1, "detector": 5 - lost}
        await it.ship("buy", target="scout")
        await it.ship("land")
        ranks = {name: member.rank for name, member in it.view.game.party.items()}
        assert ranks == dict.fromkeys(ranks, 1) | {"scout-2": 0}
        assert it.world.island.members["scout-1"].potions == ["lure"]


async def test_detectors_at_the_base_and_in_a_transporter_come_back():
    async with voyage_at("class") as it:
        await land_with(it)
        it.world.island.spare_detectors += 10
        it.world.island.members["transporter-1"].put_in(Cargo.DETECTORS, 2)
        await it.ship("call_off")
        assert it.view.detectors == 17


async def test_the_leaders_death_loses_the_voyage_whatever_is_in_the_pen():
    async with voyage_at("island") as it:
        it.pen(99)
        it.have_eaten("leader")
        await it.run(1)
        assert (it.view.ending.outcome, it.view.ending.why.code) == ("lost", "ending.leader_eaten")


@pytest.mark.parametrize(("short_by", "outcome"), [(1, "lost"), (0, "won")])
@pytest.mark.parametrize("is_called_off", [True, False])
async def test_the_last_quota_decides_and_only_a_win_counts_coins(short_by, outcome, is_called_off):
    async with voyage_at("island", leg=2) as it:
        leg = it.view.legs[-1]
        assert leg.quota == math.ceil(leg.heads / 2)
        it.pen(leg.quota - short_by)
        if is_called_off:
            it.give(Order("ship", "call_off"))
            it.give(Order("ship", "go_on"))  # there is nowhere to go
        else:
            it.world.island.time_limit = 1
        await it.run(5)
        view = it.view
        why = "ending.short_of_quota" if short_by else "ending.home"
        assert (view.ending.outcome, view.ending.why.code, view.leg) == (outcome, why, 2)
        purse = 0 if short_by else round(view.coins * view.tuning.island.score.coin)
        assert view.score == view.legs[1].points + purse


async def test_an_early_leg_that_falls_short_loses_at_once():
    async with voyage_at("island", tuning=short().replace("share = 0 ", "share = 0.1 ")) as it:
        await it.ship("call_off")
        assert (it.view.ending.why.code, it.view.leg) == ("ending.short_of_quota", 1)


@pytest.mark.parametrize("lacking", ["potions", "bottles"])
async def test_with_nothing_to_brew_there_is_no_class(lacking):
    tuning = tuning_for("voyage", short(bottles=int(lacking != "bottles")))
    if lacking == "potions":
        tuning = evolve(tuning, island=evolve(tuning.island, potions={}))
    async with Passage(legs.begin(Charter(), tuning, 0, Difficulty.EASY)) as it:
        await it.sail_to("island")
        assert [event.details["stage"] for event in it.told("stage")] == ["shop", "island"]


async def test_a_players_own_kinds_and_potions_sail_too():
    own = """
    [island]
    ranger = { like = "scout", price = 7 }
    potions.vim = { seconds = 5, radius = 1, speed = 2 }
    """
    async with voyage_at("class", tuning=short(own)) as it:
        it.hand_in("vim")
        await it.sail_to("shop")
        assert it.view.market.price("ranger") == 7
        await it.fit_out({"catcher": 2, "transporter": 1, "ranger": 1})
        await it.ship("land")
        it.give(Order("ranger-1", "use", potion="vim"))
        await it.run(120)
        await it.sail_to("chart", leg=2)
        assert (it.view.legs[0].used, it.view.chest) == (("vim",), ("vim",))
        assert ("ranger", 1) in [(hand.kind, hand.rank) for hand in it.view.crew]


@pytest.mark.parametrize(("do", "amount", "place"), [("choose", 3, 2), ("go_on", None, 0)])
async def test_one_of_three_pieces_is_taken_after_an_island_but_not_after_the_last(
    do, amount, place
):
    async with voyage_at("gear", tuning=eventful(share=0)) as it:
        keys = [piece.key for piece in it.view.gear_on_offer]
        assert (len(set(keys)), it.view.market, it.view.game, it.view.leg) == (3, None, None, 1)
        assert await it.ship("choose", amount=5) == "refused.no_such_choice"
        assert not await it.ship(do, amount=amount)
        assert (it.view.stage, it.view.gear) == ("chart", (keys[place],))
        assert [leg.gear for leg in it.view.legs] == [keys[place]]
        await it.sail_to("island", leg=2)
        await it.ship("call_off")
        assert (it.view.ending.outcome, len(it.view.gear)) == ("won", 1)


async def test_the_number_after_the_last_piece_takes_none():
    async with voyage_at("gear", tuning=eventful()) as it:
        assert not await it.ship("choose", amount=4)
        assert (it.view.stage, it.view.gear, it.view.legs[0].gear) == ("chart", (), None)


async def test_the_second_island_multiplies_its_points():
    async with voyage_at(
        tuning=short("", share=0).replace("bounty", "rich_points = 3\nbounty")
    ) as it:
        await it.ship("choose", amount=2)
        await it.sail_to("island")
        it.pen(1)
        await it.ship("call_off")
        assert it.view.score == 3 * it.view.game.score.total > 0


async def test_a_class_that_is_dismissed_early_leaves_the_rivals_time_to_take_potions():
    async with voyage_at("class", tuning=short(class_seconds=600)) as trip:
        trip.hand_in("sleep")
        assert not await trip.ship("call_off")
        assert (trip.view.chest, len(trip.view.legs[0].forfeited)) == ((), 4)


def test_a_class_that_a_stop_has_taken_away_leaves_the_rivals_every_potion():
    voyage = new_world()
    legs.set_sail(voyage, 1)
    legs.open_the_hold(voyage, class_time=0)
    assert (voyage.stage, len(voyage.legs[0].forfeited)) == ("shop", 4)
