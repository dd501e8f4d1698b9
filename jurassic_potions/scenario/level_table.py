"""Spells out the short forms that a level's file may use, before its game reads it."""

import re
from collections.abc import Collection
from typing import Any

from jurassic_potions.files.toml import Table

_LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z]{2,4})?")
_TEXT_KEYS = ("name", "description", "text", "say")


def spelled_out(table: Table) -> Table:
    """Return a level's table with its texts' translations apart, and its triggers in full."""
    table = with_translations_apart(table, _TEXT_KEYS)
    if isinstance(triggers := table.get("trigger"), list):
        table["trigger"] = [trigger_in_full(trigger) for trigger in triggers]
    return table


def with_translations_apart(table: Table, text_keys: Collection[str]) -> Table:
    """Return a table with one language in each text, and the others in `translations`."""
    translations: dict[str, dict[str, str]] = {}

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


def trigger_in_full(trigger: Any) -> Any:
    if not isinstance(trigger, dict):
        return trigger
    trigger = dict(trigger)
    if isinstance(trigger.get("twist"), str):
        trigger["twist"] = {"kind": trigger["twist"]}
    if isinstance(trigger.get("reveal"), list):
        trigger["reveal"] = {"cells": trigger["reveal"]}
    if isinstance(trigger.get("spawn"), dict):
        trigger["spawn"] = [trigger["spawn"]]
    return trigger
