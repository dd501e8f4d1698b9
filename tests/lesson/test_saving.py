"""A save misses nothing, and a save that contradicts itself is refused (T9)."""

import pytest
from attrs import evolve

from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.invariants import contradictions
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.setup import begin
from jurassic_potions.lesson.world.state import Brew, Lesson
from jurassic_potions.play.storage.saves import SAVE, restore
from tests.lesson import scripted
from tests.lesson.classroom import WHITE, recipes, room, tuned
from tests.lesson.scripted import goal, terrain, trigger
from tests.lesson.small_class import ELIXIR, TEA, TONIC, small_class
from tests.proof import assert_saving_changes_nothing, fields_never_missed

CHEMISTRY = recipes("((A+B)@2+(C+D))", {"(A+E)": {"splash": 1}, "(E+F)": {"explodes": 0}})
BRISK = {
    "turn_seconds": 0.25,
    "cover_seconds": 0.1,
    "scolding_turns": 1,
    "snape": {"pace": 0},
    "students": {"pause_seconds": 0.3},
    "malfoy": {"hard": {"reading_seconds": 0.9}},
    "cronies": {"hard": {"wind_up_seconds": 0.1, "patience_seconds": 0.3, "rest_seconds": 0.2}},
}


def busy_lesson():
    level = room("#ABCDEF#", "#@@ + %#", "# * & %#", "#   *  #", "#  !   #", chemistry=CHEMISTRY)
    return begin(level, tuned(BRISK), 1, Difficulty.HARD)


def adds(unit, marks):
    return [Order(unit, "add", target=mark) for mark in marks]


BUSY = {
    0: [*adds("harry", "AB"), Order("harry", "cover")],
    20: adds("hermione", "AE"),
    60: [*adds("hermione", "C"), Order("hermione", "pour", target="student-2")],
    70: [Order("harry", "show"), Order("harry", "pour", target="student-1")],
    120: [*adds("harry", "EF"), Order("hermione", "move", to=(1, 1))],
}


def awkward_lesson():
    """Malfoy dare not dump, and is then shut in. A crony looks into a brew that he cannot harm."""
    level = room("#&+@  +#", "########", "#1@ %  #", "#      #")
    hurried = {"stand_off_seconds": 0.1, "students": {"pace": 0}}
    world = begin(level, tuned(BRISK, hurried), 1, Difficulty.HARD)
    for name, formula in {"malfoy": "1", "student-1": "3", "hermione": WHITE}.items():
        world.named[name].brew = Brew(formula)
    return world


def watched_lesson():
    """Harry sees that Malfoy's brew is ruined, and Malfoy carries it off out of his sight."""
    world = begin(room("#@&         +#"), tuned(BRISK), 1, Difficulty.HARD)
    world.named["malfoy"].brew = Brew("spoiled")
    return world


def brief_class():
    """Harry scores, and blows himself up. Hermione is wrong, and finds the sink."""
    rules = {"minutes": 0.06, "last_seconds": 2, "potion_turns": 6, "hospital_seconds": 0.4}
    rules["hard"] = {"reading_seconds": 0.05, "rest_seconds": 0.2}
    peace = {"cronies": {"attacks": False}, "full_class": rules}
    world = begin(small_class(), tuned(BRISK, peace), 1, Difficulty.HARD)
    world.named["harry"].brew, world.named["hermione"].brew = Brew(TONIC), Brew(TEA)
    return world


CLASS = {
    0: [Order("harry", "show"), *adds("harry", "13"), Order("hermione", "show")],
    1: [Order("hermione", "empty")],
}


def scripted_class():
    """Harry's third step spawns a student. Then walls rise behind him and on his queued way."""
    level = scripted.scripted(
        scripted.CLASS,
        goal('event = "step", unit = "harry", count = 3', 'id = "off"'),
        goal('after = "off", seconds = 1'),
        goal('event = "exploded", never = true', "optional = true"),
        trigger('after = "off"', 'spawn = { kind = "slytherin", at = [7, 3] }', 'say = "Late!"'),
        trigger('after = "off"', 'terrain = { at = [3, 4], within = 1, to = "#" }'),
        terrain('after = "off", seconds = 0.2', [[2, 0], [3, 0]], "~"),
        trigger('after = "off", seconds = 0.3', "tuning.speed.students = 3"),
    )
    return begin(level, tuned(BRISK), 1, Difficulty.HARD)


SCRIPTED = {
    0: [
        *(Order("harry", "move", to=cell) for cell in [(3, 5), (1, 1), (2, 4)]),
        *adds("hermione", "231"),
    ]
}


def brewing_class():
    """Harry empties his cauldron, and calls on Hermione. His next potion comes down."""
    rules = {"potions_up": 2, "potion_turns": 10, "hard": {"reading_seconds": 60}}
    rules["hard"]["goyle_brews"] = False
    peace = {"cronies": {"attacks": False}, "full_class": rules}
    level = evolve(small_class(), blackboard=(TONIC, ELIXIR))
    world = begin(level, tuned(BRISK, peace), 1, Difficulty.HARD)
    world.named["harry"].brew = Brew("spoiled")
    return world


BREWING = {
    0: [Order("harry", "brew", target=ELIXIR)],
    30: [Order("hermione", "guard")],
    140: [Order("harry", "brew")],
}
STRETCHES = [
    (busy_lesson, BUSY, 240),
    (awkward_lesson, {0: [Order("harry", "wait", seconds=0.5)]}, 60),
    (watched_lesson, {}, 10),
    (brief_class, CLASS, 220),
    (scripted_class, SCRIPTED, 90),
    (brewing_class, BREWING, 160),
]


async def test_the_proof_notices_the_loss_of_any_field():
    assert await fields_never_missed(RULES, STRETCHES) == ["Job.stage"]  # only the island sets it


async def test_saving_and_loading_changes_nothing_while_the_rivals_are_thwarted():
    events = await assert_saving_changes_nothing(RULES, *STRETCHES[1])
    assert "gave_up" in {event.kind for event in events}


async def test_saving_and_loading_changes_nothing_in_a_full_class():
    events = await assert_saving_changes_nothing(RULES, brief_class, CLASS, 220)
    assert {event.kind for event in events} >= {
        *("scored", "penalised", "posted", "expired", "last_minute"),
        *("emptied", "discovered", "hospitalised", "returned"),
    }


async def test_saving_and_loading_changes_nothing_under_a_brew_order():
    events = await assert_saving_changes_nothing(RULES, brewing_class, BREWING, 160)
    assert {event.kind for event in events} >= {
        *("emptied", "called", "covered", "poured", "scored", "remarked", "brew_stopped")
    }


async def test_saving_and_loading_changes_nothing_with_goals_and_triggers():
    events = await assert_saving_changes_nothing(RULES, scripted_class, SCRIPTED, 90)
    kinds = [event.kind for event in events]
    assert kinds.count("goal_met") == 3
    assert {"spawned", "said"} <= set(kinds)
    assert any(event.kind == "step" and event.unit == "student-3" for event in events)


async def test_saving_and_loading_on_every_tick_changes_nothing():
    events = await assert_saving_changes_nothing(RULES, *STRETCHES[0])
    assert {event.kind for event in events} >= {
        *("step", "added", "poured", "covered", "reacted", "splashed", "scolded"),
        *("winding_up", "gave_up", "shown", "exploded", "hospitalised"),
    }


@pytest.mark.parametrize(
    ("who", "changes", "key"),
    [
        (0, {"at": [0, 0]}, "at"),
        (0, {"at": [2, 1]}, "at"),
        (0, {"route": [[99, 99]]}, "route"),
        (0, {"name": "neville"}, "name"),
        (0, {"role": "malfoy"}, "role"),
        (0, {"brew": {"formula": "Z"}}, "brew.formula"),
        (0, {"brew": {"formula": "(A+B)"}}, "brew.timer"),
        (0, {"brew": {"formula": "(E+F)"}}, "brew.formula"),
        (0, {"yours": False}, "yours"),
        (0, {"number": 1}, "number"),
        (
            0,
            {"jobs": [{"number": 1, "order": {"unit": "harry", "do": "add", "target": "Z"}}]},
            "jobs",
        ),
        (0, {"jobs": [{"number": 1, "order": {"unit": "harry", "do": "move"}}]}, "jobs"),
        (
            0,
            {"jobs": [{"number": 1, "order": {"unit": "harry", "do": "pour", "target": "x"}}]},
            "jobs",
        ),
        (
            0,
            {"jobs": [{"number": 1, "order": {"unit": "harry", "do": "brew", "target": "Z"}}]},
            "jobs",
        ),
        (3, {"wind_up": {"target": "nobody", "start": 0, "end": 9}}, "wind_up"),
        (3, {"foiled_by": ["Z"]}, "foiled_by"),
        (-1, {"facing": [0, 0]}, "facing"),
    ],
)
def test_a_save_that_contradicts_itself_is_refused(who, changes, key):
    table = schema.unstructure(busy_lesson())
    table["wizards"][who] |= changes
    source = Source("save.toml", "")
    with pytest.raises(BadFileError) as refusal:
        restore("lesson", table, source, SAVE.version)
    number = who % len(table["wizards"]) + 1
    assert refusal.value.problems[0].key == f"world.wizards[{number}].{key}"
    assert len(list(contradictions(schema.structure(table, Lesson, source)))) == 1
