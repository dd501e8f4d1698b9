"""Turns a mistake in a tuning file into the way to mend it."""

import re
from itertools import islice
from typing import Any

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import toml
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import defaults

_WRONG_SHAPES = {f"value.not_{it}" for it in ("table", "list", "number", "text", "bool")}
_ABOUT_SPEED = re.compile(r"speed|pace|fast|slow|quick|tempo|rate|scale|multipl|^time$|fps|tick")
# What people call each group of the table [speed]. The first that fits a key is meant.
_GROUPS = {
    "pair": "pair|harry|hermione|player",
    "rivals": "rival|malfoy|draco|cron|crabbe|goyle",
    "snape": "snape|teacher",
    "students": "student|class",
    "people": "people|person|human|leader|scout|climber|swimmer",
    "machines": "machine|vehicle|catcher|transporter|builder|clearer",
    "dinosaurs": "dino|saur|rex",
}


def with_hint(key: str, mistake: Message, table: Table) -> Message:
    """`key` is dotted, and `table` is all of the file's changes."""
    is_unknown = mistake.code in ("hint.keys", "kind.or_like")
    is_misshapen = mistake.code in _WRONG_SHAPES
    if is_misshapen and (example := _example(key)):
        mistake = say("tuning_hint.example", problem=mistake, example=example)
    if group := _group_guessed(key, table, by_its_name=is_unknown or is_misshapen):
        return say("tuning_hint.speed", problem=mistake, group=group)
    if is_unknown and (home := _home_of(key)):
        return say("tuning_hint.belongs", problem=mistake, table=home)
    return mistake


def _group_guessed(key: str, table: Table, *, by_its_name: bool) -> str | None:
    """The key of [speed] that was meant, if a key or one in it looks like a guess at a speed."""
    parts = key.lower().split(".")
    if parts[0] == "speed" and parts[-1] in (*_GROUPS, "game"):
        return None  # it is in the right place already
    if parts[:2] == ["island", "potions"]:
        return None  # a potion's `speed` is its effect, which no group scales
    inside = [it.lower() for it in toml.flattened(table) if it.startswith(f"{key}.")]
    words = [*parts, *(word for it in inside[:20] for word in it.split("."))]
    group = next((it for it, names in _GROUPS.items() if re.search(names, " ".join(words))), None)
    names_a_group = (
        by_its_name and group and len(parts) < 3 and re.search(_GROUPS[group], parts[-1])
    )
    return group or "game" if names_a_group or any(map(_ABOUT_SPEED.search, words)) else None


def _home_of(key: str) -> str | None:
    """The table nearest to this one in which such a key does exist."""
    *tables, name = key.split(".")
    homes = [it.rpartition(".")[0] for it in toml.flattened(defaults()) if it.endswith(f".{name}")]
    inside = [it for it in homes if f"{it}.".startswith("".join(f"{part}." for part in tables))]
    if not inside:
        return None
    return next((it for it in inside if it.endswith(".normal")), inside[0])


def _example(key: str) -> str | None:
    """The key with its default, or that of the same key in another table."""
    parts = key.split(".")
    value = _at(defaults(), parts)
    if value is None and len(parts) > 2:
        others = (_at(it, parts[2:]) for it in defaults()[parts[0]].values())
        value = next((it for it in others if it is not None), None)
    if not isinstance(value, dict):
        return None if value is None else f"{parts[-1]} = {toml.inline(value)}"[:100]
    numbers = ((name, it) for name, it in value.items() if type(it) in (int, float))
    return f"{parts[-1]} = {toml.inline(dict(islice(numbers, 2)))}"


def _at(table: Any, parts: list[str]) -> Any:
    for part in parts:
        table = table.get(part) if isinstance(table, dict) else None
    return table
