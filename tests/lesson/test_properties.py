"""What holds whatever the player does, and whatever the tuning says."""

from itertools import pairwise

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st

from jurassic_potions.engine.grid import beside, distance
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema
from jurassic_potions.lesson.world.tuning import Charm, LessonTuning
from tests.lesson.classroom import lesson, room, tuned
from tests.proof import through_toml

ROOM = room(
    "#####1#####",
    "#@ +   * %#",
    "4  ##  !  #",
    "#@  #*  & 2",
    "## +   % ##",
    "###### ####",
    "######3####",
)
PAIR = st.sampled_from(["harry", "hermione"])
ORDERS = st.one_of(
    st.builds(Order, PAIR, st.just("add"), target=st.sampled_from("1234"), replace=st.booleans()),
    st.builds(Order, PAIR, st.just("add"), target=st.sampled_from("324")),
    st.builds(Order, PAIR, st.just("pour"), target=st.sampled_from(list(ROOM.starts()))),
    st.builds(Order, PAIR, st.sampled_from(["show", "cover", "stop"]), replace=st.booleans()),
    st.builds(Order, PAIR, st.sampled_from(["brew", "guard", "receive"]), replace=st.booleans()),
    st.builds(Order, PAIR, st.just("spoil"), target=st.just("malfoy"), replace=st.booleans()),
    st.builds(Order, PAIR, st.just("move"), to=st.tuples(st.integers(-1, 11), st.integers(0, 7))),
)
SCRIPTS = st.lists(st.tuples(ORDERS, st.integers(0, 12)), min_size=15, max_size=30)
BRISK = {"turn_seconds": 0.6, "malfoy": {it: {"reading_seconds": 2} for it in Difficulty}}
CONTENTS = {"added", "reacted", "spoiled"}  # the events that tell of the inside of a cauldron


def within_limits(kind):
    """Tuning tables whose numbers lie at the ends of their limits, or barely within them."""
    if attrs.has(kind):
        fields = {field.name: within_limits(field.type) for field in attrs.fields(kind)}
        return st.fixed_dictionaries({}, optional=fields)
    if kind in (bool, bool | None):
        return st.booleans()
    if kind == tuple[Charm, ...]:
        return st.lists(st.sampled_from([str(charm) for charm in Charm]), unique=True)
    number, limits = kind.__origin__, kind.__metadata__[0]
    barely = limits.least + (5e-324 if number is float else 1)
    return st.sampled_from([limits.least, barely, limits.most])


def assert_everyone_stands_alone_on_floor(world):
    cells = [wizard.at for wizard in world.wizards if wizard.at]
    assert len(set(cells)) == len(cells)
    assert all(world.room.rows[y][x] == " " for x, y in cells)
    assert {cell: it.at for cell, it in world.occupants.items()} == {it: it for it in cells}


def assert_the_view_holds_only_what_the_pair_know(it):
    eyes = [student.at for student in it.view.pair]
    for name, shown in it.view.wizards.items():
        truth = it[name]
        near = any(beside(eye, truth.at) for eye in eyes)
        visible = shown.yours or (near and not truth.covered and name != "snape")
        assert (shown.at, shown.cauldron is not None) == (truth.at, visible)
        if visible and truth.brew:
            assert truth.holds in shown.cauldron.could_be
            assert shown.cauldron.timer in (None, truth.brew.timer)
        if not visible and truth.brew:
            assert "gryffindor" not in truth.brew.followed_by
        if not shown.yours:
            assert (shown.orders, shown.route, shown.waiting, shown.cooldown) == (
                (),
                (),
                None,
                None,
            )


def assert_seen_events_hide_formulas(it, events, eyes):
    for event in (event for event in events if event.seen):
        details = dict(event.details)
        if event.kind in ("poured", "shown"):  # these name what was in sight, and nothing else
            for key, place in {"formula": "at", "into": "to"}.items():
                if details.pop(key, None):
                    assert any(distance(eye, details[place]) <= 1 for eye in eyes)
        elif event.kind in ("called", "brew_stopped"):
            assert details.pop("formula") == it.view.recipe.makes
        texts = [value for value in details.values() if isinstance(value, str)]
        assert not any("+" in text or "@" in text for text in texts)
        if event.kind in CONTENTS and not it[event.unit].yours:
            assert any(beside(eye, event.details["at"]) for eye in eyes)


@settings(max_examples=30)
@given(SCRIPTS, st.integers(0, 99), st.sampled_from(Difficulty))
async def test_random_orders_break_no_rule_and_leak_nothing(script, seed, difficulty):
    async with lesson(ROOM, tuned(BRISK), seed=seed, difficulty=difficulty) as it:
        for order, looks in script:
            it.give(order)
            for _ in range(looks):
                before, eyes = len(it.events), [student.at for student in it.view.pair]
                await it.run(ticks_more=5)
                eyes += [student.at for student in it.view.pair]
                assert_everyone_stands_alone_on_floor(it.world)
                assert_the_view_holds_only_what_the_pair_know(it)
                assert_seen_events_hide_formulas(it, it.events[before:], eyes)
        for name in it.world.named:
            steps = it.ticks("step", name)
            deeds = sorted(
                tick for kind in ("added", "poured", "shown") for tick in it.ticks(kind, name)
            )
            assert all(b - a >= it.view.ticks_per_step for a, b in pairwise(steps))
            assert all(b - a >= it.view.ticks_per_turn for a, b in pairwise(deeds))


@settings(max_examples=40)
@given(within_limits(LessonTuning), SCRIPTS, st.sampled_from(Difficulty))
async def test_no_tuning_within_the_limits_breaks_a_game_or_its_save(changes, script, difficulty):
    async with lesson(ROOM, tuned(changes), difficulty=difficulty) as it:
        for order, looks in script:
            it.give(order)
            await it.run(ticks_more=looks)
            it.view.plan(order.unit)
            it.view.race(it.view.recipe.makes)
        assert schema.unstructure(through_toml(it.world)) == schema.unstructure(it.world)
