"""Writes a full class as a TOML level, laid out for a person to edit."""

import re
from collections.abc import Iterable
from itertools import count

from jurassic_potions.files.toml import Table, inline
from jurassic_potions.lesson.chemistry.substances import Substance
from jurassic_potions.lesson.world.level import Level, Look

_LEGEND = """\
# @ Harry, then Hermione   & Malfoy   % Crabbe, then Goyle   ! Snape
# + a Gryffindor   * a Slytherin   # wall   ~ sink   a digit is that ingredient's jar"""


def write_class(level: Level) -> str:
    keys = _keys(level)
    substances = level.chemistry.substances.values()
    prized = {level.chemistry[it].description for it in level.prizes}
    unprized = [it for it in substances if it.sources and it.formula not in level.prizes]
    brews = [it for it in unprized if not it.goes_off]

    def recipe(it: Substance) -> str:
        if it.reacted_from:
            return f"{keys[it.reacted_from]} after {level.chemistry[it.reacted_from].after}"
        return " + ".join(keys[part] for part in it.parts)

    def potion(it: Substance) -> tuple[str, Table]:
        return keys[it.formula], {"recipe": recipe(it)} | _traits(it)

    def prize(formula: str) -> str:
        it, (key, table) = level.prizes[formula], potion(level.chemistry[formula])
        table = {"name": it.name, "key": it.key, "points": it.points, "turns": it.turns} | table
        lines = (f"{name} = {inline(value)}" for name, value in table.items() if value)
        return "\n".join([f"[potions.{key}]", *lines])

    blocks = [
        _heading(level, [keys[it] for it in level.blackboard]),
        "\n".join([_LEGEND, "map = '''", *level.rows, "'''"]),
        _section(
            "[ingredients]",
            (
                (keys[mark], {"mark": mark, "name": it.name} | _traits(it))
                for mark, it in level.chemistry.ingredients.items()
            ),
        ),
        _section(
            '# A recipe is "held + added", or "held after TURNS". To add anything but an\n'
            "# ingredient takes the other student, who brews it and pours it in.\n"
            "[potions]\n# Brews on the way.",
            (potion(it) for it in brews if it.description not in prized),
        ),
        _section(
            "# Lookalikes: each has the description of a potion that Snape asks for.",
            (potion(it) for it in brews if it.description in prized),
        ),
        "# A potion with points may go up on the blackboard, where it stays for its turns.",
        *map(prize, level.prizes),
        _section(
            "# These go off as they form, as far as so many cells.\n[accidents]",
            ((inline(recipe(it)), _traits(it)) for it in unprized if it.goes_off),
        ),
    ]
    return "\n\n".join(blocks)


def _heading(level: Level, blackboard: list[str]) -> str:
    lines = ['game = "lesson"', f"name = {inline(level.name)}"]
    lines.append(f"description = {inline(level.description)}")
    if level.look:
        lines.append(f"look = {inline(level.look)}  # one of {', '.join(Look)}")
    lines.append(f"speed = {level.speed}  # cells a turn")
    if level.seconds:
        lines.append(f"seconds = {inline(level.seconds)}  # until the bell")
    lines.append(f"blackboard = {inline(blackboard)}  # the first to go up")
    return "\n".join(lines)


def _section(heading: str, entries: Iterable[tuple[str, Table]]) -> str:
    tables = dict(entries)
    width = max(map(len, tables), default=0)
    return "\n".join([heading, *(f"{key:{width}} = {inline(it)}" for key, it in tables.items())])


def _traits(it: Substance) -> Table:
    traits = {
        "description": it.description or None,
        "colour": it.colour,
        "poisons": it.poisons or None,
        "explodes": it.explodes,
        "splash": it.splash,
    }
    return {key: value for key, value in traits.items() if value is not None}


def _keys(level: Level) -> dict[str, str]:
    """A word for each substance, made of what the player knows it by."""
    names = {level.chemistry[formula].description: it.name for formula, it in level.prizes.items()}
    keys: dict[str, str] = {}
    for formula, it in level.chemistry.substances.items():
        words = it.name or it.description
        if formula in level.prizes:
            words = level.prizes[formula].name
        elif it.description in names:
            words = f"false {names[it.description]}"
        stem = "-".join(re.findall("[a-z0-9]+", words.lower().replace("'", ""))) or "brew"
        spellings = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        keys[formula] = next(key for key in spellings if key not in keys.values())
    return keys
