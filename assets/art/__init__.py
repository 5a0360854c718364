"""The parts of make_art.py."""
