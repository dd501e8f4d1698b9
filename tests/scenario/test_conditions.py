"""What goals and triggers mean in any game, tried on a small island."""

import pytest

from jurassic_potions import BadFileError, load
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.play.level_names import export
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.stars import StarRating

LANE = """
game = "island"
time_limit_seconds = 60
map = '''
~~~~~~~~~~~~~~
~B...........~
~............~
~~~~~~~~~~~~~~
'''
unit = [{ kind = "leader", at = [1, 2] }, { kind = "scout", at = [2, 1] }]
"""
ARRIVE = 'text = "Arrive"\nwhen = { unit = "scout", at = [9, 1] }'


def goal(lines):
    return f"[[goal]]\n{lines}\n"


def trigger(lines):
    return f"[[trigger]]\n{lines}\n"


async def walk(player):
    await player.give("scout-1", "move", to=(9, 1))


@pytest.fixture
def level(tmp_path):
    def write(*parts, header=""):
        (path := tmp_path / "lane.toml").write_text(header + LANE + "".join(parts), "utf-8")
        return path

    return write


async def played(path, bot=walk):
    async with load(path) as match:
        events = await match.run(bot=bot)
    return match, events


def ticks_of(events, kind):
    return [event.tick for event in events if event.kind == kind]


async def test_a_goal_stays_met_and_what_comes_after_it_counts_from_then(level):
    passing = goal('id = "past"\ntext = "Pass"\nwhen = { unit = "scout", at = [4, 1] }')
    steps = trigger('when = { after = "past", event = "step", count = 2 }\nsay = "Two more"')
    wait = goal('text = "Wait"\nwhen = { after = "past", seconds = 20 }')
    match, events = await played(level(passing, wait, steps))
    stepped = ticks_of(events, "step")
    assert ticks_of(events, "goal_met") == [stepped[1], stepped[1] + 20 * 60]
    assert (ticks_of(events, "said"), match.outcome) == ([stepped[3]], "won")


async def test_a_chain_runs_within_one_tick_whatever_its_order_in_the_file(level):
    second = trigger('when = { after = "first" }\nsay = "Second"')
    first = trigger('id = "first"\nwhen = { seconds = 1 }\nsay = "First"')
    _, events = await played(level(goal(ARRIVE), second, first))
    said = [(event.tick, event.details["text"]) for event in events if event.kind == "said"]
    assert said == [(59, "First"), (59, "Second")]


@pytest.mark.parametrize(
    ("cell", "optional", "outcome", "met"),
    [
        ("[12, 2]", "false", "won", True),
        ("[5, 1]", "false", "lost", False),
        ("[5, 1]", "true", "won", False),
    ],
)
async def test_a_never_is_judged_at_the_end(level, cell, optional, outcome, met):
    never = f'text = "Keep off"\noptional = {optional}\nwhen = {{ at = {cell}, never = true }}'
    match, events = await played(level(goal(ARRIVE), goal(never)))
    assert (match.outcome, match.view.goals[1].met) == (outcome, met)
    assert match.view.tick == ticks_of(events, "step")[-1] + 1


async def test_a_goal_that_is_met_on_the_last_tick_wins_and_an_unmet_one_loses(level):
    hold = goal('text = "Hold on"\nwhen = { seconds = 60 }')
    assert (await played(level(hold)))[0].outcome == "won"
    assert (await played(level(hold, goal(ARRIVE)), bot=None))[0].outcome == "lost"


async def test_a_view_shows_each_goals_progress(level):
    steps = goal('id = "far"\ntext = "Walk"\nwhen = { event = "step", count = 50 }')
    later = goal('text = "Rest"\nwhen = { after = "far", seconds = 5 }')
    async with load(level(steps, later, goal('text = "Wait"\nwhen = { seconds = 30 }'))) as match:
        await match.run(seconds=10, bot=walk)
    shown = [(it.begun, it.done, it.needed, it.in_seconds) for it in match.view.goals]
    assert shown == [(True, 7, 50, False), (False, 0, 5, True), (True, 10, 30, True)]


async def test_a_triggers_tuning_holds_over_the_players_own_through_a_save(level, tmp_path):
    slow = trigger("when = { seconds = 1 }\ntuning.speed.people = 0.5")
    async with load(level(goal(ARRIVE), slow)) as match:
        await match.run(seconds=2)
        match.save(saved := tmp_path / "save.toml")
    (mine := tmp_path / "mine.toml").write_text("speed = { people = 2, machines = 3 }")
    speed = load(saved, tuning=mine).view.tuning.speed
    assert (speed.people, speed.machines) == (0.5, 3)


def test_any_text_may_be_in_several_languages_and_is_exported_whole(level, tmp_path):
    text = goal('text = { pl = "Dotrzyj {0}", en = "Arrive {0}\\u007f" }\nwhen = { seconds = 5 }')
    path = level(text, header='name = { de = "Gasse", pl = "Alejka" }\n')
    read = open_file(path).level
    assert (read.name, read.goal[0].text) == ("Gasse", "Arrive {0}\x7f")
    assert read.phrases("pl") == {"Gasse": "Alejka", "Arrive {0}\x7f": "Dotrzyj {0}"}
    (copy := tmp_path / "copy.toml").write_text(export(str(path), 0, Difficulty.NORMAL), "utf-8")
    assert open_file(copy).level == read


def when(condition):
    return goal(f'text = "Try"\nwhen = {toml.inline(condition)}')


@pytest.mark.parametrize(
    ("part", "told"),
    [
        (when({"event": "cuaght"}), "goal[2].when.event: .*did you mean caught"),
        (when({"unit": "scuot", "at": [3, 1]}), "goal[2].when.unit: .*did you mean scout"),
        (when({"unit": "person-1", "at": [3, 1]}), "goal[2].when.unit: "),
        (when({"unit": "scout-2", "at": [3, 1]}), "goal[2]: .*can never be met"),
        (when({"unit": "scout"}), "goal[2].when.unit: .*event, at"),
        (when({"at": [99, 1]}), "goal[2].when.at: .*off the map"),
        (when({"at": [0, 0]}), "goal[2]: .*can never be met"),
        (when({"seconds": 61}), "goal[2]: .*ends after 60"),
        (when({"rescued": 1}), "goal[2]: .*can never be met"),
        (when({"points": 1}), "goal[2].when.points: .*does not count that"),
        (when({"after": "nothing"}), "goal[2].when.after: "),
        (when({"never": True}), "goal[2].when: .*asks for nothing"),
        (
            trigger('id = "a"\nwhen = { after = "b" }')
            + trigger('id = "b"\nwhen = { after = "a" }'),
            "trigger[1].when.after: .*a → b → a",
        ),
        (trigger("when = { seconds = 1 }"), "trigger[1]: this does nothing"),
        (trigger('when = { seconds = 1, never = true }\nsay = "x"'), "trigger[1].when.never: "),
        (
            trigger("when = { seconds = 1 }\ntuning.speed.peple = 2"),
            "trigger[1].tuning.speed.peple: ",
        ),
        (trigger("when = { seconds = 1 }\ntuning.island.scout.price = 1"), "cannot change while"),
        (when({"seconds": 1}) * 20, "goal: has more entries than the limit of 20"),
    ],
)
def test_a_mistake_is_named_with_its_key(level, part, told):
    with pytest.raises(BadFileError, match=told.replace("[", r"\[").replace("]", r"\]")):
        open_file(level(goal(ARRIVE), part))


@pytest.mark.parametrize(
    ("met", "first_try", "stars"),
    [((True,) * 4, True, 5), ((True, False), True, 2), ((True, True), False, 2)],
)
def test_a_win_earns_a_star_and_each_optional_goal_another(met, first_try, stars):
    assert StarRating(met, first_try).stars == stars


@pytest.mark.parametrize(("last_seconds", "outcome"), [(0.6, "won"), (0.9, "refused")])
async def test_a_chain_of_waits_is_refused_only_if_it_outlasts_the_game(
    level, last_seconds, outcome
):
    first = trigger('id = "first"\nwhen = { seconds = 29.6 }')
    second = trigger('id = "second"\nwhen = { after = "first", seconds = 29.6 }')
    last = goal(f'text = "Wait"\nwhen = {{ after = "second", seconds = {last_seconds} }}')
    if outcome == "refused":
        with pytest.raises(BadFileError, match="takes 61 seconds, and the game ends after 60"):
            load(level(last, first, second))
    else:
        assert (await played(level(last, first, second)))[0].outcome == outcome
