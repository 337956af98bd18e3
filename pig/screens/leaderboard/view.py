"""The leaderboard screen: its standings, its past games, and the care of its records."""

from pig.app.drawing import Drawing, Node, art, el, notice, progress, question, weave
from pig.app.pictures import seat_face
from pig.records.backup import Exported, Imported
from pig.records.players import Player
from pig.records.save_error import SaveError
from pig.records.save_format import Summary
from pig.screens.leaderboard import standings
from pig.screens.leaderboard.skill import skill
from pig.screens.leaderboard.state import Deleted, Leaderboard
from pig.screens.leaderboard.transfer import Transfer
from pig.text.messages import _, explain, ngettext, sentences
from pig.text.numbers import date, whole
from pig.text.words import listing, names_of, rules_and_goal, side_by_side


def leaderboard(board: Leaderboard) -> Drawing:
    rows, games, chosen = board.rows[: board.players_shown], board.games, board.chosen
    dialog = board.session.dialog
    latest = reversed(games[-board.games_shown :])
    rivals = [standings.rivals(chosen, board.rows, board.players_shown)] if chosen else []
    row = next((row for row in board.rows if row.player is chosen), None)
    options = [el("option", standings.label(p), value=i) for i, p in enumerate(board.players)]
    return {
        **notice("#damaged", _damaged(len(board.history.unreadable))),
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
        "#transfer": progress(board.transfer.runner.progress),
        "#report": {"text": _transfer_report(board.transfer) or _deleted(board.deleted)},
        **_dialog(board),
        "#rename-dialog": {"modal": bool(dialog and dialog.name == "rename")},
    }


def past_game(game: Summary) -> Node:
    story = _story(game)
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


def _story(game: Summary) -> Node:
    names, scores = names_of(game), game.result.scores
    winner, *others = (f"{names[seat]} ({whole(scores[seat])})" for seat in game.result.order)
    words = weave(_("{winner} beat {others}"), winner=el("b", winner), others=listing(others))
    return el("span", *words)


def _dialog(board: Leaderboard) -> Drawing:
    match board.session.dialog:
        case ("rename", Player() as player, _action):
            error = board.renaming.error
            return {
                "#rename-title": {"text": _("Rename {name}", name=standings.named(player))},
                "#rename-error": {"text": explain(error) if error else ""},
            }
        case ("merge", (Player() as player, Player() as namesake), _action):
            old, new = standings.named(player), standings.named(namesake)
            detail = _(
                "There is already a player called {new}. This merges the two, so that all of "
                "{old}’s games count as {new}’s. It cannot be undone.",
                old=old,
                new=new,
            )
            title = _("Merge {old} with {new}?", old=old, new=new)
            return question(title, detail, yes=_("Merge players"))
        case ("delete-game", Summary() as game, _action):
            detail = _("{game}. This cannot be undone.", game=_story(game).text)
            return question(_("Delete this game?"), detail, yes=_("Delete game"))
        case ("delete-all", (int(games), int(others)), _action):
            detail = ngettext(
                "This deletes {count} stored game for good, under every rule set.",
                "This deletes {count} stored games for good, under every rule set.",
                games,
            )
            also = ngettext(
                "It also deletes {count} class or practice record.",
                "It also deletes {count} class or practice records.",
                others,
            )
            detail = sentences(detail, also if others else "", _("A game in progress stays."))
            return question(_("Delete everything?"), detail, yes=_("Delete all games"))
    return {}


def _damaged(games: int) -> str:
    if not games:
        return ""
    return ngettext(
        "Kept, but damaged or from a newer version: {count} saved game.",
        "Kept, but damaged or from a newer version: {count} saved games.",
        games,
    )


def _deleted(deleted: Deleted | None) -> str:
    if deleted is None:
        return ""
    if deleted.everything:
        return _("All records are deleted.")
    return sentences(
        ngettext("Deleted {count} game.", "Deleted {count} games.", deleted.games),
        _("What was added while you were being asked is kept."),
    )


def _transfer_report(transfer: Transfer) -> str:
    match transfer.report:
        case SaveError() as error:
            return sentences(_("Nothing was imported from that file."), explain(error))
        case Imported() as imported:
            return _imported(imported)
        case Exported() as exported:
            left_out = ngettext(
                "Left out, but kept here: {count} unreadable game.",
                "Left out, but kept here: {count} unreadable games.",
                exported.damaged,
            )
            done = ngettext("Exported {count} game.", "Exported {count} games.", exported.games)
            return sentences(done, _others(exported.others), left_out if exported.damaged else "")
    return _("Checking the games…") if transfer.runner.busy else ""


def _imported(result: Imported) -> str:
    added = ngettext("Added {count} game.", "Added {count} games.", result.added)
    known = ngettext(
        "{count} game was already here.", "{count} games were already here.", result.known
    )
    renames = ngettext(
        "Took on {count} change of name.", "Took on {count} changes of name.", len(result.renames)
    )
    return sentences(
        added if result.added else _("No new games to add."),
        known if result.known else "",
        renames if result.renames else "",
        _others(result.others),
    )


def _others(count: int) -> str:
    if not count:
        return ""
    return ngettext(
        "{count} class or practice record came too.",
        "{count} class or practice records came too.",
        count,
    )
