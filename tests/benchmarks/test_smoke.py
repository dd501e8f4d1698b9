"""Each benchmark, briefly, so that none rots unnoticed. No figure is judged."""

import json

import pytest

from tests.benchmarks import BENCHMARKS
from tests.ui.own_window import run_script


@pytest.mark.measuring
@pytest.mark.parametrize("name", BENCHMARKS)
def test_a_benchmark_gives_a_figure(name):
    assert list(json.loads(run_script("tests.benchmarks", name, "--brief", "--json"))) == [name]
