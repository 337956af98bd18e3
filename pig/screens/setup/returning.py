"""What the form shows someone who has played here: names, beaten opponents and today's puzzles."""

from collections import defaultdict
from collections.abc import Sequence

from pig.app.drawing import Drawing, el
from pig.app.session import Session
from pig.app.timers import Timer
from pig.common.typed import name_key
from pig.game.characters import ANIMALS, COMPUTERS, HUMAN
from pig.records.practice import ANSWERS, DAYS
from pig.records.stored_games import History
from pig.text.messages import _, isolated
from pig.text.words import listing, shown_name

_MOST_SUGGESTED = 100


class Returning:
    """It reads the past games only once the form is on show, so that a start never waits."""

    def __init__(self, session: Session) -> None:
        self.beaten_by: dict[str, dict[str, str]] = {}  # by a computer's type, names by their keys
        self.names: list[str] = []  # of the people who have played here, the latest first
        self.has_puzzles_to_do = False
        self._session = session
        self._reading = Timer(session.scheduler)
        self._read_at: object = None
        self._history: History | None = None
        self._played: dict[str, str] = {}  # the names in the past games, by their keys

    def catch_up(self) -> None:
        """Read the records in a moment, if they have changed."""
        now = self._session.storage.changes, self._session.scheduler.today()
        if now != self._read_at:
            self._read_at = now
            self._reading.start(0, self._read)

    def _read(self) -> None:
        session = self._session
        if (history := session.games.history()) is not self._history:
            self._history = history
            self._read_games(history)
        listed = {
            name_key(who.name): who.name for who in reversed(session.people.everyone) if who.face
        }
        self.names = list((listed | self._played).values())[:_MOST_SUGGESTED]
        today = session.store.find(DAYS, session.scheduler.today())
        has_been_here = not session.games.none_begun or bool(session.store.all(DAYS).records)
        self.has_puzzles_to_do = has_been_here and (today is None or len(today.answers) < ANSWERS)

    def _read_games(self, history: History) -> None:
        self.beaten_by, self._played = defaultdict(dict), {}
        for game in reversed(history.games):
            for name, kind in zip(game.names, game.types, strict=True):
                if kind == HUMAN and name not in ANIMALS.values():
                    self._played.setdefault(name_key(name), name)
            winner = game.result.winners[0]
            if game.types[winner] == HUMAN and not game.head_starts[winner]:
                for kind in game.types:
                    self.beaten_by[kind].setdefault(
                        name_key(game.names[winner]), game.names[winner]
                    )


def draw_returning(returning: Returning, in_form: Sequence[str]) -> Drawing:
    """Tick the opponents that the people in the form have beaten, or if it is empty, anyone."""
    wanted = set(map(name_key, in_form))
    drawing: Drawing = {
        "#to-puzzles": {"hidden": not returning.has_puzzles_to_do},
        "#known-names": {"children": [el("option", value=name) for name in returning.names]},
        "#beaten": {"hidden": True},
    }
    for kind in COMPUTERS:
        winners = returning.beaten_by.get(kind, {})
        names = [name for key, name in winners.items() if key in wanted or not wanted]
        shown = listing(isolated(shown_name(name, HUMAN)) for name in names[:3])
        drawing[f"#opponents [value='{kind}']"] = {
            "data-beaten": bool(names),
            "title": _("Beaten by {names}", names=shown) if names else None,
        }
        if names:
            drawing["#beaten"] = {"hidden": False}
    return drawing
