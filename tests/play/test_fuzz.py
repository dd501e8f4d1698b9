"""However a save or a recording is spoilt, it is refused in words or it plays.

For a longer hunt, set FUZZ_ROUNDS and FUZZ_SEED.
"""

import base64
import copy
import datetime
import json
import math
import os
import random
import zlib

import pytest

from jurassic_potions.engine.orders import Order
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.report import report
from jurassic_potions.play.storage.recordings import RECORDING, Recording
from jurassic_potions.play.storage.saves import SAVE, Save
from tests.play.sittings import any_order, both_games, play, played_by_the_bot, save_of
from tests.voyage.passage import voyage_at

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "25"))
SEED = int(os.environ.get("FUZZ_SEED", "0"))

NUMBERS = [-1, 0, 1, 2, 7, 1000, -(2**62), 2**31, 2**62, 2**63 - 1, 0.5, 1e-300, 1e300, math.nan]
ODDITIES = ["", "nobody", "{0.x}", "\x1b[2J", True, [], {}, [[]], datetime.date(2000, 1, 1)]


def spots_in(value):
    """Every place in a table, as its container and its key."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from spots_in(value[key])


def mutate(table, dice):
    """Most changes keep a value's type, as only those get past the schema to the game."""
    everywhere = list(spots_in(table))
    for _ in range(dice.choice([1, 1, 2, 3])):
        part = dice.choice([it for it in table.values() if isinstance(it, dict | list)] or [table])
        holder, key = dice.choice(list(spots_in(dice.choice([part, table]))) or everywhere)
        old, roll = holder[key], dice.random()
        alike = [it[at] for it, at in spots_in(table) if type(it[at]) is type(old)]
        if roll < 0.1:
            del holder[key]
        elif roll < 0.15:
            holder[key] = copy.deepcopy(dice.choice(ODDITIES))
        elif roll < 0.3 and isinstance(holder, dict):
            cousins = [(at, it[at]) for it, at in spots_in(table) if isinstance(at, str)]
            known = [it for it in cousins if it[0] not in holder] or cousins
            holder.update(copy.deepcopy([dice.choice(known)]))
        elif isinstance(old, bool):
            holder[key] = not old
        elif isinstance(old, int | float) and roll < 0.8:
            holder[key] = dice.choice([*NUMBERS, *[old + 1, old - 1, old * 2] * 3])
        elif isinstance(old, list) and old and roll < 0.7:
            old.insert(dice.randrange(len(old)), copy.deepcopy(dice.choice(old)))
        else:
            holder[key] = copy.deepcopy(dice.choice(alike or ODDITIES))
    return table


def mutate_keyframe(contents, dice):
    frame = dice.choice(contents["keyframes"])
    state = mutate(json.loads(zlib.decompress(base64.b64decode(frame["world"]))), dice)
    packed = zlib.compress(json.dumps(state, default=lambda _: None).encode())
    frame["world"] = base64.b64encode(packed).decode()
    return contents


def garble(raw, dice):
    at, other = dice.randrange(len(raw)), dice.randrange(len(raw))
    noise = dice.choice([b"", dice.randbytes(2), raw[other : other + 40], b"[", b'"', b"\n"])
    return raw[:at] + noise + raw[at + dice.choice([0, 1, 30]) :]


def orders_for(playthrough, dice):
    """A voyage is hurried on through its stages, so that all that it holds comes to be used."""
    if playthrough.name != "voyage":
        return [any_order(playthrough, dice)]
    view = playthrough.view
    if view.game:
        return [any_order(playthrough, dice), Order("ship", "call_off"), Order("ship", "go_on")]
    wanted = view.market.recommended() if view.market else {}
    buying = [Order("ship", "buy", target=it) for it in ("catcher", "catcher", "transporter")]
    return [*buying, Order("ship", "land")] if wanted else [Order("ship", "choose", amount=2)]


async def is_played(path, dice):
    """Use a file as the window and the commands would. False if it is refused."""
    try:
        contents = open_file(path)
    except BadFileError as error:
        assert str(error).startswith(str(path))  # noqa: PT017
        return False
    if isinstance(contents, Recording):
        async with Playthrough.of_recording(contents) as it:
            for tick in (it.history.start + 50, it.history.end - 1, it.history.end):
                await it.seek(min(tick, it.history.keyframe_before(tick).tick + 600))
                GAMES[it.name].unfogged(it.world)
    elif isinstance(contents, Save):
        async with Playthrough(contents.world, contents.meta) as it:
            events = []
            for _ in range(4):
                events += await play(it, 75)
                for order in orders_for(it, dice):
                    it.give(order)
                for message in filter(None, (actor.waiting for actor in it.world.actors())):
                    assert ENGLISH.message(message).isprintable()
                assert it.view.tick == GAMES[it.name].unfogged(it.world).tick
            json.dumps(report(it.world, events))
            await it.seek(it.history.start + 1)
    return True


@both_games
async def test_a_save_with_changed_values_and_a_fresh_seal_is_refused_or_plays(game, tmp_path):
    dice, path, played = random.Random(SEED), tmp_path / "save.toml", []
    whole = save_of(await played_by_the_bot(game, dice.randrange(400, 1200), SEED))
    for _ in range(ROUNDS):
        SAVE.write(path, whole | {"world": mutate(copy.deepcopy(whole["world"]), dice)})
        played.append(await is_played(path, dice))
    assert set(played) == {True, False}


@pytest.mark.parametrize("stage", ["chart", "class", "shop", "island"])
async def test_a_voyage_with_changed_values_and_a_fresh_seal_is_refused_or_plays(stage, tmp_path):
    dice, path, played = random.Random(f"{SEED} {stage}"), tmp_path / "save.toml", []
    async with voyage_at(stage, leg=2) as it:
        whole = save_of(it)
    for _ in range(ROUNDS // 4):
        world = copy.deepcopy(whole["world"])
        # Most of it is tunings and inner games, which the other tests spoil.
        spared = dice.sample(["tuning", "lesson", "island", "offers"], k=dice.choice([0, 3, 4]))
        kept = {key: world.pop(key) for key in spared if key in world}
        SAVE.write(path, whole | {"world": mutate(world, dice) | kept})
        played.append(await is_played(path, dice))
    assert False in played


@both_games
async def test_a_recording_with_changed_values_and_a_fresh_seal_is_refused_or_plays(game, tmp_path):
    dice, path, played = random.Random(SEED), tmp_path / "recording.toml", []
    whole = (await played_by_the_bot(game, 650, SEED)).recording()
    for _ in range(ROUNDS):
        RECORDING.write(path, dice.choice([mutate, mutate_keyframe])(copy.deepcopy(whole), dice))
        played.append(await is_played(path, dice))
    assert set(played) == {True, False}


@both_games
async def test_garbled_bytes_are_refused_or_play(game, tmp_path):
    dice, path, played = random.Random(SEED), tmp_path / "file.toml", []
    playthrough = await played_by_the_bot(game, 200)
    texts = [SAVE.wrap(save_of(playthrough)), RECORDING.wrap(playthrough.recording())]
    for _ in range(ROUNDS):
        path.write_bytes(garble(dice.choice(texts).encode(), dice))
        played.append(await is_played(path, dice))
    assert False in played
