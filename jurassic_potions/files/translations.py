"""Texts that a level, a pack, a preset or a piece of gear gives in several languages."""

import re
from collections.abc import Collection
from typing import Annotated, Any

from jurassic_potions.files.schema import MostCharacters
from jurassic_potions.files.toml import Table

LONGEST_TRANSLATION = 1000  # as long as any text may be

# By text, and then by language.
Translations = dict[str, dict[str, Annotated[str, MostCharacters(LONGEST_TRANSLATION)]]]

_LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z]{2,4})?")


def with_translations_apart(table: Table, text_keys: Collection[str]) -> Table:
    """Return a table with one language in each text, and the others in `translations`."""
    translations: Translations = {}

    def in_one_language(key: str, value: Any) -> Any:
        if key in ("tuning", "details", "translations"):
            return value
        if isinstance(value, list):
            return [in_one_language("", entry) for entry in value]
        if not isinstance(value, dict):
            return value
        if key in text_keys and _is_by_language(value):
            texts = {language: " ".join(text.split()) for language, text in value.items()}
            text = texts.get("en") or next(iter(texts.values()))
            translations[text] = translations.get(text, {}) | texts
            return text
        return {name: in_one_language(name, inner) for name, inner in value.items()}

    table = {key: in_one_language(key, value) for key, value in table.items()}
    given = table.get("translations", {})
    if translations and isinstance(given, dict):
        table["translations"] = given | translations
    return table


def _is_by_language(table: Table) -> bool:
    pairs = table.items()
    return bool(table) and all(
        _LANGUAGE.fullmatch(key) and type(text) is str for key, text in pairs
    )
