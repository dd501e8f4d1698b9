"""The proof that a save misses nothing: save and load on every tick, and compare the live worlds.

Comparing two saves would prove nothing, as a field that is never saved is missing from both.
"""

import pickle
import typing
from functools import lru_cache

import attrs

from jurassic_potions.engine.game import Game
from jurassic_potions.engine.world import World
from jurassic_potions.files import schema, toml
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source

# What a world works out again when it is loaded. Any other field must come back as it was.
CACHES = {
    *("occupants", "events", "woken"),
    *("room", "analysis", "named", "sides", "next_reaction", "bystander_views"),
    *("leader", "members", "herd", "party_by_place", "detectors_by_place", "visibility"),
    *("_chart", "_true_chart"),
}
# These never change once made, so each is compared whole, and its fields are not followed.
VALUES = {"level", "tuning", "players_tuning", "order", "waiting", "why"}
BULK = ("level", "tuning", "players_tuning", "offers")


def through_toml(world, without=None):
    """`without` is a class and a field of it, which are left out as if nobody had saved them."""
    table = schema.unstructure(world)
    for path, owner, field, _ in fields_in(world) if without else ():
        if (owner, field.name) == without:
            part = table
            for key in path[:-1]:
                part = part[key]
            part.pop(field.name, None)
    return schema.structure(_through_text(table), type(world), Source("save", ""))


def _through_text(table):
    """Write a world's table and parse it again. Its bulk seldom changes, so that is remembered."""
    bulk = {key: _recall(pickle.dumps(table.pop(key))) for key in BULK if key in table}
    inner = {key: _through_text(table.pop(key)) for key in ("lesson", "island") if key in table}
    return _written_and_parsed(table) | bulk | inner


def _written_and_parsed(table):
    return toml.parse(Source("save", toml.dumps(table)))


@lru_cache(maxsize=16)
def _recall(pickled):
    return _written_and_parsed({"part": pickle.loads(pickled)})["part"]


def fields_in(thing, path=()):
    """Every field of a live world at any depth, as its path, its class, itself and its value."""
    if attrs.has(type(thing)):
        for field in attrs.fields(type(thing)):
            if not (isinstance(thing, World) and field.name in CACHES):
                value = getattr(thing, field.name)
                yield (*path, field.name), type(thing), field, value
                if field.name not in VALUES:
                    yield from fields_in(value, (*path, field.name))
    elif isinstance(thing, list | tuple) and thing and attrs.has(type(thing[0])):
        for index, item in enumerate(thing):
            yield from fields_in(item, (*path, index))
    elif isinstance(thing, dict) and path[-1:] == ("progress",):
        for key, mark in thing.items():
            yield from fields_in(mark, (*path, key))


def differences(one, other):
    """The paths at which two live worlds differ."""
    ours, theirs = _values(one), _values(other)
    return [path for path in ours | theirs if ours.get(path) != theirs.get(path)]


def _values(world):
    """An actor equals only itself, so whatever has fields of its own is judged by those."""
    values = {path: value for path, _, _, value in fields_in(world)}
    wholes = {path[:depth] for path in values for depth in range(len(path))}
    return {path: value for path, value in values.items() if path not in wholes}


async def assert_saving_changes_nothing(rules, make_world, orders_by_tick, ticks, without=None):
    """Returns the events, so that a test can show that the stretch was a busy one."""
    loaded = make_world()
    events = []
    async with Game(rules, make_world()) as straight:
        for tick in range(loaded.tick, loaded.tick + ticks + 1):
            loaded = through_toml(loaded, without)
            lost = differences(loaded, straight.world)
            assert not lost, f"at tick {tick}, a save loses {lost}"
            if loaded.ending:
                break
            async with Game(rules, loaded) as stopping:
                for game in (straight, stopping):
                    for order in orders_by_tick.get(tick, ()):
                        game.give(order)
                    await game.tick()
                assert straight.view.tick == tick + 1  # looking must change nothing either
                happened = straight.take_events()
                assert stopping.take_events() == happened, f"at tick {tick}"
            events += happened
    return events


async def fields_never_missed(rules, stretches):
    """The fields that could be left out of a save without the proof's noticing, in these stretches.

    Each is dropped on the first tick that it is off its default. One with no default is never among
    them, as a save without it does not load.
    """
    unproven = set(_optional_fields(rules.world_type))
    for make_world, orders_by_tick, ticks in stretches:
        async with Game(rules, world := make_world()) as game:
            last = world.tick + ticks
            while world.tick <= last and not world.ending:
                for order in orders_by_tick.get(world.tick, ()):
                    game.give(order)
                await game.tick()
                for _, owner, field, value in fields_in(world):
                    key = owner, field.name
                    if key in unproven and value != _default(field) and _is_missed(world, key):
                        unproven.remove(key)
    return sorted(f"{owner.__name__}.{name}" for owner, name in unproven)


def _is_missed(world, field):
    try:
        return bool(differences(through_toml(world, without=field), world))
    except BadFileError:
        return True


def _default(field):
    return field.default.factory() if isinstance(field.default, attrs.Factory) else field.default


def _optional_fields(hint):
    for part in typing.get_args(hint):
        yield from _optional_fields(part)
    if isinstance(hint, type) and attrs.has(hint):
        for field in attrs.fields(hint):
            if field.init and field.default is not attrs.NOTHING:
                yield hint, field.name
            if field.init and field.name not in VALUES:
                yield from _optional_fields(field.type)
