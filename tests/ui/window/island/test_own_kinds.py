"""A player's own kinds and colours, as the window shows them."""

import pytest

from jurassic_potions import BadFileError, load
from jurassic_potions.files.places import DATA
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.lesson.potions import PotionLooks
from jurassic_potions.ui.paint import bitmaps
from tests.tuned import tuning_for
from tests.ui.window.island.levels import OWN_KINDS


def pixels(tuning, key):
    return bitmaps.sprite(looks.picture_of(tuning, key), 48)


def test_a_kind_with_its_models_picture_differs_from_it_and_its_fellows_in_outline_or_shade():
    own = "".join(f"island.{it} = {{ like = 'catcher', colour = 'teal' }}\n" for it in "ab")
    tuning = tuning_for("island", own)
    greys = {pixels(tuning, key).convert("LA").tobytes() for key in ("a", "b")}
    outlines = {pixels(tuning, key).getchannel("A").tobytes() for key in ("a", "catcher")}
    assert (len(greys), len(outlines)) == (2, 2)


def test_a_colour_alone_repaints_a_shipped_kind():
    tuning = tuning_for("island", "island.tyrannosaur.colour = '#0000ff'")
    red, _, blue, _ = pixels(tuning, "tyrannosaur").getpixel((26, 24))
    assert blue > 150 > red


def test_own_kinds_are_named_sold_and_commanded(player):
    player.play(OWN_KINDS)
    assert "Engineer" in player.seen["texts"]
    player.press("transporter:less", "netter:more", "set_out", "unit:engineer-1")
    assert "order:supply_material" in player.seen["spots"]
    player.click("unit:netter-1")
    assert "Catcher with the longest name 1" in player.seen["texts"]


def coloured(tmp_path, *colours):
    text = (DATA / "levels" / "lesson.toml").read_text("utf-8")
    chemistry = load("lesson").view.chemistry
    wanted = f'description = "{chemistry[chemistry.target].description}"'
    for colour in colours:
        text = text.replace(wanted, f'colour = "{colour}", ' + wanted.replace(" = ", "=", 1), 1)
    (tmp_path / "coloured.toml").write_text(text, "utf-8")
    return load(tmp_path / "coloured.toml").view


def test_a_potions_colour_is_its_lookalikes_too(tmp_path):
    view = coloured(tmp_path, "#ff0000")
    assert PotionLooks(view).colour(view.chemistry[view.chemistry.target].description) == (1, 0, 0)
    with pytest.raises(BadFileError, match="lookalikes must look alike"):
        coloured(tmp_path, "red", "blue")
