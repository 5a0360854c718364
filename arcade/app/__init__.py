"""The loop and its stack of scenes, the window, sound and settings."""
