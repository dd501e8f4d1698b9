"""What is drawn on the island to inform the player: labels, signs and finds."""
