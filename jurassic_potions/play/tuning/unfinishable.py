"""Warnings about a tuning that is legal, but under which a level cannot be finished."""

from collections.abc import Iterable
from typing import Any

from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.text import Source
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.tuning.layers import TuningLayer, layer_of_level, tuning_for


def warn_if_unfinishable(tuning: Any, level: Any, file: str) -> list[Problem]:
    """Only what the level's own numbers would not cause too, as its author may have meant that."""
    game = game_of(level)
    find = GAMES[game].doubts
    if not (find and (doubts := list(find(level, tuning)))):
        return []
    meant = list(find(level, tuning_for(game, layer_of_level(level))))
    return [Problem(file, doubt, warning=True) for doubt in doubts if doubt not in meant]


def level_warnings(level: Any, source: Source) -> list[Problem]:
    """Warnings for a level's author, which go by the level's own numbers."""
    game = game_of(level)
    found = GAMES[game].oversights(level, tuning_for(game, layer_of_level(level)))
    return [source.problem(why, key=key, warning=True) for key, why in found]


def warn_if_any_is_unfinishable(
    layer: TuningLayer, levels: Iterable[tuple[str, Any]]
) -> list[Problem]:
    """Each kind of doubt once, with the title of the first of these levels that it is about."""
    found: dict[str, Problem] = {}
    for title, level in levels:
        tuning = tuning_for(game_of(level), layer_of_level(level), layer)
        for it in warn_if_unfinishable(tuning, level, layer.source.name):
            message = say("tuning_hint.in_level", level=title, problem=it.message)
            found.setdefault(it.message.code, Problem(it.file, message, warning=True))
    return list(found.values())
