"""The ship's orders (V10), and those that pass through it to a class or an island."""

import pytest

from jurassic_potions.engine.orders import Order
from jurassic_potions.play.storage.saves import hash_of
from jurassic_potions.voyage.state import Stage
from tests.voyage.passage import eventful, voyage_at

IN_ITS_TIME = {
    "choose": ({"amount": 1}, ["chart", "stop", "gear"]),
    "buy": ({"target": "scout"}, ["shop"]),
    "sell": ({"target": "scout"}, ["shop"]),
    "land": ({}, ["shop"]),
    "call_off": ({}, ["class", "island"]),
    "go_on": ({}, ["stop", "gear"]),  # and once a game has ended
}


@pytest.mark.parametrize("stage", Stage)
async def test_an_order_is_refused_out_of_its_time(stage):
    async with voyage_at(stage, 2 if stage == "stop" else 1, eventful()) as it:
        for do, (details, stages) in IN_ITS_TIME.items():
            if stage not in stages:
                assert await it.ship(do, **details) == "refused.not_now", do
        assert it.view.stage == stage


async def test_either_island_can_be_chosen_and_no_third():
    async with voyage_at() as it:
        plain, rich = it.view.offers
        assert plain.survey.shape != rich.survey.shape
        assert (plain.reward, rich.reward, it.view.destination) == (70, 105, None)
        assert await it.ship("choose", amount=3) == "refused.no_such_island"
        assert not await it.ship("choose", amount=2)
        assert (it.view.stage, it.view.destination) == ("class", rich)
        await it.sail_to("island")
        assert (it.view.game.shape, it.view.game.seconds_left) == (rich.survey.shape, rich.seconds)


async def test_trading_only_changes_the_basket_and_landing_pays():
    async with voyage_at("shop") as it:
        assert await it.ship("land") == "outfit.too_small"
        assert await it.ship("sell", target="scout") == "refused.not_so_many"
        await it.fit_out({"catcher": 200, "transporter": 1})
        assert await it.ship("land") == "outfit.too_dear"
        assert not await it.ship("sell", target="catcher", amount=198)
        assert not await it.ship("buy", target="scout")
        assert (it.view.coins, len(it.view.crew)) == (2000, 1)
        price = it.view.market.price
        assert not await it.ship("land")
        assert it.view.coins == 2000 - 2 * price("catcher") - price("transporter") - price("scout")
        assert set(it.view.game.party) == {
            "leader", "catcher-1", "catcher-2", "transporter-1", "scout-1",
        }  # fmt: skip


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (Order("ship", "choose"), "amount"),
        (Order("ship", "choose", amount=0), "amount"),
        (Order("ship", "buy", target="scuot"), "scout"),
        (Order("ship", "buy", target="leader"), "catcher"),
        (Order("ship", "move", to=(1, 1)), "choose"),
        (Order("harry", "cover"), "ship"),
    ],
)
async def test_a_malformed_order_changes_nothing(order, words):
    async with voyage_at() as it:
        before = hash_of(it.world)
        with pytest.raises(ValueError, match=words):
            it.give(order)
        assert hash_of(it.world) == before


@pytest.mark.parametrize(("stage", "after"), [("class", "shop"), ("island", "chart")])
async def test_a_game_that_is_called_off_stands_still_until_the_ship_goes_on(stage, after):
    async with voyage_at(stage) as it:
        await it.run(3)
        assert not await it.ship("call_off")
        assert it.view.game.ending.why.code == f"ending.called_off_{stage}"
        assert await it.ship("call_off") == "refused.not_now"
        assert (it.view.stage, it.view.game.tick) == (stage, 4)
        assert not await it.ship("go_on")
        assert (it.view.stage, it.view.game) == (after, None)


async def test_a_whole_leg_can_be_queued_at_once():
    async with voyage_at() as it:
        it.give(Order("ship", "choose", amount=1))
        for do in ("call_off", "go_on"):
            it.give(Order("ship", do))
        for ware in ("catcher", "catcher", "transporter"):
            it.give(Order("ship", "buy", target=ware))
        for do in ("land", "call_off", "go_on"):
            it.give(Order("ship", do))
        await it.run(3)
        assert (it.told("refused"), it.view.leg, it.view.legs[0].is_over) == ([], 2, True)
        assert [event.details["stage"] for event in it.told("game_over")] == ["class", "island"]
        stages = [tuple(event.details.values()) for event in it.told("stage")]
        assert stages == [("class", 1), ("shop", 1), ("island", 1), ("chart", 2)]


async def test_every_order_has_its_own_number_and_one_answer():
    async with voyage_at("class") as it:
        for unit, stage in (("harry", "class"), ("leader", "island")):
            await it.sail_to(stage)
            soon, never = (it.give(Order(unit, "wait", seconds=n)) for n in (0, 1000))
            await it.ship("call_off")
            late = it.give(Order(unit, "stop"))
            await it.run(1)
            answers = {event.details.get("order"): event.kind for event in it.events}
            assert [answers[n] for n in (soon, never, late)] == ["done", "cancelled", "refused"]
        numbers = [event.details["order"] for event in it.events if "order" in event.details]
        assert sorted(numbers) == list(range(1, late + 1))
