"""Puzzles: a snake that waits while you think."""
