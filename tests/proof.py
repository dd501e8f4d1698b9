"""The proof that a save misses nothing: save and load on every tick, and compare."""

from jurassic_potions.engine.game import Game
from jurassic_potions.files import schema, toml
from jurassic_potions.files.text import Source


def through_toml(world):
    source = Source("save", toml.dumps(schema.unstructure(world)))
    return schema.structure(toml.parse(source), type(world), source)


async def assert_saving_changes_nothing(rules, make_world, orders_by_tick, ticks):
    """Answers the events, so that a test can show that the stretch was a busy one."""
    loaded = make_world()
    events = []
    async with Game(rules, make_world()) as straight:
        for tick in range(loaded.tick, loaded.tick + ticks):
            async with Game(rules, through_toml(loaded)) as stopping:
                for game in (straight, stopping):
                    for order in orders_by_tick.get(tick, ()):
                        game.give(order)
                    await game.tick()
                assert straight.view.tick == tick + 1  # looking must change nothing either
                happened = straight.take_events()
                assert stopping.take_events() == happened, f"at tick {tick}"
                loaded = stopping.world
            assert schema.unstructure(loaded) == schema.unstructure(straight.world), f"tick {tick}"
            events += happened
            if loaded.ending:
                break
    return events
