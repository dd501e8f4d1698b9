"""The tuning of a game in play, as the player edits it or loads a game that had another."""

from functools import partial

from attrs import evolve

from jurassic_potions.play.tuning.following import TuningFollower
from jurassic_potions.play.tuning.mode_keys import warn_of_other_modes_keys
from jurassic_potions.play.tuning.reading import shipped_preset
from jurassic_potions.play.tuning.unfinishable import warn_if_unfinishable
from jurassic_potions.play.tuning.watching import differences
from jurassic_potions.ui.game.open_games.forfeits import Forfeits
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.shell.tuning_words import preset_label, what_differs


class Retuning:
    def __init__(self, game: OpenGame, forfeits: Forfeits) -> None:
        self._game, self._forfeits = game, forfeits
        self._app, self._playthrough = game.app, game.playthrough
        # A rewind brings back the numbers of its time, so those to play on with are kept here.
        self._follower = TuningFollower(game.app.tuning, game.playthrough.world)
        self._edits_warned_of: int | None = None

    def offer_own_tuning(self) -> None:
        """Ask which numbers to go on with, if a loaded game's are not the player's."""
        words, follower = self._app.words, self._follower
        meta = self._playthrough.meta
        own = follower.players_own(shipped_preset(meta.preset.base))
        if own != follower.tuning and self._game.can_run and meta.tutorial_step is None:
            answers: dict[str, Action] = {
                "tuning.keep_saves": lambda: None,
                "tuning.use_mine": partial(self._retune, own),
            }
            text = [
                words("tuning.which", preset=preset_label(words, meta.preset)),
                *what_differs(words, differences(self._playthrough.name, follower.tuning, own)),
                *self._forfeits.cost_of_retuning,
            ]
            self._app.go.question(words("tuning.differs"), text, answers, is_destructive=True)

    def _warn_once_of_unused_keys(self) -> None:
        """Say which key holds here in place of one of the player's, once for each value of it."""
        app, world = self._app, self._playthrough.world
        if self._edits_warned_of == app.tuning.edits or self._playthrough.meta.tutorial:
            return
        self._edits_warned_of, players = app.tuning.edits, app.tuning.layer
        for warning in warn_of_other_modes_keys(players, world.level, world.difficulty):
            about = f"{warning.key}: {warning.message.code}"
            value = players.values[str(warning.key)]
            if app.settings.told.get(about) != str(value) and app.notices.has_room:
                app.show_problems(warning)
                app.change_settings(told=app.settings.told | {about: str(value)})

    def follow_edits(self) -> None:
        """Take up any edit to the tuning, asking first if that would cost a best."""
        playthrough, follower = self._playthrough, self._follower
        self._warn_once_of_unused_keys()
        if follower.follow():
            self._app.show_problems(
                *warn_if_unfinishable(
                    follower.tuning, playthrough.world.level, self._app.tuning.path.name
                )
            )
        only_looking_back = playthrough.in_the_past and self._game.pace.paused
        is_new = follower.tuning is not playthrough.world.given_tuning
        if is_new and self._game.can_run and not only_looking_back:
            self._retune_if_agreed(follower.tuning)

    def _retune_if_agreed(self, tuning: object) -> None:
        current, words = self._playthrough.world.given_tuning, self._app.words
        if tuning == current or not (cost := self._forfeits.cost_of_retuning):
            self._retune(tuning)
            return
        self._follower.tuning, self._game.pace.paused = current, True
        answers: dict[str, Action] = {
            "forfeit.keep_numbers": lambda: None,
            "forfeit.use_new_numbers": partial(self._retune, tuning),
        }
        text = [words("forfeit.retuning"), *cost]
        self._app.go.question(words("forfeit.retune_question"), text, answers, is_destructive=True)

    def _retune(self, tuning: object) -> None:
        playthrough, before = self._playthrough, self._playthrough.world.given_tuning
        playthrough.retune(tuning)
        self._follower.tuning = playthrough.world.given_tuning
        if self._follower.tuning != before:
            preset = playthrough.meta.preset.after_retuning(self._app.tuning.mark)
            playthrough.meta = evolve(playthrough.meta, preset=preset)
