"""An order that the bot has in mind, in a form that it can compare with the last."""

from typing import NamedTuple

from jurassic_potions import LessonView

Cell = tuple[int, int]


class Move(NamedTuple):
    do: str
    target: str | None = None
    to: Cell | None = None


COVER = Move("cover")
STAND = Move("stop")


def apart(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def stages(view: LessonView) -> set[str]:
    """Everything that a cauldron holds on the way to the target."""
    return {step.makes for brew in view.recipe.brews() for step in brew.steps}
