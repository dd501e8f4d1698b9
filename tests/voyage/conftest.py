"""Most of a voyage's test goes on generating the same few levels, so each is generated once."""

import pytest

from jurassic_potions.island.generators import wild
from jurassic_potions.lesson.generators import ships_class

_LEVELS = {}  # they are frozen, so tests can share them


def _remembering(generate):
    def remembered(*arguments, **keywords):
        key = repr((generate.__module__, arguments, keywords))
        if key not in _LEVELS:
            _LEVELS[key] = generate(*arguments, **keywords)
        return _LEVELS[key]

    return remembered


@pytest.fixture(autouse=True)
def levels_generated_once(monkeypatch):
    for generator in (wild, ships_class):
        monkeypatch.setattr(generator, "generate", _remembering(generator.generate))
