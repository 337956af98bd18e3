"""The list of what a rule may hold. A link can carry any text, so all else is refused unrun."""

import ast
from collections.abc import Iterator

from pig.game.wording import N_
from pig.strategy.rule.errors import RuleError

LARGEST = 10**12
DEEPEST = 60  # levels of the syntax tree
FUNCTIONS = {"min": range(2, 500), "max": range(2, 500), "abs": [1], "round": [1, 2], "int": [1]}

_ALLOWED = (
    *(ast.Assign, ast.AugAssign, ast.If, ast.IfExp, ast.Return),
    *(ast.Constant, ast.Name, ast.Load, ast.Store, ast.Call),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.UAdd, ast.USub),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod),
)
_CONSTRUCTS = {
    "For": N_("a for loop"),
    "While": N_("a while loop"),
    "Import": N_("an import"),
    "ImportFrom": N_("an import"),
    "Attribute": N_("an attribute (a name after a dot)"),
    "FunctionDef": N_("a second function"),
    "Subscript": N_("an index in square brackets"),
    "List": N_("a list"),
    "Tuple": N_("a tuple (values with commas between)"),
    "ListComp": N_("a list comprehension"),
    "GeneratorExp": N_("a for loop"),
    "Pow": N_("a power (**)"),
    "BitXor": N_("the sign ^"),
    "BitAnd": N_("the sign &"),
    "BitOr": N_("the sign |"),
    "LShift": N_("the sign <<"),
    "RShift": N_("the sign >>"),
    "NamedExpr": N_("the sign :="),
    "keyword": N_("a named argument"),
    "str": N_("text in quotes"),
    "NoneType": N_("the value None"),
}


def checked(module: ast.Module) -> ast.FunctionDef:
    """The rule's function, without its docstring and its annotations, which are never run."""
    function = _only_function(module)
    nodes = list(_nodes(function.body))
    names = [argument.arg for argument in function.args.args]
    names += [
        n.id for n, _line in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    ]
    called = {id(node.func) for node, _line in nodes if isinstance(node, ast.Call)}
    for node, line in nodes:
        if not isinstance(node, (*_ALLOWED, ast.Expr)):
            raise _refused(type(node).__name__, line)
    for node, line in nodes:
        if isinstance(node, ast.Call):
            _check_call(node, names, line)
        elif isinstance(node, ast.Constant):
            _check_constant(node.value, line)
        elif isinstance(node, ast.Name) and id(node) not in called and node.id not in names:
            known = ", ".join(dict.fromkeys([*names, "True", "False"]))
            raise RuleError.because("name", line=line, name=node.id[:40], known=known)
    for node, line in nodes:
        if isinstance(node, ast.Expr):
            raise RuleError.because("no-return", line=line)
    return function


def _only_function(module: ast.Module) -> ast.FunctionDef:
    body = _without_docstring(module.body)
    for statement in body:
        is_the_rule = statement is body[0] and isinstance(statement, ast.FunctionDef)
        if isinstance(statement, _ALLOWED) and statement is not body[0]:
            raise RuleError.because("indent", line=statement.lineno)
        if not is_the_rule and not isinstance(statement, (*_ALLOWED, ast.Expr)):
            raise _refused(type(statement).__name__, statement.lineno)
    function = body[0] if body else None
    if not isinstance(function, ast.FunctionDef) or body[1:]:
        raise RuleError.because("shape", line=body[-1].lineno if body else 1)
    given, extras = function.args, [function.decorator_list, getattr(function, "type_params", [])]
    extras += [given.posonlyargs, given.vararg, given.kwonlyargs, given.kwarg, given.defaults]
    if any(extras) or len({argument.arg for argument in given.args}) != 3 or given.args[3:]:
        raise RuleError.because("shape", line=function.lineno)
    function.body = _without_docstring(function.body) or [ast.Return(None, lineno=function.lineno)]
    function.returns = None
    for argument in given.args:
        argument.annotation = None
    return function


def _without_docstring(body: list[ast.stmt]) -> list[ast.stmt]:
    match body:
        case [ast.Expr(ast.Constant(str())), *rest]:
            return rest
    return body


def _nodes(body: list[ast.stmt]) -> Iterator[tuple[ast.AST, int]]:
    """Every node with its line, in reading order, and without recursion."""
    waiting: list[tuple[ast.AST, int, int]] = [(node, node.lineno, 1) for node in reversed(body)]
    while waiting:
        node, line, depth = waiting.pop()
        line = getattr(node, "lineno", line)
        if depth > DEEPEST:
            raise RuleError.because("deep", line=line)
        yield node, line
        waiting += [(child, line, depth + 1) for child in reversed([*ast.iter_child_nodes(node)])]


def _check_call(call: ast.Call, local_names: list[str], line: int) -> None:
    name = call.func.id if isinstance(call.func, ast.Name) else "…"
    if name not in FUNCTIONS or name in local_names:
        raise RuleError.because("refused", line=line, construct=f"{name[:40]}(…)")
    if len(call.args) not in FUNCTIONS[name]:
        raise RuleError.because("arguments", line=line, name=name)


def _check_constant(value: object, line: int) -> None:
    if not isinstance(value, int | float):
        raise _refused(type(value).__name__, line)
    if abs(value) > LARGEST:
        raise RuleError.because("big", line=line, most=LARGEST)


def _refused(kind: str, line: int) -> RuleError:
    """Where there is no plainer name, Python's own is its keyword, such as `lambda` or `try`."""
    return RuleError.because("refused", line=line, construct=_CONSTRUCTS.get(kind, kind.lower()))
