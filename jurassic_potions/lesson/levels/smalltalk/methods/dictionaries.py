"""What dictionaries and associations understand. Entries keep the order they were added in."""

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
from jurassic_potions.lesson.levels.smalltalk.values import (
    Association,
    Class,
    Dictionary,
    Value,
)


def _associations(c: Context, source: Value) -> list[Association]:
    """Returns the entries of a dictionary, or the items of a collection of associations."""
    items = list(source.entries.values()) if type(source) is Dictionary else c.items(source)
    c.spend(len(items))
    return [expect(item, Association) for item in items]


def _keys(c: Context, it: Dictionary) -> list[Value]:
    return [entry.key for entry in _associations(c, it)]


def _at_put(c: Context, it: Dictionary, key: Value, value: Value) -> Value:
    it.entries[fingerprint(c, key)] = c.association(key, value)
    c.check_size(len(it.entries))
    return value


def _add(c: Context, it: Dictionary, entry: Value) -> Value:
    _at_put(c, it, expect(entry, Association).key, entry.value)
    return entry


def _add_all(c: Context, it: Dictionary, source: Value) -> Value:
    for entry in _associations(c, source):
        _add(c, it, entry)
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


def _at(c: Context, it: Dictionary, key: Value, *if_absent: Value) -> Value:
    entry = it.entries.get(fingerprint(c, key))
    return entry.value if entry else _absent(c, key, if_absent)


def _remove_key(c: Context, it: Dictionary, key: Value, *if_absent: Value) -> Value:
    entry = it.entries.pop(fingerprint(c, key), None)
    return entry.value if entry else _absent(c, key, if_absent)


def _at_if_absent_put(c: Context, it: Dictionary, key: Value, block: Value) -> Run:
    entry = it.entries.get(fingerprint(c, key))
    return entry.value if entry else _at_put(c, it, key, (yield from evaluated(block)))


def _at_if_present(
    c: Context, it: Dictionary, key: Value, block: Value, if_absent: Value = None
) -> Run:
    entry = it.entries.get(fingerprint(c, key))
    return offered(c, block, entry.value) if entry else evaluated(if_absent)


def _key_at_value(c: Context, it: Dictionary, value: Value) -> Value:
    return next((entry.key for entry in _associations(c, it) if equal(c, entry.value, value)), None)


def _collect(c: Context, it: Dictionary, block: Value) -> Run:
    keys = _keys(c, it)
    return _new(c, *map(Association, keys, (yield from answers(c, block, c.items(it)))))


def _filter(c: Context, it: Dictionary, block: Value, wanted: bool) -> Run:
    verdicts = zip(_associations(c, it), (yield from answers(c, block, c.items(it))), strict=True)
    return _new(c, *(entry for entry, verdict in verdicts if expect(verdict, bool) is wanted))


DICTIONARY: Methods = ENUMERABLE | {
    "size": lambda _, it: len(it.entries),
    "isEmpty": lambda _, it: not it.entries,
    "notEmpty": lambda _, it: bool(it.entries),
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
    "includesKey:": lambda c, it, key: fingerprint(c, key) in it.entries,
    "keyAtValue:": _key_at_value,
    "keys": lambda c, it: c.collection(_keys(c, it)),
    "values": lambda c, it: c.collection(c.items(it)),
    "associations": lambda c, it: c.collection(_associations(c, it)),
    "keysDo:": lambda c, it, block: each(c, it, block, _keys(c, it)),
    "valuesDo:": ENUMERABLE["do:"],
    "associationsDo:": lambda c, it, block: each(c, it, block, _associations(c, it)),
    "keysAndValuesDo:": lambda c, it, block: each(c, it, block, _keys(c, it), c.items(it)),
    "collect:": _collect,
    "select:": lambda c, it, block: _filter(c, it, block, True),
    "reject:": lambda c, it, block: _filter(c, it, block, False),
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
ASSOCIATION: Methods = {"key": lambda _, it: it.key, "value": lambda _, it: it.value}
ASSOCIATION_CLASS: Methods = {"key:value:": lambda c, _, key, value: c.association(key, value)}
