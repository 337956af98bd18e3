"""A class game's rules and rounds in words."""

from pig.game.class_game import GAMES, SKUNK, ClassRules
from pig.records.classes import ClassGame
from pig.text.messages import _, isolated, ngettext
from pig.text.numbers import whole
from pig.text.words import side_by_side


def rules_in_short(rules: ClassRules) -> str:
    name = _(GAMES[rules.game])
    if rules == SKUNK:
        return name
    return side_by_side(
        name,
        ngettext("{count} round", "{count} rounds", rules.rounds),
        _("a {face} loses", face=rules.loses),
        ngettext("{count} safe throw", "{count} safe throws", rules.safe) if rules.safe else "",
    )


def game_title(game: ClassGame) -> str:
    return side_by_side(game.label and isolated(game.label), rules_in_short(game.state.rules))


def round_mark(rules: ClassRules, index: int) -> str:
    return "SKUNK"[index] if rules == SKUNK else whole(index + 1)


def round_name(rules: ClassRules, index: int) -> str:
    if rules == SKUNK:  # two of its letters are alike
        return _("Round {number} ({letter})", number=index + 1, letter=round_mark(rules, index))
    return _("Round {number}", number=index + 1)
