"""Conversion between TOML's tables and attrs classes, through cattrs.

Left to itself cattrs takes "false" for true, 1.5 for 1 and "abc" for a list, and ignores keys that
it does not know. This converter takes nothing on trust, and lists every mistake with its key.

It knows bool, int, float, str, string enums, `Cell`, `Message`, lists, tuples of any length, dicts,
attrs classes, `X | None` with a default of None, and `Annotated[X, check]`, where the check is a
function that raises `WrongValueError`, such as `Between(0, 1)`.
"""

import math
from collections.abc import Callable, Collection, Iterator, Sized
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import attrs
import cattrs
import cattrs.cols
from cattrs.errors import ClassValidationError, ForbiddenExtraKeysError, IterableValidationError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Argument, Message, say
from jurassic_potions.files.problems import BadFileError, first_few, with_suggestion
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

MOST_ENTRIES = 50_000  # in one list or table


Mistake = tuple[str, Message]  # a key, and what is wrong there


class WrongValueError(ValueError):
    """A bad value, raised by a check or an `__attrs_post_init__`. `key` is within its table."""

    def __init__(self, message: Message, key: str = "") -> None:
        super().__init__(message.code)
        self.message, self.key = message, key


class Sparse:
    """A base for a class whose table leaves out every default, as a person would."""

    __slots__ = ()


@attrs.frozen
class Between:
    """The values that make sense for a number, both ends included."""

    least: float
    most: float

    def __call__(self, number: float) -> None:
        if not self.least <= number <= self.most:
            least, most, shown = self.least, self.most, _shown(number).removesuffix(".0")
            raise WrongValueError(say("value.out_of_range", value=shown, least=least, most=most))


@attrs.frozen
class MostEntries:
    """The limit on the size of a list or a table."""

    most: int
    code: str = "value.too_many"  # of the refusal

    def __call__(self, entries: Sized) -> None:
        if len(entries) > self.most:
            raise WrongValueError(say(self.code, most=self.most))


@attrs.frozen
class MostCharacters(MostEntries):
    """The limit on the length of a text."""

    code: str = "level.text_too_long"


def not_a_choice(value: str, choices: Collection[str]) -> Message:
    wrong = say("value.not_a_choice", value=_shown(value), choices=", ".join(choices))
    return with_suggestion(wrong, value, choices)


def not_a_table(value: object) -> Message:
    return say("value.not_table", value=_shown(value))


def unknown_key(key: str, known: Collection[str]) -> Message:
    problem = with_suggestion(say("value.unknown_key"), key, known)
    return say("hint.keys", problem=problem, keys=", ".join(known))


def keys_of(kind: type) -> list[str]:
    """List the keys of an attrs class's table."""
    return [field.name for field in attrs.fields(kind) if field.init]


def not_offered() -> Any:
    """Mark a key that the game fills in itself, and never suggests to a person."""
    return attrs.field(metadata={"offered": False})


def offered_keys(kind: type) -> list[str]:
    return [
        field.name
        for field in attrs.fields(kind)
        if field.init and field.metadata.get("offered", True)
    ]


def structure(table: object, kind: type[T], source: Source, key: str = "") -> T:
    """Make a `kind` of a table that stands at `key` in a file."""
    mistakes: list[Mistake] = []
    made = attempt(table, kind, key, mistakes)
    if made is None:
        raise BadFileError(*(source.problem(why, key=at) for at, why in mistakes))
    return made


def attempt(table: object, kind: type[T], key: str, mistakes: list[Mistake]) -> T | None:
    """Structure a table, or add what is wrong to `mistakes` and return None, so as to go on."""
    try:
        return _converter.structure(table, kind)
    except (WrongValueError, ExceptionGroup) as error:
        mistakes += first_few(_mistakes(error, key))
        return None


def register(
    kind: type[T], read: Callable[[Table, list[Mistake]], T | None], write: Callable[[T], Table]
) -> None:
    """Register a class whose table is not just its fields. `read` works as `attempt` does."""

    def hook(table: Table, _: object) -> T | None:
        mistakes: list[Mistake] = []
        made = read(table, mistakes)
        if mistakes:
            raise ExceptionGroup("", [WrongValueError(why, key) for key, why in mistakes])
        return made

    _converter.register_structure_hook(kind, _with_shape_check(dict, hook))
    _converter.register_unstructure_hook(kind, write)
    _from_table.cache_clear()
    _without_nones.cache_clear()


def prepare(kind: type) -> None:
    """Compile the conversions of a class, as its first use would."""
    _converter.get_structure_hook(kind)
    _converter.get_unstructure_hook(kind)


def unstructure(thing: object) -> Table:
    table: Table = _converter.unstructure(thing)
    return table


def _mistakes(error: Exception, key: str) -> Iterator[Mistake]:
    if isinstance(error, ExceptionGroup):
        for inner, at in _parts(error, key):
            yield from _mistakes(inner, at)
    elif isinstance(error, ForbiddenExtraKeysError):
        for extra in sorted(error.extra_fields):
            yield _join(key, extra), unknown_key(extra, offered_keys(error.cl))
    elif isinstance(error, WrongValueError):
        yield _join(key, error.key), error.message
    else:
        yield key, say("value.missing" if isinstance(error, KeyError) else "value.senseless")


def _parts(group: ExceptionGroup[Exception], key: str) -> Iterator[tuple[Exception, str]]:
    """Yield each error in a group, with the key that it is about."""
    if isinstance(group, ClassValidationError):
        of_fields, of_the_whole = group.group_exceptions()
        yield from ((inner, _join(key, field.name)) for inner, field in of_fields)
        yield from ((inner, key) for inner in of_the_whole)
    elif isinstance(group, IterableValidationError):
        for inner, item in group.group_exceptions()[0]:
            at = item.index  # people count a file's tables from one
            yield inner, f"{key}[{at + 1}]" if isinstance(at, int) else _join(key, at)
    else:
        yield from ((inner, key) for inner in group.exceptions)


def _join(key: str, part: object) -> str:
    return f"{key}.{part}" if key and part != "" else key or str(part)


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, str):
        return f'"{value[:60]}"'
    return str(value).lower() if isinstance(value, bool) else str(value)[:60]


def _number(value: object, kind: type) -> float:
    if isinstance(value, str) and value.strip(" -").replace(",", ".").replace(".", "", 1).isdigit():
        raise WrongValueError(say("value.quoted_number", mend=value.strip().replace(",", ".")))
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise WrongValueError(say("value.not_number", value=_shown(value)))
    if not abs(value) < 2**63:  # nor is NaN
        raise WrongValueError(say("value.senseless"))
    if kind is int and value != math.floor(value):
        raise WrongValueError(say("value.not_whole", value=_shown(value)))
    return int(value) if kind is int else float(value)


def _annotated_hook(kind: Any) -> Hook:
    plain, check = get_args(kind)
    hook = _converter.get_structure_hook(plain)

    def checked(value: object, _: object) -> object:
        check(made := hook(value, plain))
        return made

    return checked


def _text(value: object, _: type) -> str:
    if not isinstance(value, str):
        raise WrongValueError(say("value.not_text", value=_shown(value)))
    return value


def _boolean(value: object, _: type) -> bool:
    if not isinstance(value, bool):
        raise WrongValueError(say("value.not_bool", value=_shown(value)))
    return value


def _choice(value: object, kind: type[StrEnum]) -> StrEnum:
    try:
        return kind(_text(value, str).strip())
    except ValueError:
        raise WrongValueError(not_a_choice(str(value), list(kind))) from None


def _cell(value: object, _: object) -> Cell:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise WrongValueError(say("value.not_cell", value=_shown(value)))
    return int(_number(value[0], int)), int(_number(value[1], int))


def _message(value: Any, _: object = None) -> Message:
    if not isinstance(value, dict) or not isinstance(args := value.get("args", {}), dict):
        raise WrongValueError(not_a_table(value))
    return Message(
        _text(value.get("code"), str), {key: _argument(argument) for key, argument in args.items()}
    )


def _argument(value: object) -> Argument:
    if isinstance(value, dict):
        return _message(value)
    return value if isinstance(value, str | bool) else _number(value, type(value))


def _with_shape_check(shape: type, hook: Hook) -> Hook:
    def checked(value: Any, kind: object) -> object:
        if shape is dict and not isinstance(value, dict):
            raise WrongValueError(not_a_table(value))
        if shape is list and not isinstance(value, list | tuple):
            raise WrongValueError(say("value.not_list", value=_shown(value)))
        if len(value) > MOST_ENTRIES:
            raise WrongValueError(say("value.too_many", most=MOST_ENTRIES))
        return hook(value, kind)

    return checked


def _has_origin(*origins: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) in origins


def _sequence_hook(kind: Any) -> Hook:
    as_list = cattrs.cols.list_structure_factory(kind, _converter)
    container = get_origin(kind)
    return _with_shape_check(list, lambda value, _: container(as_list(value, list)))


# Left to itself, cattrs compiles a class's hooks again for each field of that class.
@cache
def _from_table(kind: Any) -> Hook:
    hook = make_dict_structure_fn(kind, _converter, _cattrs_forbid_extra_keys=True)
    return _with_shape_check(dict, hook)


@cache
def _without_nones(kind: Any) -> Callable[[Any], Table]:
    """Make an unstructuring hook that leaves out fields that are None, as TOML has no null."""
    plain = get_origin(kind) or kind
    optional: dict[str, Any] = {
        field.name: override(omit_if_default=True)
        for field in attrs.fields(plain)
        if field.init and (field.default is None or issubclass(plain, Sparse))
    }
    return make_dict_unstructure_fn(kind, _converter, **optional)


_converter = cattrs.Converter(unstruct_collection_overrides={tuple: list})
_converter.register_structure_hook_factory(attrs.has, _from_table)
_converter.register_structure_hook_factory(
    _has_origin(dict),
    lambda kind: _with_shape_check(dict, cattrs.cols.mapping_structure_factory(kind, _converter)),
)
_converter.register_structure_hook_factory(_has_origin(list, tuple), _sequence_hook)
_converter.register_structure_hook_func(lambda kind: kind == Cell, _cell)
_converter.register_structure_hook_factory(_has_origin(Annotated), _annotated_hook)
_converter.register_structure_hook(int, _number)
_converter.register_structure_hook(float, _number)
_converter.register_structure_hook(str, _text)
_converter.register_structure_hook(bool, _boolean)
_converter.register_structure_hook(StrEnum, _choice)
_converter.register_structure_hook(Message, _message)

_converter.register_unstructure_hook_factory(attrs.has, _without_nones)
_converter.register_unstructure_hook_func(lambda kind: kind == Cell, list)
_converter.register_unstructure_hook_func(  # every keyframe has thousands, in its levels' ferns
    lambda kind: kind == tuple[Cell, ...], lambda cells: list(map(list, cells))
)
# Or else 0 would hash unlike the 0.0 that it loads as.
_converter.register_unstructure_hook(float, float)
_converter.register_unstructure_hook(StrEnum, str)
_converter.register_unstructure_hook(Message, attrs.asdict)
