"""Write a rule: the editor, the rule's mark beside the one to beat, and then its maps."""

from pig.app.drawing import Drawing, Node, el, fact
from pig.app.panel import Panel
from pig.app.sharing import share_report
from pig.app.sheet import Sheet
from pig.game.characters import COMPUTERS
from pig.screens.lab.policy_view import first_hold_map, subtitle
from pig.screens.lab.rule.state import Marked, Writing
from pig.screens.lab.rule.words import described, line_numbers, mark_fact, name_of
from pig.screens.lab.settings import TO_BEAT, match_link
from pig.strategy.bots import strategy_of
from pig.strategy.rule_links import Linked, author_name
from pig.strategy.strategies import ARGUMENTS, Strategy
from pig.text.messages import _, explain, isolated
from pig.text.numbers import percent


def controls(writing: Writing) -> Drawing:
    error, result, author = writing.rule_error, writing.result, author_name(writing.draft.author)
    has_failed = writing.handed_in and writing.ending == "rule-error"
    warning = _("Your rule has an error, so it will get no mark. Put it right, and hand in again.")
    no_name = _("Please enter a name.") if writing.lacks_name else ""
    match = match_link(writing.settings._replace(b=TO_BEAT), Linked(writing.text))
    return {
        "#rule": {
            "value": writing.text,
            "rows": max(6, writing.text.count("\n") + 2),
            "aria-invalid": bool(error) or None,
        },
        "#rule-arguments": {"children": _arguments()},
        "#rule-lines": {"text": line_numbers(writing.text)},
        "#rule-error": {"text": explain(error) if error else ""},
        "#rule-mark": {"children": _mark(writing)},
        "#rule-described": {"text": described(result.mark, result.settings) if result else ""},
        "#rule-goal": {"aria-invalid": bool(writing.error) or None},
        "#rule-goal-error": {"text": explain(writing.error) if writing.error else ""},
        "#author": {"value": writing.draft.author, "aria-invalid": writing.lacks_name or None},
        "#hand-in-button": {
            "text": _("Hand in as {name}", name=isolated(author)) if author else _("Hand in")
        },
        "#author-error": {"text": warning if has_failed else no_name},
        "#handed-in": {"children": share_report(writing.handed_in)},
        "#rule-to-match": {"href": match},
    }


def status(writing: Writing) -> str:
    if not writing.has_results:
        return "" if writing.error else _("The rule has changed. Press Check my rule.")
    if writing.result is None:
        return ""
    if writing.result.mark.chance > writing.result.others[TO_BEAT] + 1e-9:
        return _("That is a higher mark than holding at 20! How close to 50% can you get?")
    return _("That is not yet a higher mark than holding at 20. Keep trying!")


def panels(writing: Writing) -> dict[str, Panel | None]:
    result = writing.result
    if result is None or not writing.settings.reveal:
        return dict.fromkeys(("ladder", "rule-map", "perfect-map"))
    own, perfect = result.own_map, result.perfect_map
    return {
        "rule-map": first_hold_map(own, _("The turn total at which this rule first holds")),
        "perfect-map": first_hold_map(
            perfect, _("The turn total at which perfect play first holds")
        ),
        "ladder": _ladder(result, about=subtitle(own)),
    }


def _arguments() -> list[Node]:
    meanings = (
        _("Your score"),
        _("Your opponent’s score"),
        _("The points at risk in this turn"),
    )
    return [
        el("div", el("dt", el("code", name, translate="no")), el("dd", meaning))
        for name, meaning in zip(ARGUMENTS, meanings, strict=True)
    ]


def _mark(writing: Writing) -> list[Node]:
    result, unknown = writing.result, "…" if writing.runner.busy else "?"
    if result is None:
        return [fact(_("Your mark"), unknown), fact(_("Holding at 20"), unknown)]
    target = fact(_("Holding at 20"), percent(result.others[TO_BEAT], 2))
    return [mark_fact(result.mark, result.settings), target]


def _ladder(result: Marked, about: str) -> Panel:
    mine = _("This rule"), result.mark.chance
    others = [(_name_of(strategy), chance) for strategy, chance in result.others.items()]
    rungs = sorted([*others, mine], key=lambda rung: -round(rung[1], 9))
    lines = (
        el("li.mine" if rung is mine else "li", el("span", rung[0]), el("b", percent(rung[1], 2)))
        for rung in rungs
    )
    title = _("Games won against perfect play, taking turns to start")
    data = Sheet(title, (_("Strategy"), _("Wins")), rungs, chances=(1,))
    return Panel(about, [el("p", title), el("ol.ladder", *lines)], data)


def _name_of(strategy: Strategy) -> str:
    computer = next((COMPUTERS[kind] for kind in COMPUTERS if strategy_of(kind) == strategy), None)
    if computer is None:
        return name_of(strategy)
    if strategy.point:
        return _("{name}, who holds at {point}", name=_(computer.name), point=strategy.point)
    return _("{name}, who plays perfectly", name=_(computer.name))
