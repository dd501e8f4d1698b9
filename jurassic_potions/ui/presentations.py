"""The presentation of each game of `play/games`."""

from jurassic_potions.ui.island import presentation as island
from jurassic_potions.ui.lesson import presentation as lesson
from jurassic_potions.ui.voyage import presentation as voyage

PRESENTATIONS = {
    "lesson": lesson.PRESENTATION,
    "island": island.PRESENTATION,
    "voyage": voyage.PRESENTATION,
}
