"""A map seen from the side: the walker's physics, and all that it can reach by them."""
