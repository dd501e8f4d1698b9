"""The tuning in force: the defaults, a level's changes and the player's, and edits to those."""
