"""Cells and their neighbours (T1)."""

from collections.abc import Iterator, Sequence

Cell = tuple[int, int]

# Clockwise from north. y grows downwards.
DIRECTIONS: tuple[Cell, ...] = (
    (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1),
)  # fmt: skip


def distance(a: Cell, b: Cell) -> int:
    """Count the steps from one cell to the other over open ground."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def beside(a: Cell, b: Cell) -> bool:
    return distance(a, b) == 1


def neighbours(cell: Cell, size: Sequence[int]) -> list[Cell]:
    """List the cells that touch this one, on a board of this width and height."""
    x, y = cell
    width, height = size
    if 0 < x < width - 1 and 0 < y < height - 1:
        west, east, north, south = x - 1, x + 1, y - 1, y + 1
        return [
            (x, north), (east, north), (east, y), (east, south),
            (x, south), (west, south), (west, y), (west, north),
        ]  # fmt: skip
    return [
        (x + dx, y + dy) for dx, dy in DIRECTIONS if 0 <= x + dx < width and 0 <= y + dy < height
    ]


def straight_line(start: Cell, end: Cell) -> list[Cell]:
    """List the cells after `start` on a shortest way that takes its diagonal steps first."""
    (x, y), line = start, []
    while (x, y) != end:
        x += 1 if x < end[0] else -1 if x > end[0] else 0
        y += 1 if y < end[1] else -1 if y > end[1] else 0
        line.append((x, y))
    return line


def on_board(cell: Cell, size: Sequence[int]) -> bool:
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]


def size_of(rows: Sequence[str]) -> tuple[int, int]:
    return len(rows[0]), len(rows)


def symbols(rows: Sequence[str]) -> Iterator[tuple[Cell, str]]:
    """Yield every cell of a map with its symbol, in reading order."""
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            yield (x, y), symbol
