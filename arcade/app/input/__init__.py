"""The keyboard, the mouse and gamepads, as named actions."""
