"""The instruments, effects and songs that make_sounds.py turns into files."""
