"""The shop of a voyage (V5)."""

import pytest
from attrs import evolve

from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.reachability import landing_cells
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import Hand
from tests.voyage.passage import short, voyage_at

LEAST = [Hand(kind=it) for it in ("leader", "catcher", "catcher", "transporter")]


async def market_with(crew, *, coins=0, detectors=0):
    async with voyage_at("shop") as it:
        return evolve(it.view.market, crew=tuple(crew), coins=coins, detectors=detectors)


async def test_machines_and_detectors_sell_at_a_loss_and_people_for_nothing():
    market = await market_with([*LEAST, Hand(kind="builder"), Hand(kind="scout")], detectors=3)
    assert market.coins_with(market.party) == 0
    assert market.coins_with(market.party | {"builder": 0}) == market.price("builder") // 2
    assert market.coins_with(market.party | {"detector": 1}) == market.price("detector") // 2 * 2
    assert market.coins_with(market.party | {"scout": 0}) == 0
    assert market.coins_with(market.party | {"builder": 2}) == -market.price("builder")


async def test_the_most_experienced_stay_and_the_new_have_no_rank():
    scouts = [Hand(kind="scout", rank=rank) for rank in (1, 3, 2)]
    market = await market_with([*scouts, Hand(kind="leader", rank=3)])
    for heads, ranks in ((2, [3, 2]), (4, [3, 2, 1, 0])):
        leader, *rest = market.crew_with({"scout": heads})
        assert (leader, [it.rank for it in rest]) == (Hand(kind="leader", rank=3), ranks)


@pytest.mark.parametrize("seed", range(3))
async def test_the_recommended_party_can_land_however_little_there_is(seed):
    async with voyage_at("shop", seed=seed) as it:
        for choice in (1, 2):
            it.world.legs[-1] = evolve(it.world.legs[-1], choice=choice)
            for tools in ([], [Hand(kind="builder"), Hand(kind="clearer")]):
                for coins in (0, 150, 5000):
                    market = evolve(Market.of(it.world), crew=(*LEAST, *tools), coins=coins)
                    party = market.recommended()
                    assert market.objection(party) is None
                    assert 0 <= market.coins_with(party) < (coins if coins == 5000 else 5000)


async def test_the_recommended_party_fits_an_island_too_small_for_the_crew():
    async with voyage_at("shop") as it:
        room = len(landing_cells(it.world.destination.level))
    market = await market_with([*LEAST, *[Hand(kind="scout")] * room])
    assert market.objection(market.party).code == "outfit.no_room"
    assert market.objection(market.recommended()) is None


async def test_a_voyage_with_no_coins_is_given_enough_for_the_smallest_party():
    async with voyage_at("island", tuning=short(coins=0)) as it:
        assert (it.view.coins, list(it.view.crew)) == (0, LEAST)
        await it.sail_to("island", leg=2)
        assert [hand.rank for hand in it.view.crew] == [1] * 4


@pytest.mark.parametrize(("quota", "catchers", "builders"), [(1, 4, 0), (4, 2, 1)])
async def test_spare_machines_are_sold_for_a_tool_only_if_the_quota_takes_it(
    quota, catchers, builders, monkeypatch
):
    async with voyage_at("shop") as it:
        survey = evolve(it.view.destination.survey, beyond_water=2, beyond_forest=0)
    market = await market_with([*LEAST, *LEAST[1:3]], coins=50)
    monkeypatch.setattr(shop, "survey_of", lambda *_: survey)
    party = evolve(market, survey=survey, quota=quota).recommended()
    assert (party["catcher"], party["builder"]) == (catchers, builders)
