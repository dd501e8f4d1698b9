"""The sheets round the editor: what to work on, and a pack."""
