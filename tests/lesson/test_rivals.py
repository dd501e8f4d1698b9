"""Malfoy, Crabbe and Goyle (L20 to L22)."""

import pytest

from jurassic_potions.engine.clock import ticks
from tests.lesson.classroom import (
    ELIXIR,
    LID,
    MURKY,
    PINNED,
    RECIPES,
    SILVERY,
    STILL,
    TURN,
    WHITE,
    built_in,
    lesson,
    room,
    tuned,
)

STUDY = ("#ABCDEF#", "#      #", "# & %% #", "#      #", "#+ !  *#")
LAB = ("#1#2#3#4#", "#       #", "#   &   #", "#       #", "#  !  + #")
YARD = ("#3@     #", "#1  %%  #", "#2      #", "#4      #")
QUICK = {"pace": 1, "normal": {"reading_seconds": 1, "wariness": 0, "rereading": 1}}


def brewing(**malfoy):
    cronies = {"pace": 1, "attacks": False}
    return tuned(
        PINNED, STILL, {"malfoy": QUICK, "cronies": cronies}, {"malfoy": {"normal": malfoy}}
    )


def attacking(**skill):
    return tuned(PINNED, STILL, {"cronies": {"pace": 1, "attacks": True, "normal": skill}})


@pytest.mark.parametrize("chemistry", RECIPES.values(), ids=RECIPES)
async def test_malfoy_plans_from_any_recipes(chemistry):
    async with lesson(room(*STUDY, chemistry=chemistry), brewing()) as it:
        await it.run(90)
        assert it.outcome == "lost"
        assert it.who("shown") == ["malfoy"]
        assert it.view.ending.why.code == "ending.malfoy_first"


async def test_malfoy_reads_before_untimed_steps_only():
    async with lesson(room(*LAB), brewing(reading_seconds=10)) as it:
        read_with = []
        while not it.world.ending:
            await it.run(1)
            if it.view.wizards["malfoy"].reading:
                read_with.append(it["malfoy"].holds)
        assert list(dict.fromkeys(read_with)) == [None, "3", WHITE, ELIXIR]


@pytest.mark.parametrize("ruin", ["spoiled", "1", SILVERY, ELIXIR])
async def test_malfoy_gets_rid_of_what_is_ruined_or_unknown_and_starts_again(ruin):
    async with lesson(room(*LAB), brewing()) as it:
        it.fill(malfoy=ruin)
        await it.run(60)
        assert it["student-1"].holds == ruin
        assert it.outcome == "lost"


async def test_malfoy_does_not_dump_where_it_would_explode():
    async with lesson(room("#&+   +#", "#      #"), brewing()) as it:
        it.fill(malfoy="1", student_1="3")
        await it.run(10)
        assert (it["student-2"].holds, it.who("hospitalised")) == ("1", [])


async def test_with_nobody_else_malfoy_dumps_on_the_pair_after_a_wind_up():
    async with lesson(room("#&  @#"), brewing()) as it:
        it.fill(malfoy="spoiled")
        await it.run(10)
        assert it.happened("winding_up")[0].details["until"] <= it.ticks("poured")[0]
        assert it["harry"].holds == "spoiled"


async def test_a_page_read_before_takes_malfoy_less_time():
    finished = []
    for rereading in (0, 1):
        async with lesson(room(*LAB), brewing(reading_seconds=10, rereading=rereading)) as it:
            await it.run(60, until="reacted")
            it.fill(malfoy="spoiled")
            await it.run(120)
            finished.append(it.tick)
    assert finished[0] + ticks(10) < finished[1]


@pytest.mark.parametrize(("wariness", "covers"), [(0, False), (1, False), (2, True)])
async def test_malfoy_covers_while_he_reads_if_the_pair_come_close(wariness, covers):
    level = room("#     #", "# & @ #", "#     #")
    async with lesson(level, brewing(reading_seconds=30, wariness=wariness)) as it:
        it.fill(malfoy=WHITE)
        await it.run(1)
        assert it.view.wizards["malfoy"].covered == covers


async def test_a_rival_who_blocks_the_way_out_of_a_dead_end_backs_off():
    level = room("#####     #", "#3@ &     #", "#####     #")
    async with lesson(level, brewing()) as it:
        it.order("harry", "wait", seconds=5)
        it.order("harry", "move", to=(9, 0))
        await it.run(25)
        assert it["harry"].at == (9, 0)
        assert it["malfoy"].holds == "3"


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
async def test_the_cronies_find_what_ruins_a_brew_and_wind_up_before_they_pour(difficulty):
    async with lesson(room(*YARD), tuned(), difficulty=difficulty) as it:
        it.add("harry", "3")
        await it.run(90)
        pour = next(e for e in it.happened("poured") if e.details["target"] == "harry")
        warning = [e for e in it.happened("winding_up", pour.unit) if e.tick <= pour.tick][-1]
        skill = it.world.tuning.cronies.on(difficulty)
        assert pour.tick - warning.tick >= ticks(skill.wind_up_seconds)
        assert it["harry"].holds != "3"
        assert not it.happened("shown")


async def test_a_cover_makes_the_cronies_give_up():
    async with lesson(room(*YARD), attacking()) as it:
        it.fill(harry=MURKY)
        await it.run(10, until="winding_up")
        assert "harry" in {w.wind_up.target for w in it.view.wizards.values() if w.wind_up}
        it.order("harry", "cover")
        await it.run(6)
        assert it["harry"].holds == MURKY
        assert set(it.who("gave_up")) == {"crabbe", "goyle"}


@pytest.mark.parametrize(("ruthless", "exploded"), [(False, []), (True, ["harry"])])
async def test_only_a_ruthless_crony_pours_what_will_explode(ruthless, exploded):
    async with lesson(room("#3@ %  #", "#1     #", *["#"] * 3), attacking(ruthless=ruthless)) as it:
        it.add("harry", "3")
        await it.run(20)
        assert it.who("exploded") == exploded


async def test_a_crony_does_not_finish_the_pairs_potion_for_them():
    async with lesson(room("#1@ %  #", "#      #"), attacking()) as it:
        it.fill(harry=WHITE)
        await it.run(20)
        assert it.happened("gave_up")
        assert it["harry"].holds == WHITE


async def test_a_crony_blocked_by_the_partner_cannot_pour():
    async with lesson(room("#3@@ %  1#"), attacking(mixes=False)) as it:
        it.fill(harry=MURKY)
        await it.run(14)
        assert it.happened("winding_up")
        assert it["harry"].holds == MURKY


@pytest.mark.parametrize("off", [{"attacks": False}, {"normal": {"head_start_seconds": 100}}])
async def test_the_attacks_can_be_switched_off_or_put_off(off):
    async with lesson(room(*YARD), tuned({"cronies": off})) as it:
        it.add("harry", "3")
        await it.run(60)
        assert it.who("added") == ["harry"]
        assert not it.happened("winding_up")


async def test_the_rivals_play_alike_whatever_is_under_a_lid():
    games = []
    for held in (None, "3", WHITE, ELIXIR):
        async with lesson(built_in("lesson"), tuned(), difficulty="hard") as it:
            it.order("harry", "move", to=(7, 2))
            it.order("harry", "cover")
            await it.run(ticks_more=2 * TURN + LID)
            assert it["harry"].covered
            it.fill(**{"harry": held} if held else {})
            await it.run(20)
            games.append(it.events)
            for event in it.events:
                event.details.pop("alarm", None)  # which is the pair's own knowledge
    assert it.happened("winding_up")
    assert all(events == games[0] for events in games)
