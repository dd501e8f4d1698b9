"""Slow work is done behind a sign, and never while the window seems to have hung."""

from importlib import import_module

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.ui.board.scenery.ground import GroundTexture
from tests.ui.window.voyage import ways

GENERATORS = (
    "island.generators.classic",
    "island.generators.wild",
    "lesson.generators.full_class",
    "lesson.generators.ships_class",
)


@pytest.fixture
def signs(player, monkeypatch):
    """The last words on the screen at each piece of slow work, with no repeats in a row."""
    shown, seen, flip = [None], [], player.window.flip

    def note_what_is_shown():
        shown[0] = player.app.ui.written[-1].text
        flip()

    def watch(owner, name):
        work = getattr(owner, name)

        def watched(*arguments, **options):
            if seen[-1:] != shown:
                seen.extend(shown)
            return work(*arguments, **options)

        monkeypatch.setattr(owner, name, watched)

    monkeypatch.setattr(player.window, "flip", note_what_is_shown)
    watch(GroundTexture, "__init__")
    for generator in GENERATORS:
        watch(import_module(f"jurassic_potions.{generator}"), "generate")
    return seen


@pytest.mark.parametrize(
    ("buttons", "expected"),
    [
        (("lesson", "daily:class"), ["Chalking up the blackboard…"]),
        (("island", "daily:island", "set_out"), ["Surveying the island…", "Setting the scene…"]),
        (("voyage", "daily", "sail:1"), ["Unrolling the sea chart…", "Casting off…"]),
    ],
)
def test_a_game_is_made_behind_a_sign_which_then_goes(player, signs, buttons, expected):
    player.press(*buttons)
    seen = player.until_screen("PlayScreen")
    assert signs == expected
    assert not set(expected) & set(seen["texts"])


def test_a_voyages_later_stages_have_signs(player, signs):
    ways.to_chart(player)
    ways.go(player, *ways.LEG, ways.to_next_chart)
    assert signs[-3:] == ["Casting off…", "Setting the scene…", "Charting the next islands…"]


def test_a_bot_sails_on_behind_a_sign(player, signs):
    player.play(ways.SHORT_VOYAGE, bot=built_in_bot("voyage"))
    signs.clear()
    player.until_screen("PlayScreen")
    assert signs == ["Sailing on…"]
