"""What an autosave and the list of games cost, with many games and with few."""

import os
import shutil
import statistics
import tempfile
import time

from jurassic_potions.play.saved_games import lists
from tests.benchmarks import amount
from tests.ui.own_window import driven_window
from tests.ui.window.voyage.ways import to_class

FEW, MANY = amount(10), amount(1000, 2)
ROUNDS = amount(15)


def _home_with(player, games, folder):
    """Fill a new home with copies of a voyage that was left in its first class."""
    os.environ["JURASSIC_POTIONS_HOME"] = home = tempfile.mkdtemp(dir=folder)
    player.window.begin()
    player.play("voyage")
    to_class(player)
    for _ in range(3):
        player.run_for(5)
        player.game.saver.autosave()
    player.app.go.title()
    [game] = lists.games()
    for number in range(games - 1):
        shutil.copytree(game.path, f"{game.path}{number}")
    return home


def _autosave(player):
    player.run_for(1)
    start = time.perf_counter()
    player.game.saver.autosave()
    player.app.writer.finish()
    return time.perf_counter() - start


def _first_frame_of_the_list(player):
    start = time.perf_counter()
    player.app.go.saves()
    player.window.paint()
    player.window.ctx.finish()
    spent = time.perf_counter() - start
    player.app.pop()
    player.window.paint()
    return spent


def thousand_games_vs_ten():
    with driven_window() as player:
        return _compare(player)


def _compare(player):
    folder = os.environ["JURASSIC_POTIONS_HOME"]
    homes = {games: _home_with(player, games, folder) for games in (FEW, MANY)}
    times = {(games, what): [] for games in homes for what in ("autosave", "list")}
    for _ in range(ROUNDS):
        for games, home in homes.items():
            os.environ["JURASSIC_POTIONS_HOME"] = home
            player.app.go.title()
            times[games, "list"].append(_first_frame_of_the_list(player))
            player.app.go.saved_game(lists.save_to_continue().path)
            _autosave(player)  # the first of a sitting reads the saves that it may rotate
            times[games, "autosave"].append(_autosave(player))
            player.app.go.title()
    median = {key: statistics.median(spent) for key, spent in times.items()}
    ratios = [round(median[MANY, what] / median[FEW, what], 2) for what in ("autosave", "list")]
    details = (
        f"{what} with {games}: {spent * 1e3:.0f} ms" for (games, what), spent in median.items()
    )
    return ratios, ", ".join(details)
