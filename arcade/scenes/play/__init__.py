"""Playing a game and watching a replay."""
