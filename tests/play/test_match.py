import json
import math
from itertools import chain

import pytest

from jurassic_potions import BadFileError, load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import hash_of
from tests.play.sittings import both_games


@both_games
async def test_a_script_can_save_half_way_and_get_the_same_game(game, tmp_path):
    async with load(game, seed=3, difficulty="easy") as whole:
        first = await whole.run(seconds=2)
        whole.save(tmp_path / "half.toml")
        second = await whole.run(seconds=3)
    async with load(tmp_path / "half.toml", seed=99) as resumed:
        assert await resumed.run(seconds=3) == second
    assert (resumed.hash, resumed.view.tick, resumed.outcome) == (whole.hash, 300, "running")
    assert len(whole.report()["events"]) == len(first + second)
    assert whole.report() == json.loads(json.dumps(whole.report()))


async def test_a_run_stops_at_the_end_of_the_game(tmp_path):
    (tuning := tmp_path / "brief.toml").write_text("island.easy.minutes = 0.05")
    async with load("island", difficulty="easy", tuning=tuning) as match:
        await match.run(seconds=math.inf)
        assert (match.outcome, match.view.tick, await match.run()) == ("lost", 180, [])


async def test_the_same_bot_goes_on_where_it_was_and_another_starts_afresh():
    class Counter:
        starts = 0

        async def play(self, player):
            self.starts += 1
            await player.sleep(100)

    one, other = Counter(), Counter()
    async with load("lesson") as match:
        for counter in (one, one, other):
            await match.run(seconds=0.1, bot=counter.play)
    assert (one.starts, other.starts) == (1, 1)


async def test_a_bots_error_reaches_the_script_and_the_match_can_go_on():
    async def bot(player):
        await player.sleep(1)
        raise KeyError("mine")

    async with load("lesson") as match:
        with pytest.raises(KeyError, match="mine"):
            await match.run(bot=bot)
        await match.run(seconds=1)
    assert match.view.tick == 121


async def test_a_match_that_was_not_entered_says_so():
    with pytest.raises(RuntimeError, match="async with"):
        await load("lesson").run()


def test_a_script_may_choose_its_party():
    view = load("island", party={"catcher": 2, "transporter": 1}).view
    assert set(view.party) == {"leader", "catcher-1", "catcher-2", "transporter-1"}


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"seed": 2**63}, ValueError),
        ({"seed": 1.5}, TypeError),
        ({"difficulty": "tough"}, ValueError),
        ({"party": {"catcher": 1}}, ValueError),
        ({"tuning": "no such file.toml"}, BadFileError),
    ],
)
def test_bad_arguments_raise_at_once(options, error):
    with pytest.raises(error):
        load("island", **options)


@pytest.mark.parametrize("lag", [0, 0.6])
async def test_skipping_idle_ticks_changes_nothing(lag):
    async def play(at_most_to):
        save = NamedGame("island", 1, Difficulty.EASY).open().save
        async with Playthrough(save.world, save.meta) as it:
            await it.set_bot(lagging(built_in_bot("island"), lag))
            heard = []
            while it.tick < 1234:
                heard.append(await it.advance(at_most_to))
            return len(heard), (list(chain(*heard)), hash_of(it.world), it.history)

    (steps, plain), (leaps, skipping) = await play(None), await play(1234)
    assert skipping == plain
    assert leaps < steps / 2
