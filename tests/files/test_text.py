import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurassic_potions.files import toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.text import LARGEST_FILE_BYTES, Source, decode, read_source
from jurassic_potions.files.words import printable
from tests.files.ways import WAYS, each_of
from tests.play.sittings import refusal


@each_of(WAYS)
def test_text_is_the_same_however_it_was_saved(saved):
    text = 'name = "Zażółć gęślą jaźń"\n\nspeed = 6\n'
    assert decode(saved(text)) == text


@each_of(WAYS)
@pytest.mark.parametrize("comment", ["Île", "Żółć", "ą", "2×"])
def test_nor_does_a_map_or_a_lone_accent_mislead_the_reading(saved, comment):
    text = f"# {comment}\n" + (DATA / "tutorials" / "island-level.toml").read_text("utf-8")
    assert decode(saved(text)) == text


@given(st.text(st.characters(categories=["Lu", "Ll", "Sm", "Sc"]), max_size=12))
def test_utf_8_is_never_misread(comment):
    assert decode(f"# {comment}\n".encode()) == f"# {comment}\n"


def test_what_is_not_windows_1250_is_read_as_mac_latin_2():
    assert decode("# Łąka\n".encode("mac_latin2")) == "# Łąka\n"


@pytest.mark.parametrize("encoding", ["shift_jis", "cp1251", "gbk", "cp1252", "cp437"])
def test_a_comment_in_another_code_page_does_no_harm(encoding):
    raw = "# ジュラ紀 恐竜 ђѓ ƒˆ˜ üêÉÿ\n[speed]\ngame = 2\n".encode(encoding, "ignore")
    assert toml.parse(Source("", decode(raw))) == {"speed": {"game": 2}}


def test_toml_1_1_is_read():
    text = 'speed = {\n  flat = 2,  # why\n  road = 3,\n}\nname = "\\x41\\e"\n'
    assert toml.parse(Source("", text)) == {"speed": {"flat": 2, "road": 3}, "name": "A\x1b"}


def test_what_cannot_be_read_says_why(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    (tmp_path / "huge").write_bytes(b" " * (LARGEST_FILE_BYTES + 1))
    assert "no such file" in refusal(read_source, tmp_path / "missing")
    assert "not plain text" in refusal(read_source, tmp_path / "picture")
    assert "limit of 16 MB" in refusal(read_source, tmp_path / "huge")


def test_a_users_text_cannot_steer_the_terminal():
    assert printable("Żółw\x1b[2J\n\u202e\udcc5 [b]{x}") == "Żółw�[2J �� [b]{x}"


def slip(text):
    return refusal(toml.parse, Source("mine.toml", text))


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("pace = 0,4", "decimal comma"),
        ("speed = { flat = 1,6 }", "decimal comma"),
        ("unit = “harry”", "curly"),
        ("pace\u00a0= 1", "non-breaking"),
        ("attacks = False", "small letters"),
        ("pace = .5", "digit on each side"),
        ("unit = harry", "needs quotes"),
        ("pace: 1", "not a colon"),
        ("```toml", "take this line out"),
        ("[lesson", "not valid TOML"),
        ("good = true", "in the file already"),
    ],
)
def test_a_slip_of_syntax_is_named_with_its_line_and_its_mend(line, mend):
    said = slip(f"good = true\n{line}\nalso = 1\n")
    assert said.startswith("mine.toml:2:")
    assert mend in said


def test_all_of_a_files_slips_are_listed_at_once():
    said = slip("a = 0,5\nb = 1\nc = “x”\nd = True\n").splitlines()
    assert [line.split(":")[1] for line in said] == ["1", "3", "4"]


PAST_A_LIMIT = {
    "lists": ("a = " + "[" * 40 + "]" * 40, "limit of 32 levels"),
    "endless lists": ("a = " + "[" * 100_000, "limit of 32 levels"),
    "dotted key": ("a." * 100_000 + "a = 1", "limit of 32 levels"),
    "digits": ("a = " + "9" * 10_000, "too many digits"),
    "hex digits": ("a = 0x" + "f" * 10_000, "too many digits"),
    "tables": ("[[a]]\n" * (toml.MOST_TABLES + 1), "more tables"),
    "dotted tables": ("[[a.1.a.1.a]]\n" * (toml.MOST_TABLES // 4), "more tables"),
    "values": ("a = [" + "1," * toml.MOST_ITEMS + "]", "more lines and values"),
    "lines": ("\n" * (toml.MOST_ITEMS + 1), "more lines and values"),
}


@pytest.mark.parametrize(("text", "limit"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_past_a_limit_the_refusal_names_it(text, limit):
    assert limit in slip(text)


def test_dots_in_text_and_comments_are_not_taken_for_tables():
    dots = "." * (toml.MOST_TABLES + 1)
    text = f"a = \"{dots}\" # {dots}\nb = '''\n{dots}'''\n"
    assert toml.parse(Source("", text)) == {"a": dots, "b": dots}


@pytest.mark.parametrize("quotes", ['"', '"""'])
def test_an_escaped_quote_neither_ends_a_text_nor_hides_what_follows(quotes):
    dots = "a." * (toml.MOST_TABLES + 1)
    text = f'a = {quotes}d=\\"{dots}\\" \\\\{quotes}\n'
    assert toml.parse(Source("", text)) == {"a": f'd="{dots}" \\'}
    tables = "{}," * (toml.MOST_TABLES + 1)
    assert "more tables" in slip(f'a = [{quotes}\\"{quotes}, {tables} ""]')


def test_a_dotted_key_cannot_hide_its_length_behind_escaped_quotes():
    assert toml._ENDLESS_KEY.search('"\\"".' * 200 + "a = 1")


def test_what_is_written_reads_back_the_same_with_cells_on_one_line():
    table = {"at": [3, -4], "route": [[1, 2], [3, 4]], "text": '[\n 1,\n 2,\n]\r\x00"żz\u0307'}
    text = toml.dumps(table)
    assert "at = [3, -4]" in text
    assert toml.parse(Source("", decode(text.encode()))) == table


def test_an_overlay_merges_at_every_depth_and_changes_neither_table():
    under, over = {"a": {"b": 1, "c": {"d": 2}}, "e": [1]}, {"a": {"c": {"f": 3}}, "e": [2]}
    assert toml.overlay(under, over) == {"a": {"b": 1, "c": {"d": 2, "f": 3}}, "e": [2]}
    assert under["a"]["c"] == {"d": 2}
