"""gridarcade.toml, in which a game's maker says what its maps mean."""
