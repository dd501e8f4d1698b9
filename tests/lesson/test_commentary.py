"""The others' remarks (L40), and the setbacks that the end of a lesson names (L41)."""

from itertools import pairwise

import pytest
from attrs import evolve

from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import ticks
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.lesson.commentary.remarks import LINES
from jurassic_potions.lesson.generators import ships_class
from jurassic_potions.lesson.generators.full_class import generate
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.world.state import Brew, House
from tests.lesson import styles
from tests.lesson.classroom import built_in, lesson, tuned
from tests.lesson.small_class import BALM, DRAUGHT, SHAM, against_malfoy, quiet_class
from tests.proof import through_toml

LANGUAGES = ENGLISH, Words("pl")


async def a_minute_of_class(**changes):
    tuning = tuned({"full_class": {"minutes": 1.25}} | changes)
    async with lesson(generate(3), tuning, seed=3) as room:
        await room.run(75, bot=lagging(styles.simple, 1.5))
        return room


async def test_remarks_are_spaced_out_never_repeated_and_change_nothing_else():
    talkative, silent = await a_minute_of_class(), await a_minute_of_class(remark_seconds=0)
    remarks = talkative.happened("remarked")
    assert len({remark.details["line"].code for remark in remarks}) == len(remarks) >= 3
    gap = ticks(talkative.world.tuning.remark_seconds)
    assert all(later.tick - earlier.tick >= gap for earlier, later in pairwise(remarks))
    assert [event for event in talkative.events if event not in remarks] == silent.events


@pytest.mark.parametrize("words", LANGUAGES, ids=["en", "pl"])
def test_every_topic_has_all_its_lines_and_each_is_short(words):
    codes = [code for code in words.catalogue if code.startswith("remark.")]
    topics = {code.rpartition(".")[0] for code in codes}
    assert set(codes) == {f"{topic}.{n + 1}" for topic in topics for n in range(LINES)}
    assert max(len(words(code, who="hermione")) for code in codes) <= 55


async def test_a_rival_gloats_over_the_student_whom_he_has_really_beaten():
    async with against_malfoy() as room:
        room.game.retune(tuned({"cronies": {"attacks": False}, "snape": {"pace": 0}}))
        room["malfoy"].brew = Brew(DRAUGHT, followed_by=(House.SLYTHERIN,))
        room.order("hermione", "brew", DRAUGHT)
        await room.run(10, until="remarked")
        (remark,) = room.happened("remarked", "malfoy")
        line = remark.details["line"]
        assert (line.code[:-2], line.args) == ("remark.malfoy_first", {"who": "hermione"})


def named(room):
    return {setback.kind: setback for setback in room.view.setbacks}


async def test_idle_time_is_added_up_and_its_longest_spell_is_the_moment_to_go_to():
    async with quiet_class(minutes=0.5) as room:
        room.order("harry", "wait", seconds=20)
        room.order("hermione", "wait", seconds=25)
        await room.run(29)
        assert room.view.setbacks == ()
        await room.run(1)
        (idle,) = room.view.setbacks
        assert (idle.kind, idle.ticks, idle.tick) == ("idle", ticks(15), ticks(18))
        assert ENGLISH.message(idle.cost) == "15 s"


@pytest.mark.parametrize("kind", ["spoiled", "thrown_away", "doubled", "came_down", "unfinished"])
async def test_the_work_in_a_brew_that_comes_to_nothing_is_named_for_its_cause(kind):
    async with quiet_class(minutes=0.35) as room:
        room.add("harry", {"doubled": "124", "came_down": "123"}.get(kind, "12"))
        await room.run(9.9)
        if kind == "doubled":
            room["hermione"].brew = Brew(BALM, followed_by=tuple(House))
            room.order("hermione", "show")
        elif kind == "came_down":
            board = room.world.contest.board
            board[:] = [evolve(board[0], end=room.tick + 1)]
            room.world.contest.posted[:] = [DRAUGHT, DRAUGHT, DRAUGHT]
        elif kind == "thrown_away":
            room.order("harry", "empty")
        elif kind == "spoiled":
            room.fill(hermione=SHAM)
            room.order("hermione", "pour", "harry")
        await room.run(30)
        assert named(room)[kind].ticks >= ticks(5)


async def test_a_lost_race_and_a_penalty_are_named():
    async with against_malfoy() as room:
        room.add("harry", "124")
        room.fill(hermione="4")
        room.order("hermione", "show")
        await room.run(9)
        room["malfoy"].brew = Brew(BALM, followed_by=(House.SLYTHERIN,))
        room.world.contest.aims["malfoy"] = BALM
        await room.run(10, until="scored")
        room.world.contest.bell = room.tick + 1
        await room.run(1)
        assert named(room).keys() == {"idle", "race_lost", "wrong"}
        assert Words("pl").message(named(room)["wrong"].cost) == "5 punktów i 2 s"


@pytest.mark.parametrize(
    "level", [built_in("widows-kiss"), ships_class.generate(1, ("sleep",), 40)]
)
async def test_every_mode_names_its_setbacks_and_a_save_keeps_them(level):
    async with lesson(level, tuned(), seed=1) as room:
        await room.run(120, bot=lambda player: styles.brew_alone(player, ["harry"]))
        setbacks = room.view.setbacks
        assert setbacks[0].kind == "idle"
        assert RULES.view(through_toml(room.world)).setbacks == setbacks
        for words in LANGUAGES:
            assert not any("setback." in words.message(setback.what) for setback in setbacks)
