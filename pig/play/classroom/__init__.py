"""The class game: a sibling of the table, with a stored game of its own."""
