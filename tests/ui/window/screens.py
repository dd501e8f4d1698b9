"""Every kind of screen, so that neither the tour nor the monkey can miss a new one."""

import jurassic_potions.ui.navigator  # noqa: F401  (it imports every screen)
from jurassic_potions.ui.shell.screen import Screen


def every_screen():
    """Name the screens, but not their bases or the frame round a voyage's pages."""
    return set(_leaves(Screen)) - {"Interlude"}


def _leaves(kind):
    if not kind.__subclasses__():
        yield kind.__name__
    for subclass in kind.__subclasses__():
        yield from _leaves(subclass)
