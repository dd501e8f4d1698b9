"""No picture reads another file, crashes the program, holds it or takes its memory."""

import gzip
import os
import subprocess
import sys

import pytest
from PIL import Image

from jurassic_potions.files.pictures import confinement, drawer, drawing, originals
from jurassic_potions.files.problems import BadFileError
from tests.files.pictures.samples import (
    DEEP,
    DISC,
    GREEDY,
    XLINK,
    data_link,
    drawn,
    encoded,
    slow,
    svg,
)
from tests.tuned import layer_of

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes, links or ps")

SIZE = 'width="40" height="40"'
PEEK = f'<image href="private.png" {SIZE}/>'
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


def filtered(link):
    return svg(f'<filter id="f"><feImage href="{link}"/></filter><rect {SIZE} filter="url(#f)"/>')


def nested(contents, kind="image/svg+xml"):
    return svg(f'<image href="{data_link(contents, kind)}" {SIZE}/>')


LINKS = {
    "image": svg(PEEK),
    "xlink": svg(f'<image {XLINK} xlink:href="private.png" {SIZE}/>'),
    "prefix": svg(f'<s:image xmlns:s="http://www.w3.org/2000/svg" s:href="private.png" {SIZE}/>'),
    "spelt": svg(f'<image href="&#112;rivate.png" {SIZE}/>'),
    "false data": svg(f'<image href="data:/../private.png" {SIZE}/>'),
    "false fragment": filtered("#/../private.png"),
    "filter": filtered("private.png"),
    "use": svg('<use href="private.svg#a"/>'),
    "paint": svg(f"<rect {SIZE} style=\"fill: URL( 'private.svg#a')\"/>"),
    "import": svg('<style>@import "private.css";</style>'),
    "stylesheet": '<?xml-stylesheet href="private.css"?>' + svg(),
    "nested": nested(svg(PEEK).encode()),
    "nested as a PNG": nested(svg(PEEK).encode(), "image/png"),
    "by an entity": f"<!DOCTYPE svg [<!ENTITY e '{PEEK}'>]>" + svg("&e;"),
    "by default": '<!DOCTYPE svg [<!ATTLIST image href CDATA "private.png">]>' + svg("<image/>"),
}
OTHERS = {
    "entity.svg": ('<!DOCTYPE svg [<!ENTITY e SYSTEM "private.svg">]>' + svg("&e;"), "damaged"),
    "laughs.svg": (f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>' + svg("&e10;"), "damaged"),
    "zipped.svg": (nested(gzip.compress(svg(PEEK).encode(), mtime=0)), "not an SVG"),
    "deep.svg": (DEEP, "too complex"),
    "greedy.svg": (GREEDY, "too complex"),
    "empty.png": (b"", "not an SVG, PNG or JPEG"),
    "cut.png": (encoded(Image.effect_mandelbrot((99, 99), (-2, -1, 1, 1), 9))[:-200], "damaged"),
    "vast.png": (encoded(Image.new("1", (9000, 9000))), "64 million pixels"),
    "heavy.png": (bytes(10 * 2**20 + 1), "limit of 10 MB"),
    "other.gif": (b"GIF89a", ".svg, .png or .jpg"),
}
BAD = {f"{name}.svg": (text, "refers to another file") for name, text in LINKS.items()} | OTHERS


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    files = {name: contents for name, (contents, _) in BAD.items()}
    return drawn(tmp_path_factory.mktemp("pictures"), files | {"good.svg": svg(DISC * 2)})


@pytest.mark.parametrize("name", BAD)
def test_it_is_refused_by_name(results, name):
    assert results[name].startswith(f"{name}: ")
    assert BAD[name][1] in results[name]


def test_a_good_one_after_them_all_is_drawn(results):
    assert results["good.svg"].getbbox()


@on_posix
def test_a_fragment_is_never_taken_for_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "#private.png").write_bytes(encoded(Image.new("RGB", (9, 9))))
    assert drawn(tmp_path, {"a.svg": filtered("#private.png")})["a.svg"].getbbox() is None


@on_posix
def test_pipes_and_links_out_of_the_folder_are_not_opened(tmp_path):
    (folder := tmp_path / "level").mkdir()
    for path in tmp_path / "private.svg", folder / "own.svg":
        path.write_text(svg())
    os.mkfifo(folder / "pipe.svg")
    links = {"out.svg": "../private.svg", "up": "..", "ring.svg": "ring.svg", "in.svg": "own.svg"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    names = ["pipe.svg", "out.svg", "up/private.svg", "ring.svg", "in.svg"]
    pipe, out, up, ring, inside = drawn(folder, dict.fromkeys(names)).values()
    assert "not an ordinary file" in pipe
    assert "leads out" in out
    assert "leads out" in up
    assert "cannot be read" in ring
    assert inside.getbbox()


@pytest.fixture
def children(monkeypatch):
    """List the processes that are started, with nothing remembered from other tests."""
    started, start = [], subprocess.Popen
    monkeypatch.setattr(drawing, "_bitmaps", {})
    monkeypatch.setattr(drawing, "_refusals", {})

    def noting(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", noting)
    return started


def test_a_slow_one_is_stopped_costs_no_other_its_turn_and_is_not_tried_again(children):
    pictures = [originals.inline(slow()), originals.inline(svg())]
    drawings = drawing.draw(pictures)
    assert drawings[pictures[0].reference].code == "picture.too_slow"
    assert isinstance(drawings[pictures[1].reference], bytes)
    assert all(child.returncode is not None for child in children)
    children.clear()
    assert (drawing.draw(pictures), children) == (drawings, [])


def test_many_slow_ones_share_one_deadline(children):
    drawings = drawing.draw((originals.inline(slow(n)) for n in range(50)), seconds_spent=2)
    assert {why.code for why in drawings.values()} == {"picture.too_slow", "picture.no_time"}
    assert len(children) <= 3


def kinds_naming(name, count):
    lines = (f"k{n} = {{ like = 'scout', picture = '{name}' }}" for n in range(count))
    return "\n".join(["[island]", *lines])


def test_a_file_is_drawn_once_and_read_no_more_however_often_it_is_named(
    tmp_path, children, monkeypatch
):
    (tmp_path / "a.svg").write_text(svg())
    first = layer_of(kinds_naming("a.svg", 80), tmp_path / "mine.toml")
    monkeypatch.delattr(originals, "_read")
    assert layer_of(kinds_naming("a.svg", 80), tmp_path / "mine.toml") == first
    assert len(children) == 1


def test_too_many_kinds_are_refused_before_any_picture_is_looked_for():
    with pytest.raises(BadFileError, match=r"^mine.toml: island.k86: [^\n]*103[^\n]*$"):
        layer_of(kinds_naming("nowhere.svg", 2000))


def test_the_pictures_of_a_file_share_a_limit_on_their_size(tmp_path, monkeypatch):
    monkeypatch.setattr(originals, "ALL_PICTURES_MB", 1)
    padded = svg() + " " * 600_000
    first, second = drawn(tmp_path, {"a.svg": padded, "b.svg": padded}).values()
    assert first.getbbox()
    assert "together are larger" in second


@pytest.mark.skipif(not os.access("/bin/ps", os.X_OK), reason="needs ps")
def test_where_the_system_sets_no_limit_the_parent_watches_the_memory(monkeypatch):
    monkeypatch.setattr(confinement, "_IS_WATCHED", True)
    with drawer.Drawer() as watched:
        watched.start()
        monkeypatch.setattr(confinement, "_MOST_BYTES", 2**20)
        with pytest.raises(drawer.BadPictureError, match="too_complex"):
            watched.draw(slow().encode(), 60, roughly=False)
    assert watched.seconds_used < confinement._MOST_SECONDS  # at which it would end by itself


def test_with_no_python_to_start_a_picture_is_refused_in_words(tmp_path, monkeypatch, children):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "nowhere"))
    assert "could not be started" in drawn(tmp_path, {"a.svg": svg()})["a.svg"]


def test_a_script_with_no_main_guard_runs_once_and_never_imports_resvg(tmp_path):
    (tmp_path / "a.svg").write_text(svg())
    (tmp_path / "mine.toml").write_text(kinds_naming("a.svg", 1))
    (tmp_path / "script.py").write_text(
        "import sys, jurassic_potions\n"
        "match = jurassic_potions.load('round-up', tuning='mine.toml')\n"
        "print(match.view.tuning.k0.picture.bitmap[1:4], 'resvg_py' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True)
    assert said == "b'PNG' False\n"
