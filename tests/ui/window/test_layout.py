import itertools
import re

import pytest

from tests.ui.window.tour import tour


def faults_of_text(ui):
    whole = ui.whole.inset(-0.5)
    lines = ui.written
    for line in lines:
        if line.cut_short:
            yield f"cut short: {line.text}"
        if line.box.kept_inside(whole) != line.box:
            yield f"off the window: {line.text}"
        if (code := re.match(r"(\w+)\.\w", line.text)) and code[1] in tables(ui.words):
            yield f"a code with no words: {line.text}"
    for one, other in itertools.combinations(lines, 2):
        if one.box.inset(0.5).overlaps(other.box.inset(0.5)):
            yield f"overlapping: {one.text} and {other.text}"


def faults_of_buttons(ui):
    whole = ui.whole.inset(-0.5)
    buttons = [spot for spot in ui.spots if spot.action]
    for one, other in itertools.combinations(buttons, 2):
        if one.box.inset(0.5).overlaps(other.box.inset(0.5)):
            yield f"overlapping buttons: {one.name} and {other.name}"
    for spot in buttons:
        if spot.box.kept_inside(whole) != spot.box:
            yield f"off the window: {spot.name}"


def tables(words):
    return {code.partition(".")[0] for code in words.catalogue}


@pytest.mark.parametrize(
    ("language", "text_size", "size"),
    [
        ("en", 100, (960, 540)),
        ("pl", 100, (1920, 1080)),
        ("en", 150, (960, 720)),
        ("pl", 150, (1280, 720)),
    ],
)
def test_no_screen_has_clipped_or_overlapping_text(player, language, text_size, size):
    player.app.change_settings(language=language, text_size=text_size)
    player.resize(*size)
    ui, faults, screens = player.app.ui, {}, set()
    for name in tour(player):
        ui.pointer = None  # notes and notices lie over the screen on purpose
        player.app.notices.expire(float("inf"))
        screens.add(player.seen["screen"])
        if found := [*faults_of_text(ui), *faults_of_buttons(ui)]:
            faults[name] = found
    assert ui.pixels == size
    assert faults == {}
    assert len(screens) >= 13


@pytest.mark.parametrize(("language", "potions_up"), [("en", 4), ("pl", 3)])
def test_generated_classes_fit_the_smallest_layout(reopen, home, language, potions_up):
    home.mkdir(exist_ok=True)
    (home / "tuning.toml").write_text(f"lesson.full_class.potions_up = {potions_up}")
    player = reopen()
    player.app.change_settings(language=language, text_size=150, class_hints=True)
    ui, faults = player.app.ui, {}
    for seed in range(4):
        player.play("class", seed=seed)
        for seconds, key in ((0, "q"), (65, "q"), (130, "q"), (130, "b")):
            player.run_to(60 * seconds)
            player.key(key)
            assert player.seen["texts"]
            if found := [*faults_of_text(ui), *faults_of_buttons(ui)]:
                faults[seed, seconds, key] = found
    assert len(player.view.blackboard) == potions_up
    assert faults == {}
