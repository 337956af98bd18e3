"""Pupils' rules for tests."""

from pig.common.address import parse_address
from pig.screens.lab.settings import Settings, from_link, match_link
from pig.strategy.rule_links import Linked, hand_in_address

HEAD = "def hold(mine, theirs, turn_total):\n    "
SITE = "http://127.0.0.1/pig/"


def address_of(rule, author="", **settings):
    """Of its match. Format 3 handed rules in like this."""
    return match_link(Settings(**settings), Linked(rule, author))


def link_to(rule, author=""):
    return SITE + hand_in_address(Linked(rule, author))


def settings_in(link):
    return from_link(parse_address(link))
