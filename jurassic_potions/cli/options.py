"""The options that several commands share."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.game_setup import LARGEST_SEED
from jurassic_potions.play.games import GENERATORS, Party
from jurassic_potions.play.games.shapes import ANY

Tunings = tuple[str, ...]
Command = Callable[..., None]
Decorator = Callable[[Command], Command]

PATH = click.Path(readable=False, path_type=Path)  # our own readers say what is wrong with it

file = partial(click.option, type=PATH, metavar="FILE")
flag = partial(click.option, is_flag=True)


class _ShapeOption(click.Option):
    """The option --shape. Its help takes every generator's code, so is made only when shown."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = " ".join(
            f"For {name}: {shapes.plain} (the default), {', '.join(shapes.others)} or {ANY}."
            for name, generator in GENERATORS.items()
            if (shapes := generator.shapes)
        )
        return super().get_help_record(ctx)


def parse_party(text: str | None) -> Party | None:
    """Parse a party such as `catcher=3,transporter=1`. A kind with no number is bought once."""
    if text is None:
        return None
    party: Counter[str] = Counter()
    for item in filter(None, map(str.strip, text.split(","))):
        if not (wanted := re.fullmatch(r"([\w-]+)\s*(?:=\s*([0-9]{1,9}))?", item)):
            raise click.BadParameter(ENGLISH("command.bad_party", item=item))
        party[wanted[1]] += int(wanted[2] or 1)
    return dict(party)


def _check_seed(_: object, __: object, seed: int | None) -> int | None:
    if seed and abs(seed) > LARGEST_SEED:  # a range would fill the help with digits
        raise click.BadParameter(f"it must be from -{LARGEST_SEED} to {LARGEST_SEED}")
    return seed


def _after_the_programs_own(context: click.Context, _: object, names: Tunings) -> Tunings:
    """Put any `--tuning` that stands before the command's name before those that follow it."""
    return (*context.parent.params["tunings"], *names) if context.parent else names


_seed = partial(click.option, "--seed", type=int, metavar="N", callback=_check_seed)
seed = _seed(default=0, help="The same seed gives the same game.")
missions_seed = _seed(help="The same seed gives the same game. By default a mission's own, or 0.")
random_seed = _seed(help="By default a mission's own, or a random one.")
_difficulty = partial(
    click.option, "--difficulty", type=click.Choice(Difficulty, case_sensitive=False)
)
difficulty = _difficulty(default="normal")
missions_difficulty = _difficulty(help="By default a mission's own, or normal.")
mission = click.option(
    "--mission", type=click.IntRange(1), metavar="N", help="Which of a pack's missions to play."
)
shape = click.option("--shape", metavar="NAME", cls=_ShapeOption)
tuning = click.option(
    "--tuning",
    "tunings",
    multiple=True,
    metavar="FILE|PRESET",
    callback=_after_the_programs_own,
    help="Values laid over the defaults, or a save's own. Of several, the last wins.",
)
party = click.option(
    "--party",
    metavar="KIND=N,...",
    callback=lambda _, __, text: parse_party(text),
    help="What to buy, as catcher=3,transporter=1.",
)
crew = click.option("--crew", metavar="NAME", help="A voyage's crew, earned or not.")
hardship = click.option(
    "--hardship", "hardships", multiple=True, metavar="NAME", help="A voyage's; give any number."
)
bot = flag("--bot", help="The built-in bot plays your side.")
bot_file = file("--bot-file", help="A Python bot plays your side.")
lag = click.option(
    "--lag", default=0.0, metavar="SECONDS", help="How long the bot takes over each order."
)
as_json = flag("--json", "as_json", help="Print JSON in place of text.")


def naming_a_game(seed_option: Decorator) -> Decorator:
    """Give a command the argument and the options of which a `NamedGame` is made."""
    game = click.argument("game")
    options = game, mission, seed_option, missions_difficulty, shape, tuning, party, crew, hardship

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def refuse_together(**options: object) -> None:
    if all(options.values()):
        flags = " and ".join(f"--{name.replace('_', '-')}" for name in options)
        raise click.UsageError(f"{flags} cannot be used together")
