"""The terrain brush: how a map's chips join, learned from the map itself."""
