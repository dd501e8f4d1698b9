"""The ways into a game: a level, a mission, the tutorial, a save or a recording."""

from functools import partial
from pathlib import Path

from attrs import evolve

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.play import games
from jurassic_potions.play.campaign import Mission
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GameName, IslandLevel
from jurassic_potions.play.opening import Opened, OpenLevel, Setup, built_in_levels, open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import Meta, Save
from jurassic_potions.play.tuning.layers import Tuning
from jurassic_potions.ui.app import App
from jurassic_potions.ui.game import playing, tutorial, watching
from jurassic_potions.ui.interface import Action
from jurassic_potions.ui.island.shop import Shop
from jurassic_potions.ui.menus.dialogs import Dialog, show_problems


def set_out(app: App, outing: GameSetup) -> None:
    """Start a new game, by way of the shop if it has one. A bot takes the recommended party."""
    tuning = app.tuning.tuning
    if outing.meta.tutorial_step is not None and outing.level:
        tuning = tutorial.script(games.game_of(outing.level)).laid_over_defaults()
    level = outing.level or generate(outing.seed, outing.difficulty, tuning.island)
    begin = partial(_begin, app, outing, level, tuning)
    if isinstance(level, IslandLevel) and level.has_shop and not outing.bot:
        app.push(Shop(app, level, tuning.island, outing.difficulty, outing.seed, begin))
    else:
        begin(None)


def _begin(
    app: App, outing: GameSetup, level: games.Level, tuning: Tuning, party: dict[str, int] | None
) -> None:
    world = games.begin(level, tuning, outing.seed, outing.difficulty, party)
    playthrough = _enter(app, Playthrough(world, outing.meta), outing.bot)
    # The player gets to look round first, unless a bot or the tutorial is to lead.
    paused = not outing.bot and outing.meta.tutorial_step is None
    app.over_title(playing.PlayScreen(app, playthrough, outing, paused=paused))


def _enter(app: App, playthrough: Playthrough, bot: Bot | None = None) -> Playthrough:
    app.run(playthrough.__aenter__())
    app.run(playthrough.set_bot(bot))
    return playthrough


def mission_setup(app: App, mission: Mission) -> GameSetup:
    opened = open_as(OpenLevel, "level", built_in_levels()[mission.level], app.tuning.tuning)
    meta = Meta(level=opened.title, mission=mission.level)
    return GameSetup(
        level=opened.level, seed=mission.seed, difficulty=mission.difficulty, meta=meta
    )


def start_tutorial(app: App, game: GameName) -> None:
    script = tutorial.script(game)
    meta = Meta(tutorial_step=0)
    level = script.open_level(game)
    set_out(app, GameSetup(level=level, seed=script.seed, difficulty=script.difficulty, meta=meta))


def open_named(
    app: App, setup: Setup, opened: Opened, bot: Bot | None, bot_file: Path | None
) -> None:
    """What `jurassic-potions play` names."""
    app.complain(*opened.warnings)
    if opened.is_save:
        resume(app, opened.save, bot, bot_file)
        return
    outing = GameSetup(
        level=opened.level, seed=setup.seed, difficulty=setup.difficulty, meta=opened.save.meta
    )
    set_out(app, evolve(outing, bot=bot, bot_file=bot_file))


def load(app: App, path: Path) -> None:
    try:
        resume(app, open_as(Save, "save", path, app.tuning.tuning))
    except BadFileError as error:
        show_problems(app, error.problems)


def quick_load(app: App) -> None:
    if path := app.writer.latest_quick_save():
        load(app, path)
    else:
        app.notify(app.words("notice.no_quick_save", key=app.keymap.label_for("quick_save")))


def resume(app: App, save: Save, bot: Bot | None = None, bot_file: Path | None = None) -> None:
    play_on(app, _enter(app, Playthrough(save.world, save.meta), bot), bot_file)


def play_on(app: App, playthrough: Playthrough, bot_file: Path | None = None) -> None:
    """Go on with a game that has begun. It starts paused."""
    outing = evolve(GameSetup.behind(playthrough.world, playthrough.meta), bot_file=bot_file)
    screen = playing.PlayScreen(app, playthrough, outing, paused=True)
    app.over_title(screen)
    own = playthrough.world.tuning
    players = for_running_game(own, games.tuning_of(playthrough.name, app.tuning.tuning))
    if players != own and not screen.tutorial and screen.can_run:
        answers: dict[str, Action] = {
            "tuning.keep_saves": lambda: None,
            "tuning.use_mine": partial(setattr, screen, "tuning", players),
        }
        app.push(Dialog(app, app.words("tuning.differs"), [app.words("tuning.which")], answers))


def watch(app: App, recording: Recording) -> None:
    app.over_title(watching.ViewerScreen(app, _enter(app, Playthrough.of_recording(recording))))


def watch_file(app: App, path: Path) -> None:
    try:
        watch(app, open_as(Recording, "recording", path, app.tuning.tuning))
    except BadFileError as error:
        show_problems(app, error.problems)
