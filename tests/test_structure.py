"""The shape of the source. import-linter holds its layers and its folders; this, its files."""

import graphlib
import re
from collections import Counter
from pathlib import Path

import grimp

import jurassic_potions
from tests.tuned import tuning_for

PACKAGE = Path(jurassic_potions.__file__).parent


def test_there_is_no_ring_of_imports():
    """The graph has every import: those inside functions, and those for typing alone."""
    graph = grimp.build_graph("jurassic_potions", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 200


def test_no_folder_is_a_heap():
    files = Counter(file.parent for file in PACKAGE.rglob("*.py") if file.name != "__init__.py")
    assert not {folder.name: n for folder, n in files.items() if n > 16}


def test_no_code_asks_what_a_kind_is_called():
    """But for a migration, which knows what kinds an old release had."""
    named = re.compile(rf"""(?m)^[^#\n]*["'.]({"|".join(tuning_for("island").kinds)})(["']|\.\w)""")
    found = {
        (file.name, match[1])
        for file in PACKAGE.rglob("*.py")
        for match in named.finditer(re.sub(r"`.*?`", "", file.read_text("utf-8")))
        if file.name != "migrations.py"
    }
    # These are `world.leader`, whatever its kind is called.
    assert found == {
        (file, "leader") for file in ("rules.py", "troubles.py", "legs.py", "following.py")
    }
