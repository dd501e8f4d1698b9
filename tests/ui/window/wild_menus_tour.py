"""The tour's stops at the screens round a wild island."""

from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.world.units import State
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.progress import BestGame
from jurassic_potions.play.storage.history import Moment
from tests.tuned import tuning_for

WILD_MISSION = "lamp-trap"
SPECIES = [key for key, kind in tuning_for("island").kinds.items() if kind.is_dinosaur]


def shop_for(player, seed, shape="any", difficulty="normal"):
    player.app.go.new_game(GameSetup.generated("island", seed, Difficulty(difficulty), shape))
    return player.until_screen("Shop")


def set_out(player):
    """If there is a shop."""
    if player.seen["screen"] == "Shop":
        player.click("set_out")


def sight(player, *kinds):
    """Leave a mark of one of each kind, as if it had been seen."""
    world = player.game.playthrough.world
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
    return player.until(lambda seen: seen["screen"].endswith("EndScreen"))


def a_person(player):
    return next(
        it.name for it in player.view.party.values() if it.is_person and it.name != "leader"
    )


def _fill_the_list(progress):
    for n, shape in enumerate(("archipelago", "volcano", "marsh", "jungle"), 1):
        game = BestGame(
            seed=10**14 + n,
            shape=shape,
            difficulty=Difficulty.NORMAL,
            points=3000 // n**2,
            date="2031-03-07",
            recording="gone.toml",
        )
        progress = progress.with_game("island", game).with_points("island", "normal", game.points)
    return progress


def wild_menus(player):
    """From the title screen, and back to it."""
    player.app.progress.change(lambda it: evolve(it, met=()))
    player.press("island", "best_games")
    yield "no-best-games"
    player.press("back", "guide")
    yield "guide-unmet"
    player.press("back", "featured:island")
    yield "wild-page"
    player.click("start")
    yield "wild-waiting"
    player.key("Escape")
    player.app.progress.change(lambda it: _fill_the_list(it.with_met(SPECIES[:2])))
    shop_for(player, 1)
    yield "wild-shop"
    player.click("set_out")
    sight(player, *SPECIES)
    yield "first-meeting"
    player.click("menu")
    yield "wild-pause"
    player.app.progress.change(lambda it: it.with_met(SPECIES))
    player.click("guide")
    for key in SPECIES:
        player.click(f"species:{key}")
        yield f"guide-{key}"
    player.press("back", "resume")
    end_island(player, eaten=[a_person(player)])
    yield "wild-won"
    player.press("again", "set_out")
    end_island(player, left=2, eaten=[a_person(player), "leader"])
    yield "wild-lost"
    player.press("menu", "best_games")
    yield "best-games"
    player.click("watch:1")
    yield "best-game-gone"
    player.click("menu.ok")
    player.press("back", f"mission:{WILD_MISSION}", "start")
    set_out(player)
    end_island(player)
    yield "wild-mission-won"
    player.press("menu", "back")
