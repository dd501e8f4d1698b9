"""What lies under the actors on any board: its pieces, their files, and the painting of them."""
