import pytest

from jurassic_potions.lesson.levels.smalltalk import context
from tests.lesson.reading.levels import ROOM, SHELF, errors, program


def first_error(text):
    return errors(text)[0].removeprefix("level.st:")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("x := 1\ny := 2", "1:7: a full stop seems to be missing"),
        ("x := 1\n(x + 1) abs", "1:7: a full stop seems to be missing"),
        ("x := 1\n'text' size", "1:7: a full stop seems to be missing"),
        (
            "x := 1.\nx abs\nx + 1",
            "3:1: unknown message “x” sent to a whole number; is a full stop",
        ),
        ("x := 1\nArray new", "2:1: unknown message “Array” sent to a whole number; is a full"),
        ("x := ‘Red’.", "1:6: this quote is curly"),
        ("“A comment” 1", "1:1: this quote is curly"),
        ("x := 'Red’.\ny := 'Blue'.", "1:6: this quote is curly"),
        ('x := "Red".', "1:6: double quotes make a comment"),
        ("x := 'Witch's water'.\ny := 'Blue'.", "1:12: this quote ends the string"),
        ("x := 1.\ny := 'Red", "2:6: this string has no closing quote"),
        ("x := 'Red.\ny := 'Blue'.\nz := 'Green'.", "1:6: this string has no closing quote"),
        ("x := '## .\ny := ' ##'.\nz := 1", "1:6: this string has no closing quote"),
        ('x := 1.\n"To do\ny := 2', "2:1: this comment has no closing quote"),
        ('"One\nx := 1.\n"Two, and so on."\ny := 2', "1:1: this comment has no closing quote"),
        ("x := 2.5", "1:6: a level's numbers are whole"),
        ("x := 2,5", "1:7: a level's numbers are whole"),
        ("x := 2r12", "1:6: “2r12” is not a number"),
        ("x := (1 + 2.\ny := 1", "1:6: this “(” is not closed"),
        ("x := [1.\ny := 1", "1:6: this “[” is not closed"),
        ("x := {(1 + 2}", "1:7: this “(” is not closed"),
        ("x := #(1 2", "1:6: this “#(” is not closed"),
        ("x := 1 + 2)", "1:11: “)” is out of place"),
        ("x := 1 + .", "1:10: “.” is out of place"),
        ("x := 1 != 2", "1:8: “!” is out of place"),
        ("x := !true", "1:6: “!” is out of place"),
        ("x := [1!\ny := 2]!", "1:6: this “[” is not closed"),
        ("x := 1!\n+ 2!", "2:1: “+” is out of place"),
        ("x :=\u200b 1", "1:5: there is a non-breaking or invisible space"),
        ("x := 1 max:", "1:8: the file ends in the middle"),
        ("1; abs", "1:2: a semicolon needs a message"),
        ("1 abs; .", "1:6: a semicolon needs a message"),
        ("nil := 1", "1:1: nil cannot be a variable"),
        ("[:Array | 1]", "1:3: Array cannot be a variable"),
    ],
)
def test_a_slip_in_the_syntax_is_named_where_it_was_made(text, error):
    assert first_error(text).startswith(error)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("| x | x", "7: the variable x is read before it is set"),
        ("[| x | x] value", "8: the variable x is read before it is set"),
        ("[:x | x] value: 1. x", "20: the variable x is read before it is set"),
        (
            "juice := 1. juise",
            "13: the variable juise is read before it is set; did you mean juice",
        ),
        (
            "array new",
            "1: the variable array is read before it is set; capitals matter, so write A",
        ),
        ("Cupboard at: #x", "1: the variable Cupboard is read before it is set; the classes are"),
        ("a poison", "3: unknown message “poison” sent to a substance; did you mean poisons?"),
        ("a Wins", "3: unknown message “Wins” sent to a substance; capitals matter"),
        ("a description: 'A' splash: 1", "3: unknown message “description:splash:” sent to a sub"),
        ("a formula", "3: unknown message “formula”"),
        ("nil + 1", "5: unknown message “+” sent to nil"),
        ("Array with: 1 at: 2", "7: unknown message “with:at:” sent to Array"),
        ("a + 1", "3: a substance is needed here, not a whole number"),
        ("1 + a", "3: a whole number is needed here, not a substance"),
        ("a after: '6'", "3: this number is in quotes; write 6 without them"),
        ("a after: 7 / 2", "3: a whole number is needed here, not a fraction"),
        ("a explodes: true", "3: a whole number is needed here, not true or false"),
        ("a description: 5", "3: a string is needed here, not a whole number"),
        ("Ingredient new: 'Elm' mark: 5", "12: a mark is a string, a character or a symbol"),
        ("GameLevel map: 'row' ingredients: {} speed: 1", "11: a collection is needed here"),
        ("GameLevel map: {} ingredients: {a + b} speed: 1", "11: (A+B) is in the list of ingred"),
        ("[:x | x] value", "10: the block's arguments number 1, but it is given 0"),
        ("#(1) do: 5", "6: a block is needed here"),
        ("[1 abs] whileTrue: []", "9: true or false is needed here, not a whole number"),
        ("#(1) select: [:n | n abs]", "6: true or false is needed here"),
        ("#(1 2) at: 0", "8: there is no item 0 in a collection of size 2"),
        ("'ab' at: 3 put: $c", "6: there is no item 3"),
        ("#() first", "5: there is no item 1"),
        ("#() removeLast", "5: there is no item 0"),
        ("#(1) with: #() do: [:x :y | ]", "6: the two collections differ in size: 1 and 0"),
        ("#(1) detect: [:n | false]", "6: no item fits the block"),
        ("#(1) first: 2", "6: a collection of size 1 cannot give 2 of its items"),
        ("#(1) last: -1", "6: a collection of size 1 cannot give -1 of its items"),
        ("{1} remove: 'a'", "5: 'a' is not in the collection"),
        ("{1} removeAt: nil", "5: a whole number is needed here, not nil"),
        ("Dictionary new at: #salt", "16: the dictionary has no key #salt"),
        ("Dictionary new removeKey: 1", "16: the dictionary has no key 1"),
        ("Dictionary new add: 1", "16: an association is needed here, not a whole number"),
        ("{a} do: #poison", "9: unknown message “poison” sent to a substance; did you mean"),
        ("{a} do: #splash:", "5: the block's arguments number 2, but it is given 1"),
        ("{a} do: 'wins'", "5: a block is needed here, not a string"),
        ("Array new: -1", "7: a size cannot be negative"),
        ("#ab at: 1 put: $c", "5: a symbol cannot be changed"),
        ("55296 asCharacter", "7: no character has this code"),
        ("1 // 0", "3: this divides by zero"),
        ("0 raisedTo: -1", "3: this divides by zero"),
        ("1 to: 2 by: 0 do: [:n | ]", "3: counting in steps of 0"),
        ("42", "1: the file's value is a whole number, not a level"),
        ("^ a. 1", "3: the file's value is a substance, not a level"),
    ],
)
def test_a_mistake_in_running_is_named_at_its_message(text, error):
    assert first_error(f"{SHELF}\n{text}").startswith(f"2:{error}")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("#(1) asSet", "asSet"),
        ("#(1) detect: [] ifFound: []", "detect:ifFound:"),
        ("{#(1)} collect: #sorted", "sorted"),
        ("sum := #(1) sum. sum := 0", "sum"),
        ("max := 0. #(1) max", "max"),
        ("'a b' substrings", "substrings"),
        ("Dictionary new associationAt: 1", "associationAt:"),
        ("(1 -> 2) value: 3", "value:"),
        ("4 sqrt", "sqrt"),
        ("$a isUppercase", "isUppercase"),
        ("[] ensure: []", "ensure:"),
        ("true eqv: true", "eqv:"),
        ("nil\n  inspect", "inspect"),
        ("String streamContents: []", "streamContents:"),
        ("Array subclass: #Shelf category: 'Levels'", "subclass:category:"),
        ("Transcript tab: 2", "tab:"),
        ("| set | set := Set new", "Set"),
        ("self halt", "self"),
    ],
)
def test_standard_smalltalk_that_is_missing_is_not_taken_for_a_misspelling(text, name):
    assert first_error(text).endswith(
        f": “{name}” is standard Smalltalk, but levels do not support it"
    )


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("#(1) colect: []", "did you mean collect:?"),
        ("Dictionary new key", "did you mean keys?"),
        ("Transcript shw: 1", "did you mean show:?"),
        ("Dictonary new", "did you mean Dictionary?"),
        ("a sin", "sent to a substance"),  # it is standard only for a number
        ("Ingredient new: 'Elm'", "did you mean new:mark:?"),
        ("sum := 0. #(1)\nsum + 1", "is a full stop missing before it?"),
    ],
)
def test_a_slip_is_not_taken_for_standard_smalltalk(text, ending):
    assert first_error(SHELF + text).endswith(ending)


def test_an_empty_file_is_not_a_level():
    assert first_error('"Soon."').startswith("1: the file's value is nil")


def test_two_messages_run_together_get_a_hint():
    assert "put a semicolon between" in first_error(SHELF + "a description: 'A' splash: 1")


def test_independent_mistakes_are_listed_together_and_their_results_are_not():
    recipes = "mud := a + bb. mud wins. mud size. c poison. all := {}. all ad: 1. all first."
    found = errors(program(recipes, rows=(*ROOM, "#")))
    assert [error.split(": ")[0] for error in found] == [
        f"level.st:{place}" for place in ("2:12", "2:38", "2:61", "7:2")
    ]


def test_a_bad_mark_points_at_its_literal():
    text = "#('A'\n  'b') do: [:mark | (Ingredient new: 'Elm' mark: mark) splash: 1]"
    assert first_error(text).startswith("2:3: “b” cannot be a mark")


def test_a_row_that_was_worked_out_points_at_where_it_was_made():
    rows = "{'#ABCD#'. '#@@ !#'. '#&%% #'.\n'##', '#'}"
    text = f"{SHELF} a wins.\nGameLevel map: {rows} ingredients: {{a. b. c. d}} speed: 1"
    assert first_error(text).startswith("3: map: this row is 3 cells wide")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" " * 500_001, "longer than the limit of 500000 characters"),
        ("1. " * 30_001, "more words and signs than the limit of 60000"),
        ("(" * 10_000, "nested beyond the limit of 100"),
        ("#(" * 10_000, "nested beyond the limit of 100"),
        ("[true] whileTrue: []", "limit of 3000000 steps"),
        ("f := [f value]. f value", "deeper than the limit of 2000 calls"),
        ("f := [#(1) do: [:n | f value]]. f value", "deeper than the limit of 2000 calls"),
        ("a := {1}. a at: 1 put: a. a printString", "nested beyond the limit"),
        ("a := {1}. a add: a. b := {1}. b add: b. a = b", "nested beyond the limit"),
        ("f := [{f} do: #value]. f value", "deeper than the limit of 2000 calls"),
        ("p := 1. 200 timesRepeat: [p := p -> 1]. p printString", "nested beyond the limit"),
        ("d := Dictionary new. d at: 1 put: d. d = d copy", "nested beyond the limit"),
        ("d := Dictionary new. d at: 1 put: d. d at: d", "nested beyond the limit"),
        ("p := 1. 60 timesRepeat: [p := p -> p]. p printString", "longer than the limit"),
        ("n := 2. [n := n * n] repeat", "more digits than the limit of 100"),
        ("n := 1 / 2. [n := n * n] repeat", "more digits than the limit of 100"),
        ("9 raisedTo: (9 raisedTo: 99)", "more digits than the limit of 100"),
        ("9" * 5000, "more digits than the limit of 100"),
        ("1e999999999", "more digits than the limit of 100"),
        ("s := 'ab'. [s := s, s] repeat", "longer than the limit of 100000"),
        ("a := {1}. [a addAll: a] repeat", "longer than the limit of 100000"),
        ("a := {1}. 60 timesRepeat: [a := {a. a}]. a printString", "longer than the limit"),
        (f"'{'a' * 100_001}'", "longer than the limit of 100000"),
        ("Array new: 1e30", "longer than the limit of 100000"),
        ("String new: 1e30 withAll: $a", "longer than the limit of 100000"),
        ("1 to: 1e30", "longer than the limit of 100000"),
        ("all := {}. [all add: (Array new: 100000)] repeat", "more memory than the limit of 64 MB"),
    ],
    ids=lambda text: text[:40],
)
def test_a_program_that_runs_away_is_stopped(text, words):
    [error] = errors(text)
    assert words in error


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a := {1}. b := {1}. 60 timesRepeat: [a := {a. a}. b := {b. b}]. a = b", "steps"),
        ("p := 1. 60 timesRepeat: [p := p -> p]. Dictionary new at: p", "more memory"),
        ("d := Dictionary new. 1 to: 1e9 do: [:n | d at: n put: n]", "longer than the limit"),
        ("d := Dictionary new. 1 to: 999 do: [:n | d add: n -> n]. [d copy] repeat", "more memory"),
    ],
    ids=lambda text: text[:40],
)
def test_the_work_inside_a_message_counts_towards_the_limits(text, words, monkeypatch):
    # All are lowered alike, so the same one is reached, but sooner.
    for limit in ("MOST_STEPS", "MOST_MEGABYTES", "LONGEST_COLLECTION"):
        monkeypatch.setattr(context, limit, getattr(context, limit) // 16)
    [error] = errors(text)
    assert words in error


def test_a_long_flat_program_needs_no_depth():
    chains = "x := 0" + " + 1" * 3000 + ". " + "y := " * 3000 + "x" + "." + "[" * 100 + "]" * 100
    assert "value is a block" in first_error(chains)
