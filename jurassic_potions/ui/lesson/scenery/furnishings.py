"""The furnishings that hang on the walls, stand on them, and lie on the floor.

Whatever stands up is on a wall, and the floor has only what is flat, so nothing looks in the way.
"""

from collections.abc import Iterator
from functools import partial

from jurassic_potions.lesson.world.level import SINK
from jurassic_potions.ui.board.scenery.files import colour_named
from jurassic_potions.ui.board.scenery.pieces import Piece, roll
from jurassic_potions.ui.lesson.scenery.dungeon import Dungeon, DungeonLayer
from jurassic_potions.ui.paint.style import WHITE, blend

_CELLS_PER_LITTER, _CELLS_PER_LITTER_BY_A_WALL = 22, 5
_WINDOW = "window"  # a hanging whose name begins so lets in a beam of light


def on_floor(room: Dungeon, x: int, y: int) -> Iterator[Piece]:
    look, light = room.look_at(x + 0.5), room.lit(x + 0.5, y + 0.5)
    lay = partial(Piece, x=x + 0.5, y=y + 0.5, tint=light)
    walled = [side for side in (-1, 1) if room.is_wall(x + side, y)]
    is_by_a_wall = walled or room.is_wall(x, y - 1) or room.is_wall(x, y + 1)
    odds = _CELLS_PER_LITTER_BY_A_WALL if is_by_a_wall else _CELLS_PER_LITTER
    if room.rows[y][x] == SINK:
        yield lay(DungeonLayer.PROP, picture="room/sink", size=1.25, y=y + 0.4, tint=WHITE)
    elif not room.is_bare_floor(x, y):
        yield lay(DungeonLayer.PLINTH, picture="room/plinth")
    elif roll(x, y, "litter", odds) == 0:
        name = look.litter[roll(x, y, "which", len(look.litter))]
        yield lay(DungeonLayer.LITTER, picture=f"decor/{name}", mirrored=roll(x, y, "flip", 2) == 0)
    if (x, y) == room.centre:
        rug = f"decor/{look.centrepiece}"
        yield lay(DungeonLayer.RUG, picture=rug, size=3)
    if (_hanging(room, x, y - 1) or "").startswith(_WINDOW):
        yield lay(DungeonLayer.BEAM, picture="room/beam", size=3, tint=colour_named(look.light))


def on_wall(room: Dungeon, x: int, y: int) -> Iterator[Piece]:
    look = room.look_at(x + 0.5)
    lay = partial(Piece, x=x + 0.5, y=y + 0.5)
    dimmed = blend(room.lit(x + 0.5, y + 0.5), WHITE, 0.3)
    is_furniture = look.pillars and (x, y) in room.pillars
    if is_furniture and room.has_face(x, y):
        yield lay(
            DungeonLayer.WALL_EDGE,
            picture=f"decor/{look.pillars}",
            tint=dimmed,
            mirrored=x % 2 == 0,
        )
    if (x, y) in room.sconces or (x, y) in room.candles:
        lamp = look.lamp if (x, y) in room.sconces else look.candles
        yield lay(DungeonLayer.GLOW, picture="room/glow", size=2, tint=colour_named(look.glow))
        yield lay(DungeonLayer.HANGING, picture=f"decor/{lamp}")
    elif name := _hanging(room, x, y):
        yield lay(DungeonLayer.HANGING, picture=f"decor/{name}", tint=dimmed)
    elif room.is_ledge(x, y) and roll(x, y, "prop", 10) < (8 if (x, y) in room.pillars else 4):
        # Taken in turn, as the hangings are.
        name = look.props[(x + y) % len(look.props)]
        yield lay(
            DungeonLayer.PROP,
            picture=f"decor/{name}",
            tint=dimmed,
            mirrored=roll(x, y, "flip", 2) == 0,
        )


def _hanging(room: Dungeon, x: int, y: int) -> str | None:
    """Name a wall's ornament, if any. They take turns, so that none hangs twice running."""
    look = room.look_at(x + 0.5)
    is_free = (
        y >= 0
        and room.is_wall(x, y)
        and room.is_bare_floor(x, y + 1)
        and (x, y) not in room.sconces
    )
    if not is_free or (x + y) % 2:
        return None
    name = look.hangings[(x // 2 + y) % len(look.hangings)]
    if (x, y) in room.pillars and (look.pillars or name.startswith(_WINDOW)):
        return None
    return name
