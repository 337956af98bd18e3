"""What a review found: one sentence, the move that mattered most, and a card for each player."""

from itertools import pairwise
from typing import NamedTuple

from pig.app.drawing import Drawing, Node, el, fact, person
from pig.app.moves import happened
from pig.app.pictures import seat_face
from pig.game.characters import HUMAN
from pig.game.turns import State
from pig.screens.review.state import Analysis
from pig.strategy.review import MOST_MISTAKES, Account, Decision, Review
from pig.strategy.rough_review import Doubt, RoughReview
from pig.text.language import cached_words
from pig.text.messages import _, fill, sentences
from pig.text.numbers import percent, percents, signed, whole
from pig.text.words import listing, name_at, names_of


class Figures(NamedTuple):
    """Whole points by seat, rounded together so that they add up as shown."""

    start: int  # the winner's
    luck: list[int]
    given_away: list[int]


@cached_words()
def findings(analysis: Analysis, game_id: str | None) -> Drawing:
    """`game_id` is None for a game that is not stored here, whose mistakes cannot be retried."""
    final, found = analysis.final, analysis.review
    if found:
        shown = figures(final, found)
        cards = [_exact_card(final, s, a, shown, game_id) for s, a in enumerate(found.accounts)]
    else:
        assert analysis.rough
        cards = [_rough_card(final, seat, analysis.rough) for seat in range(len(final.scores))]
    step, story = _key_move(analysis)
    return {
        "#verdict": {"text": verdict(analysis)},
        "#key-move": {"text": story, "data-step": step},
        "#balance": {"children": balance(final, figures(final, found)) if found else []},
        "#accounts": {"children": cards},
        "#luck-note": {"hidden": found is None},
        "#rough-note": {"hidden": found is not None},
    }


def verdict(analysis: Analysis) -> str:
    final, names = analysis.final, names_of(analysis.final.setup)
    first, second = final.result.order[:2]
    if analysis.rough:
        luck = list(map(round, analysis.rough.luck))
        if luck[first] == max(luck):
            return _("{winner} won, and had the luckiest dice.", winner=names[first])
        luckiest = names[luck.index(max(luck))]
        return _(
            "{winner} won, even though {name} had luckier dice.", winner=names[first], name=luckiest
        )
    assert analysis.review
    _start, net_luck, decisions = analysis.review.balance(first)
    if decisions > net_luck:
        sentence = _("Decisions settled it: {winner} chose better than {loser}.")
    elif decisions >= 0.1:
        sentence = _("The dice did most of it, and {winner}’s better choices helped.")
    elif decisions <= -0.1:
        sentence = _("The dice settled it: {winner} won even though {loser} chose better.")
    else:
        sentence = _("The dice settled it: {winner} had the better luck.")
    return fill(sentence, winner=names[first], loser=names[second])


def figures(final: State, found: Review) -> Figures:
    winner, loser = final.result.order
    given = [max(round(a.given_away * 100), bool(a.mistakes)) for a in found.accounts]
    luck = [round(account.luck * 100) for account in found.accounts]
    start = round(found.balance(winner)[0] * 100)
    luck[winner] = 100 - start + luck[loser] - given[loser] + given[winner]
    return Figures(start, luck, [int(points) for points in given])


def balance(final: State, shown: Figures) -> list[Node]:
    """The winner's way to 100%: their figures, set against the loser's."""
    winner, loser = final.result.order
    return [
        fact(_("{name} began at", name=names_of(final.setup)[winner]), percent(shown.start / 100)),
        fact(_("Luck"), signed(shown.luck[winner] - shown.luck[loser])),
        fact(_("Decisions"), signed(shown.given_away[loser] - shown.given_away[winner])),
        fact(_("Result"), percent(1)),
    ]


def mistake(decision: Decision) -> str:
    better, chosen = percents(decision.other, decision.chosen)
    if decision.held:
        what = _("{name} held at {total}. Rolling was better: {better} against {chosen}.")
    else:
        what = _("{name} rolled at {total}. Holding was better: {better} against {chosen}.")
    return _told(what, decision.state, better=better, chosen=chosen)


def _doubt(doubt: Doubt) -> str:
    if doubt.held:
        return _told(_("{name} held at {total}, where the rule of thumb rolls."), doubt.state)
    return _told(_("{name} rolled at {total}, where the rule of thumb holds."), doubt.state)


def _told(what: str, state: State, **blanks: str) -> str:
    name, scores = names_of(state.setup)[state.mover], list(state.scores)
    mine = scores.pop(state.mover)
    return sentences(
        fill(what, name=name, total=state.turn_total, **blanks),
        _("The score was {mine} to {theirs}.", mine=mine, theirs=listing(scores)),
    )


def _key_move(analysis: Analysis) -> tuple[int, str]:
    if analysis.review is None:
        step = analysis.rough.key_move if analysis.rough else 0
        return step, happened(analysis.states[step])
    chances = analysis.review.chances
    swings = [abs(after - before) for before, after in pairwise(chances)]
    step = 1 + swings.index(max(swings))
    seat = analysis.states[step - 1].mover
    before, after = (percent(1 - c if seat else c) for c in chances[step - 1 : step + 1])
    name = names_of(analysis.final.setup)[seat]
    swing = _(
        "{name}’s chance went from {before} to {after}.", name=name, before=before, after=after
    )
    return step, sentences(happened(analysis.states[step]), swing)


def _exact_card(
    final: State, seat: int, account: Account, shown: Figures, game_id: str | None
) -> Node:
    right = _("{right} of {made}", right=account.right, made=len(account.decisions))
    facts = [
        fact(_("Decisions right"), right),
        fact(_("Points of chance given away"), whole(shown.given_away[seat])),
        fact(_("Luck"), signed(shown.luck[seat])),
    ]
    if not account.mistakes:
        close = _("Only close calls, each costing under half a point.")
        return _card(
            final,
            seat,
            facts,
            el("p", close if shown.given_away[seat] else _("No mistakes. Well played!")),
        )
    rest = [
        el("h3", _("Costliest mistakes")),
        _steps([(d.state, mistake(d)) for d in account.mistakes]),
    ]
    if game_id and final.setup.types[seat] == HUMAN:
        rest.append(el("a.button", _("Retry these"), href=f"#practice/{game_id}/{seat}"))
    return _card(final, seat, facts, *rest)


def _rough_card(final: State, seat: int, rough: RoughReview) -> Node:
    facts = [fact(_("Luck, in points"), signed(round(rough.luck[seat])))]
    doubts = [(doubt.state, _doubt(doubt)) for doubt in rough.doubts[seat][:MOST_MISTAKES]]
    if not doubts:
        return _card(
            final, seat, facts, el("p", _("The rule of thumb doubts none of these choices."))
        )
    return _card(final, seat, facts, el("h3", _("Most doubtful choices")), _steps(doubts))


def _card(final: State, seat: int, facts: list[Node], *rest: Node) -> Node:
    heading = el("h2", seat_face(final.setup.characters, seat), person(name_at(final.setup, seat)))
    return el(f"section.card.player.seat-{seat}", heading, el("dl.facts", *facts), *rest)


def _steps(moves: list[tuple[State, str]]) -> Node:
    buttons = (el("button.quiet", text, type="button", data_step=s.moves + 1) for s, text in moves)
    return el("ul.mistakes", *(el("li", button) for button in buttons))
