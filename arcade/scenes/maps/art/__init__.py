"""Finding, choosing and adjusting a map's own art."""
