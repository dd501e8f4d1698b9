"""Short ways to the states of an island that tests need."""

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.dinosaurs.great import beasts_of
from jurassic_potions.island.world.units import State
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.storage.history import Moment
from tests.tuned import tuning_for

WILD_MISSION = "lamp-trap"
BEASTS = beasts_of(tuning_for("island"))
_DINOSAURS = (key for key, kind in tuning_for("island").kinds.items() if kind.is_dinosaur)
SPECIES = [key for key in _DINOSAURS if key not in BEASTS]


def orders(player, name):
    return [(it.do, it.to or it.target or it.cargo) for it in player.view.party[name].orders]


def shop_for(player, seed, shape="any", difficulty="normal"):
    player.app.go.new_game(GameSetup.generated("island", seed, Difficulty(difficulty), shape))
    return player.until_screen("Shop")


def set_out(player):
    """If there is a shop."""
    if player.seen["screen"] == "Shop":
        player.click("set_out")


def sight(player, *kinds):
    """Leave a mark of one of each kind, as if it had been seen."""
    world = player.world
    for it in world.dinosaurs:
        if it.at and it.kind in kinds:
            it.last_seen, it.last_seen_at = it.at, world.tick
    player.run_to(world.tick + 1)
    player.wait(0.2)


def end_island(player, *, seconds=1, left=0, eaten=()):
    """End the island that is showing, as if all but so many had been rescued."""
    playthrough = player.game.playthrough
    world = playthrough.world
    player.run_to(world.tick + seconds * 60)
    for name in eaten:
        world.party_by_place.remove(world.members[name].cell)
        world.remove(world.members[name])
        playthrough.history.moments.append(Moment(world.tick, "eaten", name))
    for it in world.dinosaurs[left:]:
        if it.at:  # some lie hidden until the twist
            world.remove(it)
        it.state, it.watched = State.DELIVERED, False
        world.delivered.append(it.name)
    player.run_to(world.tick + 1)
    player.frame(2)  # past the last animation
    return player.until(lambda seen: seen["screen"] == "EndScreen")


def a_person(player):
    return next(
        it.name for it in player.view.party.values() if it.is_person and it.name != "leader"
    )
