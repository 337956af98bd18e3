"""The leaderboard screen: its standings, its past games, and what became of its records."""

from pig.app.drawing import Drawing, Node, art, el, notice, progress
from pig.app.pictures import seat_face
from pig.records.backup import Exported
from pig.records.importing import Imported
from pig.records.renames import Rename
from pig.records.save_error import SaveError
from pig.records.save_format import Summary
from pig.screens.leaderboard import standings
from pig.screens.leaderboard.records import Deleted
from pig.screens.leaderboard.skill import skill
from pig.screens.leaderboard.standings import who_beat_whom
from pig.screens.leaderboard.state import Leaderboard
from pig.text.messages import _, explain, isolated, ngettext, sentences
from pig.text.numbers import date
from pig.text.words import listing, rules_and_goal, shown_name, side_by_side

_MOST_PARTS, _LONGEST_PART = 10, 30  # of a backup, named in a message


def view(board: Leaderboard) -> Drawing:
    rows, games, chosen = board.rows[: board.players_shown], board.games, board.chosen
    latest = reversed(games[-board.games_shown :])
    rivals = [standings.rivals(chosen, board.rows, board.players_shown)] if chosen else []
    row = next((row for row in board.rows if row.player is chosen), None)
    options = [el("option", standings.label(p), value=i) for i, p in enumerate(board.players)]
    report = board.records.report
    shared = report.shared_game if isinstance(report, Imported) else ""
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
        "#rivals": {"children": rivals},
        "#skill": {
            "children": skill(standings.named(chosen), row.grades) if chosen and row else []
        },
        "#past": {"children": [past_game(game) for game in latest]},
        "#more-games": {"hidden": board.games_shown >= len(games)},
        "#transfer": progress(board.records.runner.progress),
        "#report": {"text": _report(board)},
        "#open-imported": {"hidden": not shared, "href": f"#review/{shared}"},
    }


def past_game(game: Summary) -> Node:
    story = who_beat_whom(game)
    rules = rules_and_goal(game.rules, game.goal)
    about = side_by_side(date(game.time), rules, _("Real dice") if game.real_dice else "")
    review, delete = _("Review: {game}", game=story.text), _("Delete: {game}", game=story.text)
    return el(
        "li",
        seat_face(game.characters, game.result.order[0]),
        el("p", story),
        el("p.note", about),
        el("a.button", _("Review"), href=f"#review/{game.id}", aria_label=review),
        el("button.quiet", art("icon-bin"), type="button", data_delete=game.id, aria_label=delete),
    )


def _damaged(games: int) -> str:
    if not games:
        return ""
    return ngettext(
        "Kept, but damaged or from a newer version: {count} saved game.",
        "Kept, but damaged or from a newer version: {count} saved games.",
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
    match records.report:
        case SaveError() as error:
            return sentences(_("Nothing was imported from that file."), explain(error))
        case Imported() as imported:
            return _imported(imported)
        case Exported() as exported:
            return _exported(exported)
        case Deleted() as deleted:
            return _deleted(deleted)
    return ""


def _deleted(deleted: Deleted) -> str:
    if deleted.everything:
        return _("All records are deleted.")
    return sentences(
        ngettext("Deleted {count} game.", "Deleted {count} games.", deleted.games),
        _("What was added while you were being asked is kept."),
    )


def _exported(exported: Exported) -> str:
    left_out = ngettext(
        "Left out, but kept here: {count} unreadable game.",
        "Left out, but kept here: {count} unreadable games.",
        exported.damaged,
    )
    done = ngettext("Exported {count} game.", "Exported {count} games.", exported.games)
    return sentences(done, _others(exported.others), left_out if exported.damaged else "")


def _imported(result: Imported) -> str:
    added = ngettext("Added {count} game.", "Added {count} games.", result.added)
    known = ngettext(
        "{count} game was already here.", "{count} games were already here.", result.known
    )
    unknown = _(
        "Left out, because this version of Pig Dice does not know it: {parts}.",
        parts=listing(isolated(name[:_LONGEST_PART]) for name in result.unknown[:_MOST_PARTS]),
    )
    spared = ngettext(
        "Left out, since a newer version has stored its own copy here: {count} record.",
        "Left out, since a newer version has stored its own copy here: {count} records.",
        result.spared,
    )
    return sentences(
        added if result.added else _("No new games to add."),
        known if result.known else "",
        *map(_rename, result.renames),
        _others(result.others),
        unknown if result.unknown else "",
        spared if result.spared else "",
    )


def _rename(rename: Rename) -> str:
    old, new = (shown_name(name, rename.type) for name in (rename.old[-1], rename.new))
    return _("{old} is now {new}.", old=isolated(old), new=isolated(new))


def _others(count: int) -> str:
    if not count:
        return ""
    return ngettext(
        "{count} class or practice record came too.",
        "{count} class or practice records came too.",
        count,
    )
