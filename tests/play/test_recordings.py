import base64
import zlib

import pytest
from attrs import evolve

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.history import KEYFRAME_TICKS
from jurassic_potions.play.storage.packing import LARGEST_WORLD_BYTES, MOST_VALUES
from jurassic_potions.play.storage.saves import hash_of
from tests.play.sittings import (
    as_recording,
    at_speed,
    begin,
    both_games,
    play,
    played_by_the_bot,
    refusal,
    watch_to_the_end,
    yours,
)
from tests.tuned import use_rules


def viewer(playthrough):
    return Playthrough.of_recording(as_recording(playthrough.recording()))


@both_games
async def test_a_recording_replays_every_event_with_changes_of_tuning(game):
    async with begin(game) as played:
        await played.set_bot(built_in_bot(game))
        events = await play(played, 250)
        played.retune(at_speed(played, 0.37))
        events += await play(played, 500)
    replayed = []
    async with viewer(played) as watched:
        assert watched.world.tuning != played.world.tuning
        while watched.in_the_past:
            replayed += await watched.replay_tick()
    assert replayed == events
    assert (watched.strayed_at, hash_of(watched.world)) == (None, hash_of(played.world))
    assert watched.history.moments == played.history.moments


@pytest.mark.parametrize("ticks", [0, 1, KEYFRAME_TICKS])
async def test_orders_given_in_the_last_pause_are_recorded(ticks):
    async with begin("lesson") as played:
        await play(played, ticks)
        played.give(Order("harry", "wait", seconds=9))
    async with viewer(played) as watched:
        await watch_to_the_end(watched)
    assert (watched.strayed_at, hash_of(watched.world)) == (None, hash_of(played.world))


@both_games
@pytest.mark.parametrize("tick", [0, 333, 700])
async def test_a_game_taken_over_from_a_recording_is_recorded_in_its_turn(game, tick):
    async with viewer(await played_by_the_bot(game, 700)) as taken:
        await taken.seek(tick)
        taken.give(Order(yours(taken)[0].name, "stop"))
        await play(taken, 50)
    async with viewer(taken) as watched:
        await watch_to_the_end(watched)
    assert (watched.tick, watched.strayed_at) == (tick + 50, None)
    assert hash_of(watched.world) == hash_of(taken.world)


def slower(rules):
    return evolve(rules, behave=lambda world, actor: rules.behave(world, actor) + 3)


def ending_sooner(rules):
    ending = Ending(Outcome.DRAW, say("verbatim", text="new"))
    return evolve(rules, judge=lambda world: ending if world.tick == 100 else None)


def without_orders(rules):
    new = say("verbatim", text="new")
    return evolve(rules, check_targets=lambda world, order: new if world.tick < 100 else None)


def breaking(rules):
    return evolve(rules, behave=lambda world, actor: 1 // 0)


@both_games
@pytest.mark.parametrize(
    ("changed", "errs"),
    [(slower, False), (ending_sooner, False), (without_orders, True), (breaking, True)],
)
async def test_under_other_rules_it_plays_to_its_end_and_says_so(game, changed, errs, monkeypatch):
    played = await played_by_the_bot(game, 700)
    recording = as_recording(played.recording())
    use_rules(monkeypatch, game, changed(GAMES[game].rules))
    async with Playthrough.of_recording(recording) as watched:
        await watch_to_the_end(watched)
    assert 0 < watched.strayed_at <= KEYFRAME_TICKS
    assert (watched.errors_swallowed > 0) == errs
    assert hash_of(watched.world) == hash_of(played.world)


def packed(raw):
    return base64.b64encode(zlib.compress(raw)).decode()


def with_keyframe(world):
    return lambda contents: contents["keyframes"][1].update(world=world)


SPOILERS = {
    "newer": (lambda it: it.update(save_version=99), "newer release"),
    "backwards": (lambda it: it["keyframes"].reverse(), "damaged"),
    "not base64": (with_keyframe("?"), "damaged"),
    "huge": (with_keyframe(packed(b'{"tick": 600}' + b" " * LARGEST_WORLD_BYTES)), "damaged"),
    "crowded": (
        with_keyframe(packed(b'{"tick":600,"a":[%b0]}' % (b"0," * MOST_VALUES))),
        "damaged",
    ),
    "no world": (with_keyframe(packed(b'{"tick": 600}')), "world.seed: this key is missing"),
    "no tuning": (lambda it: it["changes"][0].update(tuning={}), "lesson.turn_seconds"),
}


@pytest.mark.parametrize(("spoil", "reason"), SPOILERS.values(), ids=SPOILERS)
async def test_a_fault_anywhere_in_a_recording_is_found_as_it_is_opened(reason, spoil):
    contents = (await played_by_the_bot("lesson", 620)).recording()
    spoil(contents)
    assert reason in refusal(as_recording, contents)
