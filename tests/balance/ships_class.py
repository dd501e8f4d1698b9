"""How the bot fares in ships' classes."""

from jurassic_potions.bots.lesson import brew_for
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.lesson.generators.ships_class import generate
from jurassic_potions.lesson.world.haul import haul_of
from tests.balance.sweep import means, sweep
from tests.lesson import handicaps, styles
from tests.lesson.classroom import lesson
from tests.tuned import tuning_for

KEYS = ("sleep", "lure", "swiftness", "far_sight", "cloak")
WORTHS = (1, 0.6, 0.4, 0.2, 0.2)
STYLES = {
    "bot": brew_for,
    "one-student": lambda _: handicaps.bot(handicaps.OneStudent),
    "idle": lambda _: styles.idle,
}


async def play(seed, difficulty, bot, tuning, lag=0.6):
    async with lesson(generate(seed, KEYS, 120), tuning, seed=seed, difficulty=difficulty) as room:
        await room.run(120, bot=lagging(bot, lag))
        return room.world


async def play_one(options, style, difficulty, seed):
    worth = {key: WORTHS[(n - seed) % len(KEYS)] for n, key in enumerate(KEYS)}
    tuning = tuning_for("lesson", options.tuning)
    world = await play(seed, difficulty, STYLES[style](worth), tuning, options.lag)
    haul = haul_of(world)
    return {
        "won": len(haul.won),
        "lost": len(haul.lost),
        "most wanted %": 100 * (max(worth, key=worth.get) in haul.won),
        "seconds": world.tick / TICKS_PER_SECOND,
    }


def report(options):
    for label, games in sweep(options, play_one, STYLES):
        print(label, means(games, 1), flush=True)
