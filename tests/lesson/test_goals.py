"""Goals and triggers in a lesson (L36, L37)."""

import pytest

from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.world import hospital
from jurassic_potions.play.storage.saves import SAVE, restore
from tests.lesson.classroom import PINNED, STEP, STILL, lesson, tuned
from tests.lesson.scripted import CELLAR, CLASS, CURE, FOR_KEEPS, goal, scripted, terrain, trigger
from tests.lesson.small_class import READS_FOR_EVER, TONIC, against_malfoy

SOON = "seconds = 0.5"
LATECOMER = 'spawn = { kind = "slytherin", at = [3, 3] }'


def cellar(*parts):
    return lesson(scripted(CELLAR, *parts))


def brief_class(*parts, level=CLASS):
    rules = {"full_class": {"minutes": 0.25, "hospital_seconds": 1}}
    return lesson(scripted(level, *parts), tuned(PINNED, STILL, READS_FOR_EVER, rules))


def reloaded(table):
    return restore("lesson", table, Source("save.toml", ""), SAVE.version)


async def test_a_goal_takes_the_place_of_showing_the_potion():
    async with cellar(goal('unit = "hermione", at = [8, 3]')) as game:
        game.fill(harry=CURE)
        game.order("harry", "show")
        await game.run(5)
        assert (game.outcome, game.who("shown"), game["harry"].holds) == (
            "running",
            ["harry"],
            None,
        )
        game.order("hermione", "move", to=(8, 3))
        await game.run(5)
        assert game.outcome == "won"
        assert game.view.goals[0].met
        assert RULES.report(game.world)["goals"][0]["met"]


@pytest.mark.parametrize(("first", "outcome"), [(None, "lost"), ("harry", "running")])
async def test_malfoy_wins_only_by_being_first(first, outcome):
    quick = {"malfoy": {"pace": 1, "normal": {"reading_seconds": 1}}}
    async with lesson(scripted(CELLAR, goal("seconds = 99")), tuned(PINNED, STILL, quick)) as game:
        game.world.winner = first
        await game.run(60, until="shown")
        assert (game.who("shown"), game.outcome) == (["malfoy"], outcome)


@pytest.mark.parametrize(
    ("winner", "hurt", "outcome"),
    [(None, ["malfoy"], "draw"), ("harry", [], "lost"), (None, [], "running")],
)
async def test_the_hospital_ends_a_lesson_with_goals(winner, hurt, outcome):
    async with cellar(goal("at = [8, 3]")) as game:
        game.world.winner = winner
        for name in ("harry", "hermione", *hurt):
            hospital.admit(game.world, game[name], "poison")
        await game.run(1)
        assert game.outcome == outcome


async def test_a_broken_never_turns_the_usual_win_into_a_loss():
    async with cellar(goal("lost = 1, never = true")) as game:
        game.fill(harry=CURE)
        game.add("hermione", "SN")
        await game.run(20, until="hospitalised")
        game.order("harry", "show")
        await game.run(5)
        assert game.world.ending.why.code == "ending.goal_failed"


@pytest.mark.parametrize(
    ("when", "outcome"),
    [
        *[("points = 10", "won"), ("points = 11", "lost"), ("lead = 10", "won")],
        *[("brewed = 1", "won"), ("brewed = 2", "lost"), ("seconds = 15", "won")],
        ('event = "scored", unit = "pair"', "won"),
        ('event = "scored", unit = "slytherin"', "lost"),
    ],
)
async def test_a_class_goes_by_its_goal_whatever_the_points(when, outcome):
    async with brief_class(goal(when), level=FOR_KEEPS) as game:
        game.fill(harry=TONIC)
        game.order("harry", "show")
        await game.run(16)
        assert game.outcome == outcome


async def test_a_new_student_takes_the_next_name_and_the_nearest_free_floor_and_strolls():
    level = scripted(CELLAR, trigger(SOON, LATECOMER), trigger(SOON, LATECOMER))
    dawdling = {"students": {"pace": 1, "pause_seconds": 2}}
    async with lesson(level, tuned(PINNED, STILL, dawdling)) as game:
        await game.run(10)
        places = {event.unit: event.details["at"] for event in game.happened("spawned")}
        assert places == {"student-2": (2, 2), "student-3": (2, 3)}
        assert {"student-2", "student-3"} <= set(game.who("step"))
        assert game.view.wizards["student-3"].house == "slytherin"


async def test_a_new_student_comes_back_from_hospital_though_his_place_is_walled_up():
    walling = terrain('event = "hospitalised"', [[3, 3]], "#")
    async with brief_class(trigger(SOON, LATECOMER), walling) as game:
        await game.run(1)
        hospital.admit(game.world, game["student-3"], "poison")
        await game.run(2)
        assert game.happened("returned")[0].details["at"] == (2, 2)


async def test_a_room_with_no_free_floor_takes_nobody():
    bricks = 'terrain = { at = [0, 0], within = 200, to = "#" }'
    async with lesson(scripted(CLASS, trigger(SOON, bricks, LATECOMER)), tuned()) as game:
        await game.run(30)
        assert not game.happened("spawned")
        assert game.world.room.floor == game.world.occupants.keys()
        reloaded(schema.unstructure(game.world))


async def test_a_walk_goes_round_a_new_wall_and_an_occupied_cell_is_spared():
    async with cellar(terrain(SOON, [[3, 1], [7, 1], [7, 2], [6, 2]], "#")) as game:
        game.order("hermione", "move", to=(9, 1))
        await game.run(ticks_more=20)
        assert (7, 1) in game["hermione"].route or (7, 2) in game["hermione"].route
        await game.run(6)
        assert game.view.rows[1] == "#W     #N # ##"
        assert game["hermione"].at == (9, 1)
        assert (7, 3) in [step.details["to"] for step in game.happened("step")]


async def test_orders_that_new_terrain_has_overtaken_are_saved_and_then_refused():
    async with brief_class(terrain(SOON, [[9, 5], [3, 0], [0, 3], [14, 3]], "#")) as game:
        game.fill(harry=TONIC)
        game.order("harry", "move", to=(9, 5))
        game.order("harry", "empty")
        game.order("hermione", "wait", seconds=1)
        game.order("hermione", "move", to=(9, 5))
        game.add("hermione", "1")
        await game.run(0.6)
        assert reloaded(schema.unstructure(game.world)).room.rows == game.view.rows
        await game.run(1)
        codes = ["not_floor", "no_sink", "not_floor", "no_container"]
        assert game.refusals() == [f"refused.{code}" for code in codes]


async def test_the_view_follows_new_jars_sinks_and_walls():
    changes = [terrain(SOON, [[1, 2]], "N"), terrain(SOON, [[0, 3]], "~")]
    async with cellar(*changes, terrain(SOON, [[5, 1], [6, 1]], "#")) as game:
        assert (5, 1) in game.view.gaze
        await game.run(1)
        assert [jar.at for jar in game.view.containers if jar.mark == "N"] == [(8, 1), (1, 2)]
        assert game.view.sinks == ((0, 3),)
        assert (5, 1) not in game.view.gaze


async def test_the_rows_are_saved_only_while_they_differ():
    async with cellar(terrain(SOON, [[8, 3]], "#"), terrain("seconds = 2", [[8, 3]], " ")) as game:
        saved = []
        for _ in range(3):
            saved.append("rows" in schema.unstructure(game.world))
            await game.run(1.1)
        assert saved == [False, True, False]


async def test_malfoy_waits_for_a_jar_that_has_gone():
    level = scripted(CELLAR, terrain(SOON, [[8, 1]], "#"), terrain("seconds = 40", [[8, 4]], "N"))
    quick = {"malfoy": {"pace": 1, "normal": {"reading_seconds": 1}}}
    async with lesson(level, tuned(PINNED, STILL, quick)) as game:
        await game.run(70)
        assert game.outcome == "lost"
        assert game.happened("added", "malfoy")[-1].details["container"] == (8, 4)


async def test_in_a_class_malfoy_turns_to_a_potion_whose_jars_are_left():
    async with against_malfoy(scripted(CLASS, terrain(SOON, [[7, 6]], "#"))) as game:
        await game.run(0.3)
        assert "4" in game.world.contest.aims["malfoy"]
        await game.run(50, until="scored")
        assert [event.details["formula"] for event in game.happened("scored")] == [TONIC]


async def test_a_triggers_tuning_holds_over_the_players():
    async with cellar(trigger(SOON, "tuning.lesson.pair.pace = 5")) as game:
        await game.run(1)
        game.game.retune(tuned(PINNED, STILL, {"pair": {"pace": 0.5}, "cover_seconds": 3}))
        assert (game.view.ticks_per_step, game.view.tuning.cover_seconds) == (STEP // 5, 3)


def _last_wizard(**changes):
    return lambda table: table["wizards"][-1].update(changes)


@pytest.mark.parametrize(
    ("edit", "key"),
    [
        (lambda table: table.update(rows=[]), "rows"),
        (lambda table: table.update(rows=[row[1:] for row in table["rows"]]), "rows"),
        (lambda table: table.update(rows=["Z" + row[1:] for row in table["rows"]]), "rows"),
        (lambda table: table["progress"].update({"goal[7]": {}}), "progress.goal[7]"),
        (lambda table: table["progress"].clear(), "wizards"),
        (
            lambda table: table["level"]["trigger"][0]["spawn"][0].update(kind="troll"),
            "level.trigger[1].spawn[1].kind",
        ),
        (_last_wizard(name="student-9"), "wizards[8].name"),
        (_last_wizard(spawn_cell=[99, 0]), "wizards[8].spawn_cell"),
        (lambda table: table["wizards"][-1].pop("house"), "wizards[8].house"),
    ],
)
async def test_a_save_that_contradicts_its_triggers_is_refused(edit, key):
    async with cellar(trigger(SOON, LATECOMER), terrain(SOON, [[8, 3]], "#")) as game:
        await game.run(1)
    edit(table := schema.unstructure(game.world))
    with pytest.raises(BadFileError) as refusal:
        reloaded(table)
    assert refusal.value.problems[0].key == f"world.{key}"
