"""The island as the window shows it."""
