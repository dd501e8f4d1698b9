"""A level's values, each with the type that its file's class gives it. Forms are made of these."""

from collections.abc import Callable, Iterator
from enum import Enum, StrEnum, auto
from functools import cache, reduce
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

import attrs

from jurassic_potions.editor.tables import Key, value_at
from jurassic_potions.engine.grid import Cell
from jurassic_potions.files.schema import Between


class Form(Enum):
    SWITCH = auto()
    NUMBER = auto()
    TEXT = auto()
    CELL = auto()
    LIST = auto()
    RECORD = auto()
    OTHER = auto()  # which is kept as the file has it


class SlotType(NamedTuple):
    form: Form
    plain: Any  # without its check, or its being optional
    limits: Between | None


_FORMS: dict[object, Form] = {
    bool: Form.SWITCH, int: Form.NUMBER, float: Form.NUMBER, str: Form.TEXT, Cell: Form.CELL,
}  # fmt: skip


@cache
def _type_of(annotation: Any) -> SlotType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return _type_of(next(part for part in arguments if part is not NoneType))
    if origin is Annotated:
        limits = arguments[1] if isinstance(arguments[1], Between) else None
        return _type_of(arguments[0])._replace(limits=limits)
    if annotation in _FORMS or origin in (tuple, list):
        return SlotType(_FORMS.get(annotation, Form.LIST), annotation, None)
    if origin is None and issubclass(annotation, StrEnum):
        return SlotType(Form.TEXT, annotation, None)
    return SlotType(Form.RECORD if attrs.has(annotation) else Form.OTHER, annotation, None)


def is_cell(value: object) -> bool:
    return isinstance(value, list) and [type(part) for part in value] == [int, int]


def _is_text(value: object) -> bool:
    versions = list(value.values()) if isinstance(value, dict) else [value]  # by language
    return bool(versions) and all(isinstance(version, str) for version in versions)


_FITS: dict[Form, Callable[[Any], bool]] = {
    Form.SWITCH: lambda value: isinstance(value, bool),
    Form.NUMBER: lambda value: type(value) in (int, float) and abs(value) < 2**63,
    Form.TEXT: _is_text,
    Form.CELL: is_cell,
    Form.LIST: lambda value: isinstance(value, list),
    Form.RECORD: lambda value: isinstance(value, dict),
    Form.OTHER: lambda value: True,
}


@attrs.frozen
class Slot:
    """A place for a value. One of the wrong type counts as none, and is left for `check`."""

    key: Key
    type: SlotType
    value: Any
    default: Any = None
    is_required: bool = False

    @classmethod
    def of(cls, key: Key, annotation: Any, value: Any, default: Any = None) -> "Slot":
        kind, is_required = _type_of(annotation), default is attrs.NOTHING
        value = value if _FITS[kind.form](value) else None
        return cls(key, kind, value, None if is_required else default, is_required)

    @property
    def form(self) -> Form:
        return self.type.form

    @property
    def name(self) -> str:
        """Return its key in its table. A list's entries go by the list's."""
        return next((part for part in reversed(self.key) if isinstance(part, str)), "")

    @property
    def holds_cells(self) -> bool:
        return self.form is Form.LIST and self.child(0).form is Form.CELL

    def child(self, part: str | int) -> "Slot":
        plain, key, value = self.type.plain, (*self.key, part), value_at(self.value, (part,))
        if self.form is Form.RECORD and (field := attrs.fields_dict(plain).get(str(part))):
            return Slot.of(key, field.type, value, field.default)
        arguments = get_args(plain) or (object,)
        return Slot.of(key, arguments[0 if self.form is Form.LIST else -1], value)

    def at(self, key: Key) -> "Slot":
        return reduce(Slot.child, key, self)

    def children(self) -> list["Slot"]:
        """List a record's keys, whether they have values or not, or a list's entries."""
        if self.form is Form.RECORD:
            return [self.child(field.name) for field in attrs.fields(self.type.plain) if field.init]
        count = len(self.value or ()) if self.form is Form.LIST else 0
        return [self.child(index) for index in range(count)]

    def cells(self) -> Iterator[tuple[Key, Cell]]:
        """Yield every cell that the value names, at any depth."""
        if self.form is Form.CELL and self.value:
            yield self.key, (self.value[0], self.value[1])
        elif self.form in (Form.RECORD, Form.LIST) and self.value:
            for part in self.value if self.form is Form.RECORD else range(len(self.value)):
                yield from self.child(part).cells()


def text_in(value: Any, language: str) -> str:
    """Return a text, or the version of it that a player of this language is shown."""
    if isinstance(value, dict) and value:
        value = value[_shown_language(value, language)]
    return value if isinstance(value, str) else ""


def with_text(value: Any, language: str, text: str) -> Any:
    """Replace a text. Of one in several languages, only the player's own version is replaced."""
    return value | {language: text} if isinstance(value, dict) else text


def _shown_language(versions: dict[str, Any], language: str) -> str:
    return next(code for code in (language, "en", *versions) if code in versions)
