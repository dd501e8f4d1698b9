"""Large pictures are rendered once, and kept on the disk."""

import pytest
import resvg_py

from jurassic_potions.files import content, places
from jurassic_potions.ui.paint.bitmaps import large_svg_pixels, render_svg


def is_rendered_right(width=40):
    image = render_svg("scenes/park", width).convert("RGBa")
    return large_svg_pixels("scenes/park", width) == (image.size, image.tobytes())


def test_a_picture_comes_from_the_disk_the_second_time(home, monkeypatch):
    first = large_svg_pixels("scenes/park", 40)
    assert is_rendered_right(50)
    monkeypatch.delattr(resvg_py, "svg_to_bytes")
    assert large_svg_pixels("scenes/park", 40) == first


@pytest.mark.parametrize("length", [0, 4, 164])
def test_a_spoilt_picture_is_rendered_again(home, length):
    large_svg_pixels("scenes/park", 40)
    [path] = places.cache_folder().iterdir()
    path.write_bytes(path.read_bytes()[:length])
    assert is_rendered_right()


def test_a_redrawn_picture_takes_the_place_of_the_old_one(home, monkeypatch):
    old = large_svg_pixels("scenes/park", 40)
    title = content.find("art/scenes/title.svg")
    monkeypatch.setattr(content, "find", lambda _: title)
    assert large_svg_pixels("scenes/park", 40) != old
    assert len(list(places.cache_folder().iterdir())) == 1


def test_a_cache_that_cannot_be_written_is_done_without(home):
    home.mkdir(exist_ok=True)
    places.cache_folder().write_text("a file, and not a folder")
    assert is_rendered_right()
