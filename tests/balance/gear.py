"""What each piece of gear, crew or hardship changes, on one middling leg of a voyage.

A style is `none`, a key, or for partners two keys joined by `+`. Each is set against `none` on the
same islands, whose clocks are long enough to finish them.
"""

from statistics import fmean, geometric_mean

from jurassic_potions.bots.voyage import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.voyage import legs, outfitting
from jurassic_potions.voyage.gear import catalogue
from jurassic_potions.voyage.gear.pieces import STANDARD_CREW
from jurassic_potions.voyage.state import Charter
from tests.balance.sweep import sweep
from tests.tuned import tuning_for

NONE = "none"
_ONE_LEG = "voyage.{0}.legs = [{{ island = '{0}', heads = 7, clock = 1, share = 1 }}]"
_MOST_TICKS = 60 * 3600


def styles():
    pieces = catalogue.pieces({})
    pairs = [f"{key}+{other}" for key, piece in pieces.items() for other in piece.works_with]
    crews = [key for key in catalogue.crews() if key != STANDARD_CREW]
    return (NONE, *pieces, *pairs, *crews, *catalogue.hardships())


async def play_one(options, style, difficulty, seed):
    tuning = tuning_for("voyage", f"{_ONE_LEG.format(difficulty)}\n{options.tuning}")
    charter = Charter(crew=style) if style in catalogue.crews() else Charter()
    world = legs.begin(charter, tuning, seed, difficulty)
    gear = catalogue.pieces({}) | catalogue.hardships()
    for key in filter(gear.__contains__, style.split("+")):
        outfitting.take(world, gear[key])
    async with Playthrough(world, Meta()) as voyage:
        await voyage.set_bot(lagging(play, options.lag))
        while not voyage.world.ending and voyage.tick < _MOST_TICKS:
            await voyage.advance(_MOST_TICKS)
            if voyage.bot_error:
                raise voyage.bot_error
        return voyage.view.legs[0]


def report(options):
    options.styles = options.styles and list(dict.fromkeys([NONE, *options.styles]))
    plain = {}
    for label, played in sweep(options, play_one, styles()):
        without = plain.setdefault(label.split()[-1], played)
        pairs = zip(played, without, strict=True)
        pace = geometric_mean(leg.seconds / other.seconds for leg, other in pairs)
        cleared = sum(len(leg.rescued) == leg.heads for leg in played)
        print(
            f"{label} {pace:.0%} of the time; cleared {cleared} of {len(played)};",
            f"bottles: {fmean(len(leg.brewed) for leg in played):.1f} brewed,",
            f"{fmean(len(leg.used) for leg in played):.1f} used;",
            f"seconds: {[leg.seconds for leg in played]}",
            flush=True,
        )
