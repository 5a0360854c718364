"""Dialogs, menus and prompts that every other screen uses."""
