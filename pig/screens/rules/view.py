"""A rule set in pictures, with an example. The build puts every one into the page."""

from collections.abc import Iterable

from pig.app.drawing import Child, Drawing, Node, art, el, pips
from pig.app.session import ScreenState
from pig.common.wording import N_
from pig.game.dice import Faces
from pig.game.rules import Clause, RuleSet
from pig.strategy.bots import break_even
from pig.strategy.tips import TIPS, has_tips

_EXAMPLE: dict[int, list[Faces]] = {1: [(4,), (5,), (3,)], 2: [(2, 3), (4, 3)]}  # by how many dice


def view(screen: ScreenState) -> Drawing:
    """Point the button back to the game. site/rules.js does the rest, before Python starts."""
    return {"#back-to-play": {"href": screen.session.game_address}}


def rule_set(rules: RuleSet, *, is_open: bool) -> Node:
    """Draw a rule set in English. The page translates it with the rest of its markup."""
    adding = [clause for clause in reversed(rules.clauses) if clause.effect == "add"]
    losing = [clause for clause in reversed(rules.clauses) if clause.effect != "add"]
    hold = N_("Stop, and bank your turn total. The next player goes.")
    steps = el(
        "ol.steps",
        _step(N_("Roll"), _lines(adding)),
        _step(N_("Hold"), [_line([art("piggy-bank", "die")], hold)]),
        _step(N_("Bust"), _lines(losing)),
    )
    return el(
        "details.card",
        el("summary", el("h2", rules.name)),
        steps,
        _example(rules, bust=losing[0].example),
        el("div.tips", *_tips(rules)),
        data_rules=rules.key,
        open="" if is_open else None,
    )


def _tips(rules: RuleSet) -> list[Node]:
    if has_tips(rules):
        worth = N_(
            "These tips are for a goal of 100. They win almost half of all games, even against "
            "perfect play. For another goal, use the second tip once anyone needs 30 or less."
        )
        return [
            el("h3", N_("Three tips"), id="three-tips", tabindex=-1),
            el("ol.three-tips", *(el("li", tip) for tip in TIPS)),
            el("p.note", worth),
        ]
    even = N_("Hold at this turn total. After that, rolling is not worth the risk.")
    sooner = N_("Hold sooner as your score grows, since one roll can lose your whole score.")
    lines = [
        el("h3", N_("How to play well")),
        el("p", el("b.figure", str(break_even(rules))), el("span", even)),
    ]
    return [*lines, el("p", sooner)] if rules.chances.wipe else lines


def _example(rules: RuleSet, bust: Faces) -> Node:
    rolls = _example_rolls(rules)
    faces = [face for roll in rolls for face in roll]
    points = [rules.outcomes[roll].points for roll in rolls]
    terms = faces if points == list(map(sum, rolls)) else points
    sum_of_dice = " + ".join(map(str, terms)) + f" = {sum(points)}"
    return el(
        "div.example",
        el("h3", N_("For example")),
        el("p", el("span.pictures", *map(pips, faces)), el("b", sum_of_dice)),
        _line([art("piggy-bank", "die")], N_("Hold now, and these points are yours.")),
        _line(map(pips, bust), N_("Or roll again for more. But if this comes up, they are lost!")),
    )


def _example_rolls(rules: RuleSet) -> list[Faces]:
    """Choose a few rolls that all add points."""
    adding = [faces for faces, outcome in rules.outcomes.items() if outcome.effect == "add"]
    return [faces if faces in adding else adding[-1] for faces in _EXAMPLE[rules.dice]]


def _step(title: str, lines: Iterable[Node]) -> Node:
    return el("li", el("h3", title), *lines)


def _lines(clauses: Iterable[Clause]) -> list[Node]:
    return [_line(map(pips, clause.example), clause.text) for clause in clauses]


def _line(pictures: Iterable[Child], text: str) -> Node:
    return el("p", el("span.pictures", *pictures), el("span", text))
