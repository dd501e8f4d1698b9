"""The player's view of a lesson, and the report of the whole truth."""
