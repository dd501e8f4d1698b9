"""Whatever a file holds, it is a level that can be saved and printed, or gets clean messages."""

import random
import re

import pytest

from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.levels import book
from jurassic_potions.lesson.levels.smalltalk import context
from jurassic_potions.lesson.levels.smalltalk.methods import selectors_of
from jurassic_potions.lesson.levels.smalltalk.values import CLASSES, GLOBALS
from jurassic_potions.lesson.world.level import LessonLevel
from tests.lesson.reading.levels import (
    CLASSIC,
    GREENHOUSE,
    SHELF,
    evaluated,
    from_smalltalk,
    from_toml,
    program,
)

LANGUAGES = [Words("en"), Words("pl")]
FILE_OUT = "'From Squeak'!\n" + GREENHOUSE.replace("!", "!!") + "!\n"
PIECES = re.compile(r"\w+:?|\s+|.")
ODDITIES = [
    *"'\"()[]{}|^;.:#$!-_\f\\\t\n’żß²٣",
    "0",
    "-1",
    "1e99",
    "2.5",
    "nan",
    "nil",
    "true",
    "[]",
]

# Values of each kind that understands messages.
KINDS = [
    ["a", "b", "c", "(a + b)", "(d after: 1)"],
    ["0", "1", "2", "-1", "7", "1e99", "(1/2)"],
    ["''", "'ab'", "#ab", "'E'", "'ß²'"],
    [
        "{}",
        "#(1 2)",
        "{a. b}",
        "#($a 1)",
        "#('#' 'A')",
        "(OrderedCollection with: nil)",
        "{1 -> 2}",
    ],
    ["[]", "[true]", "[:x | x]", "[:x | true]", "[:x :y | y]"],
    ["#size", "#value", "#+", "#at:put:", "#splash:", "#new:mark:", "#''"],
    ["(Dictionary new)", "(Dictionary with: 1 -> a with: 'ab' -> nil)"],
    ["(1 -> 2)", "(a -> {})"],
    ["$a", "$ß"],
    ["true", "false", "nil"],
    ["(GameLevel map: {} ingredients: {} speed: 1)"],
    *([name] for name in CLASSES | GLOBALS),
]
MESSAGES = [(kind, it) for kind in KINDS for it in selectors_of(evaluated(SHELF + kind[0])[0])]


def assert_clean(read, text):
    try:
        level, problems = read(text)
    except BadFileError as error:
        problems = error.problems
        assert problems
        assert not any(problem.warning for problem in problems)
    else:
        assert schema.structure(schema.unstructure(level), LessonLevel, Source("", "")) == level
        assert book.as_text(level)
        assert book.as_json(level.chemistry)["target"] == level.chemistry.target
    for problem in problems:
        assert 1 <= (problem.line or 1) <= text.count("\n") + 1
        for words in LANGUAGES:
            assert words.message(problem.message) != problem.message.code


def mutated(text, chance):
    pieces = PIECES.findall(text)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(pieces))
        new = chance.choice([[], [chance.choice(pieces)], [chance.choice(ODDITIES)]])
        pieces[at : at + chance.choice([0, 1, 1, 1, 6])] = new
    return "".join(pieces)


def send(chance, depth):
    """A message that the receiver understands, with arguments of any kind."""
    kind, selector = chance.choice(MESSAGES)

    def argument():
        if depth and chance.random() < 0.2:
            return chance.choice(["({})", "[{}]", "[:x | {}]", "{{{}}}"]).format(
                send(chance, depth - 1)
            )
        return chance.choice(chance.choice([*KINDS[:12], KINDS[1], KINDS[4]]))

    words = re.findall(r"\w+:|\W+", selector)
    message = " ".join(f"{word} {argument()}" for word in words) or selector
    return f"{chance.choice(kind)} {message}"


def random_recipes(chance):
    """Chemistry that is mostly sound, to reach the checks and the planner."""
    lines = ["all := {a. b. c. d}."]
    for size in range(4, chance.randint(5, 12)):
        x, y = (f"(all at: {chance.randint(1, size)})" for _ in range(2))
        recipe = chance.choice([f"{x} + {y}"] * 3 + [f"{x} after: {chance.randint(1, 2)}"])
        fate = chance.choice(["yourself"] * 12 + ["poisons", "splash: 1", "explodes: 0"])
        lines.append(f"all add: (({recipe}) description: 'Mud'; {fate}).")
    return " ".join([*lines, "all last wins."])


def one_round(chance):
    assert_clean(from_toml, mutated(CLASSIC, chance))
    assert_clean(from_smalltalk, mutated(GREENHOUSE, chance))
    assert_clean(from_smalltalk, mutated(FILE_OUT, chance))
    assert_clean(from_smalltalk, program(random_recipes(chance)))
    sends = "".join(f"{send(chance, 2)}. " for _ in range(8))
    assert_clean(from_smalltalk, program(f"a wins. {sends}"))


@pytest.mark.parametrize("seed", range(4))
def test_every_failure_is_a_clean_message(seed, monkeypatch):
    monkeypatch.setattr(context, "MOST_STEPS", 20_000)  # endless loops are common here
    chance = random.Random(seed)
    for _ in range(40):
        one_round(chance)
