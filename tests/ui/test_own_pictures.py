"""How a kind's own picture is shown."""

from attrs import evolve

from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.paint.bitmaps import sprite
from tests.files.pictures.samples import svg
from tests.tuned import tuning_for

HEAD_ON_THE_LEFT = svg('<rect width="10" height="20" fill="teal"/>', 'viewBox="0 0 40 20"')


def tuning_with(keys):
    dodo = f"dodo = {{ like = 'troodon', picture = '{HEAD_ON_THE_LEFT}', {keys} }}"
    return tuning_for("island", f"[island]\n{dodo}\nmoa.like = 'dodo'")


def test_it_stands_on_the_foot_of_a_square_and_is_turned_if_it_faces_left():
    right, left = (picture_of(tuning_with(f"faces = '{way}'"), "dodo") for way in ("right", "left"))
    assert sprite(right, 256).getbbox() == (0, 128, 64, 256)
    assert sprite(left, 256).getbbox() == (192, 128, 256, 256)


def test_a_kind_that_is_like_it_is_turned_too():
    assert picture_of(tuning_with("faces = 'left'"), "moa").mirrored


def test_with_no_bitmap_it_has_its_models_picture_the_usual_way_round():
    tuning = tuning_with("faces = 'left'")
    bare = evolve(tuning.dodo, picture=str(tuning.dodo.picture))
    picture = picture_of(evolve(tuning, tables=tuning.tables | {"dodo": bare}), "dodo")
    assert (picture.name, picture.bitmap, picture.mirrored) == ("kinds/troodon", None, False)
