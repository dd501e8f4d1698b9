import random
from collections import defaultdict

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.orders import Order
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage import history
from jurassic_potions.play.storage.history import History, Moment
from jurassic_potions.play.storage.saves import hash_of
from tests.play.sittings import (
    any_order,
    as_recording,
    at_speed,
    begin,
    both_games,
    play,
    watch_to_the_end,
    yours,
)

some_seeds = pytest.mark.parametrize("seed", range(2))


@pytest.fixture(autouse=True)
def _close_keyframes(monkeypatch):
    """So that a short game has many, and changes fall on their very ticks."""
    monkeypatch.setattr(history, "KEYFRAME_TICKS", 40)


def apply(playthrough, change):
    (playthrough.give if isinstance(change, Order) else playthrough.retune)(change)


def meddle(playthrough, dice):
    """What a player does in one pause."""
    changes = [any_order(playthrough, dice) for _ in range(dice.randint(1, 3))]
    if dice.random() < 0.3:
        changes.insert(dice.randrange(2), at_speed(playthrough, dice.uniform(0.2, 1)))
    for change in changes:
        apply(playthrough, change)
    return changes


async def play_at_random(playthrough, dice, pauses):
    """Returns the changes made at each tick, and the hash at each pause before they were."""
    changes, hashes = defaultdict(list), {}
    for _ in range(pauses):
        hashes[playthrough.tick] = hash_of(playthrough.world)
        if dice.random() < 0.7:
            changes[playthrough.tick] += meddle(playthrough, dice)
        await play(playthrough, dice.choice([1, 13, 40 - playthrough.tick % 40]))
    return changes, hashes


@both_games
@some_seeds
async def test_seeking_to_any_tick_in_any_order_gives_the_hash_that_the_game_had_then(game, seed):
    dice = random.Random(seed)
    async with begin(game, seed) as it:
        _, hashes = await play_at_random(it, dice, 30)
        meddle(it, dice)  # and these are still there after a look at the past
        hashes[it.tick] = hash_of(it.world)
        for tick in dice.sample(list(hashes) * 2, 2 * len(hashes)):
            await it.seek(tick)
            assert (it.tick, hash_of(it.world)) == (tick, hashes[tick])
        assert it.strayed_at is None
        assert not it.meta.rewound


@both_games
@some_seeds
async def test_a_branch_equals_a_fresh_game_with_the_same_orders(game, seed):
    dice, changes = random.Random(seed), {}
    async with begin(game, seed) as branching:
        for _ in range(4):
            back_to = dice.choice([dice.randint(0, branching.tick), branching.tick // 41 * 40])
            await branching.seek(min(back_to, branching.tick - 1))
            changes = {tick: made for tick, made in changes.items() if tick < branching.tick}
            changes |= (await play_at_random(branching, dice, 12))[0]
        assert branching.meta.rewound
    async with begin(game, seed) as fresh:
        while fresh.tick < branching.tick:
            for change in changes.get(fresh.tick, ()):
                apply(fresh, change)
            await fresh.advance()
    assert hash_of(branching.world) == hash_of(fresh.world)
    assert branching.history == fresh.history


async def test_a_seek_stays_within_the_history():
    async with begin("lesson") as it:
        await play(it, 50)
        await it.seek(-100)
        assert it.tick == 0
        await it.seek(10**9)
        assert it.tick == 50


async def test_an_order_in_the_past_forgets_the_future_at_once():
    async with begin("lesson") as it:
        await play(it, 100)
        await it.seek(30)
        assert (it.in_the_past, it.meta.rewound) == (True, False)
        it.give(Order("harry", "stop"))
        assert (it.history.end, it.meta.rewound) == (30, True)


@both_games
async def test_after_a_rewind_a_bot_starts_again_and_the_game_still_replays(game):
    async with begin(game) as it:
        await it.set_bot(built_in_bot(game))
        await play(it, 300)
        await it.seek(170)
        orders = it.world.orders_given
        await play(it, 900)  # a potion takes one order, so the next is for the first attack
        assert (it.bot_error, it.world.orders_given > orders) == (None, True)
    async with Playthrough.of_recording(as_recording(it.recording())) as again:
        await watch_to_the_end(again)
    assert (again.strayed_at, hash_of(again.world)) == (None, hash_of(it.world))


@pytest.mark.parametrize("bound", [("MOST_KEYFRAMES", 5), ("MOST_KEYFRAME_BYTES", 1)])
async def test_with_fewer_keyframes_every_tick_is_still_in_reach(monkeypatch, bound):
    monkeypatch.setattr(history, *bound)
    async with begin("lesson") as it:
        _, hashes = await play_at_random(it, random.Random(0), 30)
        assert 2 <= len(it.history.keyframes) <= 5 < it.tick // 40
        for tick in list(hashes)[::-4]:
            await it.seek(tick)
            assert hash_of(it.world) == hashes[tick]


@pytest.mark.parametrize("bound", [("MOST_ORDERS", 120), ("MOST_TICKS", 200)])
async def test_a_history_that_is_too_long_forgets_its_start_and_keeps_the_rest(monkeypatch, bound):
    monkeypatch.setattr(history, *bound)
    async with begin("lesson") as it:
        _, hashes = await play_at_random(it, random.Random(0), 40)
        start = it.history.start
        assert 0 < start < max(hashes)
        for tick in (tick for tick in reversed(hashes) if tick >= start):
            await it.seek(tick)
            assert hash_of(it.world) == hashes[tick]


async def test_a_flood_of_orders_between_keyframes_is_bounded_too(monkeypatch):
    monkeypatch.setattr(history, "MOST_ORDERS", 1500)
    async with begin("lesson") as it:
        for _ in range(10):
            for _ in range(600):
                it.give(Order("harry", "stop"))
            await it.advance()
        assert len(it.history.changes) <= 1500


def test_the_timeline_marks_only_notable_events_that_the_player_saw(monkeypatch):
    monkeypatch.setattr(history, "MOST_MOMENTS", 2)
    it = begin("lesson")
    events = [
        Event(0, "poured", "harry", {}),
        Event(0, "added", "malfoy", {}),
        Event(0, "exploded", "goyle", {}, seen=False),
    ]
    it.world.tick = 600  # tick 599 has run, and a keyframe is due
    it.history.extend(it.world, [Event(0, "added", unit.name, {}) for unit in yours(it)] * 2)
    it.history.extend(it.world, [Event(0, "scolded", "harry", {}), *events])
    assert it.history.moments == [Moment(599, "added", "hermione"), Moment(599, "scolded", "harry")]


def test_a_lost_game_offers_a_tick_before_the_players_last_mishap():
    past = History.starting_from(begin("lesson").world)
    past.end = 8000
    assert past.span().before_it_went_wrong({"harry"}) == 6000
    past.moments = [Moment(3000, "spoiled", "harry"), Moment(7000, "exploded", "goyle")]
    assert 0 < past.span().before_it_went_wrong({"harry"}) < 3000
