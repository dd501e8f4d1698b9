"""What the pair can tell of how far Malfoy has got (L7)."""

from pathlib import Path

import pytest

from jurassic_potions import load
from tests.lesson.classroom import (
    ELIXIR,
    MURKY,
    PINNED,
    RECIPES,
    SILVERY,
    STILL,
    WHITE,
    built_in,
    lesson,
    room,
    tuned,
)

BRISK = {"malfoy": {"pace": 1, "normal": {"reading_seconds": 1}}, "cronies": {"pace": 1}}


def seen(it):
    progress = it.view.malfoys_progress
    return "ruined" if progress.ruined else progress.steps


@pytest.mark.parametrize("seed", range(3))
async def test_from_afar_it_follows_an_undisturbed_brew(seed):
    async with lesson(built_in("lesson"), tuned(), seed=seed, difficulty="hard") as it:
        guesses, truths = [], []
        while not it.world.ending:
            await it.run(0.5)
            guesses.append(seen(it))
            truths.append(it.view.recipe.stage(it["malfoy"].holds))
    assert list(dict.fromkeys(guesses)) == [0, 1, 2, 3, 4, 5]
    assert sum(a != b for a, b in zip(guesses, truths, strict=True)) <= 3


async def test_it_counts_a_second_brew_that_a_helper_pours_in():
    rows = ("#A#B#C#D#", "#       #", "# & %%  #", "#       #", "#+ !   *#")
    level = room(*rows, chemistry=RECIPES["two mixtures"])
    async with lesson(level, tuned(PINNED, STILL, BRISK)) as it:
        await it.run(90, until="poured")
        assert seen(it) == len(it.view.recipe.steps)


@pytest.mark.parametrize("held", [MURKY, WHITE, ELIXIR, "spoiled"])
async def test_what_he_holds_unseen_makes_no_difference(held):
    async with lesson(room("#@ &#")) as it:
        before = it.view.malfoys_progress
        it.fill(malfoy=held)
        await it.run(1)
        assert it.view.malfoys_progress == before


@pytest.mark.parametrize(
    ("held", "told"), [(WHITE, 4), (ELIXIR, 5), (SILVERY, 5), ("spoiled", "ruined")]
)
async def test_a_look_sets_it_right_but_for_lookalikes_and_is_remembered(held, told):
    async with lesson(room("#  @&#")) as it:
        it.fill(malfoy=held)
        await it.run(0.5)
        it.order("harry", "move", to=(1, 0))
        await it.run(2)
        assert (it.view.wizards["malfoy"].cauldron, seen(it)) == (None, told)


async def test_it_begins_again_when_he_is_seen_to_pour_his_brew_away():
    async with lesson(room("#@&   +#", "########"), tuned(PINNED, STILL, BRISK)) as it:
        it.fill(malfoy="spoiled")
        await it.run(0.1)
        assert seen(it) == "ruined"
        await it.run(10, until="poured")
        assert seen(it) == 0


def test_an_old_save_has_nothing_to_go_by():
    save = Path(__file__).parents[1] / "fixtures" / "save-1-lesson.toml"
    assert load(save).view.malfoys_progress is None
