"""An edit changes only its own part of a file."""

import pytest

from jurassic_potions.editor.rewriting import rewritten, table_of
from jurassic_potions.editor.tables import with_value
from jurassic_potions.files.text import Source

TEXT = """\
# By Ola.
game = "island"
name   = "Pond"  # for now
mystery = { kept = [1, 2] }

# The map.
map = '''
~B.~
'''
unit = [
    { kind = "scout", at = [2, 0] },  # he leads the way
    # The quarry.
    { kind = "brontosaur", at = [1, 0] },
]

# First the shore.
[[goal]]  # the easy one
text = "Shore"
when = { at = [2, 0] }

# Then a fright.
[[trigger]]
when.seconds = 3
twist = "nightfall"

# And home.
[[goal]]
text = "Home"  # too short?
when = { at = [1, 0] }

# [[goal]]
# text = "One day"
"""
SHORE = '\n# First the shore.\n[[goal]]  # the easy one\ntext = "Shore"\nwhen = { at = [2, 0] }\n'
END = "when = { at = [1, 0] }\n"


def edited(*changes):
    table = table_of(Source("", TEXT))
    for key, value in changes:
        table = with_value(table, key, value)
    return rewritten(TEXT, table)


@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        (("name",), "Lake", '"Pond"', '"Lake"'),
        (("par_seconds",), 90, "2] }\n", "2] }\npar_seconds = 90\n"),
        (("map",), "~B.T\n~~~~\n", "~B.~\n", "~B.T\n~~~~\n"),
        (("unit", 0, "at"), [3, 0], '"scout", at = [2, 0]', '"scout", at = [3, 0]'),
        (("unit", 2), {"kind": "a"}, "[1, 0] },\n", '[1, 0] },\n    { kind = "a" },\n'),
        (("goal", 0, "optional"), True, "[2, 0] }\n", "[2, 0] }\noptional = true\n"),
        (("goal", 1, "text"), "Back", '"Home"', '"Back"'),
        (("goal", 0), None, SHORE, ""),
        (("goal", 2), {"text": "More"}, END, END + '\n[[goal]]\ntext = "More"\n'),
        (("trigger", 0, "when", "seconds"), 9, "seconds = 3", "seconds = 9"),
        (("trigger", 0, "twist", "kind"), "lava", '"nightfall"', '{ kind = "lava" }'),
        (("tuning", "rules", "fog"), False, END, END + "\n[tuning.rules]\nfog = false\n"),
    ],
)
def test_all_else_stays_as_it_was_typed(key, value, old, new):
    assert TEXT.count(old) == 1
    assert edited((key, value)) == TEXT.replace(old, new)


def test_a_comment_stays_with_its_own_entry_when_another_goes():
    text = edited((("goal", 1, "text"), "Back"), (("goal", 0), None))
    assert text == TEXT.replace(SHORE, "").replace('"Home"', '"Back"')


def test_a_rooms_walls_are_not_taken_for_comments():
    text = "game = 'lesson'\nmap = '''\n###\n# #\n###'''\n[ingredients]\n"
    table = table_of(Source("", text)) | {"ingredients": {"salt": {"mark": "S"}}}
    assert rewritten(text, table) == text + 'salt = { mark = "S" }\n'


def test_comments_outlast_a_layout_that_cannot_be_kept(monkeypatch):
    monkeypatch.setattr("jurassic_potions.editor.rewriting._attempts", lambda *_: ())
    text = "# By Ola.\nmap = '''\n#~#\n'''\nname = 'No. #1'  # for now\n"
    table = table_of(Source("", text)) | {"name": "Pond"}
    written = rewritten(text, table)
    assert written.startswith("# By Ola.\n# for now\nmap")
    assert table_of(Source("", written)) == table


def test_indented_tables_keep_their_order_and_their_comments():
    text = TEXT.replace("\n[[", "\n  [[")
    table = with_value(table_of(Source("", text)), ("goal", 1, "text"), "Back")
    assert rewritten(text, table) == text.replace('"Home"', '"Back"')
