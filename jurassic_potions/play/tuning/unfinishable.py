"""Warnings about a tuning that is legal, but under which a level cannot be finished."""

from collections.abc import Iterable
from typing import Any

from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.text import Source
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.tuning.layers import TuningLayer, layer_of_level, tuning_for


def warn_if_unfinishable(tuning: Any, level: Any, file: str) -> list[Problem]:
    """Warn of what the level's own numbers would not cause too, as its author may mean that."""
    game = game_of(level)
    find = GAMES[game].why_unfinishable
    if not (find and (reasons := list(find(level, tuning)))):
        return []
    meant = list(find(level, tuning_for(game, layer_of_level(level))))
    return [Problem(file, reason, warning=True) for reason in reasons if reason not in meant]


def level_warnings(level: Any, source: Source) -> list[Problem]:
    """List the warnings for a level's author, which go by the level's own numbers."""
    game = game_of(level)
    found = GAMES[game].level_warnings(level, tuning_for(game, layer_of_level(level)))
    return [source.problem(why, key=key, warning=True) for key, why in found]


def warn_if_any_is_unfinishable(
    layer: TuningLayer, levels: Iterable[tuple[str, Any]]
) -> list[Problem]:
    """Give each kind of warning once, with the title of the first level that it is about."""
    found: dict[str, Problem] = {}
    for title, level in levels:
        tuning = tuning_for(game_of(level), layer_of_level(level), layer)
        for warning in warn_if_unfinishable(tuning, level, layer.source.name):
            message = say("tuning_hint.in_level", level=title, problem=warning.message)
            found.setdefault(warning.message.code, Problem(warning.file, message, warning=True))
    return list(found.values())
