"""The marks on the board at the places that open goals name."""

from collections.abc import Callable, Container, Iterable
from functools import partial

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.views import GoalView
from jurassic_potions.ui.board import alerts
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.goals import standing
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.placing import clear_place
from jurassic_potions.ui.paint.style import Colour

_RIM = 2
_LEAST_SIGN = 16
_MOST_ARROWS = 3


def _with_places(goals: Iterable[GoalView]) -> list[GoalView]:
    return [goal for goal in goals if goal.when.at and standing.is_open(goal)]


def _area_of(board: Board, goal: GoalView) -> Box:
    (x, y), steps = goal.when.at, goal.when.within
    return board.cells(x - steps, y - steps, 2 * steps + 1, 2 * steps + 1).intersection(board.box)


def draw_marks(
    ui: Interface, board: Board, goals: Iterable[GoalView], taken: Container[Cell]
) -> None:
    """Outline each place, with a sign in its middle unless somebody stands there."""
    for goal in _with_places(goals):
        area, (picture, colour) = _area_of(board, goal), _look_of(goal)
        ui.fill(area, colour, 0.15)
        ui.outline(area.inset(-1), _RIM + 2, style.INK)
        ui.outline(area, _RIM, colour)
        if goal.when.at not in taken:
            middle, side = board.point(goal.when.at), max(_LEAST_SIGN, board.cell * 0.6)
            ui.picture("effects/dot", middle, side * 1.35, style.CREAM)
            ui.picture(picture, middle, side * 0.8)


def draw_arrows(
    ui: Interface,
    board: Board,
    goals: Iterable[GoalView],
    faces: tuple[Box, ...],
    show_place: Callable[[Cell], object],
) -> None:
    """Point towards the first few places that are out of view."""
    unseen = {
        goal.when.at: goal
        for goal in _with_places(goals)
        if not (board.shows(goal.when.at) or goal.when.never)
    }
    for n, (place, goal) in enumerate([*unseen.items()][:_MOST_ARROWS]):
        box = clear_place(alerts.edge_towards(board, place), board.room, ui.controls, faces)
        ui.spot(f"goal_arrow:{n}", box, partial(show_place, place), ui.words.phrase(goal.text))
        picture, colour = _look_of(goal)
        alerts.draw_arrow(ui, box, board.point(place), colour, picture)


def _look_of(goal: GoalView) -> tuple[str, Colour]:
    if goal.when.never:
        return "icons/forbidden", style.RED
    return "icons/star" if goal.optional else "icons/flag", style.GOLD
