"""Spells out the short forms that a level's file may use, before its game reads it."""

from typing import Any

from jurassic_potions.files.toml import Table
from jurassic_potions.files.translations import with_translations_apart

_TEXT_KEYS = ("name", "description", "text", "say")


def spelled_out(table: Table) -> Table:
    """Return a level's table with its texts' translations apart, and its triggers in full."""
    table = with_translations_apart(table, _TEXT_KEYS)
    if isinstance(triggers := table.get("trigger"), list):
        table["trigger"] = [trigger_in_full(trigger) for trigger in triggers]
    return table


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
