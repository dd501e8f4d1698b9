"""Joining and shortening the text that screens show."""

import textwrap


def joined(*facts: str) -> str:
    """Join facts into one line, and leave out the empty ones."""
    return "  ·  ".join(filter(None, facts))


def shortened(text: str, most: int) -> str:
    """Cut a player's text to so many letters: between words, or else within the first."""
    short = textwrap.shorten(text, most, placeholder="…")
    return text[: most - 1] + "…" if short == "…" else short
