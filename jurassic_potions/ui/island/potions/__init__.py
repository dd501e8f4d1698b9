"""The potions of the field in the window: choosing one, throwing it, and seeing it work."""
