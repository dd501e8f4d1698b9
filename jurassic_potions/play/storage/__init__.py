"""Saves and recordings: their formats and their migrations."""
