"""The choices that several screens offer."""

from collections.abc import Callable

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import Words
from jurassic_potions.ui.layout import Choice, Element


def on_off_choice(
    words: Words, name: str, is_on: bool, change: Callable[[bool], object], width: float
) -> Element:
    labels = {False: words("settings.off"), True: words("settings.on")}
    return Choice(name, labels, is_on, change, width=width)


def difficulty_choice(
    words: Words, current: Difficulty, choose: Callable[[Difficulty], object], width: float = 0
) -> Element:
    labels = {difficulty: words(f"difficulty.{difficulty}") for difficulty in Difficulty}
    return Choice("difficulty", labels, current, choose, width=width)
