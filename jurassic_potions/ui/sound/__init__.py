"""Sound: recipes from data/sounds.toml, synthesised as the game runs."""

from jurassic_potions.ui.sound.speaker import Speaker

__all__ = ["Speaker"]
