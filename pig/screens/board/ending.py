"""The end of a game: a kind word for each player. Their places are on their cards."""

from pig.app.drawing import Node, el, person
from pig.app.pictures import seat_face
from pig.game.turns import State, replay
from pig.screens.board.scene import Scene
from pig.text.messages import _
from pig.text.words import name_at


def kind_words(scene: Scene) -> list[Node]:
    setup = scene.state.setup
    if not scene.state.over:
        return []
    states = list(replay(setup, scene.moves))
    return [
        el(
            f"li.seat-{seat}",
            seat_face(setup.characters, seat),
            el("span.unseen", person(name_at(setup, seat)), " "),
            el("span", kind_word(states, seat)),
        )
        for seat in range(len(setup.names))
    ]


def kind_word(states: list[State], seat: int) -> str:
    """Find the best true thing to say about one player's game."""
    best_turns = states[-1].best_turns
    reached = max(state.turn_total for state in states if state.mover == seat or not state.moves)
    if best_turns[seat] == max(best_turns):
        return _("Best turn of the game: {points}", points=best_turns[seat])
    if best_turns[seat]:
        return _("Best turn: {points}", points=best_turns[seat])
    if reached:
        return _("Dared to reach {points}", points=reached)
    had_a_turn = any(state.turn_end and state.turn_end.seats == (seat,) for state in states)
    return _("Only bad luck") if had_a_turn else _("Waited patiently")
