"""A browser with no browser in it: one storage, one clock, and any number of tabs."""

import heapq
from datetime import UTC, datetime
from itertools import count

from pig.app.drawing import el
from pig.app.frame import frame
from pig.app.session import Session
from pig.app.table import Command
from pig.game.setup import check_setup
from pig.records.storage import SafeStorage
from pig.records.stored_games import StoredGames
from pig.screens.board.view import board
from pig.screens.classroom.state import Classroom
from pig.screens.classroom.view import class_screen
from pig.screens.lab.state import Lab
from pig.screens.lab.view import lab_screen
from pig.screens.leaderboard.state import Leaderboard
from pig.screens.leaderboard.view import leaderboard
from pig.screens.practice.state import Practice
from pig.screens.practice.view import practice_screen
from pig.screens.review.state import Reviewing
from pig.screens.review.view import review
from tests.support.games import solved


def plain(text):
    """Without the marks around names, which the page turns into markup."""
    return text.replace("\u2068", "").replace("\u2069", "")


class Disk:
    """Storage that fills up at `room` characters."""

    def __init__(self, room=10**9):
        self.data, self.room = {}, room

    def get(self, key):
        return self.data.get(key)

    def put(self, key, value):
        others = sum(len(text) for other, text in self.data.items() if other != key)
        if value is None:
            self.data.pop(key, None)
        elif others + len(value) > self.room:
            raise OSError("full")
        else:
            self.data[key] = value

    def everything(self):
        return dict(self.data)

    def fill(self):
        self.room = sum(map(len, self.data.values()))


def games_on(*games, disk=None):
    stored = StoredGames(SafeStorage(disk or Disk()))
    for game in games:
        stored.save(game)
    return stored


class Device:
    def __init__(self, *games, on_table=False):
        self.disk, self.tabs = Disk(), []
        self.clock = 1_800_000_000_000  # what the tabs are told, which a test may set back
        self._elapsed, self._calls, self._numbers = 0, [], count()
        stored = games_on(*games, disk=self.disk)
        if on_table:
            stored.put_on_table(games[-1].id)

    def open(self, *faces, blocked=False):
        self.tabs.append(Tab(self, faces, blocked))
        return self.tabs[-1]

    def later(self, tab, delay_ms, action):
        call = [self._elapsed + delay_ms, next(self._numbers), tab, action]
        heapq.heappush(self._calls, call)
        return lambda: call.__setitem__(3, None)

    @property
    def pending(self):
        return sorted(number for _, number, tab, action in self._calls if action and tab.is_open)

    def wait(self, ms, most_calls=10**6):
        """Work takes no time, so `most_calls` is the way to stop in the middle of it."""
        end = self._elapsed + ms
        while self._calls and self._calls[0][0] <= end and most_calls:
            due, _, tab, action = heapq.heappop(self._calls)
            self._pass(due)
            if action and tab.is_open:
                action()
                most_calls -= 1
        if most_calls:
            self._pass(end)

    def _pass(self, until):
        self.clock += until - self._elapsed
        self._elapsed = until


class Tab:
    """A session, and the storage and the scheduler that it is given. It draws at every notice."""

    slice_ms = 0

    def __init__(self, device, faces, blocked):
        self.device, self.faces = device, list(faces)
        self.is_open, self.notices, self.writes, self.shown = True, [], 0, {}
        self.activity, self.address = None, "#play"
        self.fetches = {}  # by file, the function that waits for it
        self.session = Session(
            None if blocked else self,
            scheduler=self,
            dice=self._throw,
            fetch_table=self.fetches.__setitem__,
            notify=self._notice,
        )
        self.table = self.session.table
        self._activities = {
            "leaderboard": Leaderboard(self.session),
            "class": Classroom(self.session, thrown=lambda _: None),
            "practice": Practice(self.session),
            "review": Reviewing(self.session),
            "lab": Lab(self.session, lambda _, link: setattr(self, "address", link)),
        }
        self.go("#play")

    def now(self):
        return self.device.clock

    def today(self):
        return datetime.fromtimestamp(self.now() / 1000, UTC).date().isoformat()

    def later(self, delay_ms, action):
        return self.device.later(self, delay_ms, action)

    def get(self, key):
        return self.device.disk.get(key)

    def everything(self):
        return self.device.disk.everything()

    def put(self, key, value):
        before = self.get(key)
        self.device.disk.put(key, value)
        self.writes += 1
        for tab in self.device.tabs:
            if tab is not self and value != before:
                tab.later(0, lambda tab=tab: tab.session.storage_changed(key))

    def go(self, address):
        name = address[1:].split("?")[0].split("/")[0]
        self.activity, self.address = self._activities.get(name), address
        self.session.go(address, self.activity, at_table=name == "play")
        return self.activity

    def with_odds(self, goal=100, rules="classic"):
        """Spares a test the solve, with a drawing at each of its many notices."""
        self.session.odds._finish((goal, rules), solved(goal, rules))
        return self

    def close(self):
        self.is_open = False

    def start(
        self, names=("Ann", "Bo"), types=None, goal=10, rules="classic", start="first", **more
    ):
        self.table.start(check_setup(names, types, goal, rules, start, **more))
        self.device.wait(250)
        return self

    def play(self, script):
        """A person's moves apart by spaces, each after its pause: "4 5 h" rolls twice and holds."""
        for move in script.split():
            if self.table.paused:
                self.device.wait(250 if self.state.turn_total else 600)
            self.faces[:0] = map(int, move.strip("h"))
            before = self.state.moves
            self.press("hold" if move == "h" else "roll")
            assert self.state.moves == before + 1
        self.device.wait(0)

    def enter(self, script):
        """Real dice, each after any pause: a digit enters a die, "h" holds and "u" undoes."""
        for tap in script.replace(" ", ""):
            self.device.wait(600 if self.table.paused else 250)
            self.tap(tap)
        self.device.wait(0)

    def tap(self, tap):
        command = Command(
            {"h": "hold", "u": "undo"}.get(tap, "enter"), int(tap.strip("hu") or 0) or None
        )
        self.table.submit(command, self.table.ticket)

    def press(self, action="roll"):
        self.table.submit(Command(action), self.table.ticket)

    @property
    def state(self):
        return self.table.game.state

    def draw(self):
        drawing = board(self.session) | frame(self.session)
        if isinstance(self.activity, Leaderboard):
            drawing |= leaderboard(self.activity)
        elif isinstance(self.activity, Reviewing):
            drawing |= review(self.activity)
        elif isinstance(self.activity, Lab):
            drawing |= lab_screen(self.activity)
        elif isinstance(self.activity, Classroom):
            drawing |= class_screen(self.activity)
        elif isinstance(self.activity, Practice):
            drawing |= practice_screen(self.activity)
        return drawing

    def text(self, selector):
        """As it was drawn at the latest notice."""
        part = self.shown[selector]
        return plain(str(part["text"]) if "text" in part else el("p", *part["children"]).text)

    def _throw(self, dice):
        return tuple(self.faces.pop(0) for _ in range(dice))

    def _notice(self, change):
        self.notices.append(change)
        before = self.writes, self.device.pending
        self.shown = self.draw()
        assert self.draw() == self.shown
        assert (self.writes, self.device.pending) == before, "Drawing wrote or scheduled something"
