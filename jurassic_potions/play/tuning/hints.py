"""Turns a mistake in a tuning file into the way to mend it."""

import re
from itertools import islice
from typing import Any

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import toml
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import defaults

_WRONG_SHAPES = {f"value.not_{shape}" for shape in ("table", "list", "number", "text", "bool")}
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
    """Add a hint to a mistake at a dotted `key`. `table` is all of the file's changes."""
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
    """Name the key of [speed] that was meant, if a key or one in it looks like a guess at one."""
    parts = key.lower().split(".")
    if parts[0] == "speed" and parts[-1] in (*_GROUPS, "game"):
        return None  # it is in the right place already
    if parts[:2] == ["island", "potions"]:
        return None  # a potion's `speed` is its effect, which no group scales
    inside = [dotted.lower() for dotted in toml.flattened(table) if dotted.startswith(f"{key}.")]
    words = [*parts, *(word for dotted in inside[:20] for word in dotted.split("."))]
    group = next(
        (name for name, names in _GROUPS.items() if re.search(names, " ".join(words))), None
    )
    names_a_group = (
        by_its_name and group and len(parts) < 3 and re.search(_GROUPS[group], parts[-1])
    )
    return group or "game" if names_a_group or any(map(_ABOUT_SPEED.search, words)) else None


def _home_of(key: str) -> str | None:
    """Name the table nearest to this key's own in which such a key does exist."""
    *tables, name = key.split(".")
    homes = [
        dotted.rpartition(".")[0]
        for dotted in toml.flattened(defaults())
        if dotted.endswith(f".{name}")
    ]
    inside = [
        home for home in homes if f"{home}.".startswith("".join(f"{part}." for part in tables))
    ]
    if not inside:
        return None
    return next((home for home in inside if home.endswith(".normal")), inside[0])


def _example(key: str) -> str | None:
    """Write the key with its default, or with that of the same key in another table."""
    parts = key.split(".")
    value = _at(defaults(), parts)
    if value is None and len(parts) > 2:
        others = (_at(table, parts[2:]) for table in defaults()[parts[0]].values())
        value = next((other for other in others if other is not None), None)
    if not isinstance(value, dict):
        return None if value is None else f"{parts[-1]} = {toml.inline(value)}"[:100]
    numbers = ((name, number) for name, number in value.items() if type(number) in (int, float))
    return f"{parts[-1]} = {toml.inline(dict(islice(numbers, 2)))}"


def _at(table: Any, parts: list[str]) -> Any:
    for part in parts:
        table = table.get(part) if isinstance(table, dict) else None
    return table
