"""Choosing, loading, watching and saving a map's file in the window."""
