"""The leaderboard: the best player, the standings, head-to-head records and past games."""

from collections.abc import Sequence

from pig.game.rules import RULES
from pig.game.setup import HUMAN
from pig.records.backup import Imported
from pig.records.save_format import Summary
from pig.records.standings import RANKING_RULE, Standing, head_to_head, winner_of
from pig.text.words import count, isolated, listing, names_of, percent
from pig.views.nodes import Node, art, el, table
from pig.views.sheet import to_csv

_COLUMNS = ("Games", "Wins", "Win rate", "Best turn", "Longest streak", "Accuracy")


def champion(rows: Sequence[Standing]) -> list[Node]:
    best = [row for row in rows if row.merit == rows[0].merit]
    names = [isolated(label(row)) for row in best]
    if len(names) > 3:
        names[2:] = [count(len(names) - 2, "other")]
    record = f"{count(best[0].wins, 'win')} in {count(best[0].games, 'game')}"
    return [
        art("pig-winner", "mascot"),
        el(
            "div",
            el("h2", "Best player" if len(best) == 1 else "Best players"),
            el("p.champion", listing(names)),
            el("p", record),
            el("p.note", f"The rule: {RANKING_RULE}"),
        ),
    ]


def label(row: Standing) -> str:
    return row.name if row.player[0] == HUMAN else f"{row.name} (computer)"


def standings_table(rows: Sequence[Standing]) -> Node:
    cells = (
        (
            _who(row),
            f"{row.games:,}",
            f"{row.wins:,}",
            percent(row.win_rate),
            str(row.best_turn),
            str(row.longest_streak),
            "–" if row.accuracy is None else percent(row.accuracy),
        )
        for row in rows
    )
    return table("Standings", ("Player", *_COLUMNS), cells)


def standings_csv(rows: Sequence[Standing]) -> str:
    cells = (
        (
            *(row.name, "human" if row.player[0] == HUMAN else "computer"),
            *(row.games, row.wins, round(row.win_rate, 4), row.best_turn, row.longest_streak),
            None if row.accuracy is None else round(row.accuracy, 4),
        )
        for row in rows
    )
    return to_csv(("Player", "Type", *_COLUMNS), cells)


def rivals_table(row: Standing, rows: Sequence[Standing], most: int) -> Node:
    records = head_to_head(row, rows)[:most]
    cells = ((_who(rival), str(won), str(lost)) for rival, won, lost in records)
    return table(f"{row.name} head to head", ("Against", "Won", "Lost"), cells)


def past_game(game: Summary, when: str) -> Node:
    names, winner = names_of(game.names), winner_of(game)
    order = sorted(range(len(names)), key=lambda seat: -game.scores[seat])
    others = listing(f"{names[seat]} ({game.scores[seat]})" for seat in order if seat != winner)
    story = el("span", el("b", f"{names[winner]} ({game.scores[winner]})"), f" beat {others}")
    about = f"{when} · {RULES[game.rules].name} to {game.goal}"
    return el(
        "li",
        el("p", story, el("span.note", about)),
        el("a.button", "Review", href=f"#review/{game.id}", aria_label=f"Review: {story.text}"),
        el(
            "button.quiet",
            art("icon-bin"),
            type="button",
            data_delete=game.id,
            aria_label=f"Delete: {story.text}",
        ),
    )


def import_report(result: Imported) -> str:
    added = f"Added {count(result.added, 'game')}." if result.added else "No new games to add."
    were = "was" if result.known == 1 else "were"
    return f"{added} {count(result.known, 'game')} {were} already here." if result.known else added


def _who(row: Standing) -> Node:
    tag = None if row.player[0] == HUMAN else el("span.tag", " Computer")
    return el("span", el("bdi", row.name), tag)
