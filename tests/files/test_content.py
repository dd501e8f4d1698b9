import shutil
import zipfile

import pytest
from attrs import frozen

from jurassic_potions.files import content
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.opening import built_in_levels, locate, open_file


@frozen
class Note:
    text: str


@pytest.fixture(autouse=True)
def _unmounted_afterwards():
    yield
    content.unmount_all()


@pytest.fixture(params=["folder", "zip"])
def mount(request, tmp_path):
    def mount(name, files):
        pack = tmp_path / name
        for file, text in files.items():
            (pack / file).parent.mkdir(parents=True, exist_ok=True)
            (pack / file).write_text(text, "utf-8")
        if request.param == "zip":
            shutil.make_archive(pack, "zip", pack)
            shutil.rmtree(pack)
            pack = pack.with_suffix(".zip")
        content.mount(pack)

    return mount


def test_a_packs_file_is_read_parsed_and_structured(mount):
    mount("pack", {"notes/one.toml": 'text = "Łąka"', "notes/two.txt": ""})
    assert list(content.files_in("notes", ".toml")) == ["one"]
    assert content.read("notes/one.toml").text == 'text = "Łąka"'
    assert content.table("notes/one.toml") == {"text": "Łąka"}
    assert content.load("notes/one.toml", Note) == Note("Łąka")


def test_the_games_own_content_comes_first_and_then_each_pack_in_order(mount):
    own = content.find("levels/lesson.toml")
    mount("first", {"levels/lesson.toml": "", "note.toml": 'text = "first"'})
    mount("second", {"note.toml": 'text = "second"'})
    assert content.find("levels/lesson.toml") == built_in_levels()["lesson"] == own
    assert content.load("note.toml", Note) == Note("first")


def test_a_packs_level_opens_by_its_name(mount):
    text = content.read("levels/lesson.toml").text.replace("The classic lesson", "Packed")
    mount("pack", {"levels/packed.toml": text})
    assert open_file(locate("packed")).title == "Packed"


def test_a_mount_empties_the_cache(mount):
    assert ENGLISH("packed") == "packed"
    assert content.table("sounds.toml") is content.table("sounds.toml")
    mount("pack", {"words/en/pack.toml": 'packed = "From a pack"'})
    assert ENGLISH("packed") == "From a pack"
    content.unmount_all()
    assert ENGLISH("packed") == "packed"


def test_a_missing_file_is_named():
    with pytest.raises(BadFileError, match=r"nothing\.toml"):
        content.read("nothing.toml")


def test_a_zip_that_is_broken_or_too_large_is_refused(tmp_path, monkeypatch):
    pack = tmp_path / "pack.zip"
    pack.write_text("no zip")
    with pytest.raises(BadFileError, match="not a zip"):
        content.mount(pack)
    with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("large.toml", " " * (2**20 + 1))
    monkeypatch.setattr(content, "LARGEST_PACK_MB", 1)
    with pytest.raises(BadFileError, match="1 MB"):
        content.mount(pack)
