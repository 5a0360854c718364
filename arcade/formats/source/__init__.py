"""Arrays in source code."""
