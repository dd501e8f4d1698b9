"""Writes any lesson level as TOML, laid out for a person to edit."""

import re
from collections.abc import Iterable, Iterator

from jurassic_potions.files.maps import rows_in_toml
from jurassic_potions.files.names import unused
from jurassic_potions.files.schema import unstructure
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table, inline
from jurassic_potions.lesson.chemistry.substances import Substance, depth_of
from jurassic_potions.lesson.world.level import LessonLevel, Look
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.writing import assignment, document, section, without_defaults

_LEGEND = """\
# @ Harry, then Hermione   & Malfoy   % Crabbe, then Goyle   ! Snape
# + a Gryffindor   * a Slytherin   # wall   ~ sink   an ingredient's mark is its jar"""
_POTIONS = """\
# A recipe is "held + added", or "held after TURNS". To add anything but an
# ingredient takes the other student, who brews it and pours it in.
[potions]"""
_LOOKALIKES = "# Lookalikes: each has the description of a potion that Snape asks for."
_PRIZES = "# A potion with points may go up on the blackboard, where it stays for its turns."
_ACCIDENTS = "# These go off as they form, as far as so many cells.\n[accidents]"

_LONGEST_STEM = 40  # of a key, which leaves room for a number within `table.LONGEST_NAME`


def write_level(level: LessonLevel) -> str:
    """Return the text of a file that reads back as an equal level, and plays the same."""
    keys = _keys(level)
    notes = {"name": level.name} | without_defaults(LevelNotes(**level.notes()))
    body = [f"{_LEGEND}\nmap = {_map(level.rows)}", *filter(None, _chemistry(level, keys))]
    return document("lesson", notes, _settings(level, keys), body)


def _settings(level: LessonLevel, keys: dict[str, str]) -> list[str]:
    lines = []
    if level.look:
        lines.append(f"look = {inline(level.look)}  # one of {', '.join(Look)}")
    lines.append(f"speed = {level.speed}  # cells a turn")
    if level.seconds:
        lines.append(f"{assignment('seconds', level.seconds)}  # until the bell")
    if level.blackboard:
        first_up = [keys[formula] for formula in level.blackboard]
        lines.append(f"blackboard = {inline(first_up)}  # the first to go up")
    if not level.prizes:
        lines.append(f"target = {inline(keys[level.chemistry.target])}")
    return lines


def _map(rows: tuple[str, ...]) -> str:
    """Write the rows as a text, or as a list if a text would lose bare floor at their edge."""
    text = "\n".join(rows)
    if tuple(row.text for row in rows_in_toml(Source("", ""), text)) == rows:
        return f"'''\n{text}\n'''"
    return "\n".join(["[", *(f"    {inline(row)}," for row in rows), "]"])


def _chemistry(level: LessonLevel, keys: dict[str, str]) -> Iterator[str]:
    """Keep the order of the ingredients, the prizes and each set of lookalikes: play follows it."""
    chemistry = level.chemistry
    made = [substance for substance in chemistry.substances.values() if substance.sources]
    used = {source for substance in made for source in substance.sources}
    accidents = [mix for mix in made if mix.goes_off and mix.formula not in used]
    under_prizes = _under_prizes(level)
    elsewhere = {accident.formula for accident in accidents}.union(*under_prizes.values())
    brews = [brew for brew in made if brew.formula not in elsewhere]
    prized_looks = {chemistry[formula].description for formula in level.prizes}

    def recipe(substance: Substance) -> str:
        if earlier := substance.reacted_from:
            return f"{keys[earlier]} after {chemistry[earlier].after}"
        return " + ".join(keys[part] for part in substance.parts)

    def potion(substance: Substance) -> tuple[str, Table]:
        table: Table = {}
        if prize := level.prizes.get(substance.formula):
            table = {key: value for key, value in unstructure(prize).items() if value}
        return keys[substance.formula], table | {"recipe": recipe(substance)} | _traits(substance)

    ingredients = (
        (keys[mark], {"mark": mark, "name": ingredient.name} | _traits(ingredient))
        for mark, ingredient in chemistry.ingredients.items()
    )
    yield _aligned("[ingredients]", ingredients)
    plain = [potion(brew) for brew in brews if brew.description not in prized_looks]
    lookalikes = [potion(brew) for brew in brews if brew.description in prized_looks]
    yield _aligned(_POTIONS, plain) or _POTIONS
    yield _aligned(_LOOKALIKES, lookalikes)
    if level.prizes:
        yield _PRIZES
    for formulas in under_prizes.values():
        for key, table in (potion(chemistry[formula]) for formula in formulas):
            yield section(f"[potions.{key}]", table)
    yield _aligned(_ACCIDENTS, ((inline(recipe(mix)), _traits(mix)) for mix in accidents))


def _under_prizes(level: LessonLevel) -> dict[str, list[str]]:
    """List each prize, and after it the lookalikes that only a later place in the file keeps later.

    The reader declares the shallowest recipes first, and those of one depth in the file's order.
    """
    chemistry = level.chemistry
    lists = {formula: [formula] for formula in level.prizes}
    last_prize: dict[tuple[int, str], str] = {}
    for formula, substance in chemistry.substances.items():
        group = depth_of(formula, chemistry.substances), substance.description
        if formula in lists:
            last_prize[group] = formula
        elif group in last_prize:
            lists[last_prize[group]].append(formula)
    return lists


def _aligned(heading: str, entries: Iterable[tuple[str, Table]]) -> str:
    """Write one inline table a line. With none, there is no heading either."""
    tables = dict(entries)
    width = max(map(len, tables), default=0)
    lines = [f"{key:{width}} = {inline(table)}" for key, table in tables.items()]
    return "\n".join([heading, *lines]) if lines else ""


def _traits(substance: Substance) -> Table:
    traits = {
        "description": substance.description or None,
        "colour": substance.colour,
        "poisons": substance.poisons or None,
        "explodes": substance.explodes,
        "splash": substance.splash,
    }
    return {key: value for key, value in traits.items() if value is not None}


def _keys(level: LessonLevel) -> dict[str, str]:
    """Make a word for each substance, by formula, from what the player knows it by."""
    chemistry = level.chemistry
    names = {chemistry[formula].description: prize.name for formula, prize in level.prizes.items()}
    formulas: dict[str, str] = {}
    for formula, substance in chemistry.substances.items():
        words = substance.name or substance.description
        if formula in level.prizes:
            words = level.prizes[formula].name
        elif substance.description in names:
            words = f"false {names[substance.description]}"
        stem = "-".join(re.findall("[a-z0-9]+", words.lower().replace("'", "")))
        stem = stem[:_LONGEST_STEM].rstrip("-") or "brew"
        formulas[unused(stem, formulas)] = formula
    return {formula: key for key, formula in formulas.items()}
