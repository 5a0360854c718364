"""Choosing, loading and saving a map's file in the window."""
