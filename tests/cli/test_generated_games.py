"""A game made from the seed serves every command, and `export` makes a file of it."""

from pathlib import Path

import pytest
from attrs import evolve

from jurassic_potions import load
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.tuning.layers import NO_CHANGES

SMALL_CLASS = (Path(__file__).parents[1] / "lesson" / "small-class.toml").read_text("utf-8")
each_generator = pytest.mark.parametrize("name", GENERATORS)


def level_of(game, seed=0, difficulty="normal"):
    return NamedGame(game, seed, Difficulty(difficulty)).open().save.world.level


def behind(save):
    save = NamedGame(save).open().save
    return GameSetup.of_loaded_game(save.world, save.meta)


@each_generator
@pytest.mark.parametrize("difficulty", Difficulty)
def test_an_exported_game_is_a_good_level_and_the_same_one(shell, name, difficulty):
    done = shell(f"export {name} --seed -5 --difficulty {difficulty}")
    assert (done.status, done.err) == (0, "")
    assert f"export {name} --seed -5 --difficulty {difficulty}\n" in done.out
    shell.write("mine.toml", done.out)
    assert shell("check mine.toml") == (0, "mine.toml: a good level\n", "")
    level = level_of(name, -5, difficulty)
    assert level_of("mine.toml") == evolve(level, name=level.name or "mine")


def test_a_class_and_its_file_play_the_same_game(shell):
    shell.write("mine.toml", shell("export class --seed 4 --difficulty easy").out)
    generated, read = (
        shell.json(f"simulate {it} --seed 4 --ticks 1200") for it in ("class", "mine.toml")
    )
    assert generated == read
    assert generated["game"] == "lesson"
    assert load("class", seed=4).hash == load("mine.toml", seed=4).hash


def test_check_and_recipes_take_a_generated_game_but_a_file_comes_first(shell):
    assert shell("check class island") == (0, "class: a good level\nisland: a good level\n", "")
    assert list(shell.json("recipes class --seed 2")["prizes"]) == list(level_of("class", 2).prizes)
    assert "not a lesson's level" in shell.refusal("recipes island")
    shell.write("class", SMALL_CLASS)
    assert shell("recipes class").out.startswith("A small class")


def test_recipes_lists_a_classs_prizes_and_adds_nothing_to_a_lessons(shell):
    shell.write("small.toml", SMALL_CLASS)
    table = shell.json("recipes small.toml")
    elixir = {"name": "Elixir", "points": 30, "turns": 30, "hands": 2}
    assert table["prizes"]["((1+2)+(3+4))"] == elixir
    assert table["blackboard"] == ["((1+2)+3)", "(((1+2)+3)+4)", "((1+2)+4)@2"]
    assert list(shell.json("recipes lesson")) == ["target", "substances", "mix"]
    lines = shell("recipes small.toml").out.split("\n")
    assert "Tonic, 10 points: Olive potion [((1+2)+3)], which takes 1 student" in lines
    assert any(it.startswith("Elixir, 30 points, up for 30 turns: ") for it in lines)
    assert "  Olive potion: (2+3) (poison) and ((1+2)+3) (Tonic)" in lines


def test_a_prize_that_stays_up_too_briefly_is_warned_of_by_the_levels_own_numbers(shell):
    hurried = SMALL_CLASS.replace("points = 20", "points = 20, turns = 5")
    shell.write("c.toml", hurried)
    assert shell("check c.toml").err == (
        "c.toml: potions: warning: “Draught” can take Harry and Hermione 6 turns to make and show,"
        " but stays on the blackboard for 5\n"
    )
    shell.write("c.toml", hurried + "[tuning]\nspeed.pair = 2")
    assert shell("check c.toml").err == ""
    shell.write("slow.toml", "speed.pair = 1")
    slowed = shell("simulate c.toml --ticks 1 --tuning slow.toml").err
    assert slowed.startswith("slow.toml: warning: “Draught” can take")
    assert slowed.count("\n") == 1


def test_a_prize_with_no_turns_of_its_own_is_held_to_the_tunings(shell):
    shell.write("c.toml", SMALL_CLASS + "[tuning]\nlesson.full_class.potion_turns = 3")
    warnings = shell("check c.toml").err
    assert "“Tonic” can take" in warnings
    assert "Elixir" not in warnings


def test_a_timed_step_out_of_reach_is_warned_of_for_any_prize(shell):
    boiling = SMALL_CLASS + '"tonic after 2" = { splash = 1 }'
    shell.write("c.toml", boiling)
    assert shell("check c.toml").err == ""
    shell.write("c.toml", boiling.replace("speed = 6", "speed = 2"))
    assert "cannot make “Draught”: “Olive potion” reacts before" in shell("check c.toml").err


def test_a_look_is_one_of_those_that_the_window_has(shell):
    shell.write("c.toml", 'look = "cript"\n' + SMALL_CLASS)
    assert "did you mean crypt?" in shell.refusal("check c.toml")


@each_generator
def test_a_saved_game_begins_again_the_same_or_from_a_new_seed(shell, name):
    shell(f"simulate {name} --seed 3 --ticks 5 --save s.toml")
    setup = behind("s.toml")
    assert setup.prepare(NO_CHANGES).level == level_of(name, 3)
    assert evolve(setup, seed=4).prepare(NO_CHANGES).level == level_of(name, 4)


@pytest.mark.parametrize("name", ["A small class", GENERATORS["class"].title, ""])
def test_a_saved_class_from_a_file_keeps_its_level_whatever_it_is_called(shell, name):
    file = f"{GENERATORS['class'].title}.toml"
    shell.write(file, SMALL_CLASS.replace("A small class", name))
    shell("simulate --ticks 5 --save s.toml", file)
    assert evolve(behind("s.toml"), seed=4).prepare(NO_CHANGES).level == level_of(file)
