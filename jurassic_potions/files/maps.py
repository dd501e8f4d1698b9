"""Checks that suit a map of either game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import frozen

from jurassic_potions.engine.grid import symbols
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.text import Source

LONGEST_SIDE = 200
MOST_ACTORS = 1000

_MOST_LISTED = 20


@frozen
class MapRow:
    """A row of a map, and where its first symbol stands in the file, if that is known."""

    text: str
    line: int | None = None
    column: int | None = None

    def problem(self, source: Source, message: Message, x: int = 0) -> Problem:
        column = self.column and self.column + x
        return source.problem(message, line=self.line, column=column, key=None if column else "map")


def rows_in_toml(source: Source, text: str) -> list[MapRow]:
    """Split a multi-line string into a map's rows, without the blank lines and spaces round it."""
    lines = source.text.split("\n")
    rows: list[MapRow] = []
    searched = next((n for n, line in enumerate(lines) if line.lstrip().startswith("map")), 0)
    texts = text.split("\n")
    filled = [n for n, row in enumerate(texts) if row.strip()]
    if not filled:
        return rows
    texts = texts[filled[0] : filled[-1] + 1][: LONGEST_SIDE + 1]
    # A map that has no wall round it may end in floor, so spaces only go where they are stray.
    width = max(len(row.rstrip()) for row in texts)
    indent = min(len(row) - len(row.lstrip()) for row in texts if row.strip())
    for row in (row[indent:width] for row in texts):
        found = next((n for n in range(searched, len(lines)) if row in lines[n]), None)
        if found is None:
            rows.append(MapRow(row))
            searched = len(lines)  # the map is written with escapes, so do not search again
        else:
            rows.append(MapRow(row, found + 1, lines[found].index(row) + 1))
            searched = found + 1
    return rows


def map_problems(source: Source, rows: Sequence[MapRow], known_symbols: str) -> Iterator[Problem]:
    """Yield everything that stops these rows from being a rectangle of known symbols."""
    if not any(row.text for row in rows):
        yield source.problem(say("map.empty"), key="map")
        return
    if max(len(rows), *(len(row.text) for row in rows)) > LONGEST_SIDE:
        yield rows[0].problem(source, say("map.too_large", most=LONGEST_SIDE))
        return
    # The odd row out is the one to blame, even when it is the first.
    width = Counter(len(row.text) for row in rows if row.text).most_common(1)[0][0]
    for row in rows:
        if len(row.text) != width and "\t" not in row.text:
            yield row.problem(source, say("map.ragged", n=len(row.text), width=width))
    strays = [
        (at, symbol)
        for at, symbol in symbols([row.text for row in rows])
        if symbol not in known_symbols
    ]
    for (x, y), symbol in strays[:_MOST_LISTED]:
        yield rows[y].problem(source, _stray(symbol, known_symbols), x)


def _stray(symbol: str, known: str) -> Message:
    if symbol == "\t":
        return say("map.tab")
    if symbol.isspace() and symbol != " ":
        return say("toml.odd_space")
    unknown = say("map.unknown_symbol", symbol=symbol, known=" ".join(known.replace(" ", "")))
    if symbol.swapcase() in known:
        return say("hint.case", problem=unknown, word=symbol.swapcase())
    return unknown
