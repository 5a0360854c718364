"""What a game's project states about a map: its walls and its art. Code is read, and never run."""
