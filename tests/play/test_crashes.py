from pathlib import Path

import pytest
from attrs import evolve

from jurassic_potions.engine.orders import Order
from jurassic_potions.play.crashes import rescue
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.storage.saves import hash_of
from tests.files.faults import fill_the_disk
from tests.play.sittings import begin, both_games, play, yours
from tests.tuned import use_rules


def break_actors(monkeypatch, game, when):
    rules = GAMES[game].rules

    def behave(world, actor):
        if when(world):
            world.seed += 1  # half a deed, which must not reach the save
            raise KeyError("a fault")
        return rules.behave(world, actor)

    use_rules(monkeypatch, game, evolve(rules, behave=behave))


async def crash(playthrough):
    """Returns what the player is told, by code."""
    playthrough.give(Order(yours(playthrough)[0].name, "wait", seconds=1))
    last_whole = hash_of(playthrough.world)
    with pytest.raises(ExceptionGroup) as raised:
        await playthrough.advance()
    lines = (await rescue(raised.value, playthrough)).lines
    return last_whole, {line.code: line.args for line in lines}


def text_of(args):
    return Path(args["path"]).read_text("utf-8")


def opened(args):
    return open_file(Path(args["path"]))


@both_games
async def test_a_crash_leaves_the_last_whole_tick_its_recording_and_the_details(game, monkeypatch):
    break_actors(monkeypatch, game, lambda world: world.tick >= 650)
    async with begin(game) as playthrough:
        await play(playthrough, 650)
        last_whole, told = await crash(playthrough)
    assert told["crash.what"] == {"kind": "KeyError", "what": "'a fault'"}
    assert hash_of(opened(told["crash.save"]).world) == last_whole
    assert opened(told["crash.recording"]).history.end == 650
    assert "in behave" in text_of(told["crash.details"])


async def test_if_the_last_ticks_crash_again_it_leaves_the_keyframe_before_them(monkeypatch):
    broken = []
    break_actors(monkeypatch, "lesson", lambda world: broken)
    async with begin("lesson") as playthrough:
        await play(playthrough, 599)
        playthrough.give(Order("hermione", "wait", seconds=0.5))
        await play(playthrough, 51)
        broken.append(True)
        _, told = await crash(playthrough)
    assert opened(told["crash.save"]).world.tick == 600
    assert opened(told["crash.recording"]).history.end == 600


async def test_on_a_full_disk_it_still_says_what_happened_and_claims_no_save(monkeypatch):
    break_actors(monkeypatch, "lesson", lambda world: True)
    fill_the_disk(monkeypatch)
    async with begin("lesson") as playthrough:
        _, told = await crash(playthrough)
    assert list(told) == ["crash.what"]
