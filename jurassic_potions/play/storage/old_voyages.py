"""The step of migration that puts a voyage of release 1.1 on the chart.

It is the one step that reads today's defaults, and only for legs that have not been begun. Nothing
of those has been played or stored, and no older voyage is kept for them to follow.
"""

import copy
from contextlib import suppress

from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import defaults

# What 1.1 shipped: the reward, and the heads on each leg.
_SHIPPED = {
    "easy": (30, [10, 14, 17, 20]),
    "normal": (25, [12, 16, 18, 22]),
    "hard": (20, [13, 16, 19, 23]),
}


def put_on_the_chart(world: Table) -> None:
    """Lay the legs so far along the northern lane. The rest are today's, or the player's own."""
    with suppress(LookupError, TypeError, AttributeError):  # a tuning alone, or damage
        legs, is_choosing = world["legs"], world["stage"] == "chart"
        for lane, offer in enumerate(world["offers"]):
            offer["lane"] = lane
        if not is_choosing:
            legs[-1]["lane"] = legs[-1]["choice"] - 1
        difficulty, begun = world["difficulty"], len(legs) + is_choosing
        own, todays = world["tuning"][difficulty], defaults()["voyage"][difficulty]
        if (own["reward"], [leg["heads"] for leg in own["legs"]]) == _SHIPPED[difficulty]:
            own["legs"][begun:] = copy.deepcopy(todays["legs"][begun:])
            own["reward"] = todays["reward"]
            _add_the_beasts(world["tuning"]["island"])
            if "island" in world:
                _add_the_beasts(world["island"]["tuning"])


def _add_the_beasts(tuning: Table) -> None:
    for key, kind in defaults()["island"].items():
        if isinstance(kind, dict) and "great" in kind.get("habits", ()):
            tuning.setdefault(key, copy.deepcopy(kind))
