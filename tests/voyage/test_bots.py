"""Bots on a voyage, through the public API."""

import asyncio
from functools import partial

import pytest
from attrs import evolve

from jurassic_potions import IslandView, LessonView, Order, load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.bots.voyage import ashore, captain, course
from jurassic_potions.engine.bots.player import Seat, lagging
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.units import State
from jurassic_potions.voyage.state import Voyage
from jurassic_potions.voyage.stops import all_stops
from tests.island.expedition import STILL, island
from tests.voyage.passage import eventful, short, voyage_at


@pytest.fixture
def voyage(tmp_path):
    def loaded(tuning):
        (tmp_path / "short.toml").write_text(tuning)
        return load("voyage", seed=1, difficulty="easy", tuning=tmp_path / "short.toml")

    return loaded


async def test_the_built_in_bot_brews_and_hunts_with_lag_and_picks_up_from_a_save(voyage, tmp_path):
    one_leg = """
    [voyage]
    class_seconds = 60
    easy.legs = [{ island = "easy", heads = 2, clock = 0.6, share = 0.1 }]
    """
    bot = lagging(built_in_bot("voyage"), 0.6)
    async with voyage(one_leg) as match:
        await match.run(seconds=70, bot=bot)
        match.save(tmp_path / "half.toml")
    async with load(tmp_path / "half.toml") as match:
        await match.run(bot=bot)
    (leg,) = match.report()["legs"]
    assert match.outcome == "won"
    assert 0 < len(leg["used"]) <= len(leg["brewed"])


@pytest.mark.parametrize(("stage", "kind"), [("class", LessonView), ("island", IslandView)])
async def test_an_inner_bot_sees_its_game_and_ends_with_it_tasks_and_all(stage, kind):
    seen, after = [], []

    async def stray(player):
        while True:
            seen.append(type(player.view))
            await player.sleep(0)

    async def inner(player):
        after.append(asyncio.create_task(stray(player)))
        await player.sleep(0.05)
        player.give("ship", "call_off")  # and it returns before the game has ended

    async def bot(player):
        await player.play_game(inner)
        await player.play_game(inner)  # there is nothing left to play
        after.append(await player.give("ship", "go_on"))
        await player.play_game(inner)

    async with voyage_at(stage) as it:
        await it.set_bot(bot)
        await it.run(10)
        task, went_on = after
        assert (set(seen), task.cancelled(), went_on.done, it.bot_error) == (
            {kind},
            True,
            True,
            None,
        )


async def test_an_inner_bots_error_is_raised_as_it_is(voyage):
    async def inner(player):
        raise KeyError("ron")

    async def bot(player):
        await player.give("ship", "choose", amount=1)
        await player.play_game(inner)

    async with voyage(short()) as match:
        with pytest.raises(KeyError, match="ron"):
            await match.run(seconds=1, bot=bot)


async def test_lagging_orders_are_answered_though_their_game_has_gone():
    results = []

    async def bot(player):
        orders = [("ship", "call_off"), ("harry", "cover"), ("ship", "go_on"), ("harry", "cover")]
        waiting = player.give("harry", "wait", seconds=100)
        results.extend(await asyncio.gather(waiting, *(player.give(*it) for it in orders)))

    async with voyage_at("class") as it:
        await it.set_bot(lagging(bot, 0.1))
        await it.run(40)
    gone = "refused.out_of_the_game"
    assert [it.reason for it in results] == ["cancelled", None, gone, None, gone]


async def test_a_bot_may_wait_for_any_games_event_with_no_warning(capsys):
    heard = []

    async def bot(player):
        player.give("ship", "choose", amount=1)
        heard.append(await player.event("stage"))
        heard.append(await player.event("covered"))
        await player.event("caught")

    async with voyage_at() as it:
        await it.set_bot(bot)
        await it.run(2)
        it.give(Order("harry", "cover"))
        await it.run(60)
    assert [(it.kind, it.unit) for it in heard] == [("stage", None), ("covered", "harry")]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("stop", "aboard", "build", "option"),
    [
        (
            "tinkers",
            {"coins": 2000},
            None,
            "work",
        ),  # gear, and the last class is worth less than the price
        ("tinkers", {"coins": 2000}, "none", "sail_on"),
        ("apothecary", {"coins": 0}, None, "sail_on"),
        ("apothecary", {"coins": 0, "chest": ["lure"] * 3}, None, "sell"),
    ],
)
async def test_the_bot_weighs_a_stop_by_what_the_ship_has(stop, aboard, build, option, monkeypatch):
    place = Voyage.chosen_place.fget
    moved = property(lambda voyage: evolve(place(voyage), stop=all_stops()[stop]))
    monkeypatch.setattr(Voyage, "chosen_place", moved)
    async with voyage_at("stop", tuning=eventful()) as it:
        for name, value in aboard.items():
            setattr(it.world, name, value)
        await it.run(1)
        await it.set_bot(partial(captain.play, build=build))
        await it.run(2)
        assert [call.option for call in it.view.calls] == [option]


async def test_the_bot_takes_the_better_pay_only_with_time_to_spare():
    async with voyage_at() as it:
        calm, rich = it.view.offers
        for seconds, place in ((3000, 1), (120, 0)):
            offers = (
                evolve(calm, seconds=seconds, quota=3),
                evolve(rich, seconds=seconds * 0.6, quota=3, survey=calm.survey),
            )
            assert course.choose_island(evolve(it.view, offers=offers), None) == place


@pytest.mark.parametrize(("build", "pieces"), [(None, 1), ("none", 0)])
async def test_the_bot_takes_gear_unless_it_is_to_do_without(build, pieces):
    async with voyage_at("gear", tuning=eventful()) as it:
        await it.set_bot(partial(captain.play, build=build))
        await it.run(1)
        assert (it.view.stage, len(it.view.gear)) == ("chart", pieces)


@pytest.mark.parametrize("minds_the_clock", [True, False])
async def test_a_catch_that_is_aboard_is_sent_home_before_time_is_up(minds_the_clock):
    async with island("B." + "." * 30 + "H.O.O", STILL, charted=True, time_limit=40) as trip:
        hauler, catch = trip["transporter-1"], trip["brontosaur-1"]
        trip.world.remove(catch)
        catch.state, hauler.cargo, hauler.load = State.CARRIED, Cargo.DINOSAURS, 1
        hauler.aboard.append(catch.name)
        seat = Seat(trip, ashore.deliver_in_time if minds_the_clock else lambda it: it.sleep(99))
        while not trip.world.ending:
            await seat.think()
            await trip.game.tick()
            seat.hear(trip.game.take_events())
            assert hauler.at == (32, 0) or trip.view.seconds > 14  # it waits as long as it can
        await seat.leave()
    assert trip.world.delivered == [catch.name] * minds_the_clock
