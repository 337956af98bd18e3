"""The game's log, turn by turn, in a dialog."""

from collections.abc import Sequence

from pig.app.dialogs import Dialog
from pig.app.drawing import Drawing, Node, el, person, weave
from pig.app.moves import happened
from pig.app.table import Table
from pig.game.setup import Setup
from pig.game.turns import Move, State, replay
from pig.text.language import cached_words
from pig.text.messages import _, sentences
from pig.text.numbers import whole
from pig.text.words import listing, name_at

_PAGE = 100  # turns


class GameLog(Dialog):
    element = "#log-dialog"

    def __init__(self, table: Table, game_id: str, pages: int) -> None:
        self.pages = pages
        self._table = table
        self._game_id = game_id

    def applies(self) -> bool:
        return self._table.game is not None and self._table.game.id == self._game_id

    def draw(self) -> Drawing:
        game, state = self._table.game, self._table.on_show
        if game is None or state is None:
            return {}
        return _drawing(state.setup, game.moves[: state.moves], self.pages * _PAGE)


@cached_words()
def _drawing(setup: Setup, moves: tuple[Move, ...], turns: int) -> Drawing:
    lines, more = log(list(replay(setup, moves)), turns)
    lines = lines or [el("li", _("Nothing has happened yet."))]
    return {"#log": {"children": lines}, "#more-log": {"hidden": not more}}


def log(states: Sequence[State], most: int) -> tuple[list[Node], bool]:
    """List the turns, the latest first, and say whether there are earlier ones."""
    ends = [s for s in states if s.last and (s.last.kind != "add" or s is states[-1])]
    return [_log_line(state) for state in reversed(ends[-most:])], len(ends) > most


def _log_line(state: State) -> Node:
    event = state.last
    if event is None or event.kind == "roll-off":
        return el("li", el("span", happened(state)))
    seat = event.seats[0]
    sentence = {
        "add": _("{name} rolled {rolls}: {points} so far."),
        "hold": _("{name} rolled {rolls}: banked {points}."),
        "bust": _("{name} rolled {rolls}: bust, lost {points}."),
        "wipe": _("{name} rolled {rolls}: lost their whole score, {points}."),
    }[event.kind]
    if not (state.turn_total or event.points):
        sentence = _("{name} rolled {rolls}: bust.")
    outcomes = (state.setup.rules.outcomes[faces] for faces in state.rolls)
    whys = sentences(
        *(_(why, points=points) for _effect, points, why in outcomes if why and points)
    )
    story = weave(
        sentence,
        name=person(name_at(state.setup, seat)),
        rolls=listing(("+".join(map(whole, faces)) for faces in state.rolls), narrow=True),
        points=whole(state.turn_total or event.points),
    )
    score = el("b", _("Score {score}", score=state.scores[seat]))
    return el(
        f"li.seat-{seat}", el("span", *story, " ", el("small", whys) if whys else None), score
    )
