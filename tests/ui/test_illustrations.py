"""Large pictures are rendered once, and kept on the disk."""

import pytest
import resvg_py

from jurassic_potions.files import places
from jurassic_potions.ui.paint.bitmaps import render_large_svg, render_svg


def is_rendered_right(width=40):
    return render_large_svg("scenes/park", width) == render_svg("scenes/park", width)


def test_a_picture_comes_from_the_disk_the_second_time(home, monkeypatch):
    first = render_large_svg("scenes/park", 40)
    assert is_rendered_right(50)
    monkeypatch.delattr(resvg_py, "svg_to_bytes")
    assert render_large_svg("scenes/park", 40) == first


@pytest.mark.parametrize("length", [0, 100])
def test_a_spoilt_picture_is_rendered_again(home, length):
    render_large_svg("scenes/park", 40)
    [path] = places.cache_folder().iterdir()
    path.write_bytes(path.read_bytes()[:length])
    assert is_rendered_right()


def test_a_cache_that_cannot_be_written_is_done_without(home):
    home.mkdir(exist_ok=True)
    places.cache_folder().write_text("a file, and not a folder")
    assert is_rendered_right()
