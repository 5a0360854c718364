"""PNG files, and maps with one pixel a cell."""
