"""What the player is shown of an expedition, and the report of the whole truth."""
