"""The balance runs, for the figures that `simulate --games` cannot print."""
