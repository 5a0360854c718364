"""The autopilot and the bots, which learn the rules only by asking the game."""
