"""A class game's rules and rounds in words."""

from pig.class_game.rounds import GAME_NAMES, SKUNK, ClassRules
from pig.records.classes import ClassGame
from pig.text.language import cached_words
from pig.text.messages import _, isolated, ngettext
from pig.text.numbers import date, whole
from pig.text.words import side_by_side


def rules_in_short(rules: ClassRules) -> str:
    name = _(GAME_NAMES[rules.game])
    if rules == SKUNK:
        return name
    return side_by_side(
        name,
        ngettext("{count} round", "{count} rounds", rules.rounds),
        _("a {face} loses", face=rules.loses),
        ngettext("{count} safe roll", "{count} safe rolls", rules.safe) if rules.safe else "",
    )


def game_title(game: ClassGame) -> str:
    rules, ending = game.state.rules, cut_short(game)
    if not ending:
        return class_title(game.label, rules)
    return side_by_side(game.label and isolated(game.label), _(GAME_NAMES[rules.game]), ending)


def cut_short(game: ClassGame) -> str:
    """Say where a game was ended early, or return "" if it had all of its rounds."""
    state = game.state
    if not state.ended_early or len(state.whole_rounds) == state.rules.rounds:
        return ""
    return _("ended in round {number}", number=len(state.rounds))


def dated_title(game: ClassGame) -> str:
    return side_by_side(date(game.began), game_title(game))


@cached_words(100)
def class_title(label: str, rules: ClassRules) -> str:
    return side_by_side(label and isolated(label), rules_in_short(rules))


def round_mark(rules: ClassRules, index: int) -> str:
    return "SKUNK"[index] if rules == SKUNK else whole(index + 1)


def round_name(rules: ClassRules, index: int) -> str:
    if rules == SKUNK:  # two of its letters are alike
        return _("Round {number} ({letter})", number=index + 1, letter=round_mark(rules, index))
    return _("Round {number}", number=index + 1)
