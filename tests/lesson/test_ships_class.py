"""A class for keeps in a ship's hold (L35): its generator, its rules, its saves and its bot."""

from functools import cache

import pytest

from jurassic_potions.bots.lesson import brew_for
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.lesson.chemistry.planning import plan_for
from jurassic_potions.lesson.generators import ships_class
from jurassic_potions.lesson.levels import timing
from jurassic_potions.lesson.levels.writing import write_level
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.setup import begin
from jurassic_potions.lesson.world.haul import Haul, haul_of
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
def generate(seed=1, keys=KEYS, seconds=120):
    return ships_class.generate(seed, keys, seconds)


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


async def test_each_potion_goes_to_whoever_is_first_and_the_class_ends_with_the_last():
    async with lesson(generate(1, KEYS[:3]), tuned(), difficulty="easy") as game:
        assert game.view.haul == Haul((), ())
        await hand_in(game, "malfoy", "lure")
        await hand_in(game, "harry", "swiftness")
        assert ([it.key for it in game.view.blackboard], game.outcome) == (["sleep"], "running")
        await hand_in(game, "hermione", "sleep")
        assert haul_of(game.world) == game.view.haul == Haul(("swiftness", "sleep"), ("lure",))
        assert game.outcome == "won"
        assert game.tick < game.view.bell
        assert through_toml(game.world).contest.board == []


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
        assert (game.view.haul, haul_of(game.world)) == (None, Haul((), ()))


async def test_saving_and_loading_changes_nothing_up_to_the_last_potion():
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
    async with lesson(generate(2, EIGHT, 240), tuned(PEACE), difficulty="easy") as game:
        await game.run(240, bot=brew_for({}))
        assert sorted(haul_of(game.world).won) == sorted(EIGHT)


@pytest.mark.parametrize("wanted", KEYS)
async def test_the_bot_begins_with_what_it_wants_most_and_goes_on_to_the_rest(wanted):
    won = haul_of(await play(1, "easy", brew_for({wanted: 3}), tuned())).won
    assert wanted in won[:2]
    assert len(won) >= 3
