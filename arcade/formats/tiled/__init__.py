"""Tiled's maps, in TMX and JSON."""
