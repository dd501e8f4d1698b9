"""The catalogues of words agree with each other and with the source."""

import ast
import string
import tomllib
from pathlib import Path

import pytest

import jurassic_potions
from jurassic_potions.engine.messages import say
from jurassic_potions.files.places import DATA
from jurassic_potions.files.words import ENGLISH, PLURAL_FORMS, Words, entries, plural_form

POLISH = Words("pl")
each_language = pytest.mark.parametrize("words", [ENGLISH, POLISH], ids=PLURAL_FORMS)


def fields(entry):
    """Each placeholder of an entry, as its name and its format."""
    forms = entry.values() if isinstance(entry, dict) else [entry]
    parts = (part for form in forms for part in string.Formatter().parse(form))
    return {(name, spec) for _, name, spec, _ in parts if name is not None}


def placeholders(entry):
    return {name for name, _ in fields(entry)} | ({"n"} if isinstance(entry, dict) else set())


def tables_used(words):
    specs = {spec for entry in words.catalogue.values() for _, spec in fields(entry)}
    return {spec for spec in specs if spec.isidentifier() and len(spec) > 1}


def test_both_languages_have_the_same_codes():
    # Polish also translates levels' own words, and has a table for each case of a name.
    polish_only = {"phrase"} | tables_used(POLISH) - tables_used(ENGLISH)
    english, polish = (
        {code for code in words.catalogue if code.split(".")[0] not in polish_only}
        for words in (ENGLISH, POLISH)
    )
    assert english == polish


def test_a_code_has_the_same_placeholders_in_both_languages():
    shared = ENGLISH.catalogue.keys() & POLISH.catalogue.keys()
    assert not [
        code
        for code in sorted(shared)
        if placeholders(ENGLISH.catalogue[code]) != placeholders(POLISH.catalogue[code])
    ]


@each_language
def test_every_table_that_a_placeholder_names_exists(words):
    assert tables_used(words) - {"phrase"} <= {code.split(".")[0] for code in words.catalogue}


@each_language
def test_plurals_have_exactly_their_languages_forms(words):
    """With any other set of forms, they would be taken for codes of their own."""
    assert not [code for code in words.catalogue if code.endswith((".one", ".few", ".many"))]


def test_what_is_counted_in_english_is_counted_in_polish():
    assert not [
        code
        for code, entry in ENGLISH.catalogue.items()
        if isinstance(entry, dict) and not isinstance(POLISH.catalogue.get(code), dict)
    ]


@each_language
def test_no_code_has_different_words_in_two_files(words):
    clashes = [
        (file.name, code)
        for file in (DATA / "words" / words.language).glob("*.toml")
        for code, entry in entries(tomllib.loads(file.read_text("utf-8")), words.language)
        if words.catalogue[code] != entry
    ]
    assert not clashes


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def calls_in_the_source():
    """Each literal code that is said, with its place and its arguments' names."""
    for file in Path(jurassic_potions.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                for code in literals(node.args[0]) if name in ("say", "words", "ENGLISH") else ():
                    yield f"{file.name}:{node.lineno}", code, {it.arg for it in node.keywords}


def test_every_code_in_the_source_has_words_and_is_given_what_they_need():
    calls = list(calls_in_the_source())
    assert len(calls) > 200
    assert not [(place, code) for place, code, _ in calls if code not in ENGLISH.catalogue]
    assert not [
        (place, code)
        for place, code, given in calls
        if None not in given and placeholders(ENGLISH.catalogue[code]) - given
    ]


def test_polish_counts_in_three_forms():
    forms = {"one": [1], "few": [2, 4, 22, 104], "many": [0, 5, 11, 12, 14, 21, 112]}
    assert all(plural_form("pl", n) == form for form, numbers in forms.items() for n in numbers)
    assert [plural_form("en", n) for n in (0, 1, 2)] == ["other", "one", "other"]


def test_a_numbered_name_keeps_its_number_and_a_fraction_takes_the_languages_mark():
    assert ENGLISH.name("catcher-2") == f"{ENGLISH.name('catcher')} 2"
    assert (ENGLISH("verbatim", text=2.5), POLISH("verbatim", text=2.5)) == ("2.5", "2,5")


@pytest.mark.parametrize("text", ["{0.x}", "{n:9999999999999}", "{", "%s [b]"])
def test_a_users_text_and_an_unknown_code_are_never_taken_for_a_format(text):
    assert ENGLISH.message(say("verbatim", text=text)) == text
    assert ENGLISH.message(say(text, n=1)) == text
