"""The messages that declare a level (L26)."""

from collections.abc import Callable

from jurassic_potions.engine.messages import say
from jurassic_potions.files.maps import LONGEST_SIDE, MapRow
from jurassic_potions.lesson.levels.checks import RoomDraft
from jurassic_potions.lesson.levels.draft import LevelDraft
from jurassic_potions.lesson.levels.smalltalk.context import (
    OBJECT,
    Context,
    Methods,
    RunError,
    expect,
)
from jurassic_potions.lesson.levels.smalltalk.methods.text import text_of
from jurassic_potions.lesson.levels.smalltalk.values import (
    Character,
    Class,
    Collection,
    String,
    SubstanceRef,
    Value,
    kind_of,
)

_DECLARING_STEPS = 30


def _draft(c: Context) -> LevelDraft:
    """Charge for a declaration, and return the draft. It takes many steps, and a wrong one more."""
    c.spend(_DECLARING_STEPS * (1 + len(c.draft.errors)))
    return c.draft


def _ingredient(c: Context, _: Class, name: Value, mark: Value) -> SubstanceRef:
    if type(mark) not in (String, Character):
        raise RunError(say("smalltalk.mark_kind", found=kind_of(mark)))
    mark_place = mark.place if type(mark) is String else c.keywords[1]
    return SubstanceRef(_draft(c).ingredient(text_of(c, name), mark.text, c.place, mark_place))


def _mixture(c: Context, held: SubstanceRef, added: Value) -> SubstanceRef:
    return SubstanceRef(
        _draft(c).mixture(held.formula, expect(added, SubstanceRef).formula, c.place)
    )


def _reaction(c: Context, held: SubstanceRef, turns: Value) -> SubstanceRef:
    return SubstanceRef(_draft(c).reaction(held.formula, expect(turns, int), c.place))


def _answering_itself(mark: Callable[..., None]) -> Callable[..., SubstanceRef]:
    def method(c: Context, potion: SubstanceRef, *arguments: Value) -> SubstanceRef:
        mark(c, potion.formula, *arguments)
        return potion

    return method


def _level(c: Context, _: Class, rows: Value, ingredients: Value, speed: Value) -> RoomDraft:
    # One row too many is enough for the map to be refused.
    listed_rows = expect(rows, Collection).items[: LONGEST_SIDE + 1]
    marks = [expect(item, SubstanceRef).formula for item in c.items(ingredients)]
    c.spend(_DECLARING_STEPS + len(marks) + 3 * len(listed_rows), OBJECT * (1 + len(listed_rows)))
    if mixed := next((mark for mark in marks if c.draft.substances[mark].name is None), None):
        raise RunError(say("smalltalk.not_an_ingredient", substance=c.draft.label(mixed)))
    map_rows = [_row(c, row) for row in listed_rows]
    return RoomDraft("", map_rows, marks, expect(speed, int), c.place, c.keywords[2])


def _row(c: Context, row: Value) -> MapRow:
    text = text_of(c, row)
    line, column, _ = row.place if isinstance(row, String) else c.place
    in_the_file = isinstance(row, String) and row.is_literal
    return MapRow(text, line, column + 1 if column and in_the_file else None)


def _named(c: Context, room: RoomDraft, name: Value) -> RoomDraft:
    room.name = _draft(c).text(text_of(c, name), c.place)
    return room


def _name(c: Context, potion: SubstanceRef) -> String | None:
    name = c.draft.substances[potion.formula].name
    return None if name is None else c.string(name)


POTION: Methods = {
    "+": _mixture,
    "after:": _reaction,
    "description:": _answering_itself(
        lambda c, formula, text: _draft(c).describe(formula, text_of(c, text), c.place)
    ),
    "poisons": _answering_itself(lambda c, formula: _draft(c).poisons(formula)),
    "wins": _answering_itself(lambda c, formula: _draft(c).wins(formula, c.place)),
    "explodes:": _answering_itself(
        lambda c, formula, radius: _draft(c).explodes(formula, expect(radius, int), c.place)
    ),
    "splash:": _answering_itself(
        lambda c, formula, radius: _draft(c).splashes(formula, expect(radius, int), c.place)
    ),
    "description": lambda c, potion: c.string(c.draft.substances[potion.formula].description),
    "name": _name,
}

ROOM: Methods = {"name:": _named}
INGREDIENT_CLASS: Methods = {"new:mark:": _ingredient}
LEVEL_CLASS: Methods = {"map:ingredients:speed:": _level}
