"""The kinds of event that each game declares, and a bot that waits for any other."""

import ast
from pathlib import Path

import pytest

import jurassic_potions
from jurassic_potions import load
from jurassic_potions.engine.rules import COMMON_EVENTS
from jurassic_potions.play.games import GAMES


def kinds_told_in(package):
    for file in (Path(jurassic_potions.__file__).parent / package).rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        for call in calls_of("tell", nodes):
            kinds = texts_of(call.args[0], nodes)
            assert kinds, f"{file.name}:{call.lineno} tells a kind that cannot be traced"
            yield from kinds


def calls_of(name, nodes):
    calls = (it for it in nodes if isinstance(it, ast.Call))
    return [it for it in calls if ast.unparse(it.func).split(".")[-1] == name]


def texts_of(value, nodes):
    """A literal, or those that the file gives a variable, by assignment or as an argument."""
    if isinstance(value, ast.Constant):
        return [value.value]
    name, given = ast.unparse(value).removeprefix("self."), []
    for node in nodes:
        if isinstance(node, ast.Assign):
            sides = (getattr(it, "elts", [it]) for it in (node.targets[0], node.value))
            given += (it for to, it in zip(*sides, strict=False) if ast.unparse(to) == name)
        elif isinstance(node, ast.FunctionDef):
            for place in (n for n, it in enumerate(node.args.args) if it.arg == name):
                given += (call.args[place] for call in calls_of(node.name, nodes))
    return [it.value for it in given if isinstance(it, ast.Constant)]


@pytest.mark.parametrize("package", ["engine", *GAMES])
def test_the_declared_kinds_are_those_that_the_source_tells(package):
    declared, told = COMMON_EVENTS, set(kinds_told_in(package))
    if game := GAMES.get(package):
        declared = game.rules.events
        others = map(kinds_told_in, ("scenario", *game.inner_games))
        told = told.difference(COMMON_EVENTS).union(*others)
    assert sorted(declared) == sorted(told)


async def heard_in_a_lesson(*kinds):
    heard = []

    async def bot(player):
        while True:
            heard.append((await player.event(*kinds)).kind)

    async with load("lesson") as match:
        await match.run(seconds=3, bot=bot)
    return heard


@pytest.mark.parametrize(
    ("kinds", "said"),
    [
        (["sigthed"], "no event 'sigthed'; did you mean sighted"),
        (["POURED", "xyz"], "no event 'POURED'; did you mean poured"),
        ([["step", "done"]], "there is no event"),
    ],
)
async def test_waiting_only_for_what_no_game_tells_is_an_error(kinds, said):
    with pytest.raises(ValueError, match=said):
        await heard_in_a_lesson(*kinds)


async def test_a_misspelt_kind_beside_a_real_one_is_warned_of_once(capsys):
    assert len(await heard_in_a_lesson("step", "scoled")) > 1
    assert capsys.readouterr().err.count("did you mean scolded?") == 1


async def test_another_games_kind_is_warned_of_only_if_nothing_else_can_come(capsys):
    assert await heard_in_a_lesson("step", "caught")
    assert capsys.readouterr().err == ""
    assert not await heard_in_a_lesson("caught")
    assert "the lesson has no event 'caught'" in capsys.readouterr().err
