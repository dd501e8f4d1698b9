"""What each game gives the editor to show and to offer: its ground, its cast and its choices."""

from jurassic_potions.ui.editor.kits.island import IslandKit
from jurassic_potions.ui.editor.kits.kit import Kit
from jurassic_potions.ui.editor.kits.lesson import LessonKit

KITS: dict[str, type[Kit]] = {"island": IslandKit, "lesson": LessonKit}
