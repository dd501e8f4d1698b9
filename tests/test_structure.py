"""The shape of the source. import-linter holds its layers and its folders; this, its files."""

import graphlib
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import grimp

import jurassic_potions
from tests.tuned import tuning_for

PACKAGE = Path(jurassic_potions.__file__).parent


def test_there_is_no_ring_of_imports():
    """The graph has every import: those inside functions, and those for typing alone."""
    graph = grimp.build_graph("jurassic_potions", cache_dir=None)
    imports = {it: graph.find_modules_directly_imported_by(it) for it in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 200


def test_no_folder_is_a_heap():
    files = Counter(it.parent for it in PACKAGE.rglob("*.py") if it.name != "__init__.py")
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
    assert found == {("rules.py", "leader"), ("legs.py", "leader")}


def test_the_scripts_that_measure_still_import():
    tests = Path(__file__).parent
    scripts = [
        it for it in tests.rglob("*.py") if '__name__ == "__main__"' in it.read_text("utf-8")
    ]
    scripts += (tests / "benchmarks").glob("*.py")
    names = {".".join(it.relative_to(tests.parent).with_suffix("").parts) for it in scripts}
    assert "tests.voyage_balance" in names
    # In a process of their own, as some set the window up as they are imported.
    imports = f"import {', '.join(sorted(names))}"
    run = subprocess.run([sys.executable, "-c", imports], cwd=tests.parent, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
