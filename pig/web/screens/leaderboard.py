"""The leaderboard, and the care of its records: rename, delete, export and import."""

import json

from pig.game.setup import SetupError
from pig.records.save_format import Summary
from pig.records.standings import Standing, standings
from pig.records.stored_games import Shelf
from pig.text.words import count, isolated
from pig.views import leaderboard as view
from pig.views.nodes import el
from pig.web import browser
from pig.web.context import Context
from pig.web.dom import Event, by_id, data_of, fill, keep_focus, on, on_click, set_text, show_notice
from pig.web.screens.setup import respell
from pig.web.screens.transfer import Transfer

_PAGE = 20  # rows drawn at a time


class LeaderboardScreen:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._library = context.controller.library
        self._transfer = Transfer(self._library, self._changed)
        self._shelf = Shelf([], {})
        self._games: list[Summary] = []
        self._rows: list[Standing] = []
        self._chosen: Standing | None = None
        self._renaming = "", ""
        self._players_shown = self._games_shown = _PAGE

        on("filter", "change", lambda _: self._draw())
        on("chosen", "change", lambda event: self._choose(self._rows[event.target.selectedIndex]))
        on("past", "click", self._delete_game)
        on("rename-form", "submit", self._rename)
        on_click("more-players", self._more_players)
        on_click("more-games", self._more_games)
        on_click("rename", self._ask_name)
        on_click("rename-cancel", lambda: by_id("rename-dialog").close())
        on_click("delete-all", self._delete_all)
        on_click("rescue-all", self._rescue)
        on_click("export-csv", self._export_csv)

    def open(self) -> None:
        self._shelf = self._library.shelf()
        self._draw()

    def close(self) -> None:
        self._players_shown = self._games_shown = _PAGE

    def _changed(self) -> None:
        self._context.controller.sync()
        self._context.redraw()
        self.open()

    def _draw(self) -> None:
        wanted = by_id("filter").value
        self._games = [game for game in self._shelf.games if wanted in ("", game.rules)]
        self._rows = standings(self._games)
        lost = len(self._shelf.unreadable)
        note = f"Kept, but damaged or from a newer version: {count(lost, 'saved game')}."
        show_notice("damaged", note if lost else "")
        by_id("no-games").hidden = bool(self._games)
        by_id("records").hidden = not self._games
        if self._games:
            fill(by_id("champion"), view.champion(self._rows))
            self._draw_players()
            self._draw_games()
        else:
            for part in ("champion", "standings", "chosen", "rivals", "past"):
                fill(by_id(part), [])

    def _draw_players(self) -> None:
        rows = self._rows[: self._players_shown]
        fill(by_id("standings"), [view.standings_table(rows)])
        by_id("more-players").hidden = len(rows) == len(self._rows)
        fill(by_id("chosen"), (el("option", view.label(row)) for row in rows))
        player = self._chosen and self._chosen.player
        index = next((i for i, row in enumerate(rows) if row.player == player), 0)
        by_id("chosen").selectedIndex = index
        self._choose(rows[index])

    def _draw_games(self) -> None:
        games = self._games[: -self._games_shown - 1 : -1]
        fill(by_id("past"), (view.past_game(game, browser.local_time(game.time)) for game in games))
        by_id("more-games").hidden = len(games) == len(self._games)

    def _choose(self, row: Standing) -> None:
        self._chosen = row
        fill(by_id("rivals"), [view.rivals_table(row, self._rows, self._players_shown)])

    def _more_players(self) -> None:
        self._players_shown += _PAGE
        self._draw_players()
        keep_focus(by_id("standings").firstElementChild)

    def _more_games(self) -> None:
        first_new = self._games_shown
        self._games_shown += _PAGE
        self._draw_games()
        by_id("past").children.item(first_new).querySelector("a").focus()

    def _ask_name(self) -> None:
        if self._chosen:
            self._renaming = self._chosen.player
            set_text(by_id("rename-title"), f"Rename {isolated(self._chosen.name)}")
            set_text(by_id("rename-refusal"), "")
            by_id("new-name").value = self._chosen.name
            by_id("rename-dialog").showModal()
            by_id("new-name").select()

    def _rename(self, event: Event) -> None:
        event.preventDefault()
        try:
            name = self._library.rename(self._renaming, by_id("new-name").value)
        except SetupError as error:
            set_text(by_id("rename-refusal"), error)
            by_id("new-name").focus()
        else:
            respell(self._context.store, self._renaming, name)
            by_id("rename-dialog").close()
            self._changed()

    def _delete_game(self, event: Event) -> None:
        def delete() -> None:
            self._library.delete(game_id)
            self._changed()
            keep_focus(by_id("filter"))

        if game_id := data_of(event, "delete") or "":
            story = event.target.closest("li").querySelector("span").textContent
            detail = f"{story}. This cannot be undone."
            self._context.confirm.ask("Delete this game?", detail, "Delete game", delete)

    def _delete_all(self) -> None:
        def delete() -> None:
            self._library.delete_history()
            self._changed()
            set_text(by_id("report"), "All records are deleted.")

        total = count(len(self._shelf.games) + len(self._shelf.unreadable), "stored game")
        detail = f"This deletes {total} for good, under every rule set. A game in progress stays."
        self._context.confirm.ask("Delete everything?", detail, "Delete all games", delete)

    def _rescue(self) -> None:
        browser.download("pig-dice-unreadable.json", json.dumps(self._shelf.unreadable, indent=1))

    def _export_csv(self) -> None:
        browser.download("pig-dice-standings.csv", view.standings_csv(self._rows))
