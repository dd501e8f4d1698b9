"""Each picture maker, on a few pictures, so that none rots unnoticed."""

import pytest
from PIL import Image

from tests.manual import ROOT
from tests.ui.own_window import run_script

pytestmark = pytest.mark.measuring


def has_detail(path):
    with Image.open(path) as image:
        return len(image.convert("RGB").getcolors(2**24)) > 100


def test_the_manuals_pictures_are_made(tmp_path):
    run_script("tests.picture_makers.readme", "--folder", tmp_path, "--frames", 1)
    for picture in (ROOT / "docs/pictures").iterdir():
        assert has_detail(tmp_path / picture.name)


def test_a_sheet_of_islands_is_made(tmp_path):
    sheet = tmp_path / "sheet.png"
    run_script("tests.picture_makers.island_sheet", sheet, "--shapes", "marsh", "--seeds", 1)
    assert has_detail(sheet)
