"""The commands.

Importing is most of the time that a short command takes, so each imports for itself whatever
`check` can do without.
"""

import gc
import json
import sys
from pathlib import Path
from typing import Any

import click
from attrs import evolve

from jurassic_potions.cli import options
from jurassic_potions.cli.options import Tunings
from jurassic_potions.cli.output import show, show_problems, use_utf8
from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.disk import is_there
from jurassic_potions.files.places import presets_folder
from jurassic_potions.files.problems import BadFileError, file_error
from jurassic_potions.files.words import ENGLISH, printable
from jurassic_potions.play.game_setup import fresh_seed
from jurassic_potions.play.games import GENERATORS, game_of
from jurassic_potions.play.games.crews import CrewChoice
from jurassic_potions.play.level_names import export, is_generated, locate, open_named, shape_named
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.packs.library import warnings_for_built_in_levels
from jurassic_potions.play.packs.reading import Pack
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import Save
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.layers import TuningLayer
from jurassic_potions.play.tuning.preset_names import all_presets
from jurassic_potions.play.tuning.reading import locate_tuning, read_tuning

_GENERATED = f"made from the seed: {', '.join(GENERATORS)}."
_ANY_GAME = f"GAME is a level, a save, a pack, a built-in level such as lesson, or one {_GENERATED}"


def run() -> None:
    """Do as the command line says, and exit. No error gets past here as a traceback."""
    try:
        sys.exit(program(prog_name="jurassic-potions", standalone_mode=False))
    except Exception as error:
        from jurassic_potions.cli.failures import report_failure

        sys.exit(report_failure(error))


def _named_game(crew: str | None, hardships: tuple[str, ...], **others: Any) -> NamedGame:
    return NamedGame(crew=CrewChoice(crew, hardships), **others)


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.version_option(package_name="jurassic-potions", message="%(version)s")
@options.tuning
@click.pass_context
def program(context: click.Context, tunings: Tunings) -> None:
    """Real-time games: a potions lesson, a dinosaur island, and a voyage that joins them.

    With no command, opens the window at the main menu.
    """
    command = context.invoked_subcommand
    if command is None:
        from jurassic_potions.ui import launch

        layers.check(read_tuning(*tunings))  # in the terminal, before any window opens
        launch.menu(tunings)
    elif tunings and command not in ("play", "simulate", "edit", "tuning"):
        raise click.UsageError(f"{command} takes no --tuning")


@program.command(epilog=_ANY_GAME)
@options.naming_a_game(options.random_seed)
@options.bot
@options.bot_file
@options.lag
def play(bot: bool, bot_file: Path | None, lag: float, **naming: Any) -> None:
    """Open the window straight into a game."""
    from jurassic_potions.cli.bot_choice import BotChoice
    from jurassic_potions.ui import launch

    choice = BotChoice(bot, bot_file, lag)
    named = _named_game(**naming)
    tunings: Tunings = naming["tunings"]
    if named.seed is None and named.mission is None:
        named = evolve(named, seed=fresh_seed())
    # Bad files are reported in the terminal, before any window opens.
    if named.mission is None and (pack := named.pack()):
        layers.check(read_tuning(*tunings))
        launch.campaign(pack, tunings)
        return
    opened = named.open()
    launch.play(opened, tunings, choice.load(game_of(opened.save.world)), choice.bot_file)


@program.command(epilog=_ANY_GAME)
@options.naming_a_game(options.missions_seed)
@options.file("--orders", help="Your side's orders.")
@options.bot
@options.bot_file
@options.lag
@click.option(
    "--ticks",
    "most_ticks",
    type=click.IntRange(0),
    default=ticks(3600),
    metavar="N",
    help="Stop after N more ticks.",
)
@options.file("--save", help="Save at the end.")
@options.file("--record", help="Record this run.")
@click.option(
    "--games",
    type=click.IntRange(1, 10**5),
    metavar="N",
    help="Play N seeds on every core, and sum up.",
)
@options.as_json
def simulate(
    orders: Path | None,
    bot: bool,
    bot_file: Path | None,
    lag: float,
    most_ticks: int,
    save: Path | None,
    record: Path | None,
    games: int | None,
    as_json: bool,
    **naming: Any,
) -> None:
    """Run a game with no window, and say how it went."""
    from jurassic_potions.cli.bot_choice import BotChoice
    from jurassic_potions.cli.simulation import Simulation, simulate_one

    options.refuse_together(games=games, save=save)
    options.refuse_together(games=games, record=record)
    simulation = Simulation(
        _named_game(**naming), most_ticks, orders, BotChoice(bot, bot_file, lag)
    )
    if games:
        from jurassic_potions.cli.sweep import simulate_many

        simulate_many(simulation, games, as_json=as_json)
    else:
        simulate_one(simulation, save, record, as_json=as_json)


@program.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.seed
@options.difficulty
@options.shape
def check(files: tuple[str, ...], seed: int, difficulty: Difficulty, shape: str | None) -> None:
    """Check levels, packs, tuning files, orders, saves and recordings."""
    kinds = {
        OpenLevel: "level",
        Save: "save",
        Recording: "recording",
        TuningLayer: "tuning file",
        Pack: "pack",
    }
    all_good = True
    for name in files:
        try:
            contents = NamedGame(name).pack() or open_named(name, seed, difficulty, shape)
        except BadFileError as error:
            show_problems(error.problems)
            all_good = False
            continue
        if isinstance(contents, OpenLevel | Pack | Save | Recording):
            show_problems(contents.warnings)
        elif isinstance(contents, TuningLayer):
            show_problems(warnings_for_built_in_levels(contents))
        show(f"{printable(name)}: a good {kinds.get(type(contents), 'orders file')}")
    gc.freeze()  # or Python would search all that has been imported once more as it exits
    if not all_good:
        sys.exit(1)


@program.command("tuning")
@options.tuning
def show_tuning(tunings: Tunings) -> None:
    """Print the numbers in force, and where your tuning file and presets are."""
    from jurassic_potions.play.tuning import listing, players_file

    use_utf8()
    paths = [locate_tuning(name) for name in tunings] or [players_file.usual_path()]
    is_made = bool(tunings) or is_there(paths[0])
    for where in (str(path.absolute()) for path in paths):
        show(ENGLISH("command.tuning_file" if is_made else "command.no_tuning_file", path=where))
    show(ENGLISH("command.presets", presets=", ".join(all_presets()), path=str(presets_folder())))
    layer = layers.check(read_tuning(*paths if is_made else ()))
    show("\n" + listing.values_in_force(layer))
    show_problems(warnings_for_built_in_levels(layer))


@program.command()
@click.argument("level")
@options.seed
@options.as_json
def recipes(level: str, seed: int, as_json: bool) -> None:
    """Print a lesson's chemistry."""
    from jurassic_potions.lesson.levels import book
    from jurassic_potions.lesson.world.level import LessonLevel

    opened = open_named(level, seed, Difficulty.NORMAL)
    if not (isinstance(opened, OpenLevel) and isinstance(lesson := opened.level, LessonLevel)):
        raise file_error(level, say("stored.other_kind", wanted="lesson"))
    show_problems(opened.warnings)
    if as_json:
        show(json.dumps(book.as_json(lesson.chemistry) | book.prizes_as_json(lesson)))
    else:
        show(book.as_text(lesson))


@program.command("export", epilog=f"GAME is a level file, a built-in level, or one {_GENERATED}")
@click.argument("game")
@options.seed
@options.difficulty
@options.shape
def export_level(game: str, seed: int, difficulty: Difficulty, shape: str | None) -> None:
    """Print any level as a TOML file to edit."""
    use_utf8()
    show(export(game, seed, difficulty, shape))


@program.command(epilog=f"FILE is a level, a pack's folder, a built-in level, or one {_GENERATED}")
@click.argument("file", required=False)
@options.seed
@options.difficulty
@options.shape
@options.tuning
def edit(
    file: str | None, seed: int, difficulty: Difficulty, shape: str | None, tunings: Tunings
) -> None:
    """Open the editor."""
    from jurassic_potions.editor.packing import open_for_editing
    from jurassic_potions.editor.templates import copy_of
    from jurassic_potions.ui import launch

    # Bad files are reported in the terminal, before any window opens.
    layers.check(read_tuning(*tunings))
    level, path = None, None
    if file and is_generated(file):
        level = NamedGame(file, seed, difficulty, tunings, shape=shape).open().save.world.level
        copy_of(level)
    elif file:
        shape_named(shape, file, is_made=False)
        open_for_editing(path := locate(file))
    launch.edit(level, path, tunings)


@program.command()
@click.argument("file", type=options.PATH)
@options.flag("--check", "only_check", help="Run it with no window, and exit 1 if it differs.")
def replay(file: Path, only_check: bool) -> None:
    """Show a recording."""
    from jurassic_potions.cli.simulation import strays_at
    from jurassic_potions.ui import launch

    recording = open_as(Recording, "recording", file)
    show_problems(recording.warnings)
    if not only_check:
        launch.replay(recording)
    elif (tick := strays_at(recording)) is not None:
        raise recording.source.error(say("stored.strays", tick=tick, time=clock_face(tick)))
    else:
        show(f"{printable(str(file))}: plays as recorded, to tick {recording.history.end}")
