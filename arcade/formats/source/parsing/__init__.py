"""From source text to tokens, names and values. Nothing here knows of maps."""
