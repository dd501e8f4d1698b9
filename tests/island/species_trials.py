"""One dinosaur and a small party a short drive from it: a plain hunt, or the bot's tactic."""

from attrs import evolve

from jurassic_potions.bots.island import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import distance, symbols
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.levels import reachability
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import Search
from jurassic_potions.island.world.level import IslandLevel, Placing
from jurassic_potions.island.world.terrain import OPEN_GROUND
from jurassic_potions.island.world.units import State
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import Meta

SECONDS = 90  # that either way is given
_START = 7  # steps from the dinosaur
_PAIR = ("catcher", "catcher")
_HELPERS = ("scout", "transporter")  # for a tactic


def _scene(rows, dinosaur, kinds, tuning, seed):
    def is_open(cell):
        return rows[cell[1]][cell[0]] in OPEN_GROUND

    edge = next(it for it in Search([dinosaur.at], lambda cell: True) if is_open(it))
    home = reachability.open_ground_from_base(rows)[0]
    far = (it for it in Search([edge], is_open) if distance(it, dinosaur.at) >= _START)
    if (first := next(far, None)) is None:
        return None
    beside = (it for it in Search([first], is_open) if distance(it, dinosaur.at) >= _START)
    cells = [it for it in (first, *beside) if it != home][: len(kinds)]
    if len(cells) < len(kinds) or dinosaur.at == home:
        return None
    party = [
        Placing(kind=kind, at=cell, detectors=int(kind == "scout"))
        for kind, cell in zip(kinds, cells, strict=True)
    ]
    level = IslandLevel(
        rows=rows, units=(Placing(kind="leader", at=home), evolve(dinosaur, hidden=False), *party)
    )
    world = begin(level, tuning, seed, Difficulty.NORMAL)
    for cell, _ in symbols(rows):
        world.learn(cell)
    return world


async def is_caught(rows, dinosaur, tuning, seed, *, with_tactic):
    """None if there is no room for the party.

    The dinosaur lives on its own for up to half a minute first, so that it may be in any mood.
    """
    world = _scene(rows, dinosaur, _PAIR + _HELPERS * with_tactic, tuning, seed)
    if world is None:
        return None
    quarry = world.dinosaurs[0]
    async with Playthrough(world, Meta()) as game:
        for _ in range(ticks(seed * 7 % 30)):
            await game.advance()
        fog.give_away(world, quarry)
        if with_tactic:
            await game.set_bot(lagging(play, 0.6))
        for catcher in () if with_tactic else ("catcher-1", "catcher-2"):
            game.give(Order(catcher, "hunt", target=quarry.name))
        for _ in range(ticks(SECONDS)):
            await game.advance()
            has_given_up = not (with_tactic or world.members["catcher-1"].jobs)
            if quarry.state is not State.FREE or has_given_up:
                break
        assert game.bot_error is None
    return quarry.state is not State.FREE
