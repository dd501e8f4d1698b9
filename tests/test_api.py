"""What is promised to bots and scripts. To take a line out of api.txt is to break that promise."""

import ast
import inspect
import re
import runpy
import sys
import typing
from enum import Enum
from pathlib import Path

import attrs
import pytest

import jurassic_potions
from jurassic_potions import load
from jurassic_potions.cli.commands import program
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.rules import COMMON_EVENTS
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.play.games import GAMES, GENERATORS
from jurassic_potions.voyage.gear.pieces import Crew, Gear, Hardship
from tests.tuned import tuning_for
from tests.voyage.passage import eventful

PACKAGE = Path(jurassic_potions.__file__).parent
PINNED = Path(__file__).with_name("api.txt")
FIXTURES = Path(__file__).with_name("fixtures")
MANUAL = Path(__file__).parent.parent / "docs/reference/bots.md"
# The game's own code uses these, on types that a bot can reach. They are not promised.
INTERNAL = {
    *("Market.of", "Market.crew_with", "Survey.needs", "Survey.habits", "Survey.lines"),
    *("Survey.news", "Survey.cut_off", "Finder.admits"),
    *("Outfit.everything", "Outfit.keys"),
    *("TwistView.drowned_bridges", "VoyageView.stage_began_at"),
}


def signature(function):
    """Names, kinds and defaults: all that a caller's code depends on."""
    parameters = inspect.signature(function).parameters.values()
    bare = [it.replace(annotation=it.empty) for it in parameters if it.name != "self"]
    return f"{inspect.Signature(bare)}{' async' * inspect.iscoroutinefunction(function)}"


def classes_in(hint):
    for part in typing.get_args(hint):
        yield from classes_in(part)
    # A view's tuning is promised as the tuning file's keys, and not as classes.
    ours = getattr(hint, "__module__", "").startswith("jurassic_potions.")
    is_tuning = hint in (Kind, Gear, Crew, Hardship) or getattr(hint, "__module__", "").endswith(
        ".tuning"
    )
    if ours and inspect.isclass(hint) and not is_tuning:
        yield hint


def members(kind):
    """Each public field, property and method, with the types that it returns."""
    if issubclass(kind, Enum):
        yield from ((f"= {it.value}", None) for it in kind)
        return
    hints = typing.get_type_hints(kind)
    names = {*dir(kind)} - {*dir(Exception)} | {*hints}
    names = {name for name in names if f"{kind.__name__}.{name}" not in INTERNAL}
    for name in sorted(name for name in names if not name.startswith("_")):
        member = getattr(kind, name, None)
        function = member.fget if isinstance(member, property) else member
        if not inspect.isfunction(function):
            yield name, hints.get(name)
        else:
            shown = name if isinstance(member, property) else name + signature(function)
            yield shown, typing.get_type_hints(function).get("return")


def python_api():
    """Everything exported, and every type that can be reached from there."""
    exported = [getattr(jurassic_potions, name) for name in jurassic_potions.__all__]
    yield from (it.__name__ + signature(it) for it in exported if inspect.isfunction(it))
    yield from (f"island Kind = {key}" for key in tuning_for("island").kinds)
    kinds = [it for it in exported if inspect.isclass(it)]
    for kind in kinds:
        game = kind.__module__.split(".")[1]
        prefix = f"{game} " if game in ("lesson", "island", "voyage") else ""
        for member, hint in members(kind):
            yield f"{prefix}{kind.__name__} {member}"
            kinds += [it for it in dict.fromkeys(classes_in(hint)) if it not in kinds]


def command_line():
    for name, command in {"jurassic-potions": program, **program.commands}.items():
        yield from (f"$ {name} {parameter.opts[0]}" for parameter in command.params)


def vocabulary():
    """The words in which bots, orders files, command lines and reports speak."""
    for name, game in GAMES.items():
        yield from (f"{name} order = {it}" for it in game.rules.verbs)
        of_parts = {it for part in game.inner_games for it in GAMES[part].rules.events}
        yield from (f"{name} event = {it}" for it in game.rules.events if it not in of_parts)
    yield from (f"event = {it}" for it in COMMON_EVENTS)
    yield from (f"island potion = {it}" for it in tuning_for("island").potions)
    yield from (f"generated game = {it}" for it in GENERATORS)
    for mode in ("lesson", "class", "island", "wild", "voyage"):
        report = load(FIXTURES / f"save-2-{mode}.toml").report()
        yield from (f"{mode} report = {it}" for it in report)


def all_that_is_promised():
    return sorted([*python_api(), *command_line(), *vocabulary()])


def test_the_exported_names():
    names = "BadFileError Event IslandView LessonView Match Order Player Result VoyageView load"
    assert jurassic_potions.__all__ == dir(jurassic_potions) == names.split()
    assert all(getattr(jurassic_potions, name).__name__ == name for name in names.split())
    assert not hasattr(jurassic_potions, "Playthrough")


def test_the_api_is_as_pinned():
    """After adding to it on purpose, run `python -m tests.test_api`, and describe it in docs/."""
    assert all_that_is_promised() == PINNED.read_text("utf-8").splitlines()


def test_the_manuals_name_all_of_it():
    prose = re.sub(r"(?s)```.*?```", "", MANUAL.read_text("utf-8"))
    in_code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", prose))))
    promised = {re.findall(r"\w+", line.partition("(")[0])[-1] for line in python_api()}
    assert promised - in_code == set()
    commands = MANUAL.with_name("commands.md").read_text("utf-8")
    assert not [
        line for line in command_line() if "--" in line and line.split()[-1] not in commands
    ]


@pytest.mark.parametrize("game", ["lesson", "island", "voyage"])
def test_a_view_cannot_be_changed(game):
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        load(game).view.tick = 5


def test_the_built_in_bots_use_the_public_api_and_nothing_else():
    allowed = {f"jurassic_potions.{name}" for name in (*jurassic_potions.__all__, "bots")}
    used, private = set(), set()
    for file in (PACKAGE / "bots").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                used |= {it.name for it in node.names}
            elif isinstance(node, ast.ImportFrom):
                module = "jurassic_potions.(relative)" if node.level else node.module
                used |= {f"{module}.{it.name}" for it in node.names}
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
                private |= {node.attr} if re.match("_[^_]", node.attr) else set()
    ours = {".".join(it.split(".")[:2]) for it in used if it.startswith("jurassic_potions")}
    assert "jurassic_potions.Player" in ours
    assert (ours - allowed, private) == (set(), set())


@pytest.fixture
def examples(tmp_path, monkeypatch):
    """The manual's Python, each piece in the file that its first line names."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for text, name in re.findall(r"(?s)```python\n(# (\S+)\n.*?)```", MANUAL.read_text("utf-8")):
        Path(name).write_text(text, "utf-8")
    yield
    sys.modules.pop("brewer", None)


@pytest.mark.usefixtures("examples")
@pytest.mark.parametrize("seed", range(6))
async def test_the_manuals_bot_wins_the_classic_lesson_on_easy(seed):
    async with load("lesson", seed=seed, difficulty="easy") as match:
        await match.run(bot=runpy.run_path("brewer.py")["play"])
    assert match.outcome == "won"


@pytest.mark.usefixtures("examples")
def test_the_manuals_script_loads_runs_and_saves(capsys):
    runpy.run_path("halves.py", run_name="__main__")
    assert capsys.readouterr().out.startswith("won")
    assert load("half.toml").view.seconds == 5
    assert Path("rest.toml").is_file()


@pytest.mark.usefixtures("examples")
async def test_the_manuals_captain_sails_through_every_stage(tmp_path):
    (tmp_path / "short.toml").write_text(eventful(share=0))
    async with load("voyage", difficulty="easy", tuning="short.toml") as match:
        events = await match.run(bot=lagging(runpy.run_path("captain.py")["play"], 0.2))
    assert (match.outcome, len(match.view.legs)) == ("won", 2)
    assert (len(match.view.calls), len(match.view.gear)) == (1, 1)
    steps = [event.unit for event in events if event.kind == "step"]
    assert steps.count("scout-1") > 10 * steps.count("leader")  # who only makes way


if __name__ == "__main__":
    PINNED.write_text("\n".join(all_that_is_promised()) + "\n", "utf-8")
