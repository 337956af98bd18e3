"""The part of the board that sends a turn to someone far away."""

from pig.app.drawing import Child, Drawing, art, el
from pig.app.sharing import Shared, share_report
from pig.game.turns import State
from pig.screens.board.far_table import FarTable
from pig.text.messages import _, sentences
from pig.text.words import names_of, rules_and_goal


def sending(table: FarTable, site: str, shared: Shared | None) -> Drawing:
    game = table.game
    if game is None or game.seat is None or not table.has_turn_to_send:
        return {}
    name, link = names_of(game.state.setup)[1 - game.seat], site and table.address
    shared = shared if shared and link and shared.text.endswith(link) else None
    label = _("Send again") if shared else _("Send to {name}", name=name)
    status: list[Child] = share_report(shared)
    if not site:
        status = [
            _("A file on this device has no address that others can open. Play from the website.")
        ]
    elif not link:
        status = [_("This game has grown too long for a link.")]
    elif not status and game.state.over:
        status = [_("Send this, so that {name} sees the ending.", name=name)]
    elif not status and not shared:
        status = [_("Send your turn to {name}, then open the link that comes back.", name=name)]
    elif not status:
        status = [_("When {name} has played, open the link that comes back.", name=name)]
    return {
        "#far": {"hidden": False},
        "#far-status": {"children": status},
        "#send-turn": {
            "hidden": not link,
            "data-link": site + link if link else None,
            "children": [art("icon-send"), el("span", label)],
        },
    }


def covering_note(state: State) -> str:
    """What goes with the link. It is from the player who is not to move, or from the winner."""
    event, names = state.last, names_of(state.setup)
    if event is None:
        game = rules_and_goal(state.setup.rules.key, state.setup.goal)
        return _("{name} wants to play: {game}. You start!", name=names[1], game=game)
    name = names[event.seats[0]]
    if state.over:
        return _("{name} has played the last turn. See how it ended!", name=name)
    if event.kind == "hold":
        return sentences(
            _("{name} banked {points}.", name=name, points=event.points), _("Your turn!")
        )
    return sentences(_("{name} went bust.", name=name), _("Your turn!"))
