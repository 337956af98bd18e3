"""A checked rule as a function. It has no loops and its numbers are bounded, so it is quick."""

import ast
from functools import partial
from math import log10
from typing import Any

from pig.strategy.rule.checking import LARGEST, checked, is_a_truth
from pig.strategy.rule.errors import RuleError
from pig.strategy.rule.reading import plain, read
from pig.strategy.strategies import MY_RULE, Rule, Strategy, StrategyError

_FILE = "<rule>"
_BOUNDED, _POWER, _ANSWER = "<bounded>", "<power>", "<answer>"  # no rule can spell these names
_MOST_DIGITS = 30  # far more than any number in a rule has


class NotAnAnswerError(ArithmeticError):
    """A rule returned a number, which is this error's argument, where True or False is needed."""


_CAUSES = {
    ZeroDivisionError: "zero",
    UnboundLocalError: "unset",
    OverflowError: "grows",
    NotAnAnswerError: "number",
}


def rule_strategy(text: str, needs_our_names: bool = False) -> Strategy:
    """Turn a rule into a strategy. An error names its line, here or when the rule is asked."""
    try:
        rule, last_line = compiled(text, needs_our_names)
    except RuleError as error:
        raise _in_rule(error) from None
    return MY_RULE._replace(rule=rule, explain=partial(_explained, last_line))


def compiled(text: str, needs_our_names: bool = False) -> tuple[Rule, int]:
    """Return the function, and its last line of code. Raises `RuleError`."""
    source = plain(text)
    constants, function = checked(read(source), source, needs_our_names)
    module = ast.fix_missing_locations(_Bounding().visit(ast.Module([*constants, function], [])))
    given = {"min": min, "max": max, "abs": abs, "int": int, "round": _round}
    scope: dict[str, Any] = {
        "__builtins__": given | {_BOUNDED: _bounded, _POWER: _power, _ANSWER: _answer}
    }
    try:
        exec(compile(module, _FILE, "exec"), scope)
    except SyntaxError as error:  # such as assigning to __debug__
        raise RuleError.because("syntax", line=error.lineno or 1) from None
    except (ArithmeticError, NameError, TypeError) as error:
        raise RuleError.because("constant", line=_line_of(error) or 1) from None
    return scope[function.name], function.end_lineno or 1


def _explained(last_line: int, error: StrategyError) -> StrategyError:
    """Say what went wrong when the rule was asked about a position."""
    cause = error.__cause__
    code = next((c for kind, c in _CAUSES.items() if isinstance(cause, kind)), "fails")
    position = {key: error.blanks[key] for key in ("mine", "theirs", "total")}
    line = _line_of(cause) or last_line
    return _in_rule(RuleError.because(code if cause else "none", line=line, **position))


def _in_rule(error: RuleError) -> StrategyError:
    return StrategyError.because("in-rule", line=error.blanks["line"], slip=error)


def _line_of(error: BaseException | None) -> int | None:
    line, trace = None, error and error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == _FILE else line
        trace = trace.tb_next
    return line


class _Bounding(ast.NodeTransformer):
    """Checks each answer, product, quotient, power and assigned sum. Other sums stay small."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Pow):
            power = ast.Call(ast.Name(_POWER, ast.Load()), [node.left, node.right], [])
            return ast.copy_location(power, node)
        return node if isinstance(node.op, ast.Add | ast.Sub | ast.Mod) else _call_bounded(node)

    def visit_Assign(self, node: ast.Assign) -> ast.Assign:
        self.generic_visit(node)
        node.value = (
            node.value if isinstance(node.value, ast.Constant) else _call_bounded(node.value)
        )
        return node

    def visit_Return(self, node: ast.Return) -> ast.Return:
        self.generic_visit(node)
        if node.value and not is_a_truth(node.value):
            answer = ast.Call(ast.Name(_ANSWER, ast.Load()), [node.value], [])
            node.value = ast.copy_location(answer, node)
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


def _answer(value: float) -> float:
    if value in (0, 1):
        return value
    raise NotAnAnswerError(value)


def _power(base: float, exponent: float) -> float:
    if base and exponent * log10(abs(base)) > _MOST_DIGITS:  # before Python spends time on it
        raise OverflowError
    return _bounded(base**exponent)


def _round(value: float, places: int | None = None) -> float:
    """Round a number, without working out a huge power of ten when `places` is far below 0."""
    return round(value, max(places, -_MOST_DIGITS) if isinstance(places, int) else places)
