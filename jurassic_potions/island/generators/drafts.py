"""What the generators share in trying for an island that keeps their promises."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.levels import shop
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.tuning import DifficultyTuning, IslandTuning

LANDING_CELLS = 16  # kept free for the party

_DRAFT_CELLS = 40_000  # drawn in all, after which a large board makes do with what it has


class IslandDraft(Protocol):
    flaws: int


D = TypeVar("D", bound=IslandDraft)


def best_draft(draw: Callable[[], D], plan: DifficultyTuning, most: int) -> D:
    """Return the first draft with no flaw, or else the best, as an odd tuning may allow none."""
    drafts = []
    for _ in range(min(most, 1 + _DRAFT_CELLS // (plan.width * plan.height))):
        drafts.append(draw())
        if not drafts[-1].flaws:
            break
    return min(drafts, key=lambda draft: draft.flaws)


def affordable_tools(tuning: IslandTuning, difficulty: Difficulty) -> list[Kind]:
    money = shop.budget(tuning, difficulty) - sum(
        kind.price for kind in shop.essentials(tuning, [])
    )
    tools = []
    for tool in shop.tools(tuning).values():
        if tool.price <= money:
            money -= tool.price
            tools.append(tool)
    return tools
