import pytest

from jurassic_potions.files import content
from jurassic_potions.files.problems import BadFileError


def test_a_file_is_listed_by_its_stem_and_parsed_once():
    assert content.files_in("levels", ".st") == {"greenhouse": content.find("levels/greenhouse.st")}
    assert content.table("sounds.toml") is content.table("sounds.toml")


def test_a_missing_file_is_named():
    with pytest.raises(BadFileError, match=r"nothing\.toml"):
        content.read("nothing.toml")
