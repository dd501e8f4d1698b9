"""The methods of dictionaries and associations. Entries keep the order they were added in."""

from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.levels.draft import excerpt
from jurassic_potions.lesson.levels.smalltalk.context import (
    OBJECT,
    Context,
    Methods,
    Run,
    RunError,
    expect,
)
from jurassic_potions.lesson.levels.smalltalk.methods.control import evaluated
from jurassic_potions.lesson.levels.smalltalk.methods.objects import (
    equal,
    fingerprint,
    offered,
    printed,
)
from jurassic_potions.lesson.levels.smalltalk.methods.sequences import ENUMERABLE, answers, each
from jurassic_potions.lesson.levels.smalltalk.values import Association, Class, Dictionary, Value


def _associations(c: Context, source: Value) -> list[Association]:
    """Return the entries of a dictionary, or the items of a collection of associations."""
    items = list(source.entries.values()) if type(source) is Dictionary else c.items(source)
    c.spend(len(items))
    return [expect(item, Association) for item in items]


def _keys(c: Context, table: Dictionary) -> list[Value]:
    return [entry.key for entry in _associations(c, table)]


def _at_put(c: Context, table: Dictionary, key: Value, value: Value) -> Value:
    table.entries[fingerprint(c, key)] = c.association(key, value)
    c.check_size(len(table.entries))
    return value


def _add(c: Context, table: Dictionary, entry: Value) -> Value:
    _at_put(c, table, expect(entry, Association).key, entry.value)
    return entry


def _add_all(c: Context, table: Dictionary, source: Value) -> Value:
    for entry in _associations(c, source):
        _add(c, table, entry)
    return source


def _new(c: Context, *entries: Value) -> Dictionary:
    c.spend(1, 2 * OBJECT)
    dictionary = Dictionary({})
    for entry in entries:
        _add(c, dictionary, entry)
    return dictionary


def _from(c: Context, source: Value) -> Dictionary:
    return _new(c, *_associations(c, source))


def _sized(c: Context, _: Class, size: Value) -> Dictionary:
    expect(size, int)  # it is only a hint
    return _new(c)


def _absent(c: Context, key: Value, if_absent: tuple[Value, ...]) -> Run:
    if not if_absent:
        raise RunError(say("smalltalk.no_key", key=excerpt(printed(c, key))))
    return evaluated(*if_absent)


def _at(c: Context, table: Dictionary, key: Value, *if_absent: Value) -> Value:
    entry = table.entries.get(fingerprint(c, key))
    return entry.value if entry else _absent(c, key, if_absent)


def _remove_key(c: Context, table: Dictionary, key: Value, *if_absent: Value) -> Value:
    entry = table.entries.pop(fingerprint(c, key), None)
    return entry.value if entry else _absent(c, key, if_absent)


def _at_if_absent_put(c: Context, table: Dictionary, key: Value, block: Value) -> Run:
    entry = table.entries.get(fingerprint(c, key))
    return entry.value if entry else _at_put(c, table, key, (yield from evaluated(block)))


def _at_if_present(
    c: Context, table: Dictionary, key: Value, block: Value, if_absent: Value = None
) -> Run:
    entry = table.entries.get(fingerprint(c, key))
    return offered(c, block, entry.value) if entry else evaluated(if_absent)


def _key_at_value(c: Context, table: Dictionary, value: Value) -> Value:
    return next(
        (entry.key for entry in _associations(c, table) if equal(c, entry.value, value)), None
    )


def _collect(c: Context, table: Dictionary, block: Value) -> Run:
    keys = _keys(c, table)
    return _new(c, *map(Association, keys, (yield from answers(c, block, c.items(table)))))


def _filter(c: Context, table: Dictionary, block: Value, wanted: bool) -> Run:
    verdicts = zip(
        _associations(c, table), (yield from answers(c, block, c.items(table))), strict=True
    )
    return _new(c, *(entry for entry, verdict in verdicts if expect(verdict, bool) is wanted))


DICTIONARY: Methods = ENUMERABLE | {
    "size": lambda _, table: len(table.entries),
    "isEmpty": lambda _, table: not table.entries,
    "notEmpty": lambda _, table: bool(table.entries),
    "at:": _at,
    "at:ifAbsent:": _at,
    "at:ifAbsentPut:": _at_if_absent_put,
    "at:ifPresent:": _at_if_present,
    "at:ifPresent:ifAbsent:": _at_if_present,
    "at:put:": _at_put,
    "add:": _add,
    "addAll:": _add_all,
    "removeKey:": _remove_key,
    "removeKey:ifAbsent:": _remove_key,
    "includesKey:": lambda c, table, key: fingerprint(c, key) in table.entries,
    "keyAtValue:": _key_at_value,
    "keys": lambda c, table: c.collection(_keys(c, table)),
    "values": lambda c, table: c.collection(c.items(table)),
    "associations": lambda c, table: c.collection(_associations(c, table)),
    "keysDo:": lambda c, table, block: each(c, table, block, _keys(c, table)),
    "valuesDo:": ENUMERABLE["do:"],
    "associationsDo:": lambda c, table, block: each(c, table, block, _associations(c, table)),
    "keysAndValuesDo:": lambda c, table, block: each(
        c, table, block, _keys(c, table), c.items(table)
    ),
    "collect:": _collect,
    "select:": lambda c, table, block: _filter(c, table, block, True),
    "reject:": lambda c, table, block: _filter(c, table, block, False),
    "copy": _from,
}

DICTIONARY_CLASS: Methods = {
    "new": lambda c, _: _new(c),
    "new:": _sized,
    "newFrom:": lambda c, _, source: _from(c, source),
    "withAll:": lambda c, _, source: _from(c, source),
    "with:": lambda c, _, entry: _new(c, entry),
    "with:with:": lambda c, _, *entries: _new(c, *entries),
}

COLLECTION: Methods = {"asDictionary": _from}
ASSOCIATION: Methods = {"key": lambda _, entry: entry.key, "value": lambda _, entry: entry.value}
ASSOCIATION_CLASS: Methods = {"key:value:": lambda c, _, key, value: c.association(key, value)}
