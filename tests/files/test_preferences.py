import pytest
from attrs import evolve, frozen

from jurassic_potions.files.envelope import Format
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.files.problems import in_full
from jurassic_potions.files.words import ENGLISH
from tests.files.faults import each_fault
from tests.files.ways import SLOPPY_WAYS, WAYS, each_of

HEAD = 'format = "settings"\nversion = 1\n'


@frozen
class Settings:
    volume: int = 5
    name: str = ""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


@pytest.fixture
def said():
    return []


@pytest.fixture
def start(path, said):
    def show_problems(problem):
        said.append(ENGLISH.message(in_full(problem)))

    return lambda: PreferenceFile(path, Format("settings", 1), Settings(), show_problems)


def setting(**changes):
    return lambda settings: evolve(settings, **changes)


def test_nothing_is_written_until_something_changes_and_then_it_lasts(start, path, said):
    kept = start()
    assert (kept.value, path.exists()) == (Settings(), False)
    kept.change(setting(name="Żaneta"))
    assert (start().value, said) == (Settings(name="Żaneta"), [])


@each_of(WAYS | SLOPPY_WAYS)
def test_it_is_read_however_an_editor_saved_it(start, path, saved):
    path.write_bytes(saved(HEAD + 'name = "Żaneta"\n'))
    assert start().value.name == "Żaneta"


def test_two_copies_keep_each_others_changes(start):
    one, other = start(), start()
    one.change(setting(volume=9))
    other.change(setting(name="x"))
    assert start().value == Settings(9, "x")


@pytest.mark.parametrize("text", ["", "\0\0\0", "volume = [", HEAD.replace("1", "2"), HEAD + "a=1"])
def test_a_damaged_file_gives_the_defaults_and_is_set_aside_with_a_word(start, path, said, text):
    for number in (1, 2):
        said.clear()
        path.write_text(text)
        kept = start()
        assert (kept.value, path.read_text(), len(said)) == (Settings(), text, 1)
        kept.change(setting(volume=9))
        assert f"kept as settings.toml.kept-{number}" in said[1]
        assert path.with_name(f"settings.toml.kept-{number}").read_text() == text
        assert start().value.volume == 9


def test_one_that_was_written_by_hand_is_told_how_to_begin(start, path, said):
    path.write_text("volume = 3")
    start()
    assert 'begins with the lines format = "settings" and version = 1' in said[0]


def test_all_of_its_mistakes_are_told(start, path, said):
    path.write_text(HEAD + 'volume = "3"\nnmae = "x"\n')
    start()
    assert len(said) == 2


@each_fault
def test_a_change_that_cannot_be_written_holds_and_is_written_with_the_next(start, said, fault):
    kept = start()
    kept.change(setting(volume=1))
    with pytest.MonkeyPatch.context() as monkeypatch:
        why = fault(monkeypatch)
        kept.change(setting(volume=9))
    assert why in said[0]
    assert (kept.value.volume, start().value.volume) == (9, 1)
    kept.change(setting(name="x"))
    assert start().value == Settings(9, "x")
