import pytest

from jurassic_potions.files.text import decode
from tests.lesson.reading.levels import GREENHOUSE, ROOM, errors, from_smalltalk, program, warnings

HEADER = "'From Pharo11.0.0 of 2 March 2024 [Build 726] on 9 June 2024 at 4:15:02 pm'!\n"
LOUD = program("\"Mind out!\" (a + b) description: 'Bang!! Ouch!'; wins.")


def filed_out(text, header=HEADER):
    return header + text.replace("!", "!!") + "!\n"


def level(text):
    return from_smalltalk(text)[0]


@pytest.mark.parametrize("header", [HEADER, ""])
@pytest.mark.parametrize("text", [LOUD, GREENHOUSE], ids=["loud", "greenhouse"])
def test_a_file_out_is_the_level_that_was_filed_out(text, header):
    saved = (filed_out(text, header) + "\f\n").replace("\n", "\r").encode()
    assert level(decode(saved)) == level(text)


@pytest.mark.parametrize("ending", ["", "!", ".!\n", "\n! !\n"])
def test_workspace_text_keeps_every_exclamation_mark(ending):
    read = level(LOUD + ending)
    assert (read.rows, read.chemistry["(A+B)"].description) == (ROOM, "Bang!! Ouch!")


def test_nothing_is_undoubled_in_a_file_with_no_chunks():
    text = program("a description: 'Bang!!'; wins. rows := #('#ABCD#' '#@@  #' '#&%% #').")
    text = text.partition("GameLevel")[0] + "rows second at: 5 put: 33 asCharacter."
    read = level(text + "GameLevel map: rows ingredients: {a. b. c. d} speed: 1")
    assert read.chemistry["A"].description == "Bang!!"


def test_a_single_mark_typed_into_a_file_out_stands_for_itself():
    assert level(filed_out(LOUD).replace("Ouch!!", "Ouch!")) == level(LOUD)


def test_chunks_run_in_order_and_share_their_variables():
    chunks = "| x | x := $!!! \f| y | y := x asString!\n(a + b) description: y; wins! !"
    text = filed_out(program("CHUNKS"), header="").replace("CHUNKS", chunks)
    assert level(text).chemistry["(A+B)"].description == "!"


@pytest.mark.parametrize(
    ("text", "culprit"),
    [
        (program("\"!!!\" a description: 'Oh!'; poison; description: '!'."), "poison"),
        (program("a description: 'Oh!' ?)."), "). "),
        (program(rows=("#ABCD#", "#@@!?#", "#&%% #")), "?#"),
        (program(rows=("#ABCD#", "#@@!!#", "#&%% #")), "!!#"),
    ],
    ids=["message", "syntax", "symbol", "second Snape"],
)
def test_an_error_has_its_place_in_the_file(text, culprit):
    text = filed_out(text)
    _, line, column, _ = errors(text)[0].split(":", 3)
    assert (text.split("\n")[int(line) - 1] + " ")[int(column) - 1 :].startswith(culprit)


def test_a_warning_has_its_place_in_the_file():
    rows = ("#ABCD###", "#@@ !#&#", "# %% ###")
    assert warnings(filed_out(program(rows=rows)))[0].startswith("level.st:6:9:")


@pytest.mark.parametrize(
    ("definition", "place"),
    [
        ("Object subclass: #Cellar\n\tinstanceVariableNames: ''\n\tcategory: 'Levels'!", "2:8"),
        ("Array variableSubclass: #Shelf!", "2:7"),
        ("\f\n!Cellar class methodsFor: 'levels' stamp: 'hg'!\nlevel: n\n\t^ n! !", "3:15"),
        ("!Cellar commentStamp: 'hg' prior: 0!\nSnape's own room.!", "2:9"),
    ],
)
def test_a_file_out_of_classes_or_methods_is_called_that(definition, place):
    [error] = errors(HEADER + definition)
    assert error.startswith(f"level.st:{place}: this file-out defines classes or methods")


def test_a_definition_that_is_only_spoken_of_is_none():
    text = program("\"No subclass: here\" a description: 'methodsFor: tea'; wins.")
    assert level(filed_out(text)) == level(text)
