"""Two lessons, step by step, around the class game and the Lab."""
