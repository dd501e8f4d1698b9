"""A class for keeps in a ship's hold (L35): its generator, its rules, its saves and its bot."""

from functools import cache

import pytest

from jurassic_potions.bots.lesson import brew_for
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import plan_for
from jurassic_potions.lesson.generators import ships_class
from jurassic_potions.lesson.generators.settings import settings
from jurassic_potions.lesson.levels import timing
from jurassic_potions.lesson.levels.writing import write_level
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.setup import begin
from jurassic_potions.lesson.world.haul import Claim, haul_of
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Brew, House
from tests.balance.ships_class import KEYS, play
from tests.lesson.classroom import STILL, lesson, tuned
from tests.lesson.reading.levels import errors, from_toml
from tests.lesson.small_class import small_class
from tests.proof import assert_saving_changes_nothing, through_toml

EIGHT = (*KEYS, "dragon_breath", "żar", "x y")
PEACE = {it: STILL[it] for it in ("malfoy", "cronies")}


@cache
def generate(seed=1, keys=KEYS, seconds=120, condition="calm"):
    return ships_class.generate(seed, keys, seconds, condition)


def hand_over(world, who, key):
    formula = next(formula for formula, it in world.level.prizes.items() if it.key == key)
    world.named[who].brew = Brew(formula, followed_by=tuple(House))
    world.contest.aims |= {who: formula} if who in mode_of(world).contenders() else {}


async def hand_in(game, who, key):
    hand_over(game.world, who, key)
    if game[who].yours:
        game.order(who, "show")
    await game.run(30, until="scored")


@pytest.mark.parametrize("count", range(1, 9))
def test_any_keys_give_a_sound_class_that_reads_back_from_its_file(count):
    for seed in range(count * 3, count * 3 + 3):
        level = generate(seed, EIGHT[:count])
        assert tuple(level.prizes[it].key for it in level.blackboard) == EIGHT[:count]
        assert from_toml(write_level(level)) == (level, [])
        assert list(timing.reasons_too_slow(level, tuned())) == []
        assert all(3 <= len(plan_for(level.chemistry, it).steps) <= 6 for it in level.prizes)


@pytest.mark.parametrize("keys", [(), ("a", "a"), ("",), tuple("abcdefghi")])
def test_other_keys_are_refused(keys):
    with pytest.raises(ValueError, match="1 to 8 different keys"):
        generate(1, keys)


@pytest.mark.parametrize("instead", ["", 'key = "sleep"'])
def test_a_file_gives_each_potion_a_key_of_its_own(instead):
    (error,) = errors(write_level(generate()).replace('key = "lure"', instead), from_toml)
    assert "a key of its own" in error


def test_seeds_differ_and_the_rivals_choose_openly_and_not_always_alike():
    levels = [generate(seed) for seed in range(12)]
    assert len({it.rows for it in levels}) == len({it.blackboard for it in levels}) == 12
    assert ships_class.generate(3, KEYS, 120) == levels[3]
    choices = set()
    for level in levels:
        board = RULES.view(begin(level, tuned(), 0, Difficulty.HARD)).blackboard
        (malfoys,) = (it.key for it in board if it.malfoys_steps == 0)
        (goyles,) = (it.key for it in board if it.goyles_steps == 0)
        assert malfoys != goyles
        choices.add(malfoys)
    assert len(choices) >= 4


def test_each_leg_leaves_out_another_potion_and_has_another_condition():
    legs = [ships_class.programme(7, leg, (*KEYS, "own")) for leg in range(1, 5)]
    assert len({tuple(keys) for keys, _ in legs}) == len({weather for _, weather in legs}) == 4
    assert all(len(keys) == len(KEYS) and "own" in keys for keys, _ in legs)
    assert ships_class.programme(7, 1, KEYS[:4])[0] == list(KEYS[:4])


@pytest.mark.parametrize("condition", settings().ship.conditions)
def test_each_condition_gives_a_sound_class_with_words_in_polish(condition):
    level = generate(2, KEYS[:4], 120, condition)
    assert from_toml(write_level(level)) == (level, [])
    assert list(timing.reasons_too_slow(level, tuned())) == []
    texts = {level.name, level.description, *(trigger.say for trigger in level.trigger)} - {None}
    assert {f"phrase.{text}" for text in texts} <= Words("pl").catalogue.keys()


async def after_the_weather(condition, seed=1):
    level = generate(seed, KEYS, 4, condition)
    async with lesson(level, tuned(PEACE)) as game:
        before = game.world.room
        await game.run(4)
        return before, game


async def test_a_swell_moves_jars_about_and_loses_none():
    before, game = await after_the_weather("swell")
    marks = game.world.room.marks
    assert marks != before.marks
    assert (marks.keys(), sorted(marks.values())) == (
        before.marks.keys(),
        sorted(before.marks.values()),
    )


@pytest.mark.parametrize("seed", range(3))
async def test_loose_cargo_takes_floor_and_shuts_nothing_off(seed):
    before, game = await after_the_weather("loose_cargo", seed)
    room = game.world.room
    assert 6 <= len(before.floor - room.floor) <= 9
    assert all(room.leads_to(game["harry"].cell, [cell]) for cell in room.floor)


async def test_a_seasick_snape_stays_where_he_is():
    level = generate(1, KEYS, 20, "seasick")
    async with lesson(level, tuned(PEACE)) as game:
        await game.run(20)
        assert len(game.happened("step", "snape")) <= 1


async def test_a_potion_goes_to_the_house_that_hands_in_most_and_a_tie_to_its_holder():
    async with lesson(
        generate(1, KEYS[:3]), tuned({"cronies": PEACE["cronies"]}), difficulty="easy"
    ) as game:
        await hand_in(game, "malfoy", "lure")
        await hand_in(game, "harry", "lure")
        assert game.view.haul.claims["lure"] == Claim(1, 1, House.SLYTHERIN)
        assert dict(game.view.points) == {"gryffindor": 0, "slytherin": 1}
        await hand_in(game, "hermione", "lure")
        assert (game.view.haul.won, game.view.haul.lost) == (("lure",), ())
        assert dict(game.view.points) == {"gryffindor": 1, "slytherin": 0}
        assert [event.details["points"] for event in game.happened("scored")] == [1, 0, 1]
        assert tuple(potion.key for potion in game.view.blackboard) == KEYS[:3]
        assert haul_of(through_toml(game.world)) == game.view.haul


@pytest.mark.parametrize(("seconds", "kept"), [(120, ()), (25, ("lure",)), (12, KEYS[:2])])
async def test_to_leave_early_gives_the_rivals_what_they_have_time_to_take(seconds, kept):
    async with lesson(generate(1, KEYS[:2], 200), tuned(PEACE)) as game:
        for key in ("sleep", "lure", "lure"):
            await hand_in(game, "harry", key)
        await game.run(200 - seconds - game.tick / 60)
        haul = game.view.haul_on_leaving()
        assert (haul.won, len(haul.lost)) == (kept, 2 - len(kept))


async def test_a_potion_that_an_old_save_had_taken_down_goes_up_again():
    async with lesson(generate(1, KEYS[:3])) as game:
        game.world.contest.board.pop()
        await game.run(ticks_more=1)
        assert tuple(potion.key for potion in game.view.blackboard) == KEYS[:3]


async def test_potions_stay_up_until_its_own_bell_and_nothing_costs_points():
    async with lesson(generate(1, KEYS, 70), tuned(PEACE)) as game:
        game.fill(harry="1")
        game.order("harry", "show")
        await game.run(80)
        assert (game.tick, game.outcome) == (70 * 60, "draw")
        assert tuple(it.key for it in game.view.blackboard) == KEYS
        kinds = {it.kind for it in game.events}
        assert "shown" in kinds
        assert not kinds & {"expired", "posted", "last_minute", "penalised"}


async def test_an_ordinary_class_has_no_haul():
    async with lesson(small_class()) as game:
        assert (game.view.haul, game.view.haul_on_leaving()) == (None, None)


async def test_saving_and_loading_changes_nothing_as_a_potion_is_taken():
    def last_potion():
        level = generate(1, ("sleep",))
        world = begin(level, tuned({"turn_seconds": 0.1}), 1, Difficulty.NORMAL)
        world.named["harry"].brew = Brew(level.blackboard[0])
        return world

    loaded = through_toml(last_potion()).level
    assert (loaded.seconds, [it.key for it in loaded.prizes.values()]) == (120, ["sleep"])
    orders = {0: [Order("harry", "show")]}
    events = await assert_saving_changes_nothing(RULES, last_potion, orders, 60)
    assert "scored" in {it.kind for it in events}


async def test_the_bot_left_in_peace_brews_all_of_eight():
    async with lesson(generate(2, EIGHT, 120), tuned(PEACE), difficulty="easy") as game:
        await game.run(120, bot=brew_for({}))
        assert sorted(haul_of(game.world).won) == sorted(EIGHT)


@pytest.mark.parametrize("wanted", KEYS[:2])
async def test_the_bot_wins_what_it_wants_most_and_the_rivals_contest_it(wanted):
    world = await play(generate(1, KEYS[:4], 80), "normal", brew_for({wanted: 3}), tuned())
    assert wanted in haul_of(world).won
    assert any(claim.ours and claim.theirs for claim in haul_of(world).claims.values())


async def test_goyle_brews_in_the_hold_on_easy_too_but_not_in_an_ordinary_class():
    async with lesson(generate(), difficulty="easy") as hold:
        assert hold.view.contenders == ("malfoy", "goyle")
    async with lesson(small_class(), difficulty="easy") as ordinary:
        assert ordinary.view.contenders == ("malfoy",)
