"""Pictures as editors, cameras and scanners write them."""

import pytest
from PIL import Image

from jurassic_potions.files.pictures import bitmaps
from jurassic_potions.files.pictures.limits import BITMAP_SIDE, LARGEST_BITMAP_BYTES
from jurassic_potions.files.pictures.references import reference_to
from tests.files.pictures.samples import (
    DISC,
    TEAL,
    XLINK,
    childs_drawing,
    data_link,
    drawn,
    encoded,
    noise,
    svg,
)

ILLUSTRATOR = """<?xml version="1.0" encoding="{encoding}"?>
<!-- Żółw -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" xmlns:xlink="http://www.w3.org/1999/xlink"
  x="0px" y="0px" viewBox="0 0 40 40" style="enable-background:new 0 0 40 40;" xml:space="preserve">
<style type="text/css"><![CDATA[
  @font-face {{ font-family: Myriad; src: url("myriad.cef") }}
  .st0 {{ fill: url(#flat); }}
]]></style>
<linearGradient id="flat"><stop stop-color="teal"/></linearGradient>
<switch>
  <foreignObject requiredExtensions="&ns_ai;" width="1" height="1">
    <i:pgfRef xlink:href="#adobe_illustrator_pgf"/>
  </foreignObject>
  <g i:extraneous="self"><a xlink:href="home.html">
    <circle class="st0" cx="20" cy="20" r="18"/></a></g>
</switch>
<i:pgf id="adobe_illustrator_pgf"><![CDATA[eJzs]]></i:pgf>
</svg>"""
SQUARE = Image.new("RGB", (64, 64), "teal")


def embedding(link):
    image = f'<image xlink:href="{link}" width="40" height="40"/>'
    return svg(image, f'{XLINK} viewBox="0 0 40 40"')


TEAL_IN_THE_MIDDLE = {
    **{
        f"{unit}.svg": svg(DISC, f'width="4{unit}" height="4{unit}" viewBox="0 0 40 40"')
        for unit in ("mm", "cm", "in", "pt", "pc", "px")
    },
    "no-view-box.svg": svg(DISC, 'width="40" height="40"'),
    "no-size.svg": svg(DISC, ""),
    "illustrator.svg": ILLUSTRATOR.format(encoding="utf-8"),
    "utf-16.svg": ILLUSTRATOR.format(encoding="utf-16").encode("utf-16"),
    "windows-1250.svg": ILLUSTRATOR.format(encoding="utf-8").encode("cp1250"),
    "clone.svg": svg(f'<defs><g id="a">{DISC}</g></defs><use href="#a"/>'),
    "embeds-png.svg": embedding(data_link(encoded(SQUARE), "image/png").replace("A", "A&#10;", 1)),
    "embeds-svg.svg": embedding(data_link(svg().encode(), "image/svg+xml")),
    "LOUD.PNG": encoded(SQUARE),
    "palette.png": encoded(SQUARE.quantize(), transparency=9),
    "photo.JPG": encoded(SQUARE, "jpeg", progressive=True),
    "print.jpeg": encoded(SQUARE.convert("CMYK"), "jpeg"),
    "renamed.png": encoded(SQUARE, "jpeg"),
}


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    return drawn(tmp_path_factory.mktemp("pictures"), TEAL_IN_THE_MIDDLE)


@pytest.mark.parametrize("name", TEAL_IN_THE_MIDDLE)
def test_it_is_drawn_in_its_own_colour(images, name):
    image = images[name]
    assert not isinstance(image, str), image
    assert image.getpixel((image.width // 2, image.height // 2)) == pytest.approx(TEAL, abs=4)


def test_an_svg_keeps_its_margins_unless_it_is_a_page(tmp_path):
    box, view = '<rect x="10" y="10" width="10" height="5"/>', 'viewBox="0 0 40 40"'
    files = {"own.svg": svg(box), "page.svg": svg(box, f'width="21cm" height="21cm" {view}')}
    own, page = drawn(tmp_path, files).values()
    assert (own.size, own.getbbox()) == ((256, 256), (64, 64, 128, 96))
    assert page.getbbox() == pytest.approx((0, 0, 256, 128), abs=2)


def test_a_photo_is_turned_as_its_camera_says_and_sixteen_bits_are_not_clipped(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    files = {
        "turned.jpg": encoded(SQUARE.resize((80, 40)), "jpeg", exif=exif),
        "deep.png": encoded(Image.new("I;16", (8, 8), 60 * 257)),
    }
    turned, deep = drawn(tmp_path, files).values()
    assert (turned.size, deep.getpixel((4, 4))) == ((40, 80), (60, 60, 60, 255))


def test_a_drawing_is_cut_out_of_its_paper_and_keeps_the_white_inside_it(tmp_path):
    (image,) = drawn(tmp_path, {"mine.jpg": encoded(childs_drawing(), "jpeg")}).values()
    assert image.width / image.height == pytest.approx(2, abs=0.1)
    assert image.getpixel((3, 3))[3] == 0
    assert min(image.getpixel((image.width // 2, image.height // 2))) > 245


def test_blank_paper_is_not_cleared_away_to_nothing(tmp_path):
    (image,) = drawn(tmp_path, {"blank.png": encoded(Image.new("L", (9, 1), 255))}).values()
    assert image.getbbox() == (0, 0, 9, 1)


def test_the_worst_picture_still_makes_a_small_bitmap():
    png = bitmaps.encode(noise(0, 2 * BITMAP_SIDE))
    assert len(png) <= LARGEST_BITMAP_BYTES
    assert bitmaps.is_sound(png)


def test_line_ends_do_not_change_a_reference():
    assert reference_to(b"<svg>\r\n</svg>") == reference_to(b"<svg>\n</svg>") != reference_to(b"")
