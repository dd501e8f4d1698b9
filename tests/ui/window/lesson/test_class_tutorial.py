"""The full class's tutorial, played by doing only what the screen says."""

import random
from pathlib import Path

import pytest

# What the screen asks for, and the things to right-click for it. Jars go by their names.
ASKS = {
    "Its first jar is the rainwater": ["Rainwater"],
    "right-click the moss": ["Moss"],
    "Right-click the sulphur": ["Sulphur"],
    "Right-click Snape": ["snape"],
    "make Courage by yourself": ["Rainwater", "Moss", "Rowan", "snape"],
    "Right-click the plums": ["Plums"],
    "Right-click the sink": ["sink"],
}


def begin(player):
    player.press("lesson", "featured:class", "tutorial")
    player.until_text("Press Space to start the clock")
    assert player.seen["paused"]
    player.key("space")


def use(player, *things):
    view = player.view
    cells = {it.name: it.at for it in view.containers}
    cells["sink"] = next((row.index("~"), y) for y, row in enumerate(view.rows) if "~" in row)
    for thing in things:
        player.right_click(cells.get(thing, thing))
        player.run_until(lambda view: view.wizards["harry"].idle)


def follow(player, asks=ASKS):
    for text in asks:
        player.until_text(text)
        use(player, *ASKS[text])


def finish(player):
    player.run_to(player.view.bell)
    texts = player.until_screen("EndScreen")["texts"]
    assert player.app.progress.value.tutorials == ("class",)
    return texts


def test_it_can_be_played_through_by_doing_what_it_says(player):
    begin(player)
    follow(player)
    player.until_text("more points at the bell")
    assert player.view.seconds < 75  # which leaves as long again for reading
    assert player.view.malfoys_jars[0] == "5"  # the plums, as it has said
    assert "You have won!" in finish(player)
    assert player.app.progress.value.bests == {}
    player.key("Return")
    player.until_screen("Featured")
    assert player.app.top.default == "start"


def test_a_spoiled_brew_is_met_with_the_sink_and_then_it_goes_on(player):
    begin(player)
    use(player, "Moss", "Plums")
    player.until_text("Harry's brew is spoiled. Select")
    use(player, "sink")
    player.until_text("Its first jar is the rainwater")


@pytest.mark.parametrize("seed", range(2))
def test_a_potion_can_still_be_made_after_any_amount_of_fooling_about(player, seed):
    begin(player)
    luck = random.Random(seed)
    things = [*(it.name for it in player.view.containers), "snape", "malfoy", "student-1"]
    while player.view.seconds < 60:
        use(player, luck.choice(things))
    player.run_to(60 * 105)
    use(player, "Cobwebs", "sink", "Rainwater", "Moss", "Sulphur", "snape")
    assert player.view.awards[-1].who == "harry"
    finish(player)


def test_left_alone_it_ends_level_and_can_be_begun_again(player):
    begin(player)
    assert "A draw" in finish(player)
    player.click("again")
    assert (player.game.tutorial.name, player.view.tick) == ("class", 0)


def test_it_goes_on_from_its_step_after_a_save(reopen):
    begin(player := reopen())
    follow(player, list(ASKS)[:2])
    player.until_text("can become two potions")
    player = reopen()
    player.press("continue", "pause")
    follow(player, list(ASKS)[2:])
    finish(player)


def test_a_spoiled_brew_is_still_met_with_the_sink_after_a_load(reopen):
    begin(player := reopen())
    use(player, "Moss", "Plums")
    player = reopen()
    player.click("continue")
    assert "Harry's brew is spoiled. Select" in player.text


def test_a_race_that_has_been_won_need_not_be_given_up(player):
    begin(player)
    use(player, "Plums", "Cobwebs", "Rowan", "Sulphur", "snape")
    assert player.view.awards[-1].points == 25
    use(player, "Rainwater", "Moss", "Rowan", "snape")
    assert "more points at the bell" in player.text


def test_a_save_of_version_2_can_be_finished(player):
    player.drop(Path(__file__).parents[3] / "fixtures" / "save-2-class-tutorial.toml")
    player.press("pause", "harry")
    follow(player, list(ASKS)[4:])
    player.until_text("more points at the bell")
    assert "You have won!" in finish(player)
