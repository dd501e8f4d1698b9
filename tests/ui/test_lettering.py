"""Every letter that the game shows has a shape, in every face."""

import pytest

from jurassic_potions.files.places import DATA
from jurassic_potions.files.words import Words
from jurassic_potions.ui.paint.lettering import render_text, text_width
from jurassic_potions.ui.paint.style import Face

LANGUAGES = [folder.name for folder in (DATA / "words").iterdir()]


def without_a_shape(text, face):
    box = render_text("\U0010fffe", face, 30, False).tobytes()
    letters = {it for it in text if not it.isspace()}
    return {it for it in letters if render_text(it, face, 30, False).tobytes() == box}


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_of_a_catalogue_has_a_shape(language, face):
    entries = Words(language).catalogue.values()
    text = "".join("".join(it.values()) if isinstance(it, dict) else it for it in entries)
    assert len(set(text)) > 70
    assert without_a_shape(text, face) == set()


@pytest.mark.parametrize("face", Face)
def test_a_players_own_words_may_be_in_other_alphabets(face):
    assert without_a_shape("Зілля їжака, Ђорђе, Φίλτρο ψυχής, שיקוי, Thuốc, Işığı →", face) == set()


@pytest.mark.parametrize("face", Face)
def test_a_letter_that_no_font_has_shows_as_a_box(face):
    assert without_a_shape("a龍", face) == {"龍"}
    assert render_text("龍", face, 30, False).getbbox()


@pytest.mark.parametrize("face", Face)
def test_a_clock_does_not_twitch_as_its_digits_change(face):
    assert len({text_width(digit, face, 20) for digit in "0123456789"}) == 1


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("pixels", [11, 15, 30, 84])
def test_no_accent_or_tail_is_cut_off(face, pixels):
    line = render_text("jŻÓŚĆŃĄĘgy(f", face, pixels, False)
    _, top, _, bottom = line.getbbox()
    assert top > 0
    assert bottom < line.height
