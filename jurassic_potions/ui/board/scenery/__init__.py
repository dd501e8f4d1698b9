"""The scenery under the actors on any board: its pieces, their files, and their painting."""
