"""Symbols for what a twist lays over the ground. To the rules it is all river or rock."""

FLOODED, FLOODED_BRIDGE, MOLTEN, COOLED = "f", "b", "m", "c"

FLOOD = FLOODED + FLOODED_BRIDGE
LAVA = MOLTEN + COOLED
