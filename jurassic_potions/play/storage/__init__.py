"""Saves and recordings: their formats, their migrations and their folder."""
