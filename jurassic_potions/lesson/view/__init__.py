"""What the player is shown of a lesson, and the report of the whole truth."""
