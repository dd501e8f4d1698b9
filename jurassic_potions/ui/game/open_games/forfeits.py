"""Warnings, given in time, that something would cost a best or a star."""

from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.prizes import Stake, at_stake, forfeited
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.shell.app import App


class Forfeits:
    """The questions about one game's stakes. Agreeing forfeits them, so each is asked only once."""

    def __init__(self, app: App, playthrough: Playthrough, setup: GameSetup) -> None:
        self._app, self._playthrough, self._setup = app, playthrough, setup
        self._held: list[Action] = []

    @property
    def _stakes(self) -> list[Stake]:
        return at_stake(self._playthrough.world, self._playthrough.meta, self._setup)

    @property
    def cost_of_retuning(self) -> list[str]:
        """Say what other numbers would cost, if anything."""
        return [self._app.words("forfeit.best_by_tuning")] if Stake.BEST in self._stakes else []

    def announce(self) -> None:
        """Say what a game that is about to begin cannot earn, and why."""
        playthrough, words = self._playthrough, self._app.words
        lost = forfeited(playthrough.world, playthrough.meta, self._setup)
        told = (
            words(f"best.unranked.{reason}" if stake is Stake.BEST else "end.no_third_star")
            for stake, reason in lost.items()
        )
        if lost:
            self._app.notify(" ".join(told), is_warning=True)

    def play_on(self, action: Action, go_back: Action) -> None:
        """Do something that forgets the future, if the game is in its past, once that is agreed."""
        if not (self._playthrough.in_the_past and (stakes := self._stakes)):
            action()
            return
        self._held.append(action)
        if len(self._held) > 1:  # one click may give several units an order each
            return

        def agree() -> None:
            held, self._held = self._held, []
            self._playthrough.branch()
            for waiting in held:
                waiting()

        def decline() -> None:
            self._held = []
            go_back()

        words = self._app.words
        text = [words("forfeit.rewinding"), *(words(f"forfeit.{stake}") for stake in stakes)]
        answers = {"forfeit.to_the_present": decline, "forfeit.play_on": agree}
        self._app.go.question(words("forfeit.rewind_question"), text, answers, is_destructive=True)
