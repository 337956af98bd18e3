"""A rule set on the Rules screen. The build shows them all, and a game puts its own first."""

from pig.app.drawing import Drawing, Node, el, pips
from pig.app.session import ScreenState
from pig.game.rules import RULES, RuleSet
from pig.game.setup import Setup
from pig.text.messages import _


def rules_card(rules: RuleSet) -> Node:
    return el("section.card", el("h2", _(rules.name)), _clauses(rules), data_rules=rules.key)


def view(screen: ScreenState) -> Drawing:
    """The general introduction describes Classic Pig, so it goes while another set is played."""
    game = screen.session.table.game
    setup = game and game.state.setup
    playing = setup and setup.rules.key
    return {
        "#this-game": {"hidden": setup is None, "children": _this_game(setup) if setup else []},
        "#classic-rules": {"hidden": playing not in (None, "classic")},
        **{f"[data-rules={key}]": {"hidden": key == playing} for key in RULES},
    }


def _this_game(setup: Setup) -> list[Node]:
    title = _("This game: {rules} to {goal}", rules=_(setup.rules.name), goal=setup.goal)
    aim = _(
        "Roll as often as you dare, then hold to bank your turn total. "
        "The first to bank {goal} wins.",
        goal=setup.goal,
    )
    return [el("h2", title), el("p", aim), _clauses(setup.rules)]


def _clauses(rules: RuleSet) -> Node:
    lines = (
        el(
            "li",
            *(pips(face) for face in clause.example),
            el("span", _(clause.text)),
        )
        for clause in rules.clauses
    )
    return el("ul.clauses", *lines)
