"""The screens on which a game is played or watched."""
