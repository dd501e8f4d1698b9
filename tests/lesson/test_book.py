import json

from jurassic_potions.lesson.levels import book
from tests.lesson.reading.levels import CLASSIC, GREENHOUSE, from_smalltalk, from_toml, level_with

LEVEL, _ = from_toml(CLASSIC)


def test_the_json_has_every_substance_and_mixes_those_that_last():
    table = json.loads(json.dumps(book.as_json(LEVEL.chemistry)))
    assert list(table) == ["target", "substances", "mix"]
    assert table["target"] == "(((3+2)+4)@2+1)"
    assert len(table["substances"]) == 26
    assert table["substances"]["(3+2)"] == {
        "description": "Murky red potion",
        "poisons": False,
        "explodes": None,
        "splash": None,
        "becomes": "(3+2)@6",
    }
    assert table["substances"]["(3+1)"]["description"] is None
    assert [table["mix"]["3"][added] for added in "1234"] == ["(3+1)", "(3+2)", "3", "spoiled"]
    assert {len(table["mix"]), *map(len, table["mix"].values())} == {12}


def test_the_text_tells_the_steps_dangers_and_lookalikes():
    lines = book.as_text(LEVEL).split("\n")
    assert lines[0] == "The classic lesson"
    for line in (
        "  2  Bezoar: Stone",
        "  2. Add Bezoar [2]: Murky red potion, reacts after 6 turns",
        "  4. Wait 2 turns: White potion",
        "  Murky red potion [(3+2)] after 6 turns: Red potion",
        "  Dragon blood [3] + Unicorn hair [1]: explodes, radius 3",
        "  Silvery potion: (4+1) (poison) and (((3+2)+4)@2+1) (the target)",
    ):
        assert line in lines


def test_a_second_brew_has_its_own_steps():
    text = book.as_text(from_smalltalk(GREENHOUSE)[0])
    assert "which takes 2 students" in text
    assert "Make that in another cauldron:\n     1. Add Moonflower nectar [N]" in text


def test_empty_sections_are_left_out():
    text = book.as_text(level_with("(say value: a + b) wins."))
    assert text.startswith("Ingredients")
    assert "Dangers" not in text
    assert "Lookalikes" not in text


def test_what_can_never_be_had_says_so():
    rows = ("#AB  #", "#@@ !#", "#&%% #")
    text = book.as_text(level_with("(say value: a + b) wins. say value: a + c.", rows=rows))
    assert "C  clay: Raw clay; it has no container" in text
    assert "ash [A] + clay [C]: (A+C); it can never form" in text


def test_an_authors_text_cannot_steer_the_terminal():
    text = book.as_text(
        level_with("a description: 'Red\x1b[2J\nash'. b description: a description; wins.")
    )
    assert "\x1b" not in text
    assert "Red\ufffd[2J ash: A and B (the target)" in text
