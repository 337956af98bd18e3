"""A browser with no browser in it: one storage, one clock, and any number of tabs."""

import heapq
import json
from datetime import UTC, datetime
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import count

from pig.app.drawing import el, together
from pig.app.frame import frame
from pig.app.real_dice import KEY
from pig.app.session import ScreenState, Session
from pig.app.table import Command
from pig.common.jobs import finish
from pig.game.setup import check_setup
from pig.records import backup
from pig.records.far_games import FarGames
from pig.records.importing import Import
from pig.records.save_format import GAMES
from pig.records.storage import SafeStorage
from pig.records.store import Store
from pig.records.stored_games import StoredGames
from pig.screens import screen_named
from pig.screens.leaderboard.dialogs import RenamePlayer, delete_everything
from pig.text.messages import without_marks
from tests.support.files import FIXTURES
from tests.support.games import solved
from tests.support.markup import check_selectors
from tests.support.rules import SITE

NOW = 1_800_000_000_000


plain = without_marks  # those around names and code, which the page turns into markup


class Disk:
    """Storage that fills up at `room` characters."""

    def __init__(self, room=10**9):
        self.data, self.room, self._is_kept = {}, room, False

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

    def ask_to_keep(self):
        self._is_kept = True

    def is_kept(self):
        return self._is_kept

    def fill(self):
        self.room = sum(map(len, self.data.values()))


def games_on(*games, disk=None):
    stored = StoredGames(Store(SafeStorage(disk or Disk()), clock=lambda: NOW))
    for game in games:
        stored.save(game)
    return stored


def merged(stored, content):
    """Import a backup, and return what became of it."""
    content = content.encode() if isinstance(content, str) else content
    adding = Import(stored, FarGames(stored), finish(backup.read(content)))
    finish(adding.run())
    return adding


def state_and_view(screen):
    """What a screen's page would bind. One with nothing to remember has no `state.py`."""
    package = f"pig.screens.{screen.folder}"
    names = vars(import_module(f"{package}.state")) if find_spec(f"{package}.state") else {}
    states = [kind for kind in ScreenState.__subclasses__() if kind in names.values()]
    return (*states, ScreenState)[0], import_module(f"{package}.view").view


class Device:
    def __init__(self, *games, on_table=False):
        self.disk, self.tabs = Disk(), []
        self.site = SITE
        self.has_motion = False  # so a roll shows at once, unless a test is about its tumbling
        self.clock = NOW  # what the tabs are told, which a test may set back
        self._elapsed, self._calls, self._numbers = 0, [], count()
        stored = games_on(*games, disk=self.disk)
        if on_table:  # as if it had just been played
            stored.save(games[-1]._replace(time=max(games[-1].time, NOW)))
            stored.store.put_in_play(GAMES, games[-1].id)

    @classmethod
    def holding(cls, fixture):
        """With the storage that a release left."""
        device = cls()
        device.disk.data = json.loads((FIXTURES / f"storage-{fixture}.json").read_text("utf-8"))
        device.clock = min(int(device.disk.data.get("pig-dice:latest", NOW)), 2 * NOW)
        return device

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
        for tab in self.tabs:  # a command that a test gave stands for an event
            if tab.is_open:
                tab.session.update()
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
    """A session, with the storage and the scheduler that it is given, and the page's one redraw."""

    slice_ms = 0

    def __init__(self, device, faces, blocked):
        self.device, self.faces = device, list(faces)
        self.is_open, self.redraws, self.reads, self.writes = True, 0, 0, 0
        self.fetches = {}  # by file, the function that waits for it
        self._is_blocked = blocked
        self._load("#play")

    def _load(self, address):
        device = self.device
        self.session = Session(
            None if self._is_blocked else self,
            scheduler=self,
            dice=self._roll,
            fetch_table=self.fetches.__setitem__,
            screen_named=self._screen_named,
            has_motion=lambda: device.has_motion,
            site=device.site,
        )
        self._loaded = {}  # by name, a screen's state and its view
        self.board = self.go("#play")
        if address != "#play":
            self.go(address)

    @property
    def table(self):
        return self.board.table

    @property
    def screen(self):
        return self.session.screen

    @property
    def address(self):
        return self.session.address

    def now(self):
        return self.device.clock

    def today(self):
        return datetime.fromtimestamp(self.now() / 1000, UTC).date().isoformat()

    def later(self, delay_ms, action, redraw):
        def fire():
            action()
            if redraw:
                self.redraw()

        return self.device.later(self, delay_ms, fire)

    def get(self, key):
        self.reads += 1
        return self.device.disk.get(key)

    def ask_to_keep(self):
        self.device.disk.ask_to_keep()

    def is_kept(self):
        return self.device.disk.is_kept()

    def everything(self):
        self.reads += len(self.device.disk.data)
        return self.device.disk.everything()

    def put(self, key, value):
        before = self.device.disk.get(key)
        self.device.disk.put(key, value)
        self.writes += 1
        for tab in self.device.tabs:
            if tab is not self and value != before:
                tab.later(0, partial(tab.session.storage_changed, key, value), redraw=False)

    def go(self, address):
        self.session.go(address)
        self.redraw()
        return self.screen

    def _screen_named(self, name):
        screen = screen_named(name)
        if screen.name not in self._loaded:
            state, view = state_and_view(screen)
            self._loaded[screen.name] = state(self.session), view
        return self._loaded[screen.name][0]

    def with_odds(self, goal=100, rules="classic"):
        """Spares a test the solve."""
        self.session.odds._finish((goal, rules), solved(goal, rules))
        return self

    def close(self):
        self.is_open = False

    def start(
        self, names=("Ann", "Bo"), types=None, goal=10, rules="classic", start="first", **more
    ):
        self.table.start(check_setup(names, types, goal, rules, start, **more))
        self.device.wait(0)
        return self

    def play(self, script):
        """A person's moves apart by spaces, each after its pause: "4 5 h" rolls twice and holds."""
        for move in script.split():
            self.settle()
            self.faces[:0] = map(int, move.strip("h"))
            before = self.state.moves
            self.press("hold" if move == "h" else "roll")
            assert self.state.moves == before + 1
        self.device.wait(0)

    def enter(self, script):
        """Real dice, each after any pause: a digit enters a die, "h" holds and "u" undoes."""
        for tap in script.replace(" ", ""):
            self.device.wait(600)
            self.tap(tap)
        self.device.wait(0)

    def tap(self, tap, row=KEY):
        action = {"h": "hold", "u": "undo"}.get(tap, "enter")
        command = Command(action, int(tap), row) if action == "enter" else Command(action)
        return self.table.submit(command, self.table.ticket)

    def settle(self):
        """Wait until every move has been shown."""
        while moment := self.table.playback.now:
            self.device.wait(moment.length_ms)

    def press(self, action="roll"):
        self.table.submit(Command(action), self.table.ticket)

    @property
    def state(self):
        return self.table.game.state

    def leave(self):
        self.board.new_game()
        self.agree()

    def ask(self, dialog):
        self.session.show(dialog)
        self.redraw()
        return dialog

    def agree(self):
        self.session.agree()
        self.redraw()

    def rename(self, old, new):
        """Up to any question about merging."""
        board = self.go("#leaderboard")
        board.choose([player.name for player in board.players].index(old))
        self.ask(RenamePlayer(board, board.chosen)).typed = new
        self.agree()
        self.device.wait(0)
        return board

    def backup(self):
        return finish(backup.export(self.session.games)).text.encode()

    def delete_everything(self):
        self.ask(delete_everything(self.go("#leaderboard")))
        self.agree()

    def import_backup(self, content):
        board = self.go("#leaderboard")
        board.records.import_file(content)
        self.device.wait(0)
        return board

    def redraw(self):
        self.redraws += 1
        if self.session.storage.was_cleared:
            self._load(self.session.fresh_address)
        self.session.update()
        return self.draw()

    def draw(self):
        board = self._loaded["play"][0]
        parts = [
            view(state) for state, view in self._loaded.values() if state.is_open or state is board
        ]
        return check_selectors(together(*parts, frame(self.session)))

    @property
    def shown(self):
        """What the page shows after the latest command. Drawing it again must change nothing."""
        shown = self.redraw()
        before = self.writes, self.device.pending
        assert self.redraw() == shown
        assert (self.writes, self.device.pending) == before, "A redraw wrote or scheduled something"
        return shown

    def text(self, selector):
        part = self.shown[selector]
        return plain(str(part["text"]) if "text" in part else el("p", *part["children"]).text)

    def _roll(self, dice):
        return tuple(self.faces.pop(0) for _ in range(dice))
