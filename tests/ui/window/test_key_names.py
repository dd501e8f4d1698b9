"""Keys as people name them in the settings file."""

import random

import pytest
from pyglet.window import key

from jurassic_potions.files.words import Words
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.controls.key_names import NAMES, key_named
from jurassic_potions.ui.controls.keyboard import Keyboard
from jurassic_potions.ui.controls.keys import DEFAULTS, Keymap, can_be_bound
from tests.ui.home import write_at_home


@pytest.fixture
def bind(reopen):
    def bind(line):
        settings = f'format = "settings"\nversion = 1\neffects_volume = 10\n[keys]\n{line}\n'
        write_at_home("settings.toml", settings)
        player = reopen()
        assert player.app.settings.effects_volume == 10
        return player

    return bind


def warnings(player):
    return [text for text in player.seen["texts"] if "settings.toml" in text]


def unpauses(player, pressed):
    player.play("lesson")
    player.key(pressed)
    return not player.seen["paused"]


@pytest.mark.parametrize(
    ("typed", "pressed"),
    [("Z", "z"), (" z ", "z"), ("F2", "F2"), ("Space", "space"), ("Page Up", "pageup")],
)
def test_a_key_works_as_it_was_typed(bind, typed, pressed):
    player = bind(f'pause = "{typed}"')
    assert warnings(player) == []
    assert unpauses(player, pressed)


def test_return_is_enter_and_a_sign_is_its_key():
    typed = ("Return", "ENTER", "/", " - ", "+", " ", "Num 4", "Key45")
    named = ["enter", "enter", "slash", "minus", "equal", "space", "4", "key45"]
    assert [key_named(it) for it in typed] == named


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ("spcae", "there is no key “spcae”, so Space is used; did you mean space?"),
        ("", "there is no key “”, so Space is used"),
        ("Ctrl+P", "there is no key “Ctrl+P”"),
        ("Esc", "“Esc” always goes back or opens the menu"),
    ],
)
def test_a_name_that_cannot_work_gets_a_warning_and_the_usual_key(bind, typed, warning):
    player = bind(f'pause = "{typed}"')
    player.until_text(f"settings.toml: keys.pause: warning: {warning}")
    assert unpauses(player, "space")
    player.app.change_settings(text_size=110)
    assert player.app.settings.keys == {"pause": typed}, "it is the player's to mend"


def test_a_key_that_another_action_has_gets_a_warning(bind):
    bind('select_catchers = "H"').until_text("H is also the key for hunt")


def test_the_names_are_those_that_presses_have():
    presses = [Keyboard("win32").press(symbol, 0, None) for symbol in key._key_names]
    assert {press and press.key for press in presses} == set(NAMES)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_key_may_be_typed_as_the_game_shows_it(language):
    label = Keymap({}, Words(language)).label
    assert [key_named(label(name)) for name in NAMES] == list(NAMES)


@pytest.mark.parametrize(
    ("platform", "changed", "expected"),
    [
        ("win32", {}, "f11"),
        ("darwin", {}, "f10"),
        ("darwin", {"pause": "F10", "help": "f8"}, "f7"),
        ("darwin", {"full_screen": "f11"}, "f11"),
    ],
)
def test_on_a_mac_full_screen_leaves_f11_and_the_players_keys_alone(platform, changed, expected):
    keymap = Keymap(changed, platform=platform)
    assert keymap.key_for("full_screen") == expected
    assert not [it for it in DEFAULTS if keymap.clash(it, keymap.key_for(it))]


def test_a_mac_player_may_still_choose_f11():
    assert (
        Keymap({}, platform="darwin").rebound("full_screen", "f11").key_for("full_screen") == "f11"
    )


def test_a_players_own_key_outranks_a_default_that_has_the_same_one():
    assert Keymap({"book": "u"}).action_for("u", "lesson") == "book"


def test_a_key_that_a_player_had_bound_is_not_taken_by_a_newer_action(bind):
    player = bind(f'pause = "{DEFAULTS["latest_alert"]}"')
    assert warnings(player) == []
    assert unpauses(player, DEFAULTS["latest_alert"])
    player.key(player.app.keymap.key_for("latest_alert"))
    assert "There has been no alert yet" in player.seen["texts"]


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_whatever_was_bound_in_the_first_release_every_action_has_a_key_of_its_own(platform):
    first = sorted(keys._FIRST_ACTIONS)
    wanted = [DEFAULTS[it] for it in DEFAULTS if it not in first] + list(keys._SPARE_KEYS[:6])
    luck, moved = random.Random(1), 0
    for _ in range(200):
        chosen = dict(zip(luck.sample(first, 6), luck.sample(sorted(set(wanted)), 6), strict=True))
        keymap = Keymap(chosen, platform=platform)
        assert {it: keymap.key_for(it) for it in chosen} == chosen
        for action in DEFAULTS.keys() - first:
            key = keymap.key_for(action)
            assert can_be_bound(key)
            assert keymap.clash(action, key) is None
            moved += key != DEFAULTS[action]
    assert moved > 100


def test_an_action_that_gave_way_can_swap_back_to_its_usual_key():
    keymap = Keymap({"pause": "z"})
    swapped = keymap.rebound("latest_alert", "z")
    assert swapped.key_for("latest_alert") == "z"
    assert swapped.key_for("pause") == keymap.key_for("latest_alert")
