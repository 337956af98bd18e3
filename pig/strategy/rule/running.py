"""A checked rule as a function. It has no loops and its numbers are bounded, so it is quick."""

import ast
from typing import Any

from pig.strategy.rule.checking import LARGEST, checked
from pig.strategy.rule.errors import RuleError
from pig.strategy.rule.reading import read
from pig.strategy.strategies import Rule, StrategyError

_FILE = "<rule>"
_BOUNDED, _HOLD = "<bounded>", "<hold>"  # no rule can spell these names
_MOST_PLACES = 15
_CAUSES = {ZeroDivisionError: "zero", UnboundLocalError: "unset", OverflowError: "grows"}


def compile_rule(text: str) -> Rule:
    """Raises `RuleError`."""
    function = checked(read(text))
    function.name = _HOLD  # or a rule called max could call itself
    module = ast.fix_missing_locations(ast.Module([_Bounding().visit(function)], []))
    scope: dict[str, Any] = {"__builtins__": {}, _BOUNDED: _bounded}
    scope |= {"min": min, "max": max, "abs": abs, "int": int, "round": _round}
    try:
        exec(compile(module, _FILE, "exec"), scope)
    except SyntaxError as error:  # such as assigning to __debug__
        raise RuleError.because("syntax", line=error.lineno or 1) from None
    rule: Rule = scope[_HOLD]
    return rule


def error_in(error: StrategyError, text: str) -> RuleError:
    """What went wrong when the rule was asked about a position, and on which line."""
    cause, line = error.__cause__, len(text.rstrip().splitlines())
    trace = cause and cause.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == _FILE else line
        trace = trace.tb_next
    code = next((c for kind, c in _CAUSES.items() if isinstance(cause, kind)), "fails")
    position = {key: error.blanks[key] for key in ("mine", "theirs", "total")}
    return RuleError.because(code if cause else "none", line=line, **position)


class _Bounding(ast.NodeTransformer):
    """Checks each product, quotient and assigned sum. Other sums are too short to grow far."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return node if isinstance(node.op, ast.Add | ast.Sub | ast.Mod) else _call_bounded(node)

    def visit_Assign(self, node: ast.Assign) -> ast.Assign:
        self.generic_visit(node)
        node.value = (
            node.value if isinstance(node.value, ast.Constant) else _call_bounded(node.value)
        )
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.Assign:
        assert isinstance(node.target, ast.Name)
        value = ast.copy_location(
            ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value), node
        )
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], value), node))


def _call_bounded(value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(_BOUNDED, ast.Load()), [value], []), value)


def _bounded(value: float) -> float:
    if -LARGEST <= value <= LARGEST:
        return value
    raise OverflowError


def _round(value: float, places: int | None = None) -> float:
    """Python would work out ten to the power of any number of places."""
    return round(value, places and max(-_MOST_PLACES, min(places, _MOST_PLACES)))
