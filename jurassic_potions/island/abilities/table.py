"""Every ability, and every order that the island takes."""

from collections.abc import Collection

from jurassic_potions.engine.jobs import COMMON_VERBS
from jurassic_potions.island.abilities import ambushing, chasing, potions, serving
from jurassic_potions.island.abilities.cargo import Hold
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.abilities.detectors import Detectors
from jurassic_potions.island.abilities.earthworks import Bridging, Clearing
from jurassic_potions.island.abilities.fittings import LoneCatching, Refilling, Sending, Staking
from jurassic_potions.island.abilities.fuel import Fuel
from jurassic_potions.island.abilities.hauling import Hauling
from jurassic_potions.island.abilities.supplying import Supplying
from jurassic_potions.island.navigation import escaping, exploring, moving
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.traits import Ability, Verbs

# A unit's abilities are asked in this order, whichever order its kind lists them in.
ABILITIES: tuple[type[Ability], ...] = (
    Fuel,
    Detectors,
    Hold,
    Catching,
    Hauling,
    Supplying,
    Clearing,
    Bridging,
    Staking,
    LoneCatching,
    Sending,
    Refilling,
)
VERBS: Verbs = {
    **moving.VERBS,
    **exploring.VERBS,
    **escaping.VERBS,
    **serving.VERBS,
    **ambushing.VERBS,
    **potions.VERBS,
    **chasing.VERBS,
    **COMMON_VERBS,
    **{do: verb for ability in ABILITIES for do, verb in ability.verbs().items()},
}
ESSENTIAL = [ability for ability in ABILITIES if ability.party_needs]
EARTHWORKS = [ability for ability in ABILITIES if ability.reshapes]


def shortfall(party: Collection[Kind]) -> dict[type[Ability], int]:
    """Count how many more units with each ability a party needs before it could win (I1)."""
    short = {
        ability: ability.party_needs - sum(kind.has(ability) for kind in party)
        for ability in ESSENTIAL
    }
    return {ability: n for ability, n in short.items() if n > 0}
