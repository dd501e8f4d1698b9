"""A class for keeps in the window: its bottles, their words, and who has taken them."""

import pytest

from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.levels.writing import write_level
from tests.lesson.test_ships_class import EIGHT, KEYS, generate, hand_over
from tests.ui.window.layout import layout_faults


def board(player, keys, seed=1):
    player.play_level(write_level(generate(seed, keys)))
    player.game.scene.suggestions = {"far_sight": say("verbatim", text="For the jungle")}
    return player.world


def test_the_blackboard_says_what_each_potion_does_and_who_has_it(player):
    world = board(player, (*KEYS[:4], "dragon_breath"))
    assert {"Far Sight", "For the jungle", "Dragon breath", "A potion for the island."} <= set(
        player.seen["texts"]
    )
    for who, key in (("harry", "far_sight"), ("malfoy", "sleep")):
        hand_over(world, who, key)
    player.key("s")
    player.run_until(lambda view: len(view.awards) == 2)
    texts = set(player.seen["texts"])
    assert {"1 : 0", "Yours; they need 2", "0 : 1", "Theirs; you need 2"} <= texts
    assert {"potion:0", "potion:1", "potion:3"} <= set(player.seen["spots"])


@pytest.mark.parametrize("text_size", [100, 150])
def test_the_recipes_of_a_legs_potions_are_in_the_panel(player, text_size):
    player.app.change_settings(text_size=text_size)
    world = board(player, KEYS[:4])
    if text_size > 100:  # where they share their place with the blackboard
        player.click("tab:recipes")
    assert {f"prize:{formula}" for formula in world.level.prizes} <= set(player.seen["spots"])


@pytest.mark.parametrize(
    ("language", "text_size", "keys"), [("en", 150, KEYS), ("pl", 100, KEYS), ("pl", 150, EIGHT)]
)
def test_nothing_is_clipped_or_overlaps(player, language, text_size, keys):
    player.app.change_settings(language=language, text_size=text_size)
    board(player, keys)
    for seconds, key in ((0, "q"), (45, "q"), (45, "b")):
        player.run_to(60 * seconds)
        player.key(key)
        assert player.seen["texts"]
        assert layout_faults(player) == []
