"""`--shape`, for every command that makes an island."""

import tomllib
from pathlib import Path

import pytest
from attrs import evolve

from jurassic_potions import load
from jurassic_potions.island.generators.wild import shape_for
from jurassic_potions.play.tuning.layers import NO_CHANGES
from tests.cli.test_generated_games import behind, level_of

OTHER_SEED = next(seed for seed in range(4, 99) if shape_for(seed) != shape_for(3))


def test_the_default_is_the_classic_and_any_is_the_seeds_own_pick(shell):
    def report(flag):
        return shell.json(f"simulate island --seed 3 --ticks 0 {flag}")

    plain, wild = report(""), report("--shape any")
    assert (plain["shape"], wild["shape"]) == ("classic", shape_for(3))
    assert report("--shape classic") == plain
    assert report(f"--shape {shape_for(3).upper()}") == wild
    assert load("island", seed=3, shape="any").hash == wild["hash"]


def test_an_export_has_the_shapes_map_and_says_how_to_make_it_again(shell):
    text = shell("export island --shape marsh --seed 5").out
    assert "export island --shape marsh --seed 5 " in text
    report = shell.json("simulate island --shape marsh --seed 5 --ticks 0")
    assert (report["shape"], report["map"]) == ("marsh", tomllib.loads(text)["map"].split())
    assert shell("check island --shape marsh --seed 5") == (0, "island: a good level\n", "")


@pytest.mark.parametrize("command", ["play", "simulate", "simulate --games 2", "export", "check"])
def test_a_shape_that_cannot_be_had_is_a_wrong_command_line(shell, command):
    status, _, error = shell(f"{command} island --shape marhs")
    assert status == 2
    assert all(word in error for word in ("classic", "volcano", "any", "did you mean marsh?"))
    assert shell(f"{command} class --shape any") == (
        2,
        "",
        "--shape: “class” has no shape to choose; only a new island has\n",
    )


@pytest.mark.parametrize("command", ["simulate", "check"])
def test_a_file_has_no_shape_to_choose_even_if_it_is_called_island(shell, command):
    shell.write("island", shell("export island").out)
    status, _, error = shell(f"{command} island --shape marsh")
    assert (status, "no shape to choose" in error) == (2, True)


@pytest.mark.parametrize(("game", "shape"), [("island", "banana"), ("lesson", "any")])
def test_load_refuses_such_a_shape(game, shape):
    with pytest.raises(ValueError, match=r"classic|no shape"):
        load(game, shape=shape)


@pytest.mark.parametrize(
    ("shape", "next_shape"), [("any", shape_for(OTHER_SEED)), (shape_for(3), shape_for(3))]
)
def test_a_saved_wild_island_begins_again_the_same_or_as_it_was_chosen(shell, shape, next_shape):
    shell(f"simulate island --shape {shape} --seed 3 --ticks 5 --save s.toml")
    setup = behind("s.toml")
    assert setup.prepare(NO_CHANGES).level == level_of("s.toml")
    assert evolve(setup, seed=OTHER_SEED).picked_shape == next_shape


def test_a_save_that_only_claims_any_keeps_its_own_shape(shell):
    shape = shape_for(OTHER_SEED)
    shell(f"simulate island --shape {shape} --seed 3 --ticks 5 --save s.toml")
    text, claim = Path("s.toml").read_text("utf-8"), "[meta]\nany_shape = true"
    shell.write("s.toml", text.replace("any_shape = false", "").replace("[meta]", claim))
    assert behind("s.toml").shape == shape
