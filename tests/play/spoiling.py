"""What the fuzzers share. For a longer hunt, set FUZZ_ROUNDS and FUZZ_SEED."""

import copy
import datetime
import json
import math
import os
import tomllib

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.orders import Order
from jurassic_potions.files import toml
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.play.games import GAMES, innermost
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.report import report
from tests.play.sittings import any_order, play

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "16"))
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
    for _ in range(dice.choice([1, 1, 2, 3])):
        if not table:
            break
        part = dice.choice([it for it in table.values() if isinstance(it, dict | list)] or [table])
        holder, key = dice.choice([*spots_in(dice.choice([part, table]))] or [*spots_in(table)])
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


def garble(raw, dice):
    at, other = dice.randrange(len(raw)), dice.randrange(len(raw))
    noise = dice.choice([b"", dice.randbytes(2), raw[other : other + 40], b"[", b'"', b"\n"])
    return raw[:at] + noise + raw[at + dice.choice([0, 1, 30]) :]


def spoilt(text, dice, rounds=ROUNDS):
    """Whole at first, to show that it is the spoiling which is refused."""
    yield text.encode()
    table = tomllib.loads(text)
    for _ in range(rounds):
        if dice.random() < 0.2:
            yield garble(text.encode(), dice)
        else:
            yield toml.dumps(mutate(copy.deepcopy(table), dice)).encode()


def assert_in_words(problems, path):
    assert problems
    for problem in problems:
        assert problem.place.startswith(str(path))
        for words in (ENGLISH, Words("pl")):
            assert words.message(problem.message) != problem.message.code


def _orders_for(playthrough, dice):
    """A voyage is hurried on through its stages, so that all that it holds comes to be used."""
    if playthrough.name != "voyage":
        return [any_order(playthrough, dice)]
    view = playthrough.view
    if view.game:
        return [any_order(playthrough, dice), Order("ship", "call_off"), Order("ship", "go_on")]
    wanted = view.market.recommended() if view.market else {}
    buying = [Order("ship", "buy", target=it) for it in ("catcher", "catcher", "transporter")]
    return (
        [*buying, Order("ship", "land")]
        if wanted
        else [Order("ship", "choose", amount=2), Order("ship", "go_on")]
    )


async def play_on(save, dice):
    """Use a game as the window and the commands would, by hand or with its bot."""
    async with Playthrough(save.world, save.meta) as it:
        await it.set_bot(dice.choice([None, built_in_bot(it.name)]))
        events = []
        for _ in range(4):
            events += await play(it, 75)
            for order in _orders_for(it, dice):
                it.give(order)
            for message in filter(None, (one.waiting for one in innermost(it.world).actors())):
                assert ENGLISH.message(message).isprintable()
            assert it.view.tick == GAMES[it.name].unfogged(it.world).tick
        if it.bot_error:
            raise it.bot_error
        json.dumps(report(it.world, events), allow_nan=False)
        await it.seek(it.history.start + 1)
