"""The voyage in the window."""
