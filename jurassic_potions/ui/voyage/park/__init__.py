"""The player's park, where the animals of every voyage walk about."""
