"""The class game, Greedy Pig or SKUNK: its rules, and the reading of pasted names and totals."""
