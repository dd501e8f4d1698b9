"""The methods of collections. Strings understand most of them too."""

from collections.abc import Callable, Sized
from typing import TypeAlias

from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.levels.draft import excerpt
from jurassic_potions.lesson.levels.smalltalk.context import (
    ITEM,
    Context,
    Methods,
    Run,
    RunError,
    expect,
)
from jurassic_potions.lesson.levels.smalltalk.methods.control import evaluated
from jurassic_potions.lesson.levels.smalltalk.methods.objects import equal, printed
from jurassic_potions.lesson.levels.smalltalk.methods.symbols import block_for
from jurassic_potions.lesson.levels.smalltalk.values import (
    Block,
    Character,
    Class,
    Collection,
    String,
    Value,
)

Sequence: TypeAlias = String | Collection


def index_in(items: Sized, index: Value) -> int:
    """Turn Smalltalk's index, which counts from one, into Python's."""
    if not 1 <= expect(index, int) <= len(items):
        raise RunError(say("smalltalk.bad_index", index=excerpt(str(index)), size=len(items)))
    return int(index - 1)


def _contents(sequence: Sequence) -> str | list[Value]:
    return sequence.text if isinstance(sequence, String) else sequence.items


def _at(_: Context, sequence: Sequence, index: Value) -> Value:
    item = _contents(sequence)[index_in(_contents(sequence), index)]
    return Character(item) if isinstance(sequence, String) else item


def _nth(index: int) -> Callable[[Context, Sequence], Value]:
    return lambda c, sequence: _at(c, sequence, index)


def _at_put(_: Context, sequence: Collection, index: Value, item: Value) -> Value:
    sequence.items[index_in(sequence.items, index)] = item
    return item


def _add(c: Context, sequence: Collection, item: Value) -> Value:
    c.check_size(len(sequence.items) + 1)
    c.spend(0, ITEM)
    sequence.items.append(item)
    return item


def _add_first(c: Context, sequence: Collection, item: Value) -> Value:
    sequence.items = c.collection([item, *sequence.items]).items
    return item


def _add_all(c: Context, sequence: Collection, others: Value) -> Value:
    items = c.items(others)
    c.check_size(len(sequence.items) + len(items))
    sequence.items += items
    return others


def _remove_at(c: Context, sequence: Collection, index: Value) -> Value:
    at = index_in(sequence.items, index)
    c.spend(0, len(sequence.items) - at)
    return sequence.items.pop(at)


def _slice(c: Context, sequence: Sequence, first: Value, last: Value) -> Sequence:
    contents = _contents(sequence)
    if expect(last, int) < expect(first, int):
        return c.like(sequence, [])
    part = contents[index_in(contents, first) : index_in(contents, last) + 1]
    return c.string(part) if isinstance(part, str) else c.like(sequence, part)


def _count_in(sequence: Sequence, count: Value) -> int:
    """Return a number of items to take, if there are that many."""
    size = len(_contents(sequence))
    if not 0 <= expect(count, int) <= size:
        raise RunError(say("smalltalk.bad_count", count=excerpt(str(count)), size=size))
    return int(count)


def _last(c: Context, sequence: Sequence, count: Value) -> Sequence:
    size = len(_contents(sequence))
    return _slice(c, sequence, size - _count_in(sequence, count) + 1, size)


def _index_of(c: Context, sequence: Value, wanted: Value) -> int:
    return next((n for n, item in enumerate(c.items(sequence), 1) if equal(c, item, wanted)), 0)


def _remove(c: Context, sequence: Collection, item: Value, *if_absent: Value) -> Value:
    if index := _index_of(c, sequence, item):
        return _remove_at(c, sequence, index)
    if not if_absent:
        raise RunError(say("smalltalk.no_item", item=excerpt(printed(c, item))))
    return evaluated(*if_absent)


def _remove_each(c: Context, sequence: Collection, others: Value) -> Value:
    for item in c.items(others):
        _remove(c, sequence, item)
    return others


def _remove_all(_: Context, sequence: Collection) -> Collection:
    sequence.items = []
    return sequence


def answers(c: Context, block: Value, *columns: list[Value]) -> Run:
    """Return what the block answers for each item, or for each pair of items."""
    block = block_for(c, block)
    results = []
    for arguments in zip(*columns, strict=True):
        results.append((yield block, arguments))
    return results


def _paired(c: Context, sequence: Sequence, other: Value) -> tuple[list[Value], list[Value]]:
    ours, theirs = c.items(sequence), c.items(other)
    if len(ours) != len(theirs):
        raise RunError(say("smalltalk.sizes_differ", ours=len(ours), theirs=len(theirs)))
    return ours, theirs


def each(c: Context, sequence: Value, block: Value, *columns: list[Value]) -> Run:
    yield from answers(c, block, *columns)
    return sequence


def _collect(c: Context, sequence: Sequence, block: Value, *columns: list[Value]) -> Run:
    return c.like(sequence, (yield from answers(c, block, *columns)))


def _indices(c: Context, sequence: Sequence) -> list[Value]:
    c.spend(len(_contents(sequence)))
    return list(range(1, len(_contents(sequence)) + 1))


def _filter(c: Context, sequence: Sequence, block: Value, wanted: bool) -> Run:
    items = c.items(sequence)
    verdicts = zip(items, (yield from answers(c, block, items)), strict=True)
    return c.like(sequence, [item for item, verdict in verdicts if expect(verdict, bool) is wanted])


def _detect(c: Context, sequence: Value, block: Value, if_none: Value = None) -> Run:
    for item in c.items(sequence):
        if expect((yield block_for(c, block), (item,)), bool):
            return item
    if if_none is None:
        raise RunError(say("smalltalk.not_found"))
    return (yield expect(if_none, Block), ())


def _inject(c: Context, sequence: Value, total: Value, block: Value) -> Run:
    for item in c.items(sequence):
        total = yield block_for(c, block), (total, item)
    return total


def _separated(c: Context, sequence: Value, block: Value, between: Value) -> Run:
    for n, item in enumerate(c.items(sequence)):
        if n:
            yield expect(between, Block), ()
        yield block_for(c, block), (item,)
    return sequence


def _with_index(c: Context, sequence: Sequence, block: Value) -> Run:
    return each(c, sequence, block, c.items(sequence), _indices(c, sequence))


def _reversed(c: Context, sequence: Sequence) -> Sequence:
    return c.like(sequence, c.items(sequence)[::-1])


def _new(c: Context, kind: Class, *items: Value) -> Collection:
    return c.collection(list(items), is_array=kind.name == "Array")


def _with_all(c: Context, kind: Class, items: Value) -> Collection:
    return _new(c, kind, *c.items(items))


def _filled(c: Context, kind: Class, size: Value, item: Value) -> Collection:
    return _new(c, kind, *[item] * c.check_size(expect(size, int)))


def _sized(c: Context, kind: Class, size: Value) -> Collection:
    """Make an array of that many nils. To an OrderedCollection the size is only a hint."""
    expect(size, int)
    return _filled(c, kind, size if kind.name == "Array" else 0, None)


# These need only `Context.items`, so dictionaries understand them too.
ENUMERABLE: Methods = {
    "includes:": lambda c, sequence, item: _index_of(c, sequence, item) > 0,
    "asArray": lambda c, sequence: c.collection(c.items(sequence)),
    "asOrderedCollection": lambda c, sequence: c.collection(c.items(sequence), is_array=False),
    "do:": lambda c, sequence, block: each(c, sequence, block, c.items(sequence)),
    "do:separatedBy:": _separated,
    "detect:": _detect,
    "detect:ifNone:": _detect,
    "inject:into:": _inject,
}

SEQUENCE: Methods = ENUMERABLE | {
    "size": lambda _, sequence: len(_contents(sequence)),
    "isEmpty": lambda _, sequence: not _contents(sequence),
    "notEmpty": lambda _, sequence: bool(_contents(sequence)),
    "at:": _at,
    "first": _nth(1),
    "second": _nth(2),
    "third": _nth(3),
    "last": lambda c, sequence: _at(c, sequence, len(_contents(sequence))),
    "first:": lambda c, sequence, count: _slice(c, sequence, 1, _count_in(sequence, count)),
    "last:": _last,
    "indexOf:": _index_of,
    "copyFrom:to:": _slice,
    "allButFirst": lambda c, sequence: _slice(c, sequence, 2, len(_contents(sequence))),
    "allButLast": lambda c, sequence: _slice(c, sequence, 1, len(_contents(sequence)) - 1),
    "copyWith:": lambda c, sequence, item: c.like(sequence, [*c.items(sequence), item]),
    "reverse": _reversed,
    "reversed": _reversed,
    "reverseDo:": lambda c, sequence, block: each(c, sequence, block, c.items(sequence)[::-1]),
    "doWithIndex:": _with_index,
    "withIndexDo:": _with_index,
    "keysAndValuesDo:": lambda c, sequence, block: each(
        c, sequence, block, _indices(c, sequence), c.items(sequence)
    ),
    "with:do:": lambda c, sequence, other, block: each(
        c, sequence, block, *_paired(c, sequence, other)
    ),
    "collect:": lambda c, sequence, block: _collect(c, sequence, block, c.items(sequence)),
    "with:collect:": lambda c, sequence, other, block: _collect(
        c, sequence, block, *_paired(c, sequence, other)
    ),
    "select:": lambda c, sequence, block: _filter(c, sequence, block, True),
    "reject:": lambda c, sequence, block: _filter(c, sequence, block, False),
}

COLLECTION: Methods = {
    "at:put:": _at_put,
    "add:": _add,
    "addLast:": _add,
    "addFirst:": _add_first,
    "addAll:": _add_all,
    "removeFirst": lambda c, sequence: _remove_at(c, sequence, 1),
    "removeLast": lambda c, sequence: _remove_at(c, sequence, len(sequence.items)),
    "removeAt:": _remove_at,
    "remove:": _remove,
    "remove:ifAbsent:": _remove,
    "removeAll:": _remove_each,
    "removeAll": _remove_all,
    ",": lambda c, sequence, other: c.like(sequence, sequence.items + c.items(other)),
    "copy": lambda c, sequence: c.like(sequence, list(sequence.items)),
}

COLLECTION_CLASS: Methods = {
    "new": _new,
    "new:": _sized,
    "new:withAll:": _filled,
    "with:": _new,
    "with:with:": _new,
    "withAll:": _with_all,
}
