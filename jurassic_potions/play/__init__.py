"""A game being played: its setting up, saves, history and recording. Internal."""
