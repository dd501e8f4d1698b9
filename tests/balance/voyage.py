"""How the bot fares on voyages: as it likes, and with other gear, crews and potions.

The styles are `bot`; `no-gear`; `build:NAME`; `crew:NAME`; `offer:1` and `offer:2`;
`without:POTION` and `without:all`.
"""

import statistics
from collections import Counter

from attrs import evolve

from jurassic_potions.bots.voyage import gear, play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.voyage import legs
from jurassic_potions.voyage.gear.catalogue import crews
from jurassic_potions.voyage.state import Charter
from tests.balance.sweep import sweep
from tests.tuned import tuning_for

_MOST_TICKS = 60 * 36_000


def styles():
    potions = tuning_for("island").potions
    return (
        "bot",
        "no-gear",
        *(f"build:{build}" for build in gear.BUILDS),
        *(f"crew:{crew}" for crew in crews()),
        "offer:1",
        "offer:2",
        *(f"without:{potion}" for potion in (*potions, "all")),
    )


def without(tuning, potion):
    """Take a potion out of the game, or all of them, so that neither side ever has it."""
    kept = {key: own for key, own in tuning.island.potions.items() if potion not in (key, "all")}
    return evolve(tuning, island=evolve(tuning.island, potions=kept))


class SetCourse:
    """A player's seat from which the same offer is taken on every chart."""

    def __init__(self, player, offer):
        self._player, self._offer = player, offer

    def __getattr__(self, name):
        return getattr(self._player, name)

    def give(self, unit, do, **details):
        if self.view.stage == "chart":
            details["amount"] = self._offer
        return self._player.give(unit, do, **details)


async def play_one(options, style, difficulty, seed):
    what, _, name = style.partition(":")
    tuning = tuning_for("voyage", options.tuning)
    if what == "without":
        tuning = without(tuning, name)
    charter = Charter(crew=name) if what == "crew" else Charter()
    build = {"no-gear": gear.NO_GEAR, "build": name}.get(what)

    async def bot(player):
        await play(SetCourse(player, int(name)) if what == "offer" else player, build)

    async with Playthrough(legs.begin(charter, tuning, seed, difficulty), Meta()) as voyage:
        await voyage.set_bot(lagging(bot, options.lag))
        while not voyage.world.ending and voyage.tick < _MOST_TICKS:
            await voyage.advance(_MOST_TICKS)
            if voyage.bot_error:
                raise voyage.bot_error
        view = voyage.view
    return {
        "won": view.ending is not None and view.ending.outcome == "won",
        "minutes": view.seconds / 60,
        "score": view.score,
        "legs": view.legs,
        "coins": view.coins - view.legs[-1].earned,
        "options": [f"{call.stop}.{call.option}" for call in view.calls],
        "turned": [point.code.removeprefix("turned.") for point in view.turning_points[:1]],
    }


def report(options):
    for label, voyages in sweep(options, play_one, styles()):
        wins = [voyage for voyage in voyages if voyage["won"]]
        minutes = [voyage["minutes"] for voyage in wins] or [0]
        lengths = f"{statistics.median(minutes):.0f} min ({min(minutes):.0f} to {max(minutes):.0f})"
        every_leg = [leg for voyage in voyages for leg in voyage["legs"]]
        landings = [leg for leg in every_leg if leg.malfoy]
        figures = {
            "lost on leg": Counter(len(voyage["legs"]) for voyage in voyages if not voyage["won"]),
            "where they turned": Counter(why for voyage in voyages for why in voyage["turned"]),
            "offers taken": Counter(leg.choice for leg in every_leg),
            "poached at a landing": Counter(len(leg.poached) for leg in landings),
            "legs that used each potion": Counter(
                key for leg in every_leg for key in set(leg.used)
            ),
            "options taken": Counter(option for voyage in voyages for option in voyage["options"]),
        }
        print(label, f"{len(wins)} of {len(voyages)} completed, in a median {lengths}")
        score = statistics.median([voyage["score"] for voyage in wins] or [0])
        print(f"  score of those: a median {score:.0f}")
        # Wins are too coarse to show what one potion is worth.
        ashore = sum(leg.seconds for leg in every_leg)
        rescues = sum(len(leg.rescued) for leg in every_leg)
        print(f"  seconds ashore for each rescue: {ashore / max(1, rescues):.1f}")
        unspent = statistics.median(voyage["coins"] for voyage in voyages)
        print(f"  coins unspent at the last landing: a median {unspent:.0f}")
        for name, counts in figures.items():
            print(f"  {name}: {dict(sorted(counts.items()))}", flush=True)
