"""Substances, and what follows from their recipes alone."""
