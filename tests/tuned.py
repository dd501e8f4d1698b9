"""The default tuning with a test's own changes, and games under other rules."""

from attrs import evolve

from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.reading import tuning_in


def layer_of(text, name="mine.toml"):
    source = Source(str(name), text)
    return tuning_in(source, toml.parse(source))


def tuning_for(game, changes=""):
    return layers.tuning_for(game, layers.check(layer_of(changes)))


def use_rules(monkeypatch, game, rules):
    monkeypatch.setitem(GAMES._records, game, evolve(GAMES[game], rules=rules))
