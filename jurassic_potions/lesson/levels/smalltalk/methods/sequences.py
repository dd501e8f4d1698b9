"""What collections understand. Strings understand most of it too."""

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
    """Python's index for Smalltalk's, which counts from one."""
    if not 1 <= expect(index, int) <= len(items):
        raise RunError(say("smalltalk.bad_index", index=excerpt(str(index)), size=len(items)))
    return int(index - 1)


def _contents(it: Sequence) -> str | list[Value]:
    return it.text if isinstance(it, String) else it.items


def _at(_: Context, it: Sequence, index: Value) -> Value:
    item = _contents(it)[index_in(_contents(it), index)]
    return Character(item) if isinstance(it, String) else item


def _nth(index: int) -> Callable[[Context, Sequence], Value]:
    return lambda c, it: _at(c, it, index)


def _at_put(_: Context, it: Collection, index: Value, item: Value) -> Value:
    it.items[index_in(it.items, index)] = item
    return item


def _add(c: Context, it: Collection, item: Value) -> Value:
    c.check_size(len(it.items) + 1)
    c.spend(0, ITEM)
    it.items.append(item)
    return item


def _add_first(c: Context, it: Collection, item: Value) -> Value:
    it.items = c.collection([item, *it.items]).items
    return item


def _add_all(c: Context, it: Collection, others: Value) -> Value:
    items = c.items(others)
    c.check_size(len(it.items) + len(items))
    it.items += items
    return others


def _remove_at(c: Context, it: Collection, index: Value) -> Value:
    at = index_in(it.items, index)
    c.spend(0, len(it.items) - at)
    return it.items.pop(at)


def _slice(c: Context, it: Sequence, first: Value, last: Value) -> Sequence:
    contents = _contents(it)
    if expect(last, int) < expect(first, int):
        return c.like(it, [])
    part = contents[index_in(contents, first) : index_in(contents, last) + 1]
    return c.string(part) if isinstance(part, str) else c.like(it, part)


def _count_in(it: Sequence, count: Value) -> int:
    """Returns a number of items to take, if there are that many."""
    size = len(_contents(it))
    if not 0 <= expect(count, int) <= size:
        raise RunError(say("smalltalk.bad_count", count=excerpt(str(count)), size=size))
    return int(count)


def _last(c: Context, it: Sequence, count: Value) -> Sequence:
    size = len(_contents(it))
    return _slice(c, it, size - _count_in(it, count) + 1, size)


def _index_of(c: Context, it: Value, wanted: Value) -> int:
    return next((n for n, item in enumerate(c.items(it), 1) if equal(c, item, wanted)), 0)


def _remove(c: Context, it: Collection, item: Value, *if_absent: Value) -> Value:
    if index := _index_of(c, it, item):
        return _remove_at(c, it, index)
    if not if_absent:
        raise RunError(say("smalltalk.no_item", item=excerpt(printed(c, item))))
    return evaluated(*if_absent)


def _remove_each(c: Context, it: Collection, others: Value) -> Value:
    for item in c.items(others):
        _remove(c, it, item)
    return others


def _remove_all(_: Context, it: Collection) -> Collection:
    it.items = []
    return it


def answers(c: Context, block: Value, *columns: list[Value]) -> Run:
    """Returns what the block answers for each item, or for each pair of items."""
    block = block_for(c, block)
    results = []
    for arguments in zip(*columns, strict=True):
        results.append((yield block, arguments))
    return results


def _paired(c: Context, it: Sequence, other: Value) -> tuple[list[Value], list[Value]]:
    ours, theirs = c.items(it), c.items(other)
    if len(ours) != len(theirs):
        raise RunError(say("smalltalk.sizes_differ", ours=len(ours), theirs=len(theirs)))
    return ours, theirs


def each(c: Context, it: Value, block: Value, *columns: list[Value]) -> Run:
    yield from answers(c, block, *columns)
    return it


def _collect(c: Context, it: Sequence, block: Value, *columns: list[Value]) -> Run:
    return c.like(it, (yield from answers(c, block, *columns)))


def _indices(c: Context, it: Sequence) -> list[Value]:
    c.spend(len(_contents(it)))
    return list(range(1, len(_contents(it)) + 1))


def _filter(c: Context, it: Sequence, block: Value, wanted: bool) -> Run:
    items = c.items(it)
    verdicts = zip(items, (yield from answers(c, block, items)), strict=True)
    return c.like(it, [item for item, verdict in verdicts if expect(verdict, bool) is wanted])


def _detect(c: Context, it: Value, block: Value, if_none: Value = None) -> Run:
    for item in c.items(it):
        if expect((yield block_for(c, block), (item,)), bool):
            return item
    if if_none is None:
        raise RunError(say("smalltalk.not_found"))
    return (yield expect(if_none, Block), ())


def _inject(c: Context, it: Value, total: Value, block: Value) -> Run:
    for item in c.items(it):
        total = yield block_for(c, block), (total, item)
    return total


def _separated(c: Context, it: Value, block: Value, between: Value) -> Run:
    for n, item in enumerate(c.items(it)):
        if n:
            yield expect(between, Block), ()
        yield block_for(c, block), (item,)
    return it


def _with_index(c: Context, it: Sequence, block: Value) -> Run:
    return each(c, it, block, c.items(it), _indices(c, it))


def _reversed(c: Context, it: Sequence) -> Sequence:
    return c.like(it, c.items(it)[::-1])


def _new(c: Context, kind: Class, *items: Value) -> Collection:
    return c.collection(list(items), is_array=kind.name == "Array")


def _with_all(c: Context, kind: Class, items: Value) -> Collection:
    return _new(c, kind, *c.items(items))


def _filled(c: Context, kind: Class, size: Value, item: Value) -> Collection:
    return _new(c, kind, *[item] * c.check_size(expect(size, int)))


def _sized(c: Context, kind: Class, size: Value) -> Collection:
    """An array has that many nils. To an OrderedCollection the size is only a hint."""
    expect(size, int)
    return _filled(c, kind, size if kind.name == "Array" else 0, None)


# These need only `Context.items`, so dictionaries understand them too.
ENUMERABLE: Methods = {
    "includes:": lambda c, it, item: _index_of(c, it, item) > 0,
    "asArray": lambda c, it: c.collection(c.items(it)),
    "asOrderedCollection": lambda c, it: c.collection(c.items(it), is_array=False),
    "do:": lambda c, it, block: each(c, it, block, c.items(it)),
    "do:separatedBy:": _separated,
    "detect:": _detect,
    "detect:ifNone:": _detect,
    "inject:into:": _inject,
}

SEQUENCE: Methods = ENUMERABLE | {
    "size": lambda _, it: len(_contents(it)),
    "isEmpty": lambda _, it: not _contents(it),
    "notEmpty": lambda _, it: bool(_contents(it)),
    "at:": _at,
    "first": _nth(1),
    "second": _nth(2),
    "third": _nth(3),
    "last": lambda c, it: _at(c, it, len(_contents(it))),
    "first:": lambda c, it, count: _slice(c, it, 1, _count_in(it, count)),
    "last:": _last,
    "indexOf:": _index_of,
    "copyFrom:to:": _slice,
    "allButFirst": lambda c, it: _slice(c, it, 2, len(_contents(it))),
    "allButLast": lambda c, it: _slice(c, it, 1, len(_contents(it)) - 1),
    "copyWith:": lambda c, it, item: c.like(it, [*c.items(it), item]),
    "reverse": _reversed,
    "reversed": _reversed,
    "reverseDo:": lambda c, it, block: each(c, it, block, c.items(it)[::-1]),
    "doWithIndex:": _with_index,
    "withIndexDo:": _with_index,
    "keysAndValuesDo:": lambda c, it, block: each(c, it, block, _indices(c, it), c.items(it)),
    "with:do:": lambda c, it, other, block: each(c, it, block, *_paired(c, it, other)),
    "collect:": lambda c, it, block: _collect(c, it, block, c.items(it)),
    "with:collect:": lambda c, it, other, block: _collect(c, it, block, *_paired(c, it, other)),
    "select:": lambda c, it, block: _filter(c, it, block, True),
    "reject:": lambda c, it, block: _filter(c, it, block, False),
}

COLLECTION: Methods = {
    "at:put:": _at_put,
    "add:": _add,
    "addLast:": _add,
    "addFirst:": _add_first,
    "addAll:": _add_all,
    "removeFirst": lambda c, it: _remove_at(c, it, 1),
    "removeLast": lambda c, it: _remove_at(c, it, len(it.items)),
    "removeAt:": _remove_at,
    "remove:": _remove,
    "remove:ifAbsent:": _remove,
    "removeAll:": _remove_each,
    "removeAll": _remove_all,
    ",": lambda c, it, other: c.like(it, it.items + c.items(other)),
    "copy": lambda c, it: c.like(it, list(it.items)),
}

COLLECTION_CLASS: Methods = {
    "new": _new,
    "new:": _sized,
    "new:withAll:": _filled,
    "with:": _new,
    "with:with:": _new,
    "withAll:": _with_all,
}
