"""Turns a mistake in a tuning file into the way to mend it."""

from itertools import islice
from typing import Any

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import toml
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import defaults
from jurassic_potions.play.tuning.key_index import TuningKey
from jurassic_potions.play.tuning.key_search import GuessedKey, likeliest_keys, summary_of

_WRONG_SHAPES = {f"value.not_{shape}" for shape in ("table", "list", "number", "text", "bool")}
_GEAR = "voyage.gear."  # a piece has keys of its own, for which no other key will do
_LONGEST_VALUE = 100  # characters
_SAME_SCALE = 4  # a guessed number further than so many times from the default is in other units


def with_hint(key: str, mistake: Message, table: Table, prefix: str = "") -> Message:
    """Add a hint to a mistake at a dotted `key`. `table` stands at `prefix` in its file."""
    if key.startswith(_GEAR):
        return mistake
    guess = _guess_at(key, table)
    if mistake.code == "hint.keys" and guess:
        return _did_you_mean(guess, str(mistake.args["keys"]).split(", "), prefix)
    if mistake.code == "kind.or_like" and guess:
        return say("tuning_hint.or_like", problem=_did_you_mean(guess, [], prefix))
    if mistake.code in _WRONG_SHAPES and (example := _example(key)):
        return say("tuning_hint.example", problem=mistake, example=example)
    return mistake


def _guess_at(key: str, table: Table) -> GuessedKey | None:
    """Find what the file says at a key: of a whole table that is unknown, its first line."""
    if (value := _at(table, key.split("."))) is None:
        return None
    while isinstance(value, dict) and value:
        inner, value = next(iter(value.items()))
        key = f"{key}.{inner}"
    return GuessedKey(*key.rpartition(".")[::2], value)


def _did_you_mean(guess: GuessedKey, own_names: list[str], prefix: str) -> Message:
    *others, offer = (_offer(key, guess, prefix) for key in likeliest_keys(guess, own_names))
    for other in reversed(others):
        offer = say("tuning_hint.either", first=other, second=offer)
    return say("tuning_hint.did_you_mean", keys=offer)


def _offer(key: TuningKey, guess: GuessedKey, prefix: str) -> Message:
    line = f"{key.name} = {toml.inline(_value_for(key, guess))}"
    if summary := summary_of(key):
        line += f"  # {summary}"
    if not key.table:
        return say("tuning_hint.at_the_top", line=line)
    return say("tuning_hint.under", table=prefix + key.table, line=line)


def _value_for(key: TuningKey, guess: GuessedKey) -> object:
    """Keep the guess's value if it makes sense for the key. Otherwise show the default."""
    value, default = guess.value, key.default
    if isinstance(default, bool):
        return not default  # nobody guesses at a key to leave it as it is
    if isinstance(value, int | float) and not isinstance(value, bool):
        if key.name == "speed" and isinstance(default, dict):  # one number does for them all
            return value if 0 <= value <= _SAME_SCALE * max(default.values()) else default
        if isinstance(default, int | float) and (value == int(value) or default <= 1):
            return value if default / _SAME_SCALE <= value <= default * _SAME_SCALE else default
    return default


def _example(key: str) -> str | None:
    """Write the key with its default, or with that of the same key in another table."""
    parts = key.split(".")
    value = _at(defaults(), parts)
    if value is None and len(parts) > 2:
        others = (_at(table, parts[2:]) for table in defaults()[parts[0]].values())
        value = next((other for other in others if other is not None), None)
    if not isinstance(value, dict):
        return None if value is None else f"{parts[-1]} = {toml.inline(value)}"[:_LONGEST_VALUE]
    numbers = ((name, number) for name, number in value.items() if type(number) in (int, float))
    return f"{parts[-1]} = {toml.inline(dict(islice(numbers, 2)))}"


def _at(table: Any, parts: list[str]) -> Any:
    for part in parts:
        table = table.get(part) if isinstance(table, dict) else None
    return table
