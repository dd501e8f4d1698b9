"""The games that the window keeps: a folder for each, with its saves and its recording so far."""
