"""The proof that each key of data/tuning.toml changes some game."""
