"""The part of the board that asks who is playing here, and sends a turn to someone far away."""

from pig import settings
from pig.app.drawing import Drawing, art, el, person
from pig.app.moves import happened
from pig.app.pictures import seat_face
from pig.app.sharing import Shared, share_report
from pig.common.wording import N_
from pig.game.turns import State
from pig.records.game_link import link_to
from pig.records.save_format import SavedGame
from pig.screens.board.far_table import FarTable
from pig.text.messages import _, sentences, without_marks
from pig.text.words import name_at, names_of, rules_and_goal, standing

_NOTES = {
    "old link": N_("That link is old. This is the game as it stands now."),
    "already finished": N_("That link does not match this game, which is already finished here."),
    "own link": N_("You are {name}. If you are not, change player in the menu."),
}


def far_view(table: FarTable, site: str, shared: Shared | None) -> Drawing:
    game = table.game
    assert game
    if game.seat is None:
        return _asking_who(table, game)
    names, link = names_of(game.state.setup), link_of(table, site)
    other, is_sent = names[1 - game.seat], table.has_turn_to_send and game.sent
    status = share_report(shared if shared and link and shared.text.endswith(link) else None)
    if not status:
        next_step = _what_next(game, other, link, site) if table.has_turn_to_send else ""
        said = sentences(
            _(_NOTES[table.note], name=names[game.seat]) if table.note else "", next_step
        )
        status = [said] if said else []
    label = _("Send again") if is_sent else _("Send to {name}", name=other)
    return {
        "#board": {"data-me": game.seat, "data-sent": is_sent},
        "#far": {"hidden": not (status or link)},
        "#far-who": {"hidden": True},
        "#far-who div": {"children": []},
        "#change-seat": {"hidden": False},
        "#change-seat span": {"text": _("I am {name}, not {me}", name=other, me=names[game.seat])},
        "#far-status": {"children": status},
        "#far-sending": {"hidden": not link},
        "#send-turn": {
            "data-link": link or None,
            "class": "big" if is_sent else "big primary",
            "children": [art("icon-send"), el("span", label)],
        },
        "#rematch": {"hidden": not (table.may_ask_for_rematch or table.has_rematch)},
        "#rematch span": {"text": _("Next game") if table.has_rematch else _("Rematch")},
    }


def _asking_who(table: FarTable, game: SavedGame) -> Drawing:
    """Offer both players. The one whom the link was meant for comes first."""
    state, setup = game.state, game.state.setup
    meant_for = 1 - state.mover if state.over else state.mover
    buttons = [
        el(
            f"button.seat-{seat}",
            seat_face(setup.characters, seat),
            person(name_at(setup, seat)),
            type="button",
            data_i_am=seat,
        )
        for seat in (meant_for, 1 - meant_for)
    ]
    return {
        "#far": {"hidden": not table.asks_who},
        "#far-who": {"hidden": False},
        "#far-who div": {"children": buttons},
        "#far-status": {"children": []},
        "#far-sending": {"hidden": True},
        "#rematch": {"hidden": True},
        "#to-review": {"href": link_to(game) or "#play"},
    }


def link_of(table: FarTable, site: str) -> str:
    """Return the link to send, or "" if there is none. A local file's has to be pasted."""
    address = table.address if table.has_turn_to_send else None
    return (site or "pig.html") + address if address else ""


def message_with(state: State, link: str) -> str:
    """Write what goes to the other player. It ends with the link, which a Copy cannot then drop."""
    setup, event, names = state.setup, state.last, names_of(state.setup)
    game = _(
        "{app}, {game}.", app=_(settings.NAME), game=rules_and_goal(setup.rules.key, setup.goal)
    )
    if state.over:  # the scores would give the ending away
        news = _("{name} has played. See what happened!", name=names[state.mover])
        return without_marks(sentences(game, news)) + f" {link}"
    if event is None or event.kind == "add":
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
        return _(
            "This file has no web address, so {name} must paste the link into their game.",
            name=other,
        )
    if not game.sent:
        event = game.state.last  # the headline says to send it, and this covers a bust's reason
        return happened(game.state) if event and event.kind in ("bust", "wipe") else ""
    if game.state.over:
        return _("{name} can now ask for a rematch.", name=other)
    return _("When {name} has played, open the link that comes back.", name=other)
