"""Settings for your own copy of the game. Change one, and run `python3 build.py --open`."""

# The game's name, on the page, in the browser's tab and in the messages that players send.
NAME = "Pig Dice"

# What the first screen offers a new player. After a game, it offers their last choices instead.
GOAL = 100  # from 10 to 1000
RULE_SET = "classic"  # or "two-dice", "big-pig", "sixes"

# False leaves out Class, the Lab and the lessons. Saved classes stay in backups.
FOR_TEACHERS = True
