"""A level written in TOML."""

import re
from collections.abc import Iterable
from typing import Annotated

from attrs import Factory, define, evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files.looks import ColourName
from jurassic_potions.files.maps import LONGEST_SIDE, MapRow, map_problems, rows_in_toml
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.schema import Between, structure
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.lesson.chemistry.substances import (
    LARGEST_NUMBER,
    MARKS,
    MOST_SUBSTANCES,
    Turns,
)
from jurassic_potions.lesson.levels.checks import RoomDraft, finish
from jurassic_potions.lesson.levels.draft import LevelDraft, SourcePlace, did_you_mean, excerpt
from jurassic_potions.lesson.world.level import (
    ROOM_SYMBOLS,
    ClassSeconds,
    LessonLevel,
    Look,
    PotionOrder,
    Prize,
    fault_in_prizes,
)
from jurassic_potions.scenario.level_notes import LevelNotes

LONGEST_NAME = 60

_NAME = rf"[\w-]{{1,{LONGEST_NAME}}}"
MIXTURE = re.compile(rf"({_NAME})\s*+\+\s*+({_NAME})")
REACTION = re.compile(rf"({_NAME})\s++after:?\s++(-?[0-9]{{1,20}})")


@frozen(kw_only=True)
class _Traits:
    description: str = ""
    colour: ColourName | None = None
    poisons: bool = False
    explodes: int | None = None
    splash: int | None = None


@frozen(kw_only=True)
class _Ingredient(_Traits):
    mark: str
    name: str


@frozen(kw_only=True)
class _Potion(_Traits):
    recipe: str
    # These make it one for the blackboard, and the level a full class.
    points: Annotated[int, Between(1, LARGEST_NUMBER)] | None = None
    name: str = ""
    turns: Turns | None = None
    key: str = ""


@frozen(kw_only=True)
class LessonFile(LevelNotes):
    game: str
    name: str = ""
    look: Look | None = None
    speed: int
    seconds: ClassSeconds | None = None
    target: str | None = None
    blackboard: PotionOrder = ()
    map: str
    ingredients: dict[str, _Ingredient]
    potions: dict[str, _Potion] = Factory(dict)
    accidents: dict[str, _Traits] = Factory(dict)  # by recipe, as they need no names


@frozen
class _Recipe:
    name: str | None
    uses: tuple[str, ...]  # two names for a mixture, one for a reaction
    turns: int | None
    traits: _Traits
    key: str


def read_table(source: Source, table: Table) -> tuple[LessonLevel, list[Problem]]:
    """Read the level in a parsed TOML file, with its warnings. Raise `BadFileError`."""
    draft = LevelDraft(source)
    rows = _rows(source, table.get("map"))
    # The schema knows `map` only as a text, so it must not see a sound list of rows.
    file = _structure(draft, table if rows is None else table | {"map": ""}, rows)
    if len(file.potions) + len(file.accidents) > MOST_SUBSTANCES:
        too_many = say("level.too_many_substances", most=MOST_SUBSTANCES)
        raise draft.refusal(too_many, SourcePlace(key="potions"))
    names = _Formulas(draft, known={*file.ingredients, *file.potions})
    for name, ingredient in file.ingredients.items():
        names.add_ingredient(name, ingredient)
    names.brew(list(names.recipes(file)))
    room = RoomDraft(
        name=draft.text(file.name.strip(), SourcePlace(key="name")),
        rows=rows or [],
        marks=list(names.formulas.values()),
        speed=file.speed,
        map_place=SourcePlace(key="map"),
        speed_place=SourcePlace(key="speed"),
        notes=file,
    )
    _declare_prizes(draft, file, names)
    _declare_target(draft, file, names)
    level, warnings = finish(draft, room)
    return evolve(level, look=file.look, seconds=file.seconds), warnings


def _declare_target(draft: LevelDraft, file: LessonFile, names: "_Formulas") -> None:
    place = SourcePlace(key="target")
    is_a_class = any(potion.points for potion in file.potions.values())
    if file.target is None:
        if not is_a_class:
            draft.note(say("level.no_goal"), place)
    elif is_a_class:
        draft.note(say("level.target_in_a_class"), place)
    elif names.knows(target := file.target.strip(), place) and target in names.formulas:
        draft.wins(names.formulas[target], place)


def _declare_prizes(draft: LevelDraft, file: LessonFile, names: "_Formulas") -> None:
    for key, potion in file.potions.items():
        place = SourcePlace(key=f"potions.{key}")
        if not potion.points and (potion.name or potion.turns or potion.key):
            draft.note(say("level.needs_points"), place)
        if potion.points and key in names.formulas:
            name = draft.text(potion.name.strip(), place) or potion.description.strip()
            prize = Prize(name, potion.points, potion.turns, draft.text(potion.key, place))
            draft.offers(names.formulas[key], prize)
    if fault := fault_in_prizes(draft.prizes.values()):
        draft.note(fault, SourcePlace(key="potions"))
    if file.seconds and not any(potion.points for potion in file.potions.values()):
        draft.note(say("level.no_bell"), SourcePlace(key="seconds"))
    for key in map(str.strip, file.blackboard):
        if names.knows(key, place := SourcePlace(key="blackboard")) and key in names.formulas:
            if names.formulas[key] not in draft.prizes:
                draft.note(say("level.not_a_prize", name=excerpt(key)), place)
            draft.blackboard.append(names.formulas[key])


def _rows(source: Source, value: object) -> list[MapRow] | None:
    """Read a map: a text, less the blank space round it, or a list of rows, exactly as they are."""
    if isinstance(value, str):
        return rows_in_toml(source, value)
    if isinstance(value, list) and all(isinstance(row, str) for row in value):
        return [MapRow(row) for row in value[: LONGEST_SIDE + 1]]
    return None


def _structure(draft: LevelDraft, table: Table, rows: list[MapRow] | None) -> LessonFile:
    try:
        return structure(table, LessonFile, draft.source)
    except BadFileError as error:
        problems = list(error.problems)
    # The recipes cannot be trusted now, but the map can still be looked at.
    if rows is not None:
        symbols = ROOM_SYMBOLS + "".join(sorted(MARKS))
        problems += map_problems(draft.source, rows, symbols)
    for problem in problems:
        draft.note_problem(problem)
    raise BadFileError(*draft.errors)


@define
class _Formulas:
    """Turns the file's own names for substances into formulas."""

    draft: LevelDraft
    known: set[str]
    formulas: dict[str, str] = Factory(dict)

    def knows(self, name: str, place: SourcePlace) -> bool:
        if name not in self.known:
            unknown = say("level.unknown_name", name=excerpt(name))
            self.draft.note(did_you_mean(unknown, name, sorted(self.known)), place)
        return name in self.known

    def add_ingredient(self, name: str, ingredient: _Ingredient) -> None:
        key = f"ingredients.{name}"
        self._check_name(name, key)
        self.formulas[name] = self.draft.ingredient(
            ingredient.name.strip(),
            ingredient.mark.strip(),
            SourcePlace(key=key),
            SourcePlace(key=f"{key}.mark"),
        )
        self._give_traits(self.formulas[name], ingredient, key)

    def recipes(self, file: LessonFile) -> Iterable[_Recipe | None]:
        """Yield every recipe of the file, with None for one that is written wrongly."""
        for name, potion in file.potions.items():
            key = f"potions.{name}"
            self._check_name(name, key)
            if name in file.ingredients:
                self.draft.note(say("level.name_taken"), SourcePlace(key=key))
            yield self._recipe(name, potion.recipe, potion, key)
        for recipe, accident in file.accidents.items():
            yield self._recipe(None, recipe, accident, f'accidents."{recipe}"')

    def brew(self, recipes: list[_Recipe | None]) -> None:
        """Declare each recipe once its parts are declared, so that any order will do."""
        waiting = [recipe for recipe in recipes if recipe]
        while ready := [recipe for recipe in waiting if self._has_parts(recipe)]:
            waiting = [recipe for recipe in waiting if not self._has_parts(recipe)]
            for recipe in ready:
                self._declare(recipe)
        # A recipe may also be left waiting for one that is wrong, and that has been told.
        if waiting and all(recipes):
            self._note_circle(waiting)

    def _recipe(self, name: str | None, text: str, traits: _Traits, key: str) -> _Recipe | None:
        if mixture := MIXTURE.fullmatch(text.strip()):
            recipe = _Recipe(name, mixture.groups(), None, traits, key)
        elif reaction := REACTION.fullmatch(text.strip()):
            recipe = _Recipe(name, (reaction[1],), int(reaction[2]), traits, key)
        else:
            self.draft.note(say("level.bad_recipe", recipe=excerpt(text)), SourcePlace(key=key))
            return None
        unknown = [used for used in recipe.uses if not self.knows(used, SourcePlace(key=key))]
        return None if unknown else recipe

    def _has_parts(self, recipe: _Recipe) -> bool:
        return all(name in self.formulas for name in recipe.uses)

    def _declare(self, recipe: _Recipe) -> None:
        place = SourcePlace(key=recipe.key)
        parts = [self.formulas[name] for name in recipe.uses]
        if recipe.turns is None:
            formula = self.draft.mixture(parts[0], parts[1], place)
        else:
            formula = self.draft.reaction(parts[0], recipe.turns, place)
        if (first := self.draft.places[formula]) != place:
            self.draft.note(say("level.same_recipe", other=str(first.key)), place)
        if recipe.name is not None:
            self.formulas[recipe.name] = formula
        self._give_traits(formula, recipe.traits, recipe.key)

    def _give_traits(self, formula: str, traits: _Traits, key: str) -> None:
        if description := traits.description.strip():
            self.draft.describe(formula, description, SourcePlace(key=f"{key}.description"))
        if traits.colour:
            self.draft.colour(formula, traits.colour, SourcePlace(key=f"{key}.colour"))
        if traits.poisons:
            self.draft.poisons(formula)
        if traits.explodes is not None:
            self.draft.explodes(formula, traits.explodes, SourcePlace(key=f"{key}.explodes"))
        if traits.splash is not None:
            self.draft.splashes(formula, traits.splash, SourcePlace(key=f"{key}.splash"))

    def _check_name(self, name: str, key: str) -> None:
        if not re.fullmatch(_NAME, name):
            raise self.draft.refusal(say("level.bad_name", most=LONGEST_NAME), SourcePlace(key=key))

    def _note_circle(self, waiting: list[_Recipe]) -> None:
        """Follow what is waited for until a recipe comes round again: that one is to blame."""
        by_name = {recipe.name: recipe for recipe in waiting}
        recipe, passed = waiting[0], set()
        while recipe.key not in passed:
            passed.add(recipe.key)
            recipe = next(by_name[name] for name in recipe.uses if name not in self.formulas)
        self.draft.note(say("level.circular"), SourcePlace(key=recipe.key))
