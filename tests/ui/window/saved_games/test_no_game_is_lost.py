"""A player does anything at all in the window, and no unfinished game is ever lost.

The test keeps its own list of games, and knows each by the hashes that its world has had. It never
asks the program which game is which. LOSS_ROUNDS makes it longer.
"""

import asyncio
import itertools
import os
import random
import re
from contextlib import contextmanager
from pathlib import Path

import pytest
from attrs import Factory, define

from jurassic_potions import load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.orders import Order
from jurassic_potions.files import places
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.saved_games.loading import with_its_past

TEN_SECONDS = 600
STEPS = 45


class Killed(BaseException):
    pass


@define(eq=False)
class Game:
    first_tick: int = 0
    last_saved: set = Factory(set)  # after a kill, its last save may be any of several
    is_worth_keeping: bool = False
    is_over: bool = False


@contextmanager
def dying_after(changes):
    """Let so many files be replaced or removed, and then no more."""
    count = itertools.count()

    def mortal(usual):
        def change(*arguments, **options):
            if next(count) >= changes:
                raise Killed
            return usual(*arguments, **options)

        return change

    with pytest.MonkeyPatch.context() as monkeypatch:
        for name in ("replace", "unlink", "rmdir", "touch"):
            monkeypatch.setattr(Path, name, mortal(getattr(Path, name)))
        yield


class Household:
    def __init__(self, reopen, luck, elsewhere):
        self._reopen, self._luck, self._elsewhere = reopen, luck, elsewhere
        self.player = reopen()
        self.games, self._by_hash, self._current = [], {}, None
        self.checked = set()
        self._marks = itertools.count(1)

    # What the test knows.

    def _begin(self, first_tick=0):
        self.games.append(game := Game(first_tick))
        self._current = game
        self.play_on(self._luck.choice([1, 1, 11, 11, 11]))

    def _saves(self):
        self.player.app.writer.finish()
        paths = sorted(places.games_folder().glob("*/*.toml"), key=lambda path: path.name[:9])
        return {re.findall(r'hash = "(\w+)"', path.read_text("utf-8"))[-1]: path for path in paths}

    def check(self):
        saves = self._saves()
        for game in self.games:
            if game.is_worth_keeping and not game.is_over:
                paths = [saves[digest] for digest in game.last_saved if digest in saves]
                assert paths, "a game is lost"
                loaded = with_its_past(open_file(paths[0]), paths[0])
                assert loaded.recording.history.start == game.first_tick
                self.checked.add(game)

    # What the player does.

    def _mark_and_run(self, seconds):
        """Give an order that no other game has had, so that no two ever have one hash."""
        player = self.player
        player.game.give(Order("hermione", "wait", seconds=999 + next(self._marks), replace=True))
        screen = player.game

        async def run():
            for _ in range(seconds * 60):
                await screen.tick()

        player.app.run(run())
        self._by_hash[player.hash] = self._current

    def play_on(self, seconds=2):
        if self._current and self.player.view.tick < 1500:  # or Malfoy would win
            self._mark_and_run(seconds)
            self.player.game.saver.autosave()
            self._current.last_saved = {self.player.hash}
            self._current.is_worth_keeping = self.player.view.tick >= TEN_SECONDS

    def start(self):
        self.player.play("lesson", seed=self._luck.randrange(2), difficulty="easy")
        self._begin()

    def restart(self):
        if self._current:
            self.player.press("menu", "restart")
            if self.player.seen["screen"] == "Dialog":
                answer = self._luck.choice(["restart.keep", "restart.replace"])
                self._current.is_worth_keeping &= answer == "restart.keep"
                self.player.click(answer)
            elif self.player.seen["screen"] == "OfferToContinue":
                self.player.click("saves.start_another")
            self._begin()

    def save(self):
        if self._current:
            self._luck.choice([lambda: self.player.key("F5"), self._save_by_name])()

    def _save_by_name(self):
        self.player.press("menu", "save", "menu.save", "resume")

    def load(self):
        saves = {key: path for key, path in self._saves().items() if key in self._by_hash}
        if saves:
            digest = self._luck.choice(sorted(saves))
            self.player.drop(saves[digest])
            self._current = game = self._by_hash[digest]
            if game.is_over:
                self._begin(game.first_tick)
            else:
                self.play_on()

    def rewind(self):
        if self._current:
            self.player.game.seek(self._luck.randrange(self.player.view.tick))
            self.play_on()

    def win(self):
        if self._current:
            with self.player.helped_by_the_bot():
                self.player.run_for(600)
            self.player.until_screen("EndScreen")
            self._current.is_over, self._current = True, None

    def open_somebody_elses(self):
        """It has a seed that is played here too, and may be a copy of one of these very saves."""
        path, saves = self._elsewhere / f"{next(self._marks)}.toml", self._saves()
        # A copy of a game's very last save is that game, and no new one.
        earlier = sorted(key for key, own in saves.items() if own != max(own.parent.glob("*.toml")))
        if earlier and self._luck.random() < 0.4:
            path.write_bytes(saves[self._luck.choice(earlier)].read_bytes())
        else:
            asyncio.run(_play_elsewhere(path, self._luck))
        self.player.drop(path)
        if self.player.view.ending:
            self.player.until_screen("EndScreen")
            self._current = None
        else:
            self._begin(self.player.view.tick)

    def quit(self):
        self.player, self._current = self._reopen(), None

    def kill(self):
        """In the middle of saving, and of tidying up afterwards."""
        app = self.player.app
        app.writer.finish()
        if self._current and self.player.view.tick < 1500:
            self._mark_and_run(2)
            self._current.last_saved.add(self.player.hash)
            with dying_after(self._luck.randrange(7)):
                self.player.game.saver.autosave()
                app.writer.finish()
        self.player, self._current = self._reopen(killed=True), None


async def _play_elsewhere(path, luck):
    async with load("lesson", seed=luck.randrange(2), difficulty="easy") as match:
        await match.run(seconds=luck.choice([luck.uniform(3, 12), 600]), bot=built_in_bot("lesson"))
        match.save(path)


DEEDS = {
    Household.start: 4,
    Household.play_on: 3,
    Household.restart: 2,
    Household.save: 2,
    Household.load: 4,
    Household.rewind: 1,
    Household.win: 1,
    Household.open_somebody_elses: 2,
    Household.quit: 1,
    Household.kill: 2,
}


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("LOSS_ROUNDS", 1))))
def test_no_unfinished_game_is_ever_lost(reopen, tmp_path, seed):
    luck = random.Random(seed)
    household = Household(reopen, luck, tmp_path)
    for deed in luck.choices(list(DEEDS), list(DEEDS.values()), k=STEPS):
        deed(household)
        household.check()
    assert len(household.checked) >= 3
