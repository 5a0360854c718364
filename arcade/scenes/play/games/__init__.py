"""The screen for each kind of game."""
