"""The panel beside the room: the potions and their races, the pair, and the recipes."""
