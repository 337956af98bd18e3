"""Binds the leaderboard to the page."""

import json
from functools import partial

from pyscript import document, window

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.app.sheet import to_csv
from pig.screens.leaderboard.dialogs import RenamePlayer, delete_everything, delete_game
from pig.screens.leaderboard.standings import standings_sheet, workbook
from pig.screens.leaderboard.state import Leaderboard
from pig.screens.leaderboard.view import view
from pig.text.words import shown_name
from pig.web import browser, files
from pig.web.dom import Event, by_id, keep_focus, listen, on, on_click, on_data_click, on_submit
from pig.web.page import Page
from pig.web.paint import paint
from pig.web.redraw import after_redraw


class LeaderboardPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = self._board = board = Leaderboard(session)
        self._reader = files.FileReader(board.records.import_file)
        self._report: object = None
        self._left_at: tuple[str, float] | None = None  # a review's link, and its top on screen
        deliver = partial(browser.download, "pig-dice-backup.json")

        on("filter", "change", lambda event: board.filter(event.target.value))
        on("chosen", "change", lambda event: board.choose(int(event.target.value)))
        on_click("more-players", self._more_players)
        on_click("more-games", self._more_games)
        on_click("rename", self._ask_name)
        on_submit("rename-form", self._rename)
        on_data_click("past", "delete", lambda game_id: session.show(delete_game(board, game_id)))
        listen("past", "click", self._remember_place)
        on_click("delete-all", lambda: session.show(delete_everything(board)))
        on_click("rescue-all", self._rescue)
        on_click("export-csv", lambda: board.records.export_standings(self._export_csv))
        on_click("export-workbook", self._export_workbook)
        on_click("export", lambda: board.records.export(deliver))
        on_click("import", lambda: board.records.runner.busy or by_id("backup-file").click())
        on("backup-file", "change", self._file_chosen)

    def draw(self) -> Drawing:
        return view(self._board)

    def after_paint(self) -> None:
        if self._left_at and self._left_at[0] == self._board.session.came_from:
            self._return_to_place()
        records = self._board.records
        before, self._report = self._report, records.when_graded or records.report
        if self._report and self._report != before:
            by_id("report").scrollIntoView(False)

    def _remember_place(self, event: Event) -> None:
        """Note which Review link was pressed and where it was, so that Back can return to it."""
        if event.target.tagName == "A":
            self._left_at = event.target.hash, event.target.getBoundingClientRect().top

    def _return_to_place(self) -> None:
        place, self._left_at = self._left_at, None
        if place and self._board.is_back_from_review:
            for link in document.querySelectorAll(f"#past a[href='{place[0]}']"):
                link.focus()
                window.scrollBy(0, link.getBoundingClientRect().top - place[1])

    def _more_players(self) -> None:
        self._board.more_players()
        after_redraw(lambda: keep_focus(by_id("standings").firstElementChild))

    def _more_games(self) -> None:
        first_new = self._board.games_shown
        self._board.more_games()
        after_redraw(lambda: by_id("past").children.item(first_new).querySelector("a").focus())

    def _ask_name(self) -> None:
        if player := self._board.chosen:
            paint({"#new-name": {"value": shown_name(player.name, player.type)}})
            self._board.session.show(RenamePlayer(self._board, player))
            after_redraw(lambda: by_id("new-name").select())

    def _rename(self) -> None:
        session = self._board.session
        if isinstance(dialog := session.dialog, RenamePlayer):
            dialog.typed = by_id("new-name").value
            session.agree()
            if session.dialog is dialog:
                by_id("new-name").focus()

    def _file_chosen(self, event: Event) -> None:
        for file in event.target.files:
            if self._board.records.accepts(file.size):
                self._reader.read(file)
        paint({"#backup-file": {"value": ""}})  # so that the same file can be chosen again

    def _rescue(self) -> None:
        text = json.dumps(self._board.records.unreadable, indent=1)
        browser.download("pig-dice-unreadable.json", text)

    def _export_csv(self) -> None:
        board = self._board
        browser.download("pig-dice-standings.csv", to_csv(standings_sheet(board.rows, board.rules)))

    def _export_workbook(self) -> None:
        files.download_workbook("pig-dice", workbook(self._board.rows, self._board.games))


PAGE = LeaderboardPage
