"""A game's levels: their list, going from one to the next, and making another."""
