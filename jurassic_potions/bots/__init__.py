"""The built-in bots. They use the public API and nothing else. Internal."""
