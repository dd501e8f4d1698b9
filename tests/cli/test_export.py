"""`export` of a level that is a file. `test_generated_games.py` has the generated ones."""

import pytest

from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import open_file
from tests.cli.samples import ISLAND, SMALLTALK

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5"/></svg>'


def events_of(shell, game):
    return shell.json(f"simulate {game} --bot --ticks 300")["events"]


@pytest.mark.parametrize("name", built_in_levels())
def test_a_built_in_level_plays_the_same_after_export(shell, name):
    shell.write("copy.toml", shell(f"export {name}").out)
    assert events_of(shell, "copy.toml") == events_of(shell, name) != []


def test_a_smalltalk_file_becomes_toml(shell):
    shell.write("mine.st", SMALLTALK)
    shell.write("copy.toml", text := shell("export mine.st").out)
    assert 'game = "lesson"' in text
    assert shell.json("recipes copy.toml") == shell.json("recipes mine.st")
    assert events_of(shell, "copy.toml") == events_of(shell, "mine.st")


def test_a_levels_tuning_and_pictures_go_with_it(shell, tmp_path):
    shell.write("own.svg", SVG)
    shell.write("mine.toml", f"{ISLAND}\n[tuning.island.scout]\nsight = 7\npicture = 'own.svg'\n")
    shell.write("copy.toml", shell("export mine.toml").out)
    (tmp_path / "own.svg").unlink()
    scout = open_file(tmp_path / "copy.toml").level.tuning["island"]["scout"]
    assert (scout["sight"], scout["picture"].bitmap[:4]) == (7, b"\x89PNG")


def test_only_a_level_can_be_exported(shell):
    shell("simulate lesson --ticks 1 --save save.toml")
    assert "not a level" in shell.refusal("export save.toml")
    assert "did you mean class?" in shell.refusal("export clas")
    assert shell("export lesson --shape marsh").status == 2
