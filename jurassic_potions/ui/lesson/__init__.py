"""The lesson as the window shows it."""
