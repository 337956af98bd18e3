"""The figures that a review folds away: the key move, and each player's game."""

from itertools import pairwise

from pig.app.drawing import Drawing, Node, el, fact, person
from pig.app.moves import happened
from pig.app.pictures import seat_face
from pig.game.turns import State
from pig.screens.review.state import Analysis
from pig.strategy.habits import Doubt, worth_telling
from pig.strategy.review import MOST_MISTAKES, Account, Decision, Review
from pig.strategy.rough_review import RoughReview
from pig.text.language import cached_words
from pig.text.messages import _, fill, sentences
from pig.text.numbers import percent, percents, signed_percent, whole
from pig.text.words import name_at, names_of, standing


@cached_words()
def findings(analysis: Analysis) -> Drawing:
    final, found = analysis.final, analysis.review
    if found:
        cards = [_exact_card(final, seat, account) for seat, account in enumerate(found.accounts)]
        title, (step, story) = _("The move that mattered most"), _biggest_swing(analysis, found)
    else:
        assert analysis.rough
        cards = [_rough_card(final, seat, analysis.rough) for seat in range(len(final.scores))]
        title, step = _key_turn(analysis)
        story = _told(happened(analysis.states[step]), analysis.states[step - 1])
    return {
        "#in-figures summary": {"text": _("Luck and choices") if found else _("Turns and dice")},
        "#key-move-title": {"text": title},
        "#key-move": {"text": story, "data-step": step},
        "#accounts": {"children": cards},
        "#luck-note": {"hidden": found is None},
        "#rough-note": {"hidden": found is not None},
    }


def mistake(decision: Decision) -> str:
    better, chosen = percents(decision.other, decision.chosen)
    if decision.held:
        what = _("{name} held at {total}. Rolling was better: {better} against {chosen}.")
    else:
        what = _("{name} rolled at {total}. Holding was better: {better} against {chosen}.")
    return _choice(what, decision.state, better=better, chosen=chosen)


def _doubt(doubt: Doubt) -> str:
    if doubt.held:
        return _choice(_("{name} held at {total}, where Truffle would roll."), doubt.state)
    return _choice(_("{name} rolled at {total}, where Truffle would hold."), doubt.state)


def _choice(what: str, state: State, **blanks: str) -> str:
    name = names_of(state.setup)[state.mover]
    return _told(fill(what, name=name, total=state.turn_total, **blanks), state)


def _told(story: str, state: State) -> str:
    return sentences(story, _("The scores were {standing}.", standing=standing(state)))


def _biggest_swing(analysis: Analysis, found: Review) -> tuple[int, str]:
    """The move that did most for the winner."""
    winner = analysis.final.result.order[0]
    chances = [1 - chance if winner else chance for chance in found.chances]
    gains = [after - before for before, after in pairwise(chances)]
    step = 1 + gains.index(max(gains))
    swing = _(
        "{name}’s chance went from {before} to {after}.",
        name=names_of(analysis.final.setup)[winner],
        before=percent(chances[step - 1]),
        after=percent(chances[step]),
    )
    return step, sentences(happened(analysis.states[step]), swing)


def _key_turn(analysis: Analysis) -> tuple[str, int]:
    """The loser's bust that came nearest to the goal, or failing that the winner's biggest bank."""
    winner, busts, banks = analysis.final.winner, [], []
    for before, after in pairwise(analysis.states):
        event = after.last
        if event and before.mover == winner and event.kind == "hold":
            banks.append((event.points, after.moves))
        elif event and before.mover != winner and event.kind in ("bust", "wipe") and event.points:
            busts.append((before.scores[before.mover] + before.turn_total, after.moves))
    if busts:
        return _("The bust nearest to the goal"), max(busts)[1]
    return _("The winner’s best turn"), max(banks)[1]


def _exact_card(final: State, seat: int, account: Account) -> Node:
    right = _("{right} of {made}", right=account.right, made=len(account.decisions))
    facts = [
        fact(_("Luck"), signed_percent(account.luck)),
        fact(_("Choices cost"), _cost(account.given_away)),
        fact(_("Choices right"), right),
    ]
    return _card(final, seat, facts, [(d.state, mistake(d)) for d in account.mistakes])


def _cost(chance: float) -> str:
    """It can pass 100%, which `percent` takes for a near certainty only below that."""
    return percent(round(chance, 2) or chance)


def _rough_card(final: State, seat: int, rough: RoughReview) -> Node:
    facts = [
        fact(_("Biggest turn"), whole(final.best_turns[seat])),
        fact(_("Worst bust"), whole(rough.worst_busts[seat])),
    ]
    doubts = list(filter(worth_telling, rough.doubts[seat]))[:MOST_MISTAKES]
    return _card(final, seat, facts, [(doubt.state, _doubt(doubt)) for doubt in doubts])


def _card(final: State, seat: int, facts: list[Node], moves: list[tuple[State, str]]) -> Node:
    buttons = (el("button.quiet", text, type="button", data_step=s.moves + 1) for s, text in moves)
    return el(
        f"section.stack.player.seat-{seat}",
        el("h3", seat_face(final.setup.characters, seat), person(name_at(final.setup, seat))),
        el("dl.facts", *facts),
        el("ul.mistakes", *(el("li", button) for button in buttons)) if moves else None,
    )
