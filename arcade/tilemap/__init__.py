"""A tile map in memory: layers, chips, roles, geometry and tilesets."""
