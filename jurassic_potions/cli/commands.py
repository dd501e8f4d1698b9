"""The commands and their options."""

import asyncio
import json
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from jurassic_potions.cli.bot_choice import BotChoice
from jurassic_potions.cli.output import complain, show, tell, use_utf8
from jurassic_potions.cli.party import parse_party
from jurassic_potions.cli.simulation import Simulation
from jurassic_potions.cli.sweep import run_sweep
from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.disk import is_there
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.words import ENGLISH, printable
from jurassic_potions.island.levels.shop import RefusedPartyError
from jurassic_potions.lesson.levels import book
from jurassic_potions.lesson.world.level import Level as LessonLevel
from jurassic_potions.play.crashes import CrashError, rescue
from jurassic_potions.play.game_setup import fresh_seed
from jurassic_potions.play.games import GENERATORS, game_of
from jurassic_potions.play.opening import (
    LARGEST_SEED,
    OpenLevel,
    Setup,
    doubts_in_built_in_levels,
    export,
    open_as,
    open_named,
)
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.report import report
from jurassic_potions.play.shapes import ANY, ShapeError
from jurassic_potions.play.storage.recordings import Recording, write_recording
from jurassic_potions.play.storage.saves import Save, snapshot, write_save
from jurassic_potions.play.tuning import layers, listing, players_file
from jurassic_potions.play.tuning.layers import TuningLayer
from jurassic_potions.ui import launch

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

_SEEDS = {"min": -LARGEST_SEED, "max": LARGEST_SEED, "metavar": "N"}
_LONGEST_LAG_SECONDS = 60
_GENERATED = " or ".join(GENERATORS)
_SHAPES = " ".join(
    f"For {name}: {it.shapes.plain} (the default), {', '.join(it.shapes.others)} or {ANY}."
    for name, it in GENERATORS.items()
    if it.shapes
)

Game = Annotated[
    str,
    typer.Argument(help=f"A level file, a save, a built-in level such as lesson, or {_GENERATED}."),
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same game.", **_SEEDS)]
Level = Annotated[Difficulty, typer.Option("--difficulty", case_sensitive=False)]
Shape = Annotated[str | None, typer.Option(metavar="NAME", help=_SHAPES)]
TuningFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Values laid over the defaults, or over a save's own."),
]
BuiltInBot = Annotated[bool, typer.Option("--bot", help="The built-in bot plays your side.")]
BotFile = Annotated[Path | None, typer.Option(metavar="FILE", help="A Python bot plays your side.")]
Lag = Annotated[
    float, typer.Option(metavar="SECONDS", help="How long the bot takes over each order.")
]
Shopping = Annotated[
    str | None,
    typer.Option("--party", metavar="KIND=N,...", help="What to buy, as catcher=3,transporter=1."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON in place of text.")]


def run() -> None:
    """Do as the command line says, and exit. No error gets past here as a traceback."""
    try:
        app(prog_name="jurassic-potions")
    except BadFileError as error:
        complain(error.problems)
    except RefusedPartyError as refusal:
        tell([say("command.refused_party", why=str(refusal))])
        sys.exit(2)
    except ShapeError as refusal:
        tell([say("command.refused_shape", why=str(refusal))])
        sys.exit(2)
    except CrashError as crash:
        tell(crash.lines)
    except Exception as error:
        tell(asyncio.run(rescue(error, None)).lines)
    sys.exit(1)  # typer has already exited if all went well


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Two real-time games: a potions lesson, and a dinosaur island.

    With no command, opens the window at the main menu.
    """
    if show_version:
        show(version("jurassic-potions"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        launch.menu()


@app.command()
def play(
    game: Game,
    seed: Annotated[int | None, typer.Option(help="Random by default.", **_SEEDS)] = None,
    difficulty: Level = Difficulty.NORMAL,
    shape: Shape = None,
    tuning: TuningFile = None,
    party: Shopping = None,
    bot: BuiltInBot = False,
    bot_file: BotFile = None,
    lag: Lag = 0,
) -> None:
    """Open the window straight into a game."""
    choice = _bot_choice(bot, bot_file, lag)
    seed = fresh_seed() if seed is None else seed
    # Bad files are reported in the terminal, before any window opens.
    opened = Setup(game, seed, difficulty, tuning, parse_party(party), shape).open()
    launch.play(opened, tuning, choice.load(game_of(opened.save.world)), bot_file)


@app.command()
def simulate(
    game: Game,
    seed: Seed = 0,
    difficulty: Level = Difficulty.NORMAL,
    shape: Shape = None,
    tuning: TuningFile = None,
    party: Shopping = None,
    orders: Annotated[Path | None, typer.Option(metavar="FILE", help="Your side's orders.")] = None,
    bot: BuiltInBot = False,
    bot_file: BotFile = None,
    lag: Lag = 0,
    most_ticks: Annotated[
        int, typer.Option("--ticks", min=0, metavar="N", help="Stop after N more ticks.")
    ] = ticks(3600),
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save at the end.")] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Record this run.")] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10**5, metavar="N", help="Play N seeds on every core, and sum up."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run a game with no window, as fast as it can, and say how it went."""
    choice = _bot_choice(bot, bot_file, lag)
    _only_one(games=games, save=save)
    _only_one(games=games, record=record)
    setup = Setup(game, seed, difficulty, tuning, parse_party(party), shape)
    simulation = Simulation(setup, most_ticks, orders, choice)
    if games:
        opened = setup.open()
        complain(opened.warnings)
        if opened.setup is None:
            complain([Problem(game, say("stored.own_seed"), warning=True)])
        sweep = run_sweep(simulation, games)
        show(json.dumps(sweep.as_json()) if as_json else sweep.as_text())
        bot_problems = sweep.bot_problems
    else:
        finished = simulation.run(every_event=as_json)
        complain(finished.warnings)
        playthrough = finished.playthrough
        if save:
            write_save(save, snapshot(playthrough.world, playthrough.meta))
        if record:
            write_recording(record, playthrough.recording())
        whole = report(playthrough.world, finished.events) if as_json else None
        show(json.dumps(whole) if whole else finished.as_text())
        bot_problems = [finished.bot_problem] if finished.bot_problem else []
    if bot_problems:
        raise BadFileError(*bot_problems)


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")],
    seed: Seed = 0,
    difficulty: Level = Difficulty.NORMAL,
    shape: Shape = None,
) -> None:
    """Check levels, tuning files, orders, saves and recordings."""
    kinds = {OpenLevel: "level", Save: "save", Recording: "recording", TuningLayer: "tuning file"}
    all_good = True
    for name in files:
        try:
            contents = open_named(name, seed, difficulty, shape)
        except BadFileError as error:
            complain(error.problems)
            all_good = False
        else:
            complain(contents.warnings if isinstance(contents, OpenLevel | Save) else ())
            complain(
                doubts_in_built_in_levels(contents) if isinstance(contents, TuningLayer) else ()
            )
            show(f"{printable(name)}: a good {kinds.get(type(contents), 'orders file')}")
    if not all_good:
        raise typer.Exit(1)


@app.command("tuning")
def show_tuning(
    file: Annotated[
        Path | None, typer.Option("--tuning", metavar="FILE", help="In place of your own file.")
    ] = None,
) -> None:
    """Print the numbers in force, and where your tuning file is."""
    use_utf8()
    path = file or players_file.usual_path()
    is_made = bool(file) or is_there(path)
    show(
        ENGLISH(
            "command.tuning_file" if is_made else "command.no_tuning_file",
            path=str(path.absolute()),
        )
    )
    layer = layers.check(layers.read_layer(path if is_made else None))
    show("\n" + listing.values_in_force(layer))
    complain(doubts_in_built_in_levels(layer))


@app.command()
def recipes(level: str, seed: Seed = 0, as_json: AsJson = False) -> None:
    """Print a lesson's chemistry."""
    opened = open_named(level, seed, Difficulty.NORMAL)
    if not (isinstance(opened, OpenLevel) and isinstance(lesson := opened.level, LessonLevel)):
        raise BadFileError(Problem(level, say("stored.other_kind", wanted="lesson")))
    complain(opened.warnings)
    if as_json:
        show(json.dumps(book.as_json(lesson.chemistry) | book.prizes_as_json(lesson)))
    else:
        show(book.as_text(lesson))


@app.command("export")
def export_level(
    game: Annotated[str, typer.Argument(help=f"One that is made from a seed: {_GENERATED}.")],
    seed: Seed = 0,
    difficulty: Level = Difficulty.NORMAL,
    shape: Shape = None,
) -> None:
    """Print a generated game as a level file to edit."""
    use_utf8()
    show(export(game, seed, difficulty, shape))


@app.command()
def replay(
    file: Path,
    only_check: Annotated[
        bool, typer.Option("--check", help="Run it with no window, and exit 1 if it differs.")
    ] = False,
) -> None:
    """Show a recording."""
    recording = open_as(Recording, "recording", file)
    if not only_check:
        launch.replay(recording)
    elif (tick := asyncio.run(_strays_at(recording))) is not None:
        raise recording.source.error(say("stored.strays", tick=tick, time=clock_face(tick)))
    else:
        show(f"{printable(str(file))}: plays as recorded, to tick {recording.history.end}")


async def _strays_at(recording: Recording) -> int | None:
    async with Playthrough.of_recording(recording) as playthrough:
        while playthrough.in_the_past and playthrough.strayed_at is None:
            await playthrough.replay_tick()
        return playthrough.strayed_at


def _bot_choice(built_in: bool, file: Path | None, lag: float) -> BotChoice:
    _only_one(bot=built_in, bot_file=file)
    if not 0 <= lag <= _LONGEST_LAG_SECONDS:  # typer's own range would let "nan" through
        raise typer.BadParameter(f"--lag must be from 0 to {_LONGEST_LAG_SECONDS} seconds")
    if lag and not (built_in or file):
        raise typer.BadParameter("--lag needs --bot or --bot-file")
    return BotChoice(built_in, file, lag)


def _only_one(**options: object) -> None:
    if all(options.values()):
        flags = " and ".join(f"--{name.replace('_', '-')}" for name in options)
        raise typer.BadParameter(f"{flags} cannot be used together")
