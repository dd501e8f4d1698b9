"""The potions of the field, by key, as the hold and the island both show them."""

from functools import cache

from jurassic_potions.files import content
from jurassic_potions.files.words import Words, readable


def name_of(words: Words, key: str) -> str:
    return words(f"potion.{key}") if f"potion.{key}" in words.catalogue else readable(key)


def about(words: Words, key: str) -> str:
    """Say in a line what a potion does."""
    code = f"potion_about.{key}"
    return words(code if code in words.catalogue else "hold.unknown_potion")


def hint(words: Words, key: str) -> str:
    """Name a potion, say what it is best for and, if it has the words, when it is little use."""
    flaw = [words(code)] if (code := f"potion_flaw.{key}") in words.catalogue else []
    return "\n".join([name_of(words, key), about(words, key), *flaw])


@cache
def picture_of(key: str) -> str:
    return f"potions/{key if key in content.files_in('art/potions', '.svg') else 'other'}"
