"""The part of the board that says who this device is, and sends a turn to someone far away."""

from pig.app.drawing import Drawing, art, el
from pig.app.sharing import Shared, share_report
from pig.game.turns import State
from pig.records.game_link import link_to
from pig.records.save_format import SavedGame
from pig.screens.board.far_table import FarTable
from pig.text.messages import _, sentences, without_marks
from pig.text.words import names_of, rules_and_goal, standing


def far_view(table: FarTable, site: str, shared: Shared | None) -> Drawing:
    game = table.game
    assert game and game.seat is not None
    names, link = names_of(game.state.setup), link_of(table, site)
    other, is_sent = names[1 - game.seat], table.has_turn_to_send and game.sent
    is_unkept = game.state.over and not (table.is_stored or table.is_behind)
    status = share_report(shared if shared and link and shared.text.endswith(link) else None)
    if table.has_turn_to_send and not status:
        status = [said] if (said := _what_next(game, other, link, site)) else []
    label = _("Send again") if is_sent else _("Send to {name}", name=other)
    return {
        "#board": {"data-me": game.seat, "data-sent": is_sent},
        "#far": {"hidden": False},
        "#far-me": {"text": _("You are {name}.", name=names[game.seat])},
        "#change-seat": {"text": _("I am {name}", name=other)},
        "#far-status": {"children": status},
        "#far-sending": {"hidden": not link},
        "#send-turn": {
            "data-link": link or None,
            "class": "big" if is_sent else "big primary",
            "children": [art("icon-send"), el("span", label)],
        },
        "#keep-ending": {"hidden": not is_unkept},
        "#rematch": {"hidden": not (table.may_ask_for_rematch or table.has_rematch)},
        "#rematch span": {"text": _("Next game") if table.has_rematch else _("Rematch")},
        "#to-review": {"href": link_to(game) or "#play"} if is_unkept else {},
    }


def link_of(table: FarTable, site: str) -> str:
    """Return the link to send, or "" if there is none. A local file's has to be pasted."""
    address = table.address if table.has_turn_to_send else None
    return (site or "pig.html") + address if address else ""


def message_with(state: State, link: str) -> str:
    """Write what goes to the other player. It ends with the link, which a Copy cannot then drop."""
    setup, event, names = state.setup, state.last, names_of(state.setup)
    game = _("Pig Dice, {game}.", game=rules_and_goal(setup.rules.key, setup.goal))
    if state.over:
        news = _("{name} has played the last turn. See how it ended!", name=names[state.mover])
    elif event is None or event.kind == "add":
        news = _("Your turn!")
    elif event.kind == "hold":
        banked = _("{name} banked {points}.", name=names[event.seats[0]], points=event.points)
        news = sentences(banked, _("Your turn!"))
    else:
        news = sentences(_("{name} went bust.", name=names[event.seats[0]]), _("Your turn!"))
    scores = _("The scores are {standing}.", standing=standing(state))
    return without_marks(sentences(game, scores, news)) + f" {link}"


def _what_next(game: SavedGame, other: str, link: str, site: str) -> str:
    if not link:
        return _("This game has grown too long for a link.")
    if not site:
        return _("This file has no web address, so {name} must paste the link in.", name=other)
    if not game.sent:
        return ""  # the headline says to send it
    if game.state.over:
        return _("{name} can now ask for a rematch.", name=other)
    return _("When {name} has played, open the link that comes back.", name=other)
