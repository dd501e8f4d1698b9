"""What may be wrong with the `[twist]` table of an island level (I25)."""

from collections.abc import Iterator, Sequence

from jurassic_potions.engine.grid import Cell, on_board, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.schema import Mistake
from jurassic_potions.island.world.level import Twist, TwistKind
from jurassic_potions.island.world.terrain import BRIDGE, FLAT, NAMES, OPEN_GROUND, RIVER

_MOST_CELLS = {
    TwistKind.FILM_CREW: 20,
    TwistKind.FLOOD: 1000,
    TwistKind.LAVA: 200,
    TwistKind.NIGHTFALL: 0,
}


def twist_faults(rows: Sequence[str], twist: Twist) -> Iterator[Mistake]:
    kind, most = twist.kind.value, _MOST_CELLS[twist.kind]
    # With no cells of its own, a flood still takes the bridges, old or new.
    takes_bridges = twist.kind is TwistKind.FLOOD and {RIVER, BRIDGE} & set("".join(rows))
    if twist.cells and not most:
        yield "twist.cells", say("twist_file.takes_no_cells", kind=kind)
    elif len(twist.cells) > most:
        yield "twist.cells", say("twist_file.too_many_cells", kind=kind, most=most)
    elif most and not twist.cells and not takes_bridges:
        yield "twist", say("twist_file.needs_cells", kind=kind)
    else:
        for number, cell in enumerate(twist.cells):
            if why := _why_not(rows, twist.kind, cell, twist.cells[:number]):
                yield f"twist.cells[{number + 1}]", why


def _why_not(
    rows: Sequence[str], kind: TwistKind, cell: Cell, earlier: Sequence[Cell]
) -> Message | None:
    (x, y), size = cell, size_of(rows)
    if not on_board(cell, size):
        return say("twist_file.off_the_map", x=x, y=y, right=size[0] - 1, bottom=size[1] - 1)
    if kind is TwistKind.FILM_CREW and rows[y][x] != FLAT:
        return say("twist_file.not_flat", x=x, y=y, terrain=NAMES[rows[y][x]])
    if rows[y][x] not in OPEN_GROUND:
        return say("twist_file.not_open", x=x, y=y, terrain=NAMES[rows[y][x]])
    return say("twist_file.twice", x=x, y=y) if cell in earlier else None
