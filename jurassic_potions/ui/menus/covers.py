"""Each game's pictures in the menus. The title screen has them without importing any game."""

from typing import NamedTuple


class Cover(NamedTuple):
    icon: str
    mascot: str
    is_large: bool = False  # on the title screen, as the game holds the others


COVERS = {
    "voyage": Cover("ship", "voyage/ship", is_large=True),
    "lesson": Cover("add", "lesson/harry"),
    "island": Cover("map", "kinds/brontosaur"),
}
