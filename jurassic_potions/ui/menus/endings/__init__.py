"""The screens on which games end."""
