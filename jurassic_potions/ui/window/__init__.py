"""The system's window: its frames, its input, and the ways out of the program."""
