"""Short ways to the states of a lesson or a class that tests need."""

from pathlib import Path

from attrs import evolve

from jurassic_potions.lesson.world.contest import Award, Deed
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.ui.board.panels.cache import ElementCache

SMALL_CLASS = Path(__file__).parents[3] / "lesson" / "small-class.toml"

# Each is a share of the class, a student, and their points.
GOOD_CLASS = [
    (0.1, "harry", 120), (0.2, "hermione", 185), (0.3, "harry", -5), (0.4, "harry", 190),
    (0.5, "harry", -5), (0.6, "hermione", 170), (0.7, "harry", -5), (0.8, "harry", 220),
    (0.9, "hermione", 210),
]  # fmt: skip


def orders(player, name="harry"):
    return [(it.do, it.to or it.target) for it in player.view.wizards[name].orders]


def texts_in(player, spot):
    assert spot in player.seen["spots"]
    ui = player.app.ui
    return [line.text for line in ui.written if ui.named(spot).box.contains(line.box.centre)]


def drawn(player, monkeypatch, method):
    """List the arguments of each of a frame's calls of one of the page's methods."""
    calls, real = [], getattr(player.app.ui, method)
    player.game.scene.cache = ElementCache(player.app)  # or the panels would make no calls
    with monkeypatch.context() as patch:
        patch.setattr(
            player.app.ui,
            method,
            lambda *given, **named: (calls.append(given), real(*given, **named)),
        )
        player.window.paint()
    return calls


def play_for_two(player, game):
    setup = NamedGame(game).open().setup
    player.window.navigator.new_game(evolve(setup, meta=evolve(setup.meta, two_players=True)))
    player.frame()


def ring_the_bell(player, *awards, seconds=2):
    """Cut the class that is showing short, and end it as if these points had been won."""
    world = player.world
    start, potion = world.tick, next(iter(world.level.prizes))
    world.contest.bell = start + seconds * 60
    for n, (share, who, points) in enumerate(awards):
        player.run_to(start + share * seconds * 60)
        deed = Deed.POTION if points > 0 else (Deed.WRONG, Deed.SCOLDING)[n % 4 // 2]
        house, formula = str(world.named[who].house), potion if points > 0 else None
        world.contest.awards.append(Award(world.tick, who, house, deed, points, formula))
    player.run_to(world.contest.bell)
    return player.until_screen("EndScreen")
