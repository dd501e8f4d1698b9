"""Finding the keys that a guess most likely means, by the words of their names and comments."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache

from attrs import evolve, frozen

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.tuning import SHARED_TABLES, SPEED, defaults
from jurassic_potions.play.tuning.key_index import TuningKey, tuning_keys

MOST_SUGGESTIONS = 3

_MOST_WORDS, _LONGEST_WORD = 8, 30  # of a guess
_FILLER = re.compile(".|an|and|as|at|by|can|do|for|from|has|in|is|it|of|on|or|per|that|the|to")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
_ENDING = re.compile(r"(?<=\w\w\w)(?:ing|e[dnrs]|(?<!s)s|e)$")

# A comment that begins with a unit need not say what that measures.
_MEASURED = {
    "seconds": ("time", "duration", "length", "delay"),
    "cells": ("distance", "range", "radius"),
    "steps": ("distance", "range", "radius"),
}

# What a word is worth, by where it stands. A comment's first words say what its key is.
_IN_NAME, _IN_OPENING, _IN_TABLE, _IN_TABLE_COMMENT, _IN_COMMENT = 3, 2.6, 2.2, 1.8, 1.4
_OPENING_WORDS = 3
_OTHER_FORM, _NEAR_MISS = 0.8, 0.7  # of that, for another ending, and for a misspelling
_LEAST_LIKENESS = 0.8  # of a misspelling
_IN_HEADER = 0.6  # and for a word of the guess's table, not of its key
# What the whole score is multiplied by.
_OWN_TABLE, _OTHER_GAME, _OTHER_TYPE, _EACH_SPARE_WORD = 1.3, 0.4, 0.6, 0.9
_CLOSE_SECOND = 0.7  # of the best score, below which a key is not offered


@frozen
class GuessedKey:
    table: str
    name: str
    value: object


def _words(text: str) -> list[str]:
    words = (word.lower()[:_LONGEST_WORD] for word in _WORD.findall(text))
    return [word for word in words if not _FILLER.fullmatch(word)]


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    return _ENDING.sub("", word)


@cache
def _fullest_comments() -> dict[str, str]:
    """Map each family to its longest comment, as only one of its keys explains itself."""
    keys = sorted(tuning_keys().values(), key=lambda key: len(key.comment))
    return {key.family: key.comment for key in keys}


def summary_of(key: TuningKey) -> str:
    """Return the first clause of what the comments say of a key."""
    return re.split(r"[;:.] ", _fullest_comments().get(key.family, key.comment))[0]


def _worth_of_words(key: TuningKey) -> dict[str, float]:
    comment = _words(_fullest_comments().get(key.family, key.comment))
    places = {
        _IN_COMMENT: [
            *comment,
            *(word for unit in comment[:1] for word in _MEASURED.get(unit, ())),
        ],
        _IN_TABLE_COMMENT: _words(
            " ".join([key.table_comment.replace("-", ""), *_inner_keys(key.default)])
        ),
        _IN_TABLE: _words(key.table),
        _IN_OPENING: comment[:_OPENING_WORDS],
        _IN_NAME: _words(key.name),
    }
    return {word: worth for worth, words in places.items() for word in words}


def _inner_keys(value: object) -> Iterable[str]:
    if isinstance(value, list):
        value = next(iter(value), None)
    return value if isinstance(value, dict) else ()


@cache
def _index() -> dict[str, dict[str, float]]:
    return {dotted: _worth_of_words(key) for dotted, key in tuning_keys().items()}


@cache
def _rarity() -> dict[str, float]:
    """Weigh each stem by how few families of keys have it."""
    keys = tuning_keys()
    uses = {(keys[key].family, _stem(word)) for key, words in _index().items() for word in words}
    families = Counter(stem for _, stem in uses)
    return {stem: math.log(2 * len(_fullest_comments()) / n) for stem, n in families.items()}


@lru_cache(maxsize=256)
def _alike(guessed: str, vocabulary: frozenset[str]) -> dict[str, float]:
    """Map the known words that a guessed one may be to how well each fits."""
    forms = [word for word in vocabulary if _stem(word) == _stem(guessed)]
    same_start = [word for word in vocabulary if word[0] == guessed[0] and not forms]
    misspelt = get_close_matches(guessed, same_start, cutoff=_LEAST_LIKENESS)
    longer = [word for word in vocabulary if len(guessed) > 3 and word.startswith(guessed)]
    fits = dict.fromkeys([*misspelt, *longer], _NEAR_MISS) | dict.fromkeys(forms, _OTHER_FORM)
    return fits | {guessed: 1}


def likeliest_keys(guess: GuessedKey, own_names: Sequence[str] = ()) -> list[TuningKey]:
    """List one to three keys. `own_names` are those that the guess's table may have."""
    keys = [*tuning_keys().values(), *_keys_of_own_kind(guess, own_names)]
    words = {key.dotted: _index().get(key.dotted) or _worth_of_words(key) for key in keys}
    vocabulary = frozenset(word for worth in words.values() for word in worth)
    in_name, in_header = (
        [_alike(word, vocabulary) for word in _words(text)[:_MOST_WORDS]]
        for text in (guess.name, guess.table)
    )
    speed_words = _words(f"{SPEED} {tuning_keys()[f'{SPEED}.game'].table_comment}")
    if not any(alike.keys() & speed_words for alike in (*in_name, *in_header)):
        keys = [key for key in keys if SPEED not in (key.table, key.name)]

    def score(key: TuningKey) -> float:
        by_name, by_header = (_fit(alikes, words[key.dotted]) for alikes in (in_name, in_header))
        spare = set(_words(key.name)).difference(*in_name, *in_header)
        total = (by_name + _IN_HEADER * by_header) * _EACH_SPARE_WORD ** len(spare)
        return total * _suitability(key, guess) if by_name else 0

    scores = {key.dotted: score(key) for key in keys}
    if not any(scores.values()):  # no word is known, so go by letters
        scores = {key.dotted: _likeness(key, guess) for key in keys}
    keys.sort(key=lambda key: (-scores[key.dotted], not key.table.endswith(Difficulty.NORMAL)))
    one_of_each = {key.family: key for key in reversed(keys)}
    least = _CLOSE_SECOND * scores[keys[0].dotted]
    offered = (key for key in keys if one_of_each[key.family] is key)
    return [key for key in offered if scores[key.dotted] >= least][:MOST_SUGGESTIONS]


def _fit(alikes: list[dict[str, float]], worth: Mapping[str, float]) -> float:
    rarity = _rarity()
    rarest = max(rarity.values())
    return math.fsum(
        max(
            fit * worth.get(word, 0) * rarity.get(_stem(word), rarest)
            for word, fit in alike.items()
        )
        for alike in alikes
    )


def _suitability(key: TuningKey, guess: GuessedKey) -> float:
    game, guessed_game = key.table.partition(".")[0], guess.table.partition(".")[0]
    games = defaults().keys() - {*SHARED_TABLES}
    times = _OWN_TABLE if guess.table in (key.table, key.table.removesuffix(".normal")) else 1
    if game != guessed_game and {game, guessed_game} <= games:
        times *= _OTHER_GAME
    if any(isinstance(guess.value, kind) != isinstance(key.default, kind) for kind in (bool, str)):
        times *= _OTHER_TYPE
    return times


def _likeness(key: TuningKey, guess: GuessedKey) -> float:
    is_within = f"{key.table}.".startswith(f"{guess.table}.")
    letters = SequenceMatcher(None, key.name, guess.name[:_LONGEST_WORD].lower()).quick_ratio()
    return (letters + is_within) * _suitability(key, guess)


def _keys_of_own_kind(guess: GuessedKey, names: Sequence[str]) -> list[TuningKey]:
    """Make entries for keys that the defaults do not list in this table, such as `colour`."""
    keys = tuning_keys()
    namesakes = {key.name: key for key in keys.values() if key.family.startswith("island.*.")}
    if not (guess.table.startswith("island.") and "like" in names):
        return []
    blank = TuningKey(table="", name="", default=guess.value, comment="", table_comment="")
    return [
        evolve(namesakes.get(name, blank), table=guess.table, name=name, table_comment="")
        for name in names
        if f"{guess.table}.{name}" not in keys
    ]
