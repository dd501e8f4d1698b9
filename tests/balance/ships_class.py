"""How the bot fares in ships' classes."""

from jurassic_potions.bots.lesson import brew_for
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.lesson.generators.ships_class import generate, programme
from jurassic_potions.lesson.world.contest import Deed
from jurassic_potions.lesson.world.haul import haul_of
from tests.balance.sweep import means, sweep
from tests.lesson import handicaps, styles
from tests.lesson.classroom import lesson
from tests.tuned import tuning_for

KEYS = ("sleep", "lure", "swiftness", "far_sight", "cloak")
WORTHS = (1, 0.6, 0.4, 0.2)
STYLES = {
    "bot": brew_for,
    "simple": lambda _: styles.nearest_claim,
    "one-student": lambda _: handicaps.bot(handicaps.OneStudent),
    "idle": lambda _: styles.idle,
}


async def play(level, difficulty, bot, tuning, *, seed=1, lag=0.6):
    async with lesson(level, tuning, seed=seed, difficulty=difficulty) as room:
        await room.run(level.seconds, bot=lagging(bot, lag))
        return room.world


async def play_one(options, style, difficulty, seed):
    keys, condition = programme(0, seed, KEYS)
    worth = dict(zip(keys, WORTHS, strict=True))
    level, tuning = generate(seed, keys, 120, condition), tuning_for("lesson", options.tuning)
    world = await play(level, difficulty, STYLES[style](worth), tuning, seed=seed, lag=options.lag)
    haul, awards = haul_of(world), world.contest.awards
    takings = [award.tick for award in awards if award.points > 0]
    return {
        "won": len(haul.won),
        "lost": len(haul.lost),
        "most wanted %": 100 * (keys[0] in haul.won),
        "least wanted %": 100 * (keys[-1] in haul.won),
        "brews": world.measure("brewed"),
        "takeovers": sum(award.deed is Deed.OUTDONE for award in awards),
        "last taking at s": max(takings, default=0) / TICKS_PER_SECOND,
    }


def report(options):
    for label, games in sweep(options, play_one, STYLES):
        print(label, means(games, 1), flush=True)
