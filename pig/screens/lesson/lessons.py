"""The lessons' steps. Their figures are blanks, which figures.py works out."""

from typing import NamedTuple

from pig.common.wording import N_

ROUNDS = 5
GAMES = ("first", "second", "last")  # of lesson 1: the two that it compares, and SKUNK
_GREEDY_PIG = f"game=greedy-pig&rounds={ROUNDS}&loses=1&safe=0"
_ONE_TURN = "#lab?experiment=stop&hold=20&turns=0&reveal=0"


class Step(NamedTuple):
    question: str
    note: str  # for the teacher. It is on the projector too, so it never gives the answer
    address: str  # of what is shown below the question. Its blanks are for the games' ids
    parts: tuple[str, ...] = ()  # the panels and the controls to show there
    answer: str = ""
    plays: str = ""  # which of the lesson's games is played in this step


class Lesson(NamedTuple):
    title: str
    aims: str
    needs: str
    steps: tuple[Step, ...]
    minutes: tuple[int, ...]  # for each step


_OWN_DATA = (
    Step(
        N_("Sit down, or stay standing?"),
        N_("Play one game with no advice. Paste the names, or let pupils keep their own scores."),
        f"#class/new?{_GREEDY_PIG}",
        plays="first",
    ),
    Step(
        N_("What is our median? And the quartiles?"),
        N_("Read the dot plot together. Pupils then count along the leaves to find all three."),
        "#class/{first}",
        ("dots", "stems"),
        N_("The median is the middle score. Each quartile is the middle of one half."),
    ),
    Step(
        N_("Choose a number to sit at. Does it help?"),
        N_("Discuss when to sit. Each pupil writes down a number, and keeps to it for this game."),
        "#class/again/{first}",
        plays="second",
    ),
    Step(
        N_("Did we improve, or were the dice kinder?"),
        N_("Compare the two boxes. Would you expect the same if we played both games again?"),
        "#class/{second}?compare={first}",
        ("boxes",),
        N_("One game cannot tell luck from a better plan. So next we look at the long run."),
    ),
    Step(
        N_("Which number is best in the long run?"),
        N_("Take a vote. Ask what one more roll can gain, and what it can lose."),
        "#class/theory?loses=1",
        ("long-run",),
        N_(
            "{best}. In six rolls you expect to gain {faces}, and to lose your total once. "
            "So a roll pays only while your total is below {faces}."
        ),
    ),
    Step(
        N_("Which number is best if a 3 loses, and a 1 scores?"),
        N_("Have pupils predict it, and give a reason. There is no need to play."),
        "#class/theory?loses=3",
        ("long-run",),
        N_("It is {best_if_3}, because the other five faces add up to {faces_if_3}."),
    ),
    Step(
        N_("In SKUNK, who should sit sooner: those ahead, or those behind?"),
        N_("If there is time, end with this game. It has two dice."),
        "#class/new/{first}?game=skunk",
        plays="last",
        answer=N_("Those ahead. A double 1 loses the whole score, so they have more to lose."),
    ),
)
_GUESS_AND_TEST = (
    Step(
        N_("You always hold at 20. How often does a turn score nothing?"),
        N_("Take guesses. Then play 10 turns, 100 and 10,000, and watch the share settle."),
        _ONE_TURN,
        ("scores", "turns"),
        N_("{nothing} of turns score nothing. Yet a turn averages {average}."),
    ),
    Step(
        N_("Which number should you hold at, to score most in a turn?"),
        N_("Vote on the numbers below. Then try each one, and compare the averages."),
        "#lab?experiment=stop&hold=10&turns=0&reveal=0",
        ("far-apart", "tried", "averages"),
        N_("{best}. In six rolls you expect to gain {faces}, and to lose your total once."),
    ),
    Step(
        N_("After five good rolls, is a 1 due?"),
        N_("Take a vote. Then play some turns, and compare the dots."),
        _ONE_TURN,
        ("streaks", "turns"),
        N_("No. Whatever came before, the chance of a 1 is {one}."),
    ),
    Step(
        N_("Both players hold at 20. Does it matter who starts?"),
        N_("Run 100 games with a few seeds, and then 10,000. What happens to the interval?"),
        "#lab?experiment=match&a=hold-at-20&b=hold-at-20&games=100&wait=1&reveal=0",
        ("exact", "running"),
        N_("Yes: whoever starts wins {starter} of games."),
    ),
    Step(
        N_("Which wins more games: holding at 25, or at 20?"),
        N_("Take guesses. How many games does it take to be sure?"),
        "#lab?experiment=match&a=hold-at-25&b=hold-at-20&games=100&wait=1&reveal=0",
        ("exact", "running"),
        N_("Holding at 25 wins {at_25}. It scores less in a turn, but four good turns reach 100."),
    ),
    Step(
        N_("Should the score change how much you risk?"),
        N_("Ask what pupils would do when far ahead, and far behind. Afterwards, explore the map."),
        "#lab?experiment=map&mine=0&theirs=0&total=20&reveal=0",
        ("overview", "section"),
        N_(
            "Yes. Perfect play holds at {level} at the start, at {ahead} when winning 50 to 0, "
            "and at {behind} when losing 0 to 50."
        ),
    ),
    Step(
        N_("Two dice, and any 6 loses. Where is it best to hold?"),
        N_("Count the losing rolls out of 36 together. Then predict a number."),
        "#lab?experiment=stop&rules=sixes&hold=20&turns=0&reveal=0",
        ("averages",),
        N_(
            "At {best_in_sixes}. In 36 rolls you expect to gain {gain_in_sixes}, "
            "and to lose your total {losing_in_sixes} times."
        ),
    ),
)
LESSONS = {
    "1": Lesson(
        N_("Lesson 1: the class’s own data"),
        aims=N_("Find a median and quartiles, compare two box plots, and tell luck from strategy."),
        needs=N_(
            "A projector, and a pencil and a pupil sheet for each pupil. Real dice are optional."
        ),
        steps=_OWN_DATA,
        minutes=(10, 8, 10, 6, 6, 4, 6),
    ),
    "2": Lesson(
        N_("Lesson 2: guess, test, reveal"),
        aims=N_("Estimate a chance, test it by experiment, and see that more trials come closer."),
        needs=N_("A projector, and paper for guesses."),
        steps=_GUESS_AND_TEST,
        minutes=(7, 8, 6, 7, 7, 8, 7),
    ),
}
