"""The tutorials can be finished by doing what they say, whatever was done before.

For a longer run of the monkey, set MONKEY_ROUNDS. MONKEY_SEED gives other games.
"""

import os
import random
from pathlib import Path

import pytest

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.play.opening import open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.saved_games.headings import peek
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import SAVE, snapshot, write_save
from jurassic_potions.ui.game.tutorial import level, script
from jurassic_potions.ui.paint.box import Box
from tests.ui.window.lesson.ways import drawn
from tests.ui.window.tutorials import ANSWERS, advice_of, obey

FIXTURES = Path(__file__).parents[2] / "fixtures"
WAYS = {
    "lesson": ("lesson", "tutorial"),
    "class": ("lesson", "featured:class", "tutorial"),
    "island": ("island", "tutorial"),
}


def state_of(player, dinosaur):
    return next(actor.state for actor in player.world.actors() if actor.name == dinosaur)


def is_brewing(player):
    return any(order.do == "brew" for student in player.view.pair for order in student.orders)


def is_serving(player):
    return any(order.do == "serve" for order in player.view.party["transporter-1"].orders)


# What must be true of the game, or else the advice misleads.
CLAIMS = {
    "brew": lambda player: not is_brewing(player),
    "blackboard": lambda player: not is_brewing(player),
    "by_hand": lambda player: player.view.wizards["hermione"].cauldron.empty,
    "start": lambda player: player.view.seconds < 0.2 and is_brewing(player),
    "guard": is_brewing,
    "tree": lambda player: not player.view.idle,
    "spoiled": lambda player: (
        player.world.named[player.game.tutorial.advice.who].holds == "spoiled"
    ),
    "explore": lambda player: player.seen["selected"] == ["scout-1"],
    "detector": lambda player: player.view.party["scout-1"].detectors,
    "serve": lambda player: not is_serving(player),
    "hunt": lambda player: state_of(player, "brontosaur-1") == "free",
    "hauled": lambda player: (
        state_of(player, "brontosaur-1") in ("held", "carried") and is_serving(player)
    ),
    "cross": lambda player: player.view.rows[6][16] == "w",
    "supplied": is_serving,
    "ambush": lambda player: state_of(player, "brontosaur-2") == "free",
}


def check_the_advice(player):
    advice = advice_of(player)
    assert CLAIMS.get(advice, bool)(player), f"“{advice}” misleads"


def finish(player):
    given = obey(player, check=check_the_advice)
    assert "You have won!" in player.until_screen("EndScreen")["texts"]
    assert player.game.tutorial.name in player.app.progress.value.tutorials
    return given


@pytest.mark.parametrize(("name", "minutes"), [("lesson", 1), ("class", 2), ("island", 5)])
def test_a_tutorial_can_be_played_through_by_doing_what_it_says(player, name, minutes):
    player.press(*WAYS[name])
    assert player.seen["paused"] == (name != "island")
    assert set(finish(player)) == ANSWERS[name].keys() - {"spoiled", "mishap", "scout"}
    assert player.view.seconds < minutes * 60 + 1
    assert player.game.tutorial.advice.say == script(name).step[-1].say
    assert player.app.progress.value.bests == {}
    player.key("Return")
    player.until_screen("Featured")


@pytest.mark.parametrize("name", WAYS)
def test_a_script_its_level_and_its_words_agree(player, name):
    steps, remedy, mishap = script(name).step, script(name).remedy, script(name).mishap
    named = {id for step in steps for id in step.ends_on} | {mishap}
    assert named - {None} == {trigger.id for trigger in level(name).trigger}
    said = {code for step in steps for code in (step.say, step.select, step.meanwhile)}
    said = {*said, remedy and remedy.say, mishap and "mishap"} - {None, ""}
    prefix, catalogue = f"tutorial.{name}.", player.app.words.catalogue
    assert {code.removeprefix(prefix) for code in catalogue if code.startswith(prefix)} == said


_KEYS = {"lesson": "123fqcuspxwr", "class": "123456fghqcespx", "island": "eeadvhtfgcjklupbxwsz"}


def meddle(player, luck):
    """Do one thing that a player might, in the game itself."""
    name, roll = player.game.tutorial.name, luck.random()
    width, height = player.game.scene.board.size
    spots = [spot for spot in player.seen["spots"] if spot.startswith(("unit", "potion", "step"))]
    targets = [*player.seen["figures"], (luck.randrange(width), luck.randrange(height))]
    if roll < 0.2:
        player.click(luck.choice(spots), shift=luck.random() < 0.2)
    elif roll < 0.45:
        player.key(luck.choice(_KEYS[name]))
    elif roll < 0.65:
        player.click(luck.choice([targets[-1], luck.choice(targets)]), right=luck.random() < 0.7)
    elif roll < 0.68:
        player.key("BackSpace")
    elif roll < 0.85:
        ANSWERS[name][advice_of(player)](player)
    else:
        player.run_for(luck.uniform(0, 15 if name == "island" else 5))


@pytest.mark.parametrize("attempt", range(int(os.environ.get("MONKEY_ROUNDS", 1))))
@pytest.mark.parametrize("name", WAYS)
def test_a_monkey_cannot_make_a_tutorial_stick_or_mislead(reopen, name, attempt):
    luck = random.Random(f"{name}{attempt}{os.environ.get('MONKEY_SEED', '')}")
    player, count = reopen(), luck.randrange(30, 120)
    player.press(*WAYS[name])
    load_at = luck.randrange(count)
    for done in range(count):
        if player.view.ending:
            break
        check_the_advice(player)
        if done == load_at:
            player.run_for(0.1)
            progress = player.game.tutorial.progress
            player = reopen()
            player.click("continue")
            assert player.game.tutorial.progress == progress
        meddle(player, luck)
    player.game.commander.aiming = None
    obey(player, check=check_the_advice)
    assert player.view.ending.outcome == "won" or name == "class"  # whose bell may come too soon


def test_a_lost_tutorial_stays_on_its_step(player):
    player.press(*WAYS["island"])
    player.world.ending = Ending(Outcome.LOST, say("ending.leader_eaten"))
    assert player.game.tutorial.progress.startswith("1 /")


def test_a_step_waits_until_it_is_done(player):
    player.press("lesson", "tutorial")
    player.run_to(60 * 300)
    assert (advice_of(player), player.view.ending) == ("brew", None)


def test_a_brew_that_crabbe_spoils_is_begun_again(player):
    player.press("lesson", "tutorial")
    obey(player, until="guard")
    player.run_until(lambda view: view.wizards["harry"].cauldron.formula == "spoiled")
    player.run_for(0.5)
    assert "Harry's brew is spoiled. Click the marked bar" in player.text
    finish(player)


def test_a_step_comes_back_if_its_order_is_called_off_or_rewound(player):
    player.press("island", "tutorial")
    obey(player, until="hunting")
    player.click("unit:transporter-1")
    player.key("x")
    assert advice_of(player) == "serve"
    player.game.seek(0)
    assert advice_of(player) in ("select", "exploring")


def test_a_hopeless_island_is_told_to_rewind_unless_it_has_no_past(player, tmp_path):
    player.press("island", "tutorial")
    player.run_for(1)
    player.world.tell("hopeless", None)
    player.run_for(1)
    assert advice_of(player) == "mishap"
    write_save(tmp_path / "copy.toml", snapshot(player.world, player.game.playthrough.meta))
    player.run_for(1)  # or else the copy would be taken for this game, which has a past
    player.drop(tmp_path / "copy.toml")
    player.frame()
    assert advice_of(player) == "select"


@pytest.mark.parametrize(
    ("name", "advice", "progress"),
    [
        ("save-1-lesson-tutorial", "brew", "1 / 5"),
        ("save-1-island-tutorial", "transporter", "3 / 9"),
        ("save-2-tutorial-begun-in-1", "brew", "1 / 5"),
        ("save-2-lesson-tutorial", "brew", "1 / 5"),
        ("save-2-class-tutorial", "race", "5 / 6"),
        ("save-2-island-tutorial", "supplied", "6 / 9"),
        ("save-2-tutorial-caught-early", "builder", "6 / 9"),
    ],
)
def test_an_old_save_opens_on_a_step_of_today_and_can_be_finished(player, name, advice, progress):
    player.window.navigator.saved_game(FIXTURES / f"{name}.toml")
    player.frame()
    assert (advice_of(player), player.game.tutorial.progress) == (advice, progress)
    assert player.world.level.trigger == level(player.game.tutorial.name).trigger
    assert not player.game.playthrough.meta.edited
    finish(player)


def test_a_tutorial_begun_in_version_1_is_listed():
    assert peek(FIXTURES / "save-2-tutorial-begun-in-1.toml", SAVE).is_unfinished


async def test_a_recording_of_a_tutorial_begun_in_version_1_plays_to_its_end():
    path = FIXTURES / "recording-2-tutorial-begun-in-1.toml"
    async with Playthrough.of_recording(open_as(Recording, "recording", path)) as playthrough:
        await playthrough.seek(playthrough.history.end)
        assert playthrough.world.ending.outcome == "won"


def test_a_step_names_the_key_as_it_is_bound(player):
    player.app.change_settings(keys={"cover": "k"})
    player.press("lesson", "tutorial")
    obey(player, until="guard")
    assert "press K: whoever" in player.text


def test_the_arrow_keeps_off_a_students_name_and_off_labels(player, monkeypatch):
    def arrow():
        player.app.dirty = True
        pictures = drawn(player, monkeypatch, "picture")
        return Box.around([at for name, at, *_ in pictures if name == "effects/arrow"][-1], 16, 16)

    player.press(*WAYS["lesson"])
    assert not any(map(arrow().overlaps, [line.box for line in player.app.ui.written]))
    player.click("potion:0")
    label, _ = player.game.scene.placer.placed[0]
    remark = arrow()
    monkeypatch.setattr(player.game.scene, "draw_labels", lambda ui: None)
    player.game.scene.placer.placed = [(label, remark)]
    assert not arrow().overlaps(remark)
