"""The saving of the game in play, before anything takes its place."""

from functools import partial

from jurassic_potions.ui.game.open_game_screen import OpenGameScreen
from jurassic_potions.ui.game.open_games.played_game import PlayedGame
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.shell.app import App


def game_in_play(app: App) -> PlayedGame | None:
    open_games = (screen.open_game for screen in app.screens if isinstance(screen, OpenGameScreen))
    return next((open_game for open_game in open_games if isinstance(open_game, PlayedGame)), None)


def once_saved(app: App, leave: Action) -> None:
    """Save the game in play, if there is one, and then leave. If that fails, ask what to do."""
    game = game_in_play(app)
    if not (game and (problems := game.put_away())):
        leave()
        return

    def leave_unsaved() -> None:
        game.saver.stop_trying()
        leave()

    words, game.pace.paused = app.words, True
    answers: dict[str, Action] = {
        "leaving.stay": lambda: None,
        "leaving.anyway": leave_unsaved,
        "leaving.elsewhere": partial(app.go.save_elsewhere, game.saver.save_in, leave),
        "leaving.again": partial(once_saved, app, leave),
    }
    text = [words("leaving.why", why=problems[0].message), words("leaving.advice")]
    app.speaker.play("refused")
    app.go.question(words("leaving.not_saved"), text, answers)
