"""A voyage's gear: what it begins with, is offered and takes, and what that does ashore."""

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.island.setup import Landing
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.tuning import wares
from jurassic_potions.voyage.gear import catalogue
from jurassic_potions.voyage.gear.pieces import Gear, Outfit, Stores
from jurassic_potions.voyage.gear.retuning import geared
from jurassic_potions.voyage.gear.triggers import with_triggers
from jurassic_potions.voyage.state import Hand, Voyage
from jurassic_potions.voyage.tuning import VoyageTuning

HARDSHIPS = "hardships"  # among what a player has unlocked


def begin(voyage: Voyage) -> None:
    """Fit a new voyage out with the crew and the hardships that its level names."""
    crew, pieces = catalogue.crews()[voyage.level.crew], catalogue.pieces(voyage.tuning.gear)
    outfit = Outfit(
        crew=crew,
        hardships=tuple(catalogue.hardships()[key] for key in voyage.level.hardships),
        pieces=tuple(pieces[key] for key in crew.gear),
    )
    _wear(voyage, outfit)
    for gear in outfit.everything:
        _bring_aboard(voyage, gear)


def offer(voyage: Voyage, chance: Chance, count: int = 3) -> list[Gear]:
    """Draw pieces that are not aboard, of different builds. The first is a partner, if any is."""
    outfit, everything = voyage.outfit, catalogue.pieces(voyage.tuning.gear)
    left = [piece for key, piece in everything.items() if key not in outfit.keys]
    offered: list[Gear] = []
    while left and len(offered) < count:
        if offered:
            builds = [piece.build for piece in offered]
            wanted = [piece for piece in left if piece.build not in builds]
        else:
            wanted = [piece for piece in left if count > 1 and outfit.partners_of(piece)]
        offered.append(chance.pick(wanted or left))
        left.remove(offered[-1])
    return offered


def take(voyage: Voyage, piece: Gear) -> None:
    """Take a piece aboard, between games."""
    _wear(voyage, evolve(voyage.outfit, pieces=(*voyage.outfit.pieces, piece)))
    _bring_aboard(voyage, piece)
    voyage.tell("geared", None, gear=piece.key)


def retune(voyage: Voyage, tuning: VoyageTuning) -> None:
    """Take up the player's tuning, under the gear."""
    own = for_running_game(voyage.given_tuning, tuning)
    voyage.tuning = geared(own, voyage.outfit.everything)
    voyage.players_tuning = None if voyage.tuning is own else own


def stores_of(outfit: Outfit) -> Stores:
    """Add up all that the gear puts ashore on each island."""
    each = [gear.each_island for gear in outfit.everything]
    return Stores(
        detectors=sum(stores.detectors for stores in each),
        potions=tuple(potion for stores in each for potion in stores.potions),
    )


def for_landing(
    voyage: Voyage, level: IslandLevel, landing: Landing
) -> tuple[IslandLevel, Landing]:
    """Add the gear's triggers to an island, and its stores to what goes ashore there."""
    gear, stores = voyage.outfit.everything, stores_of(voyage.outfit)
    landing = evolve(
        landing,
        detectors=landing.detectors + stores.detectors,
        potions=[*landing.potions, *stores.potions],
    )
    return with_triggers(level, voyage.tuning.island, gear), landing


def unlocks(voyage: Voyage) -> list[str]:
    """List the crews whose deeds this voyage has done, and `HARDSHIPS` if it has been won."""
    legs = [leg for leg in voyage.legs if leg.is_over]
    done = {
        "cleared": sum(len(leg.rescued) >= leg.heads for leg in legs),
        "rescued": sum(len(leg.rescued) for leg in legs),
        "used": sum(len(leg.used) for leg in legs),
    }
    earned = [
        key
        for key, crew in catalogue.crews().items()
        if crew.deed and all(done[what] >= least for what, least in crew.deed.minimums.items())
    ]
    has_won = voyage.ending is not None and voyage.ending.outcome is Outcome.WON
    return [*earned, HARDSHIPS] if has_won else earned


def _wear(voyage: Voyage, outfit: Outfit) -> None:
    voyage.outfit = outfit
    retune(voyage, voyage.given_tuning)


def _bring_aboard(voyage: Voyage, gear: Gear) -> None:
    island = voyage.tuning.island
    voyage.coins = max(0, voyage.coins + island.rules.purse(gear.coins))
    voyage.crew += [Hand(kind=kind) for kind in gear.hands if kind in wares(island)[:-1]]
