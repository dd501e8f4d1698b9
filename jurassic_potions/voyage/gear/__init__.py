"""Gear as data, and what it does to a tuning and an island. docs/reference/gear.md is the manual.

A crew and a hardship are gear too. Nothing here knows a voyage's state: see `outfitting.py`.
"""
