"""The races as the pair can read them (L39), and as the rivals choose them (L33)."""

import pytest
from attrs import evolve

from jurassic_potions import load
from jurassic_potions.engine.clock import ticks
from jurassic_potions.lesson.world.state import Brew, House
from tests.lesson.classroom import PINNED, RECIPES, STILL, built_in, lesson, room, tuned
from tests.lesson.small_class import (
    BALM,
    DRAUGHT,
    ELIXIR,
    RULES,
    TEA,
    TONIC,
    against_malfoy,
    quiet_class,
    small_class,
)

STUDY = ("#ABCDEF#", "#      #", "# @  @ #", "#      #", "#+ !  *#")


def rivals_who(**habits):
    """Goyle brews, nobody attacks, and Snape stands still."""
    habits = {"goyle_brews": True, "watches_races": False, "confers": False} | habits
    peace = {"cronies": {"attacks": False}, "snape": {"pace": 0}}
    return lesson(small_class(), tuned(PINNED, peace, {"full_class": RULES | {"normal": habits}}))


@pytest.mark.parametrize("held", [None, TEA, "spoiled"])
@pytest.mark.parametrize("potion", [TONIC, BALM, ELIXIR])
async def test_a_students_estimate_is_close_to_what_brewing_takes(potion, held):
    async with quiet_class(potions_up=4) as class_:
        class_.fill(**{"harry": held} if held else {})
        estimate = class_.view.race(potion).pair["harry"]
        class_.order("harry", "brew", potion)
        await class_.run(40, until="scored")
        assert estimate.ticks == pytest.approx(class_.tick, abs=ticks(1.5))
        assert (estimate.empties, estimate.needs_partner) == (held == "spoiled", potion == ELIXIR)


async def test_a_potion_for_two_allows_for_what_the_partner_is_making():
    async with quiet_class(potions_up=4) as class_:
        if_free = class_.view.race(ELIXIR).pair["harry"].ticks
        class_.order("hermione", "brew", DRAUGHT)
        class_.order("harry", "brew", ELIXIR)
        estimate = class_.view.race(ELIXIR).pair["harry"].ticks
        await class_.run(60, until="called")
        await class_.run(60, until="scored")
        assert if_free + ticks(5) < estimate == pytest.approx(class_.tick, abs=ticks(2))


async def test_a_rivals_estimate_is_close_once_his_jars_have_given_him_away():
    level = evolve(small_class(), prizes={DRAUGHT: small_class().prizes[DRAUGHT]}, blackboard=())
    async with against_malfoy(level) as class_:
        await class_.run(30, until="added")
        await class_.run(0.1)
        race, then = class_.view.race(DRAUGHT), class_.tick
        await class_.run(40, until="scored")
        assert (race.rival.who, race.rival.steps_done, race.rival.chance) == ("malfoy", 1, 1)
        assert race.rival.ticks == pytest.approx(class_.tick - then, abs=ticks(2))


async def test_a_rivals_estimate_counts_a_reaction_down_and_allows_for_his_helper():
    errors = {}
    async with load("class", seed=1438) as match:
        while len(errors) < 2:
            view = match.view
            await match.run(seconds=1)
            for award in match.view.awards[len(view.awards) :]:
                race, plan = view.race(award.formula), view.recipe_for(award.formula)
                [estimate] = [rival for rival in race.rivals if rival.who == award.who]
                if plan.steps[-1].do in ("wait", "pour"):
                    errors[plan.steps[-1].do] = view.tick + estimate.ticks - award.tick
    assert max(errors.values()) < ticks(3)


async def test_malfoys_estimate_in_the_classic_lesson_allows_for_his_reading():
    tuning = tuned({"cronies": {"attacks": False}, "variety": 0})
    async with lesson(built_in("lesson"), tuning) as classic:
        race = classic.view.race(classic.view.recipe.makes)
        await classic.run(200)
        assert race.rival.ticks == pytest.approx(classic.tick, rel=0.1)
        assert (race.ends_at, race.verdict("harry")) == (None, "ahead")


async def test_a_race_does_not_give_away_a_rivals_aim_or_what_is_in_his_cauldron():
    races = []
    for aim, held in [(TONIC, TEA), (DRAUGHT, TEA), (BALM, "spoiled")]:
        async with quiet_class() as class_:
            class_.world.contest.aims["malfoy"] = aim
            class_.world.contest.jars["malfoy"] = ["1", "2"]
            class_.fill(malfoy=held)
            races.append([class_.view.race(potion) for potion in (TONIC, DRAUGHT, BALM)])
    assert races[0] == races[1] == races[2]
    assert all(0 < race.rivals[0].chance < 1 for race in races[0])
    assert sum(race.rival is not None for race in races[0]) == 1


async def test_the_verdicts():
    async with rivals_who(goyle_brews=False, weighs_points=True, weighs_time=False) as class_:
        class_.world.contest.jars["malfoy"] = ["1", "2", "3"]
        class_["malfoy"].arrives_at = ticks(3)
        class_.fill(hermione=DRAUGHT)
        view = class_.view
        verdicts = [view.race(DRAUGHT).verdict(name) for name in ("harry", "hermione", "malfoy")]
        assert [*verdicts, view.race(BALM).verdict("harry")] == [
            *("behind", "ahead", "impossible", "clear")
        ]
    for turns, verdict in [(2, "too_late"), (4, "close")]:
        async with quiet_class(potion_turns=turns) as class_:
            assert class_.view.race(TONIC).verdict("harry") == verdict
    async with lesson(room(*STUDY, chemistry=RECIPES["three cauldrons"]), tuned(STILL)) as study:
        assert study.view.race(study.view.recipe.makes).pair == {}


@pytest.mark.parametrize(
    ("habits", "aims"),
    [
        ({"weighs_points": True, "weighs_time": False}, {DRAUGHT}),
        ({"weighs_points": True, "weighs_time": False, "confers": True}, {DRAUGHT, BALM}),
        ({"weighs_points": False, "weighs_time": True}, {TONIC}),
    ],
)
async def test_the_rivals_choose_by_their_habits(habits, aims):
    async with rivals_who(**habits) as class_:
        await class_.run(0.1)
        assert set(class_.world.contest.aims.values()) == aims


@pytest.mark.parametrize("watches", [False, True])
async def test_one_who_watches_races_leaves_what_he_would_lose(watches):
    habits = {"weighs_points": False, "weighs_time": True, "watches_races": watches}
    async with rivals_who(goyle_brews=False, **habits) as class_:
        del class_.world.contest.board[1]  # which the same jars would fit
        class_.world.contest.jars["harry"] = ["1", "2", "3"]
        await class_.run(0.1)
        assert (class_.world.contest.aims["malfoy"] != TONIC) == watches


@pytest.mark.parametrize(("spite", "aim"), [(0, TONIC), (2, DRAUGHT)])
async def test_spite_takes_the_dearest_potion_that_a_students_jars_fit(spite, aim):
    habits = {"weighs_points": False, "weighs_time": True, "watches_races": True, "spite": spite}
    async with rivals_who(goyle_brews=False, **habits) as class_:
        class_.world.contest.jars["harry"] = ["1"]
        class_["malfoy"].brew = Brew(TEA, followed_by=(House.SLYTHERIN,))
        await class_.run(0.1)
        assert class_.world.contest.aims["malfoy"] == aim


@pytest.mark.parametrize(("dumps", "deed"), [(False, "emptied"), (True, "poured")])
async def test_a_rival_may_take_a_short_cut_to_empty_his_cauldron(dumps, deed):
    async with rivals_who(goyle_brews=False, dumps_on_others=dumps) as class_:
        class_.fill(malfoy="spoiled")
        await class_.run(4)
        assert class_.happened(deed, "malfoy")


@pytest.mark.parametrize("stubborn", [False, True])
async def test_a_stubborn_rival_finishes_a_potion_that_has_come_down(stubborn):
    async with rivals_who(goyle_brews=False, stubborn=stubborn) as class_:
        class_.world.contest.aims["malfoy"] = class_.world.contest.board.pop().formula
        class_["malfoy"].brew = Brew(TEA, followed_by=(House.SLYTHERIN,))
        await class_.run(0.1)
        assert (class_.world.contest.aims["malfoy"] == BALM) == stubborn


async def test_goyle_turns_from_a_potion_for_two_as_soon_as_there_is_another():
    async with rivals_who() as class_:
        class_.world.contest.board[0] = evolve(class_.world.contest.board[0], formula=ELIXIR)
        class_.world.contest.aims["goyle"] = ELIXIR
        await class_.run(0.1)
        assert class_.world.contest.aims["goyle"] != ELIXIR


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_with_the_shipped_tuning_the_score_never_changes_their_pace(difficulty):
    for rival in ("malfoy", "goyle"):
        skills = (tuned().class_skill(rival, difficulty, keen=keen) for keen in (False, True))
        assert len(set(skills)) == 1


async def test_a_rival_who_is_off_to_the_sink_is_sure_of_no_race():
    async with against_malfoy() as class_:
        class_.world.contest.jars["malfoy"] = ["1", "2", "4"]
        class_.fill(malfoy="spoiled")
        assert class_.view.race(BALM).rival.chance == 1
        await class_.run(0.5)
        (estimate,) = class_.view.race(BALM).rivals
        assert class_.view.emptying == ("malfoy",)
        assert (estimate.empties, estimate.steps_done) == (True, 0)
        assert estimate.chance < 1
        await class_.run(20, until="emptied")
        assert class_.view.emptying == ()


async def test_the_next_deed_is_foreseen_to_the_tick_and_what_it_leaves():
    async with quiet_class() as class_:
        assert class_.view.after_next_deed("harry") is None
        class_.order("harry", "move", to=(6, 5))
        await class_.run(5)
        class_.order("harry", "brew", TONIC)
        for deed in ("added", "added", "added", "shown"):
            await class_.run(0.1)
            ahead = class_.view.after_next_deed("harry")
            await class_.run(20, until=deed)
            assert ahead.wizards["harry"].arrives_at == class_.ticks(deed, "harry")[-1]
            assert ahead.wizards["harry"].cauldron.formula == class_["harry"].holds
        assert TONIC not in [potion.formula for potion in ahead.blackboard]
