"""The standings and past games, and looking after the records."""
