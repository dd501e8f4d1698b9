"""A level on the disk: saving it, its draft, and another program's changes to it."""

from pathlib import Path

import pytest
from PIL import Image

from jurassic_potions.editor import drafts, pictures, templates
from jurassic_potions.editor.board.painting import Brush, paint
from jurassic_potions.editor.document import Document
from jurassic_potions.editor.packing import PackFolder, new_pack, open_for_editing
from jurassic_potions.editor.tables import with_value
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import places
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.packs.reading import open_pack
from tests.ui.home import write_at_home

POND = """\
game = "island"
name = "Pond"
map = '''
~B....~
~.....~
'''
unit = [{ kind = "brontosaur", at = [5, 1] }]
"""


@pytest.fixture
def pond():
    return Document.open(write_at_home("levels/pond.toml", POND))


def type_into(document, old, new):
    document.path.write_text(document.path.read_text("utf-8").replace(old, new), "utf-8")


def draw(document, cell, symbol):
    document.change(paint(document.table, [cell], Brush(symbol)))


def test_a_shipped_level_is_saved_as_a_copy_even_through_a_link(tmp_path):
    shipped = built_in_levels()["the-wreck"]
    (link := tmp_path / "link.toml").symlink_to(shipped)
    before = shipped.read_text("utf-8")
    for path, copy in ((shipped, "the-wreck.toml"), (link, "the-wreck-2.toml")):
        document = open_for_editing(path)
        assert document.path is None
        document.change(document.table | {"time_limit_seconds": 300})
        document.save()
        assert document.path == places.levels_folder() / copy
        assert document.path.read_text("utf-8") == before.replace("= 240", "= 300")
    with pytest.raises(BadFileError, match="folder of your own"):
        open_for_editing(places.DATA / "campaigns" / "island")


def test_a_smalltalk_level_opens_as_a_copy_and_a_voyage_not_at_all():
    source = built_in_levels()["greenhouse"]
    document = open_for_editing(write_at_home("levels/mine.st", source.read_text("utf-8")))
    document.save()
    assert document.path.suffix == ".toml"
    assert open_file(document.path).level == open_file(source).level
    with pytest.raises(BadFileError, match="no board"):
        open_for_editing(write_at_home("trip.toml", 'game = "voyage"'))


def test_changes_to_different_places_are_joined(pond):
    draw(pond, (2, 0), "T")
    pond.change(paint(pond.table, [(3, 1)], Brush(list="unit", kind="scout")))
    type_into(pond, "~B....~", "~B..w.~")
    type_into(pond, '"Pond"', '"Lake"  # at last')
    type_into(pond, "[5, 1]", "[5, 0]")
    assert pond.save().code == "editor.file.taken_up"
    level = open_file(pond.path).level
    assert (level.name, level.rows[0]) == ("Lake", "~BT.w.~")
    assert [unit.at for unit in level.units] == [(5, 0), (3, 1)]
    assert "# at last" in pond.path.read_text("utf-8")


@pytest.mark.parametrize("theirs", ["~Bw...~\n~.....~", "~B....~~\n~.....~~"])
def test_where_changes_clash_both_versions_are_kept(pond, theirs):
    draw(pond, (2, 0), "T")
    type_into(pond, "~B....~\n~.....~", theirs)
    assert pond.take_up_changes().args == {"file": "pond.toml", "copy": "pond-editor.toml"}
    pond.save()
    assert "\n".join(open_file(pond.path).level.rows) == theirs
    assert open_file(pond.folder / "pond-editor.toml").level.rows[0] == "~BT...~"


@pytest.mark.parametrize("half_typed", [POND + "name = ", "", 'game = "lesson"'])
def test_a_file_that_cannot_be_taken_up_is_never_written_over(pond, half_typed):
    path = pond.path
    draw(pond, (2, 0), "T")
    path.write_text(half_typed)
    with pytest.raises(BadFileError):
        pond.take_up_changes()
    assert pond.save().code == "editor.file.saved_beside"
    assert path.read_text() == half_typed
    assert open_file(pond.path).level.rows[0] == "~BT...~"


def test_a_file_that_has_been_deleted_is_saved_again(pond):
    pond.save()
    pond.path.unlink()
    pond.save()
    assert pond.path.read_text() == POND


def test_a_draft_takes_up_what_was_typed_after_it_was_left(pond):
    draw(pond, (2, 0), "T")
    drafts.DRAFT.write(drafts.new_path(), drafts.contents_of(pond))
    write_at_home("drafts/damaged.toml", 'format = "draft"\nversion = 1')
    type_into(pond, "Pond", "Lake")
    (restored,) = drafts.every_draft().values()
    restored.save()
    level = open_file(pond.path).level
    assert (level.name, level.rows[0]) == ("Lake", "~BT...~")


def test_a_draft_of_version_1_opens_whole():
    document = drafts.read(Path(__file__).parents[1] / "fixtures" / "draft-1.toml")
    assert (document.path, document.title()) == (None, "Żabia wyspa")
    assert document.table["unit"][-1] == {"kind": "scout", "at": [5, 8]}
    assert "\n~~~B.TT." in document.text()
    assert "# Cells are [x, y]" in document.text()
    document.undo()
    assert not document.is_modified


def test_a_level_takes_its_picture_into_a_pack_and_out_again(pond, tmp_path):
    Image.new("RGBA", (8, 8), "teal").save(drawing := tmp_path / "My Dodo.png")
    dodo = {"like": "brontosaur", "picture": pictures.copy_into(pond.folder, drawing)}
    pond.change(with_value(pond.table, ("tuning", "island", "dodo"), dodo))
    pack = PackFolder(new_pack("Two days"))
    (pack.folder / "my-dodo.png").write_bytes(b"another picture")
    pack.add(pond)
    pack.add(templates.new_level("class", "Pack"))
    pack.swap(0, 1)
    pack.set_difficulty(1, Difficulty.HARD)
    assert not (places.levels_folder() / "pond.toml").exists()

    first, second = open_pack(pack.write_zip()).missions
    assert (first.name, second.name, second.difficulty) == ("Pack", "Pond", Difficulty.HARD)
    assert second.opened.level.tuning["island"]["dodo"]["picture"].bitmap

    pack.take_out(1)
    assert [mission.name for mission in open_pack(pack.folder).missions] == ["Pack"]
    assert "dodo" in open_file(places.levels_folder() / "pond.toml").level.tuning["island"]


def test_a_pack_keeps_what_was_typed_into_it_meanwhile():
    pack = PackFolder(new_pack("Two days"))
    type_into(pack.manifest, "missions", '# Mine.\nauthor = "Ola"\nmissions')
    pack.add(templates.new_level("island", "Pond"))
    text = '# Mine.\nauthor = "Ola"\nmissions = ["pond.toml"]\n'
    assert pack.manifest.path.read_text() == 'name = "Two days"\n' + text


def test_a_pack_cannot_have_the_editor_touch_a_file_outside_it(pond):
    write_at_home("levels/far/pack.toml", 'name = "Far"\nmissions = ["../pond.toml", "link.toml"]')
    pack = PackFolder(places.levels_folder() / "far")
    (pack.folder / "link.toml").symlink_to(pond.path)
    assert pack.paths() == [None, None]
    pack.take_out(0)
    assert (pack.missions, pond.path.read_text()) == (["link.toml"], POND)
