"""A finished game, explained."""
