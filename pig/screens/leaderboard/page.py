"""The leaderboard, and the care of its records: rename, delete, export and import."""

import json
from functools import partial

from pyscript import document, window

from pig.app.session import Session
from pig.screens.leaderboard.standings import standings_sheet
from pig.screens.leaderboard.state import Leaderboard
from pig.screens.leaderboard.view import leaderboard
from pig.text.words import shown_name
from pig.web import browser, files
from pig.web.dom import Event, by_id, keep_focus, on, on_click, on_data_click, on_submit
from pig.web.paint import paint


class LeaderboardScreen:
    def __init__(self, session: Session) -> None:
        self.activity = board = Leaderboard(session)
        self._reader = files.FileReader(board.transfer.import_file)
        self._report: object = None
        self._left_at: tuple[str, float] | None = None  # a review's link, and its top on screen
        deliver = partial(browser.download, "pig-dice-backup.json")

        on("filter", "change", lambda event: board.filter(event.target.value))
        on("chosen", "change", lambda event: board.choose(int(event.target.value)))
        on_click("more-players", self._more_players)
        on_click("more-games", self._more_games)
        on_click("rename", self._ask_name)
        on_submit("rename-form", self._rename)
        on_data_click("past", "delete", board.ask_to_delete)
        on("past", "click", self._remember_place)
        on_click("delete-all", board.ask_to_delete_all)
        on_click("rescue-all", self._rescue)
        on_click("export-csv", self._export_csv)
        on_click("export", lambda: board.transfer.export(deliver))
        on_click("import", lambda: board.transfer.runner.busy or by_id("backup-file").click())
        on("backup-file", "change", self._file_chosen)

    def draw(self) -> None:
        paint(leaderboard(self.activity))
        if self._left_at and self._left_at[0] == self.activity.session.came_from:
            self._return_to_place()
        before, self._report = self._report, self.activity.transfer.report
        if self._report and self._report is not before:
            by_id("report").scrollIntoView(False)

    def _remember_place(self, event: Event) -> None:
        """Not the scroll position: another tab may add games, and lengthen the page above."""
        if event.target.tagName == "A":
            self._left_at = event.target.hash, event.target.getBoundingClientRect().top

    def _return_to_place(self) -> None:
        place, self._left_at = self._left_at, None
        if place and self.activity.is_back_from_review:
            for link in document.querySelectorAll(f"#past a[href='{place[0]}']"):
                link.focus()
                window.scrollBy(0, link.getBoundingClientRect().top - place[1])

    def _more_players(self) -> None:
        self.activity.more_players()
        keep_focus(by_id("standings").firstElementChild)

    def _more_games(self) -> None:
        first_new = self.activity.games_shown
        self.activity.more_games()
        by_id("past").children.item(first_new).querySelector("a").focus()

    def _ask_name(self) -> None:
        if player := self.activity.chosen:
            paint({"#new-name": {"value": shown_name(player.name, player.type)}})
            self.activity.renaming.ask()
            by_id("new-name").select()

    def _rename(self) -> None:
        self.activity.renaming.submit(by_id("new-name").value)
        if self.activity.renaming.error:
            by_id("new-name").focus()

    def _file_chosen(self, event: Event) -> None:
        for file in event.target.files:
            if self.activity.transfer.accepts(file.size):
                self._reader.read(file)
        paint({"#backup-file": {"value": ""}})  # so that the same file can be chosen again

    def _rescue(self) -> None:
        text = json.dumps(self.activity.history.unreadable, indent=1)
        browser.download("pig-dice-unreadable.json", text)

    def _export_csv(self) -> None:
        board = self.activity
        files.download_sheet("pig-dice-standings.csv", standings_sheet(board.rows, board.rules))
