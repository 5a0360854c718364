"""Changing a map's cells: the brush, its shapes and undo."""
