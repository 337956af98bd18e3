"""The leaderboard screen: its standings, its past games, and what became of its records."""

from pig.app.drawing import Drawing, Node, art, el, notice, progress
from pig.app.pictures import seat_face
from pig.records.importing import Import
from pig.records.save_format import GAMES, Summary
from pig.screens.leaderboard import standings
from pig.screens.leaderboard.reports import report
from pig.screens.leaderboard.standings import who_beat_whom
from pig.screens.leaderboard.state import Leaderboard
from pig.text.messages import _, ngettext
from pig.text.numbers import date
from pig.text.words import head_starts_in, rules_and_goal, side_by_side


def view(board: Leaderboard) -> Drawing:
    rows, games, chosen = board.rows[: board.players_shown], board.games, board.chosen
    latest = reversed(games[-board.games_shown :])
    rivals = [standings.rivals(chosen, board.rows, board.players_shown)] if chosen else []
    options = [el("option", standings.label(p), value=i) for i, p in enumerate(board.players)]
    shared = _only_game(board)
    return {
        **notice("#damaged", _damaged(len(board.records.unreadable))),
        "#filter": {"value": board.rules},
        "#no-games": {"hidden": bool(games)},
        "#records": {"hidden": not board.players, "data-empty": not games},
        "#champion": {"children": standings.champion(board.rows) if rows else []},
        "#standings": {"children": [standings.standings_table(rows)] if rows else []},
        "#more-players": {"hidden": len(rows) == len(board.rows)},
        "#chosen": {
            "children": options,
            "value": str(board.players.index(chosen)) if chosen else "",
        },
        "#renaming": progress(board.session.upkeep.runner.progress),
        "#rivals": {"children": rivals},
        "#past": {"children": [past_game(game) for game in latest]},
        "#more-games": {"hidden": board.games_shown >= len(games)},
        "#transfer": progress(board.records.runner.progress),
        "#report": {"text": _report(board)},
        "#open-imported": {"hidden": not shared, "href": f"#review/{shared}"},
    }


def past_game(game: Summary) -> Node:
    story = who_beat_whom(game)
    rules = rules_and_goal(game.rules, game.goal)
    dice = _("Real dice") if game.real_dice else ""
    about = side_by_side(date(game.time), rules, dice, head_starts_in(game))
    review, delete = _("Review: {game}", game=story.text), _("Delete: {game}", game=story.text)
    return el(
        "li",
        seat_face(game.characters, game.result.order[0]),
        el("p", story),
        el("p.note", about),
        el("a.button", _("Review"), href=f"#review/{game.id}", aria_label=review),
        el("button.quiet", art("icon-bin"), type="button", data_delete=game.id, aria_label=delete),
    )


def _only_game(board: Leaderboard) -> str:
    """Return the id of the game that was just imported, if the file held only that one."""
    result = board.records.report
    if not isinstance(result, Import):
        return ""
    games = result.backup.records[GAMES]
    return result.ids[games[0].id] if len(games) == 1 and games[0].state.over else ""


def _damaged(games: int) -> str:
    if not games:
        return ""
    return ngettext(
        "{count} saved game is damaged or from a newer version. It has been kept.",
        "{count} saved games are damaged or from a newer version. They have been kept.",
        games,
    )


def _report(board: Leaderboard) -> str:
    records = board.records
    if records.runner.busy:
        return _("Checking the games…")
    if records.when_graded:
        return ngettext(
            "Checking {count} more game. Stay here, and the file will then be saved.",
            "Checking {count} more games. Stay here, and the file will then be saved.",
            max(1, board.session.grader.games_left),
        )
    return report(records.report)
