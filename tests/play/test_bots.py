"""What a bot can rely on, and what it cannot do to a game."""

import asyncio
import itertools
import math
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from jurassic_potions import Player, Result, load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.play.bot_files import blame, read_bot
from jurassic_potions.play.storage.saves import hash_of
from tests.play.sittings import begin, both_games, play, played_by_the_bot, refusal


async def seat(bot, ticks=200):
    async with begin("lesson") as playthrough:
        await playthrough.set_bot(bot)
        await play(playthrough, ticks)
    assert asyncio.all_tasks() == {asyncio.current_task()}
    return playthrough


async def answer_of(bot):
    answers = []

    async def answering(player):
        answers.append(await bot(player))

    assert (await seat(answering)).bot_error is None
    return answers[0]


@both_games
async def test_a_bot_plays_the_same_game_however_busy_the_event_loop_is(game):
    async def fidget():
        for _ in itertools.count():
            await asyncio.sleep(0)

    quiet = await played_by_the_bot(game, 500)
    noise = asyncio.create_task(fidget())
    busy = await played_by_the_bot(game, 500)
    noise.cancel()
    assert quiet.history.changes
    assert hash_of(quiet.world) == hash_of(busy.world)


async def test_an_order_answers_how_it_ended():
    async def bot(player):
        cancelled = player.give("harry", "wait", seconds=9)
        done = player.give("harry", "wait", seconds=0.5, replace=True)
        refused = player.give("hermione", "move", to=(0, 0))
        return await cancelled, await done, await refused

    cancelled, done, refused = await answer_of(bot)
    assert (cancelled, done) == (Result(False, "cancelled"), Result(True))
    assert (bool(done), bool(refused)) == (True, False)
    assert refused.reason.startswith("refused.")


async def test_sleeping_and_waiting_are_in_game_time():
    async def bot(player):
        await player.sleep(0.5)
        await player.sleep(0)
        slept = player.view.tick
        came = await player.until(lambda view: view.seconds >= 1, seconds=math.inf)
        never = await player.until(lambda view: False, seconds=1)
        return slept, came, never, player.view.tick

    assert await answer_of(bot) == (31, True, False, 121)


async def test_a_bot_hears_only_the_events_that_the_player_sees():
    heard = []

    async def bot(player):
        heard.append(await player.event("done"))
        while True:
            heard.append(await player.event())

    async with begin("island") as playthrough:
        await playthrough.set_bot(bot)
        await playthrough.advance()
        for kind, seen in [("done", False), ("x", True), ("done", True), ("y", False), ("z", True)]:
            playthrough.world.tell(kind, None, seen=seen, order=0)
            await playthrough.advance()
        await playthrough.advance()
    assert all(event.seen for event in heard)
    assert (heard[0].kind, heard[0].tick) == ("done", 3)
    assert "z" in [event.kind for event in heard]


async def test_gather_and_task_groups_cost_no_game_time():
    async def waits(player, seconds):
        async with asyncio.TaskGroup() as group:
            group.create_task(player.sleep(seconds))

    async def bot(player):
        await asyncio.gather(asyncio.gather(waits(player, 1), waits(player, 0.5)), player.sleep(0))
        return player.view.tick

    assert await answer_of(bot) == 60


async def test_a_cell_may_be_a_list_or_come_from_numpy():
    async def bot(player):
        for cell in ([3, 2], np.array([3, 2]), (np.int64(3), 2)):
            player.give("harry", "move", to=cell)

    changes = (await seat(bot, 1)).history.changes
    assert [repr(change.order.to) for change in changes] == ["(3, 2)"] * 3


@pytest.mark.parametrize(
    ("unit", "do", "details", "said"),
    [
        ("malfoy", "stop", {}, "not one of the player's units"),
        (None, "stop", {}, "must be text"),
        ("harry", "fly", {}, "there is no order"),
        ("harry", "add", {"target": 3}, "must be text"),
        ("harry", "add", {}, "needs the key target"),
        ("harry", "wait", {"seconds": "1"}, "in quotes"),
        ("harry", "wait", {"seconds": math.nan}, "makes no sense"),
        ("harry", "stop", {"replace": "no"}, "true or false"),
        *(("harry", "move", {"to": it}, "a cell") for it in ("34", 3, (1.5, 2), (1, 2, 3))),
        ("harry", "move", {"to": (10**30, 1)}, "makes no sense"),
    ],
)
async def test_a_malformed_order_raises_in_the_bot_and_is_not_recorded(unit, do, details, said):
    async def bot(player):
        with pytest.raises(ValueError, match=said):
            player.give(unit, do, **details)
        return True

    playthrough = await seat(bot, 1)
    assert (playthrough.bot_error, playthrough.history.changes) == (None, [])


_FAILING = """\
import asyncio, sys

async def fail(player):
    await player.sleep(0.5)
    {failure}

async def play(player):
    {call}
    await player.sleep(100)
"""


@pytest.mark.parametrize(
    "call",
    [
        "await fail(player)",
        "await asyncio.gather(fail(player), player.sleep(50))",
        "async with asyncio.TaskGroup() as group: group.create_task(fail(player))",
        "asyncio.create_task(fail(player))",
    ],
)
@pytest.mark.parametrize(
    ("failure", "kind"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("sys.exit(3)", "RuntimeError"),
        ("player.give('', '')", "ValueError"),
    ],
)
async def test_a_bots_error_is_reported_at_its_own_line_and_the_game_goes_on(
    tmp_path, call, failure, kind
):
    (path := tmp_path / "bot.py").write_text(_FAILING.format(failure=failure, call=call))
    playthrough = await seat(read_bot(path), 40)
    problem = blame(playthrough.bot_error, path)
    assert (problem.place, problem.message.args["kind"]) == (f"{path}:5", kind)
    assert (playthrough.tick, playthrough.has_bot) == (40, False)


@pytest.mark.parametrize("call", ["await fail(player)", "await asyncio.gather(fail(player))"])
@pytest.mark.parametrize(
    "failure",
    [
        "raise asyncio.CancelledError",
        "task = asyncio.create_task(player.sleep(5)); task.cancel(); await task",
        "asyncio.current_task().cancel(); await player.sleep(5)",
    ],
)
async def test_a_bot_that_dies_of_cancellation_is_reported_at_its_own_line(tmp_path, call, failure):
    (path := tmp_path / "bot.py").write_text(_FAILING.format(failure=failure, call=call))
    async with load("lesson") as match:
        with pytest.raises(RuntimeError, match="CancelledError") as raised:
            await match.run(seconds=1, bot=read_bot(path))
    assert blame(raised.value, path).place == f"{path}:5"


async def test_a_bot_may_cancel_its_own_tasks():
    async def bot(player):
        task = asyncio.create_task(player.sleep(5))
        await player.sleep(0.1)
        task.cancel()
        await player.sleep(0.1)
        return task.cancelled()

    assert await answer_of(bot)


@pytest.mark.parametrize("spin", [lambda it: it.view, lambda it: it.give("harry", "stop")])
async def test_a_loop_that_lets_no_time_pass_is_an_error_and_not_a_hang(spin, monkeypatch):
    monkeypatch.setattr("jurassic_potions.engine.bots.player.MOST_CALLS_IN_A_TICK", 100)

    async def bot(player):
        for _ in range(150):
            spin(player)
            await player.sleep(0)
        for _ in range(150):
            spin(player)

    assert (await seat(bot, 150)).bot_error is None
    assert "lets no game time pass" in str((await seat(bot, 151)).bot_error)


async def test_a_built_in_bots_error_is_reported_in_its_own_package(monkeypatch):
    monkeypatch.setattr(Player, "give", lambda *_, **__: 1 / 0)
    problem = blame((await seat(built_in_bot("lesson"), 5)).bot_error, None)
    assert Path(problem.file).parts[-3:-1] == ("bots", "lesson")


async def test_an_error_that_the_bot_catches_is_its_own_affair():
    async def fail(player):
        await player.sleep(0.1)
        raise KeyError

    async def bot(player):
        with suppress(KeyError):
            await asyncio.create_task(fail(player))
        return await asyncio.gather(fail(player), return_exceptions=True)

    assert isinstance((await answer_of(bot))[0], KeyError)


async def test_a_bot_that_has_been_sent_away_gives_no_more_orders():
    async def stubborn(player):
        for _ in range(2):
            with suppress(asyncio.CancelledError):
                await player.sleep(100)
            player.give("harry", "stop")

    async def bot(player):
        await asyncio.gather(stubborn(player), asyncio.Event().wait())

    async with begin("lesson") as playthrough:
        await playthrough.set_bot(bot)
        await play(playthrough, 10)
        await playthrough.set_bot(None)
        await play(playthrough, 10)
    assert playthrough.history.changes == []
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_tasks_that_are_not_a_bots_are_made_as_the_script_arranged():
    made = []

    def factory(loop, work, **options):
        made.append(work)
        return asyncio.Task(work, loop=loop, **options)

    async def idle(player=None):
        pass

    asyncio.get_running_loop().set_task_factory(factory)
    async with load("lesson") as match:
        await match.run(seconds=0.1, bot=idle)
    await asyncio.create_task(work := idle())
    assert made[-1] is work


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("x = 1\nasync def play(player)\n", "bot.py:2: the bot raised SyntaxError"),
        ("\n\nimport nothing_at_all", "bot.py:3: the bot raised ModuleNotFoundError"),
        ("raise SystemExit", "bot.py:1: the bot raised SystemExit"),
        ("import asyncio\nraise asyncio.CancelledError", "bot.py:2: the bot raised CancelledError"),
        ("def play(player): pass", "needs a function `async def play(player)`"),
        ("", "needs a function `async def play(player)`"),
    ],
)
def test_a_bad_bot_file_says_where(tmp_path, text, said):
    (path := tmp_path / "bot.py").write_text(text)
    assert said in refusal(read_bot, path)


async def test_a_bot_file_may_import_the_files_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "my_own_helper.py").write_text("NAME = 'harry'")
    text = "from my_own_helper import NAME\nasync def play(player): return NAME + 'ż'"
    (path := tmp_path / "bot.py").write_bytes(text.encode("utf-16"))
    assert await read_bot(path)(None) == await read_bot(path)(None) == "harryż"
    assert sys.path.count(str(tmp_path.resolve())) == 1
