"""What may be wrong with a twist of an island level (I25)."""

from collections.abc import Iterator, Sequence

from jurassic_potions.engine.grid import Cell, on_board, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.schema import Mistake
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.terrain import BRIDGE, FLAT, NAMES, OPEN_GROUND, RIVER

_MOST_CELLS = {
    TwistKind.FILM_CREW: 20,
    TwistKind.FLOOD: 1000,
    TwistKind.LAVA: 200,
    TwistKind.NIGHTFALL: 0,
}


def twist_faults(
    rows: Sequence[str], kind: TwistKind, cells: Sequence[Cell], *, any_ground: bool = False
) -> Iterator[Mistake]:
    """Yield a twist's faults. With `any_ground`, its cells may be changed before it comes."""
    most = _MOST_CELLS[kind]
    # With no cells of its own, a flood still takes the bridges, old or new.
    takes_bridges = kind is TwistKind.FLOOD and (any_ground or {RIVER, BRIDGE} & set("".join(rows)))
    if cells and not most:
        yield "twist.cells", say("twist_file.takes_no_cells", kind=kind.value)
    elif len(cells) > most:
        yield "twist.cells", say("twist_file.too_many_cells", kind=kind.value, most=most)
    elif most and not cells and not takes_bridges:
        yield "twist", say("twist_file.needs_cells", kind=kind.value)
    else:
        for number, cell in enumerate(cells):
            if why := _why_not(rows, kind, cell, cells[:number], any_ground):
                yield f"twist.cells[{number + 1}]", why


def _why_not(
    rows: Sequence[str], kind: TwistKind, cell: Cell, earlier: Sequence[Cell], any_ground: bool
) -> Message | None:
    (x, y), size = cell, size_of(rows)
    if not on_board(cell, size):
        return say("twist_file.off_the_map", x=x, y=y, right=size[0] - 1, bottom=size[1] - 1)
    if kind is TwistKind.FILM_CREW and rows[y][x] != FLAT and not any_ground:
        return say("twist_file.not_flat", x=x, y=y, terrain=NAMES[rows[y][x]])
    if rows[y][x] not in OPEN_GROUND and not any_ground:
        return say("twist_file.not_open", x=x, y=y, terrain=NAMES[rows[y][x]])
    return say("twist_file.twice", x=x, y=y) if cell in earlier else None
