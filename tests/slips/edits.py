"""Every one-token slip of a Python program."""

import ast
import copy
from collections import namedtuple

# `lines` are those of which an input must run one to tell the slip from the original.
Slip = namedtuple("Slip", "text lines code")

OPERATORS = {
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
    ast.BitXor: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
PAIRS = [
    ("min", "max"),
    ("any", "all"),
    ("bisect_left", "bisect_right"),
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("find", "rfind"),
    ("startswith", "endswith"),
    ("lstrip", "rstrip"),
]
NAMES = {**dict(PAIRS), **{right: left for left, right in PAIRS}, "sorted": "list", "set": "list"}
DROPPED_CALLS = {"min", "max", "abs", "reversed"}


def changed(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def without_each(items):
    return [items[:at] + items[at + 1 :] for at in range(len(items))]


def variants(node, parent):
    """What might have been written in place of this node."""
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from (changed(node, op=other()) for other in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.Compare):
        for at, operator in enumerate(node.ops):
            for other in OPERATORS[type(operator)]:
                yield changed(node, ops=[*node.ops[:at], other(), *node.ops[at + 1 :]])
        if len(node.ops) > 1:
            yield changed(node, ops=node.ops[:-1], comparators=node.comparators[:-1])
            yield ast.Compare(node.comparators[0], node.ops[1:], node.comparators[1:])
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    elif isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.BoolOp):
        yield from (changed(node, values=rest) if rest[1:] else rest[0] for rest in without_each(node.values))
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Name) and node.id in NAMES and getattr(parent, "func", None) is node:
        yield changed(node, id=NAMES[node.id])
    elif isinstance(node, ast.Attribute) and node.attr in NAMES:
        yield changed(node, attr=NAMES[node.attr])
    elif isinstance(node, ast.Call):
        yield from (changed(node, keywords=rest) for rest in without_each(node.keywords))
        if getattr(node.func, "id", "") in DROPPED_CALLS:
            yield from node.args
        elif isinstance(node.func, ast.Attribute) and not isinstance(parent, ast.Expr):
            yield node.func.value
    elif isinstance(node, ast.Tuple) and isinstance(parent, ast.Lambda):
        yield from (changed(node, elts=rest) for rest in without_each(node.elts))
    elif isinstance(node, ast.AugAssign):
        yield ast.Assign([node.target], node.value)
    elif isinstance(node, ast.While):
        yield ast.If(node.test, node.body, node.orelse) if not has_jump(node) else ast.Pass()
    elif isinstance(node, (ast.Break, ast.Continue)):
        yield ast.Continue() if isinstance(node, ast.Break) else ast.Break()

    is_branch = isinstance(parent, (ast.If, ast.IfExp)) and parent.test is node
    if is_branch or isinstance(parent, ast.comprehension) and node in parent.ifs:
        yield from (ast.Constant(False), ast.Constant(True))
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    if is_call or isinstance(node, (ast.Assign, ast.AugAssign, ast.Delete, ast.Break, ast.Continue)):
        yield ast.Pass()


def has_jump(node):
    return any(isinstance(inner, (ast.Break, ast.Continue)) for inner in ast.walk(node))


def places(parent, first_line=1):
    """Each node below `parent`, with its statement's first line and a way to put another node there."""
    for field, value in ast.iter_fields(parent):
        holder, keys = (value, range(len(value))) if isinstance(value, list) else (vars(parent), [field])
        for key in keys:
            node = holder[key]
            if isinstance(node, ast.AST) and field not in ("annotation", "returns"):
                line = node.lineno if isinstance(node, ast.stmt) else first_line
                yield node, parent, line, holder, key
                yield from places(node, line)


def slips(source):
    tree = ast.parse(source)
    for node, parent, line, holder, key in places(tree):
        for variant in variants(node, parent):
            holder[key] = variant = ast.fix_missing_locations(ast.copy_location(copy.copy(variant), node))
            try:
                code = compile(tree, "<answer>", "exec")
            except SyntaxError:  # Such as a `nonlocal` whose variable has gone.
                continue
            finally:
                holder[key] = node
            old, new = (ast.unparse(each).partition("\n")[0] for each in (node, variant))
            text = f"line {node.lineno}, column {node.col_offset + 1}: `{new}` for `{old}`"
            yield Slip(text, range(line, node.end_lineno + 1), code)
