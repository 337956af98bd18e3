"""A game for a whole class, and its data."""
