"""What a maker writes is refused at its place as soon as it is past a limit, and not before."""

import pytest

from jurassic_potions.files.problems import MOST_PROBLEMS, BadFileError
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.packs.reading import open_pack
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.reading import read_tuning
from tests.island.scenarios import goal, text_of, trigger


def level(script):
    return text_of("BLS....O", script)


def with_details(n):
    return level(goal("event = 'caught', " + ", ".join(f"details.k{key} = 1" for key in range(n))))


def spawning(n, kind="scout"):
    return level(
        trigger("seconds = 1", "spawn = [", f"{{ kind = '{kind}', at = [4, 0] }}," * n, "]")
    )


def in_polish(key, n):
    return f"{key} = {{ en = 'Short', pl = '{'x' * n}' }}\n"


def problems_of(read, *args):
    with pytest.raises(BadFileError) as caught:
        read(*args)
    return caught.value.problems


@pytest.mark.parametrize(
    ("text", "most", "key"),
    [
        (lambda n: level(goal("seconds = 1", more=f"id = '{'x' * n}'")), 60, "goal[1].id"),
        (with_details, 20, "goal[1].when.details"),
        (lambda n: level(in_polish("description", n)), 1000, "translations.Short.pl"),
        (lambda n: in_polish("name", n), 1000, "translations.Short.pl"),
        (
            lambda n: "[voyage.gear.mine]\ncoins = 1\n" + in_polish("name", n),
            1000,
            "voyage.gear.mine.translations.Short.pl",
        ),
    ],
)
def test_one_more_than_a_limit_is_refused(tmp_path, text, most, key):
    (path := tmp_path / "mine.toml").write_text(text(most))
    open_file(path)
    path.write_text(text(most + 1))
    (problem,) = problems_of(open_file, path)
    assert (problem.place, problem.message.args["most"]) == (f"{path}: {key}", most)


@pytest.mark.parametrize(("spawns", "told"), [(900, MOST_PROBLEMS + 1), (1001, 1)])
def test_a_crowd_of_misspelt_spawns_gets_only_a_few_messages(tmp_path, spawns, told):
    (path := tmp_path / "mine.toml").write_text(spawning(spawns, "scoot"))
    assert len(problems_of(open_file, path)) == told


def test_the_limit_on_gear_is_on_all_of_the_files_together():
    files = [{"voyage": {"gear": {f"{a}{n}": {"coins": 1} for n in range(21)}}} for a in "ab"]
    (problem,) = problems_of(layers.check, read_tuning(*files))
    assert (problem.key, problem.message.args["most"]) == ("voyage.gear", 40)


def test_a_pack_has_a_limit_on_its_presets(tmp_path):
    (tmp_path / "pack.toml").write_text("name = 'Many'\nmissions = ['one.toml']")
    (tmp_path / "one.toml").write_text(level(""))
    (folder := tmp_path / "presets").mkdir()
    for n in range(20):
        (folder / f"{n}.toml").touch()
    assert len(open_pack(tmp_path).presets) == 20
    (folder / "more.toml").touch()
    (problem,) = problems_of(open_pack, tmp_path)
    assert (problem.place, problem.message.args["most"]) == (str(folder), 20)
