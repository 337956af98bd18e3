"""Puzzles: five a day, and a player's own mistakes."""
