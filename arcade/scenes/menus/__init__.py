"""The title menu and the screens that it leads to."""
