"""Text and buttons fit on every screen, in both languages and at any size."""

import pytest

from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from tests.ui.home import tune
from tests.ui.window.layout import layout_faults
from tests.ui.window.lesson.tour import class_menus
from tests.ui.window.screens import every_screen
from tests.ui.window.tour import tour


@pytest.mark.parametrize(
    ("language", "text_size", "size"),
    # The smallest window, one of another shape, and the longest words in the least room.
    [("en", 100, (960, 540)), ("en", 150, (960, 720)), ("pl", 150, (1280, 720))],
)
def test_no_screen_has_clipped_or_overlapping_text(player, language, text_size, size):
    player.app.change_settings(language=language, text_size=text_size)
    player.resize(*size)
    ui, faults, screens = player.app.ui, {}, set()
    for name in tour(player):
        ui.pointer = None  # notes and notices lie over the screen on purpose
        player.app.notices.expire(float("inf"))
        screens.add(player.seen["screen"])
        if found := layout_faults(player):
            faults[name] = found
    assert ui.pixels == size
    assert faults == {}
    assert every_screen() - screens == set()


def test_the_screens_round_a_class_fit_at_a_middling_text_size(player):
    player.app.change_settings(language="pl", text_size=125)
    for name in class_menus(player):
        assert (name, layout_faults(player)) == (name, [])


@pytest.mark.parametrize(("language", "potions_up"), [("en", 4), ("pl", 3)])
def test_generated_classes_fit_the_smallest_layout(reopen, language, potions_up):
    tune(f"lesson.full_class.potions_up = {potions_up}")
    player = reopen()
    player.app.change_settings(language=language, text_size=150, class_hints=True)
    faults = {}
    for seed in range(4):
        player.play("class", seed=seed)
        for seconds, key in ((0, "q"), (65, "q"), (130, "q"), (130, "b")):
            player.run_to(60 * seconds)
            player.key(key)
            player.app.notices.expire(float("inf"))
            assert player.seen["texts"]
            if found := layout_faults(player):
                faults[seed, seconds, key] = found
    assert len(player.view.blackboard) == potions_up
    assert faults == {}


def test_the_answer_to_an_unknown_key_is_shown_whole_and_hides_no_button(player):
    player.app.change_settings(language="pl", text_size=150)
    tune("island.money = 500")
    player.wait(1)
    faults, ui = layout_faults(player), player.app.ui
    assert [fault for fault in faults if not fault.startswith("overlapping:")] == []
    assert any(line.text.startswith("budget = 500") for line in ui.written)
    assert not any(note.overlaps(button) for note in ui.notes for button in ui.controls)


def test_text_that_a_tiny_window_leaves_no_size_for_is_only_cut_short(player):
    player.paint_every_frame()
    player.app.ui.text("Voyage", Box(0, 0, -3, -3), style.TITLE._replace(size=-3))
    assert player.app.ui.written[-1].cut_short
