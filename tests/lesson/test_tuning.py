"""The lesson's figures, as the help shows them, and tuning that changes during a game."""

import pytest

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.lesson.view.figures import figures
from jurassic_potions.lesson.world.state import Role
from tests.lesson.classroom import PINNED, STEP, STILL, TURN, lesson, room, tuned


def test_the_figures_come_from_the_tuning_and_the_level():
    shown = figures(tuned(PINNED, {"turn_seconds": 2}), 5, Difficulty.EASY, Role.PAIR)
    assert list(map(ENGLISH.message, shown)) == [
        "2.5 cells a second",
        "one action every 2 s",
        "covers in 0.4 s",
    ]


@pytest.mark.parametrize("who", Role)
@pytest.mark.parametrize("words", [ENGLISH, Words("pl")], ids=["en", "pl"])
def test_every_group_has_figures_in_words(who, words):
    shown = figures(tuned(STILL), 6, Difficulty.HARD, who)
    assert shown
    assert all(words.message(it) != it.code for it in shown)


async def test_a_new_tuning_holds_from_the_next_step_and_leaves_running_timers_alone():
    async with lesson(room("#3####", "#@       #", "#2####")) as it:
        it.add("harry", "32")
        it.order("harry", "move", to=(5, 1))
        await it.run(ticks_more=TURN + 1)
        it.game.retune(tuned(PINNED, STILL, {"turn_seconds": 1}))
        await it.run(20)
        assert [tick - TURN for tick in it.ticks("step")] == [0, STEP, STEP + 10, STEP + 20]
        assert it.ticks("reacted") == [7 * TURN]
