"""Packs: folders or zips of levels that are played as a campaign. The game's own are packs too."""
