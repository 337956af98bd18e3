"""The rules: what can be played, and what each move does."""
