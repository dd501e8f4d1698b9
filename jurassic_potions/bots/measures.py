"""What a view measures place and time in. The bots may import nothing of the engine's."""

Cell = tuple[int, int]

TICKS_PER_SECOND = 60
