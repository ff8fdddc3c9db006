"""Trains the model that finds the catalogue's preferences. README.md says how."""
