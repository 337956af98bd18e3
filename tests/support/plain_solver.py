"""Value iteration over every state, sharing no code or table with the product."""

from collections import Counter
from itertools import product

WRITTEN_OUT = ("classic", "two-dice", "big-pig", "sixes")  # the rule sets that `roll_chances` knows


def roll_chances(rules):
    """Chances by outcome, written out again from the rules as players read them."""
    if rules == "classic":
        outcomes = ["bust", 2, 3, 4, 5, 6]
    elif rules == "sixes":
        rolls = list(product(range(1, 7), repeat=2))
        outcomes = [[a + b, "bust", "wipe"][(a, b).count(6)] for a, b in rolls]
    else:
        outcomes = []
        for a, b in product(range(1, 7), repeat=2):
            if a == b == 1:
                outcomes.append("wipe" if rules == "two-dice" else 25)
            elif 1 in (a, b):
                outcomes.append("bust")
            else:
                outcomes.append((a + b) * (2 if a == b and rules == "big-pig" else 1))
    return {outcome: ways / len(outcomes) for outcome, ways in Counter(outcomes).items()}


def value_iteration(goal, rules, holds=None, tolerance=1e-13):
    """`win[player][mine][theirs][total]`, and the same for rolling.

    `holds` gives each of two players a rule, `(mine, theirs, total) -> bool`. Without it there is
    one player, who plays perfectly against themselves.
    """
    chances = roll_chances(rules)
    bust, wipe = chances.pop("bust"), chances.pop("wipe", 0)
    players = range(2 if holds else 1)
    win, rolls = (
        [[[[0.0] * (goal - i) for _ in range(goal)] for i in range(goal)] for _ in players]
        for _ in range(2)
    )
    change = 1.0
    while change > tolerance:
        change = 0.0
        for i, j, player in product(reversed(range(goal)), reversed(range(goal)), players):
            here, other = win[player][i][j], win[player - 1][j]
            for k in reversed(range(goal - i)):
                roll = bust * (1 - other[i][0]) + wipe * (1 - other[0][0])
                for points, chance in chances.items():
                    roll += chance * (here[k + points] if i + k + points < goal else 1)
                hold = 1 - other[i + k][0] if k else -1
                held = k and holds[player](i, j, k) if holds else hold > roll
                value = hold if held else roll
                change = max(change, abs(value - here[k]))
                here[k], rolls[player][i][j][k] = value, roll
    return win, rolls
