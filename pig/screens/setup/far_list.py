"""The open games with people far away, and why a new one cannot begin."""

from pig.app.dialogs import Confirm, Question
from pig.app.drawing import Drawing, Node, art, el
from pig.app.pictures import seat_face
from pig.common.wording import N_
from pig.records.far_games import STORED_ADDRESS, FarGames
from pig.records.save_format import SavedGame
from pig.screens.setup.state import SetupForm
from pig.text.language import cached_words
from pig.text.messages import _, explain
from pig.text.words import names_of, rules_and_goal, side_by_side, standing

_OBSTACLES = {
    "seats": N_("A game far away is for two. Remove the other players."),
    "computer": N_("A game far away is for two people. Remove the computer."),
    "site": N_("To play someone far away, open the game from its website, not from a file."),
}


def delete_far_game(games: FarGames, game_id: str) -> Confirm:
    detail = _("This game will not count. Opening one of its links brings it back.")
    return Confirm(
        Question(_("Delete this game?"), detail, yes=_("Delete game")),
        on_yes=lambda: games.delete(game_id),
        applies=lambda: any(game.id == game_id for game in games.open_games()),
    )


def far_obstacles(names: list[str]) -> Drawing:
    return {"#far-error": {"text": "\n".join(_(_OBSTACLES[name]) for name in names)}}


def far_list(form: SetupForm) -> Drawing:
    games = form.session.far_games.open_games()
    return {
        "#paste-error": {"text": explain(form.paste_error) if form.paste_error else ""},
        "#far-games": {"children": [_item(game, can_delete=True) for game in games]},
        "#your-turns": {"children": [_item(game) for game in games if not game.sent]},
    }


@cached_words(100)
def _item(game: SavedGame, can_delete: bool = False) -> Node:
    state, setup, other = game.state, game.state.setup, 1 - (game.seat or 0)
    name = names_of(setup)[other]
    if game.is_to_send and not game.sent:
        title = _("Now send it to {name}", name=name)
    elif game.is_to_send:
        title = _("Waiting for {name}", name=name)
    else:
        title = _("Your turn against {name}", name=name)
    about = side_by_side(standing(state), rules_and_goal(setup.rules.key, setup.goal))
    words = el("span", el("b", title), " ", el("small", about))
    link = el("a", seat_face(setup.characters, other), words, href=STORED_ADDRESS + game.id)
    label = _("Delete: {game}", game=title)
    delete = el(
        "button.quiet", art("icon-bin"), type="button", aria_label=label, data_delete=game.id
    )
    return el(f"li.seat-{other}", link, delete if can_delete else None)
