"""Whatever is done to a level can be written, checked and undone. For longer, set EDIT_ROUNDS."""

import os
import random

import pytest

from jurassic_potions.editor import findings, rewriting
from jurassic_potions.editor.document import Document
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.places import DATA
from jurassic_potions.files.text import Source
from jurassic_potions.play.level_names import built_in_levels, export
from jurassic_potions.play.tuning.layers import NO_CHANGES
from tests.editor.edits import any_edit

ROUNDS = int(os.environ.get("EDIT_ROUNDS", 1))
FILES = {name: path for name, path in built_in_levels().items() if path.suffix == ".toml"}
FILES |= {f"new-{sort}": DATA / "editor" / f"{sort}.toml" for sort in ("island", "lesson", "class")}


@pytest.mark.parametrize("name", [*FILES, "class", "island"])
def test_any_edits_undone_give_the_same_file(name, tmp_path):
    if name in FILES:
        text = FILES[name].read_text("utf-8")
    else:
        text = export(name, 1, Difficulty.EASY, "marsh" if name == "island" else None) + "\n"
    first_comments = text.partition("game =")[0]
    for seed in range(ROUNDS):
        (path := tmp_path / f"{seed}.toml").write_text(text, "utf-8")
        document, luck, tables = Document.open(path), random.Random(f"{name} {seed}"), []
        for step in range(12):
            document.change(any_edit(document.table, luck))
            tables.append(document.table)
            if step % 6 == 5:
                document.save()
                written = path.read_text("utf-8")
                assert rewriting.table_of(Source("", written)) == document.table
                # Neither would be so if it had been written afresh.
                assert written.startswith(first_comments)
                assert "map = '''" in written or isinstance(document.table["map"], list)
                findings.check(document, NO_CHANGES, NO_CHANGES)

        while document.can_undo:
            document.undo()
        document.save()
        assert path.read_text("utf-8") == text

        while document.can_redo:
            document.redo()
        assert document.table == tables[-1] != tables[0]
