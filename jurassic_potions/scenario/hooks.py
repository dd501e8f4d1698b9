"""What a game supplies so that its goals can be judged and its triggers carried out."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.world import Ending
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import Bottles, Spawn, TwistStart
from jurassic_potions.scenario.tuning_changes import Overlay
from jurassic_potions.scenario.world import ScenarioWorld

W = TypeVar("W", bound=ScenarioWorld[Any])


def _unsupported(*_: object) -> None:
    """Stand in for an action that a game lacks, and that its checks refuse."""


@frozen(kw_only=True)
class ScenarioHooks(Generic[W]):
    game: str  # its table in a tuning file

    # The usual ends, of which the first outranks a win and the last does not.
    defeat: Callable[[W], Ending | None]
    usual_win: Callable[[W], When | None]  # None while it cannot yet be told
    why_won: Callable[[W], Message]  # by the usual win
    out_of_time: Callable[[W], Ending | None]

    # A trigger's actions. They run at the end of a tick, when every actor is asleep.
    overlay: Overlay
    retune: Callable[[W, Any], None]
    reshape: Callable[[W, list[Cell], str], None]
    spawn: Callable[[W, Spawn], None]
    reveal: Callable[[W, list[Cell]], None] = _unsupported
    mark: Callable[[W, str, int | None], None] = _unsupported
    give: Callable[[W, Bottles], None] = _unsupported
    burst: Callable[[W, Bottles], None] = _unsupported
    start_twist: Callable[[W, TwistStart], None] = _unsupported
