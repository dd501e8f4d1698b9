"""A player's text is cut short, but never down to nothing."""

from pathlib import Path

import pytest

from jurassic_potions import ui
from jurassic_potions.ui.shell.text import shortened


@pytest.mark.parametrize(
    ("text", "shown"),
    [("Slow", "Slow"), ("Slow and steady", "Slow and…"), ("Slow_and_steady", "Slow_and_…")],
)
def test_text_is_cut_between_words_or_else_within_the_first(text, shown):
    assert shortened(text, 10) == shown


def test_no_screen_shortens_text_in_the_way_that_drops_a_long_word_whole():
    files = Path(ui.__file__).parent.rglob("*.py")
    users = [file.name for file in files if "textwrap.shorten" in file.read_text("utf-8")]
    assert users == ["text.py"]
