"""The pages at the side of the editor: its palettes, its forms, and what is said of the level."""
