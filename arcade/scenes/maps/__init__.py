"""Viewing, walking and editing a map."""
