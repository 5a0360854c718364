"""MapView and its parts: a tile map as pixels."""
