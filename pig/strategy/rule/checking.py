"""The list of what a rule may hold. A link can carry any text, so all else is refused unrun."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from pig.common.wording import N_
from pig.strategy.arguments import check_order
from pig.strategy.rule.errors import RuleError
from pig.strategy.rule.slips import wrong_spaces
from pig.strategy.strategies import ARGUMENTS

LARGEST = 10**12
DEEPEST = 60  # levels of the syntax tree
FUNCTIONS = {"min": range(2, 500), "max": range(2, 500), "abs": [1], "round": [1, 2], "int": [1]}

_ALLOWED = (
    *(ast.Assign, ast.AugAssign, ast.If, ast.IfExp, ast.Return, ast.Pass),
    *(ast.Constant, ast.Name, ast.Load, ast.Store, ast.Call),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.UAdd, ast.USub),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow),
)
_MOVES = ("hold", "roll")
_RANDOM = ("random", "randint", "randrange", "choice", "uniform")
_MEANT: dict[type, tuple[str, str]] = {ast.Is: ("is", "=="), ast.IsNot: ("is not", "!=")}
_CONSTRUCTS = {
    "For": N_("a `for` loop"),
    "While": N_("a `while` loop"),
    "Import": N_("an import"),
    "ImportFrom": N_("an import"),
    "Attribute": N_("an attribute (a name after a dot)"),
    "FunctionDef": N_("a second function"),
    "Subscript": N_("an index in square brackets"),
    "List": N_("a list"),
    "Tuple": N_("a tuple (values with commas between)"),
    "ListComp": N_("a list comprehension"),
    "GeneratorExp": N_("a `for` loop"),
    "LShift": "`<<`",
    "RShift": "`>>`",
    "NamedExpr": "`:=`",
    "keyword": N_("a named argument"),
    "AnnAssign": N_("a type after a name"),
    "In": "`in`",
    "NotIn": "`in`",
    "NoneType": "`None`",
}


def checked(
    module: ast.Module, source: str, needs_our_names: bool
) -> tuple[list[ast.stmt], ast.FunctionDef]:
    """Return the constants and the function, without docstrings and annotations."""
    for node, line in _nodes(module.body):
        if error := _plain_refusal(node, line):
            raise error
    constants, function = _constants_and_function(module, source)
    arguments = [argument.arg for argument in function.args.args]
    if needs_our_names and set(arguments) != set(ARGUMENTS):
        raise RuleError.because("our-names", line=function.lineno)
    names: list[str] = []
    for constant in constants:
        names = _check_body([constant], names, hidden=function.name)
    _check_assignments(function.body, arguments)
    _check_body(function.body, arguments + [n for n in names if n != function.name], function.name)
    _always_returns(function.body)
    check_order(arguments)
    return constants, function


def _plain_refusal(node: ast.AST, line: int) -> RuleError | None:
    """Say what is wrong with the things that pupils most often try."""
    match node:
        case ast.ClassDef():
            return RuleError.because("class", line=line)
        case ast.arguments(args=[ast.arg("self"), _, _, _]) | ast.Attribute(ast.Name("self")):
            return RuleError.because("self", line=line)
        case ast.alias("random") | ast.ImportFrom("random") | ast.Attribute(ast.Name("random")):
            return RuleError.because("random", line=line)
        case ast.Call(ast.Name(name)) if name in _RANDOM:
            return RuleError.because("random", line=line)
        case ast.BitAnd() | ast.BitOr():
            return RuleError.because(
                "sign-and" if type(node) is ast.BitAnd else "sign-or", line=line
            )
        case ast.BitXor() | ast.Call(ast.Name("pow")):
            return RuleError.because(
                "power", line=line, given="^" if type(node) is ast.BitXor else "pow"
            )
    return None


def _check_body(body: list[ast.stmt], outer: list[str], hidden: str) -> list[str]:
    """Check some lines, and list the names that have values. `hidden` cannot be called."""
    nodes = list(_nodes(body))
    stored = (n for n, _line in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    names = outer + [name.id for name in stored]
    called = {id(node.func) for node, _line in nodes if isinstance(node, ast.Call)}
    for node, line in nodes:
        if swap := _MEANT.get(type(node)) or _split_name(node, names):
            raise RuleError.because("instead", line=line, given=swap[0], right=swap[1])
        if not isinstance(node, (*_ALLOWED, ast.Expr)):
            raise _refused(type(node).__name__, line)
    for node, line in nodes:
        if isinstance(node, ast.Call):
            _check_call(node, [*names, hidden], line)
        elif isinstance(node, ast.Return) and _is_a_move(node.value, names):
            raise RuleError.because("answer", line=line)
        elif isinstance(node, ast.Constant):
            _check_constant(node.value, line)
        elif isinstance(node, ast.Name) and id(node) not in called and node.id not in names:
            raise _unknown(node.id, [*names, "True", "False"], line)
    for node, line in nodes:
        if isinstance(node, ast.Expr):
            raise RuleError.because("no-return" if is_a_truth(node.value) else "dropped", line=line)
    return names


def is_a_truth(value: ast.expr | None) -> bool:
    """Say whether an expression can only be True or False."""
    match value:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()):
            return True
        case ast.BoolOp(_, parts):
            return all(map(is_a_truth, parts))
    return False


def _always_returns(block: list[ast.stmt]) -> bool:
    """Say whether every way through a block returns. Raises `RuleError` if lines follow that."""
    has_returned = False
    for statement in block:
        if has_returned:
            raise RuleError.because("after-return", line=statement.lineno)
        if isinstance(statement, ast.If):
            has_returned = all([_always_returns(statement.body), _always_returns(statement.orelse)])
        else:
            has_returned = isinstance(statement, ast.Return)
    return has_returned


def _split_name(node: ast.AST, names: list[str]) -> tuple[str, str] | None:
    """Notice a name such as turn-total, which Python reads as a subtraction."""
    match node:
        case ast.BinOp(ast.Name(first), ast.Sub(), ast.Name(second)) if first not in names:
            joined = f"{first}_{second}"
            return (f"{first}-{second}", joined) if joined in names else None
    return None


def _check_assignments(body: list[ast.stmt], arguments: list[str]) -> None:
    for node, line in _nodes(body):
        match node:
            case ast.Expr(ast.Compare(ast.Name(name), [ast.Eq()])) if name not in arguments:
                raise RuleError.because("assign", line=line, name=name[:40])


def _constants_and_function(
    module: ast.Module, source: str
) -> tuple[list[ast.stmt], ast.FunctionDef]:
    body = _without_docstring(module.body)
    constants = list(takewhile(lambda statement: isinstance(statement, ast.Assign), body))
    body = body[len(constants) :]
    _check_assignments(body[:1] if body[1:] and isinstance(body[0], ast.Expr) else [], [])
    for statement in body:
        is_the_rule = statement is body[0] and isinstance(statement, ast.FunctionDef)
        match statement:
            case ast.Expr(ast.Call(ast.Name(name))) if body[1:]:
                raise RuleError.because("take-out", line=statement.lineno, name=name[:40])
        if isinstance(statement, _ALLOWED) and isinstance(body[0], ast.FunctionDef):
            raise wrong_spaces(source.split("\n"), statement.lineno)
        if not is_the_rule and not isinstance(statement, (*_ALLOWED, ast.Expr)):
            raise _refused(type(statement).__name__, statement.lineno)
    function = body[0] if body else None
    if not isinstance(function, ast.FunctionDef) or body[1:]:
        raise RuleError.because("shape", line=body[-1].lineno if body else 1)
    given, extras = function.args, [function.decorator_list, getattr(function, "type_params", [])]
    extras += [given.posonlyargs, given.vararg, given.kwonlyargs, given.kwarg, given.defaults]
    names = [node.id for each in constants for node in ast.walk(each) if isinstance(node, ast.Name)]
    if "__builtins__" in (function.name, *names):  # it would take away min, max and the bounds
        raise RuleError.because("syntax", line=1)
    if any(extras) or len({argument.arg for argument in given.args}) != 3 or given.args[3:]:
        raise RuleError.because("shape", line=function.lineno)
    function.body = _without_docstring(function.body) or [ast.Return(None, lineno=function.lineno)]
    function.returns = None
    for argument in given.args:
        argument.annotation = None
    if {argument.arg for argument in given.args} == set(ARGUMENTS):
        given.args.sort(key=lambda argument: ARGUMENTS.index(argument.arg))
    return constants, function


def _without_docstring(body: list[ast.stmt]) -> list[ast.stmt]:
    match body:
        case [ast.Expr(ast.Constant(str())), *rest]:
            return rest
    return body


def _nodes(body: list[ast.stmt]) -> Iterator[tuple[ast.AST, int]]:
    """List every node with its line, in reading order, and without recursion."""
    waiting: list[tuple[ast.AST, int, int]] = [(node, node.lineno, 1) for node in reversed(body)]
    while waiting:
        node, line, depth = waiting.pop()
        line = getattr(node, "lineno", line)
        if depth > DEEPEST:
            raise RuleError.because("deep", line=line)
        yield node, line
        waiting += [(child, line, depth + 1) for child in reversed([*ast.iter_child_nodes(node)])]


def _is_a_move(node: ast.AST | None, names: list[str]) -> bool:
    """Say whether this is `hold` or `roll`, written where True or False is needed."""
    return isinstance(node, ast.Name) and node.id.lower() in _MOVES and node.id not in names


def _check_call(call: ast.Call, local_names: list[str], line: int) -> None:
    if not isinstance(call.func, ast.Name):  # as in 2(theirs - mine)
        raise RuleError.because("times", line=line)
    name = call.func.id
    if name == "print":  # taking it out could leave an `if` with nothing below it
        raise RuleError.because("print", line=line)
    if _is_a_move(call.func, []) and not call.args:
        raise RuleError.because("answer", line=line)
    if name != name.lower() and name.lower() in FUNCTIONS:
        raise RuleError.because("instead", line=line, given=name, right=name.lower())
    if name not in FUNCTIONS or name in local_names:
        raise RuleError.because("function", line=line, name=name[:40])
    if len(call.args) not in FUNCTIONS[name]:
        raise RuleError.because("arguments", line=line, name=name)


def _check_constant(value: object, line: int) -> None:
    if isinstance(value, str) and value.isdecimal():
        raise RuleError.because("quotes", line=line, given=value[:40])
    if isinstance(value, str):
        raise RuleError.because("answer", line=line)
    if not isinstance(value, int | float):
        raise _refused(type(value).__name__, line)
    if abs(value) > LARGEST:
        raise RuleError.because("big", line=line, most=LARGEST)


def _unknown(name: str, known: list[str], line: int) -> RuleError:
    """Suggest another name only if nothing but its capitals differ. Anything else is a guess."""
    alike = {each for each in known if each.lower() == name.lower()}
    if len(alike) == 1:
        return RuleError.because("instead", line=line, given=name[:40], right=alike.pop()[:40])
    return RuleError.because("self" if name == "self" else "name", line=line, name=name[:40])


def _refused(kind: str, line: int) -> RuleError:
    """Refuse a part of Python. With no plainer name, it goes by its keyword, such as `try`."""
    return RuleError.because(
        "refused", line=line, construct=_CONSTRUCTS.get(kind, f"`{kind.lower()}`")
    )
