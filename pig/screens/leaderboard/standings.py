"""The best player, the standings and head-to-head records, on the page and for export."""

from collections.abc import Sequence

from pig.app.drawing import Node, el, person, table, weave
from pig.app.pictures import face
from pig.app.sheet import Cell, Moment, Sheet
from pig.common.wording import N_
from pig.game.characters import HUMAN, computer_of
from pig.game.rules import RULES
from pig.records.players import Player
from pig.records.save_format import Summary
from pig.records.standings import Standing, head_to_head
from pig.text.messages import _, isolated, ngettext
from pig.text.numbers import number, percent, whole
from pig.text.words import head_starts_in, listing, names_of, shown_name, side_by_side

_FIGURES = (
    N_("Games"),
    N_("Wins"),
    N_("Win rate"),
    N_("Best turn"),
    N_("Longest streak"),
)
_MOST_NAMED = 3


def champion(rows: Sequence[Standing]) -> list[Node]:
    best = [row for row in rows if row.merit == rows[0].merit]
    names = [label(row.player) for row in best]
    if len(names) > _MOST_NAMED:
        names[2:] = [ngettext("{count} other", "{count} others", len(names) - 2)]
    games = ngettext("{count} game", "{count} games", best[0].games)
    record = ngettext(
        "{count} win in {games}", "{count} wins in {games}", best[0].wins, games=games
    )
    rule = _("Whoever has won most is top. In a tie, win rate counts, and then best turn.")
    return [
        face(best[0].player.character, "winner"),
        el(
            "div",
            el("h2", _("Best players") if best[1:] else _("Best player")),
            el("p.champion", listing(names)),
            el("p", record),
            el("p.note", rule),
        ),
    ]


def named(player: Player) -> str:
    """Give a player's name, ready to go into a sentence."""
    return isolated(shown_name(player.name, player.type))


def who_beat_whom(game: Summary) -> Node:
    names, scores = names_of(game), game.result.scores
    winner, *others = (f"{names[seat]} ({whole(scores[seat])})" for seat in game.result.order)
    words = weave(_("{winner} beat {others}"), winner=el("b", winner), others=listing(others))
    return el("span", *words)


def label(player: Player) -> str:
    if player.type == HUMAN:
        return named(player)
    return _("{name} (computer, {level})", name=named(player), level=_level(player))


def standings_table(rows: Sequence[Standing]) -> Node:
    cells = (
        (
            _who(row.player),
            number(row.games),
            number(row.wins),
            percent(row.win_rate),
            whole(row.best_turn),
            number(row.longest_streak),
        )
        for row in rows
    )
    return table(_("Standings"), (_("Player"), *map(_, _FIGURES)), cells)


def standings_sheet(rows: Sequence[Standing], rules: str) -> Sheet:
    """Make the standings' CSV. Programs read it by its headings, so it is in English."""

    def cells(row: Standing) -> list[Cell]:
        return [
            row.player.name,
            "human" if row.player.type == HUMAN else "computer",
            row.games,
            row.wins,
            round(row.win_rate, 4),
            row.best_turn,
            row.longest_streak,
            RULES[rules].name if rules else "All",
            "" if row.player.type == HUMAN else _csv_level(row.player.type),
            None if row.given_away is None else round(row.given_away, 2),
        ]

    head = ("Player", "Type", *_FIGURES, "Rule set", "Level", "Win chance given away")
    return Sheet("Standings", head, [cells(row) for row in rows])


def workbook(rows: Sequence[Standing], games: Sequence[Summary]) -> list[Sheet]:
    """List the sheets to export: the standings, every pair's record, and the past games."""
    figures = [
        (label(r.player), r.games, r.wins, r.win_rate, r.best_turn, r.longest_streak) for r in rows
    ]
    pairs = [
        (label(row.player), label(rival), won)
        for row in rows
        for rival, won in row.beat.items()
        if won
    ]
    past = [
        (
            Moment(game.time),
            _(RULES[game.rules].name),
            game.goal,
            who_beat_whom(game).text,
            side_by_side(_("Real dice") if game.real_dice else "", head_starts_in(game)),
        )
        for game in reversed(games)
    ]
    return [
        Sheet(_("Standings"), (_("Player"), *map(_, _FIGURES)), figures, chances=(3,)),
        Sheet(_("Head to head"), (_("Player"), _("Against"), _("Wins")), pairs),
        Sheet(
            _("Past games"), (_("Date"), _("Rule set"), _("Goal"), _("Result"), _("Notes")), past
        ),
    ]


def rivals(player: Player, rows: Sequence[Standing], most: int) -> Node:
    name = named(player)
    row = next((row for row in rows if row.player is player), None)
    if row is None:
        return el("p", _("{name} is playing now, and has no finished game here yet.", name=name))
    records = head_to_head(row, rows)[:most]
    cells = ((_who(rival.player), number(won), number(lost)) for rival, won, lost in records)
    return table(_("{name} head to head", name=name), (_("Against"), _("Won"), _("Lost")), cells)


def _csv_level(kind: str) -> str:
    return "expert" if kind == "optimal" else computer_of(kind).level


def _level(player: Player) -> str:
    return _(computer_of(player.type).level)


def _who(player: Player) -> Node:
    name = person(shown_name(player.name, player.type))
    if player.type == HUMAN:
        return el("span.player-name", face(player.character), name)
    tag = el("span.tag", _("Computer, {level}", level=_level(player)))
    return el("span.player-name", face(player.character), el("span", name, " ", tag))
