"""Moving rectangles against a map's walls."""
