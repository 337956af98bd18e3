"""The form that starts a game."""
