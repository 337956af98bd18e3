"""Pupils' rules for tests."""

from pig.common.address import parse_address
from pig.screens.lab.settings import Settings, from_link
from pig.strategy.strategies import MY_RULE

HEAD = "def hold(mine, theirs, turn_total):\n    "
SITE = "http://127.0.0.1/pig/"


def address_of(rule, author="", **settings):
    return Settings("match", a=MY_RULE, rule=rule, author=author, **settings).link


def link_to(rule, author=""):
    return SITE + address_of(rule, author)


def settings_in(link):
    return from_link(parse_address(link))
