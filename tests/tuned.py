"""The default tuning with a test's own changes."""

from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.play.tuning.layers import default_tuning, laid_over


def tuning_for(game, changes=""):
    source = Source("changes", changes)
    return getattr(laid_over(default_tuning(), source, toml.parse(source)), game)
