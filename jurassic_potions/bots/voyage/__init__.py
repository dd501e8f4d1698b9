"""The built-in bot for the voyage: it chooses and shops, and has the other two bots play."""

from jurassic_potions.bots.voyage.captain import play

__all__ = ["play"]
