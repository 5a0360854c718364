"""Tables and character maps, and changing a text file in place."""
