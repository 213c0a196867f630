"""Evaluates Assay's plain text with mpmath. It shares no code with Assay, and executes no text."""

import ast
import functools
import itertools
import operator
import re

import mpmath as mp
import sympy


class NoValue(Exception):
    """A part has no value, or no real one where that was asked for."""


class Unjudged(Exception):
    """The judge cannot tell."""


@functools.lru_cache(maxsize=256)
def parse(text):
    source = re.sub(r"\d+\.\d+(e[-+]?\d+)?|\d+e[-+]?\d+", r'"\g<0>"', str(text))
    for written, in_python in (("^", "**"), (" = ", " == "), (" provided ", ", ")):
        source = source.replace(written, in_python)
    try:
        return ast.parse(source, mode="eval").body
    except SyntaxError:
        raise Unjudged(f"cannot read {text}") from None


def exact(text):
    """Rational arithmetic on numbers and names, as SymPy holds it."""

    def build(node):
        if isinstance(node, ast.BinOp):
            return OPERATORS[type(node.op)](build(node.left), build(node.right))
        if isinstance(node, ast.UnaryOp):
            return -build(node.operand)
        return sympy.Symbol(node.id) if isinstance(node, ast.Name) else sympy.Rational(node.value)

    return build(parse(text) if isinstance(text, (str, int)) else text)


def snapped(number, scale):
    """Rounding noise is taken for the zero that it stands for, so that poles and cuts are seen."""
    noise = scale * mp.eps * 10**8
    re_part, im_part = (mp.mpf(0) if abs(part) < noise else part for part in (number.real, number.imag))
    return mp.mpc(re_part, im_part) if im_part else re_part


def on_reals(function):
    def checked(*args):
        if any(arg.imag for arg in args):
            raise NoValue
        return function(*args)

    return checked


def floor(x):
    nearest = mp.nint(x)
    return mp.floor(x) if snapped(x - nearest, abs(x)) else nearest


def sin(x):
    return snapped(mp.sin(x), min(abs(x), 10**6))


def cos(x):
    return snapped(mp.cos(x), min(abs(x), 10**6))


def near_unit(function):
    """For a function with a branch point at 1 or -1."""
    return lambda x: function(next((mp.mpf(u) for u in (1, -1) if not snapped(x - u, 1)), x))


@functools.lru_cache(maxsize=64)
def ordered_roots(polynomial, precision):
    coefficients = [int(c) for c in sympy.Poly(polynomial).sqf_part().all_coeffs()]
    roots = [snapped(z, abs(z)) for z in mp.polyroots(coefficients, 500, extraprec=2 * precision)]
    return sorted(roots, key=lambda z: (z.imag != 0, float(z.real), z.imag))


OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}

RELATIONS = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}

SAME_NAME = """sqrt exp sinh cosh tanh coth sech csch sign re im conj arg gamma factorial binomial
    digamma zeta erf erfc erfi fresnels fresnelc polylog atan2
    besselj bessely besseli besselk airyai airybi hyp1f1 hyp2f1 erfinv beta legendre hermite harmonic
    bernoulli fibonacci""".split()

FUNCTIONS = {
    **{name: getattr(mp, name) for name in SAME_NAME},
    **{name: getattr(mp, name.lower()) for name in "Ei Si Ci Shi Chi".split()},
    **{f"arc{name}": near_unit(getattr(mp, f"a{name}")) for name in "sin cos sec csc cosh tanh coth".split()},
    "arctan": mp.atan,
    "arccot": mp.acot,
    "arcsinh": mp.asinh,
    "ln": near_unit(mp.ln),
    "li": lambda x: mp.ei(mp.ln(x)) if x else mp.nan,
    "abs": abs,
    "sin": sin,
    "cos": cos,
    "tan": lambda x: sin(x) / cos(x),
    "cot": lambda x: cos(x) / sin(x),
    "sec": lambda x: 1 / cos(x),
    "csc": lambda x: 1 / sin(x),
    "cbrt": on_reals(lambda x: mp.sign(x) * mp.cbrt(abs(x))),
    "floor": on_reals(floor),
    "ceil": on_reals(lambda x: -floor(-x)),
    "max": on_reals(max),
    "min": on_reals(min),
    "lambertw": lambda x, branch=0: mp.lambertw(x, int(branch)),
    "chebyshevt": mp.chebyt,
    "elliptic_k": mp.ellipk,
    "elliptic_e": mp.ellipe,
    "gammainc": lambda a, x: mp.gammainc(a, 0, x, regularized=True),
    "betainc": lambda a, b, x: mp.betainc(a, b, 0, x, regularized=True),
    "polygamma": lambda order, x: mp.psi(int(order), x),
}

CONSTANTS = {"pi": mp.pi, "e": mp.e, "i": mp.j}


def value(text, point=None, real=False):
    """At a point given as numbers by name. With `real`, every part must be real."""

    def visit(node):
        try:
            result = compute(node)
        except (ZeroDivisionError, ValueError):
            raise NoValue from None
        if not mp.isfinite(result):
            raise NoValue
        if isinstance(result, mp.mpc):
            result = snapped(result, abs(result))
        if real and result.imag:
            raise NoValue
        return result

    def compute(node):
        if isinstance(node, ast.Constant):
            return mp.mpf(node.value)
        if isinstance(node, ast.Name):
            return +(point[node.id] if node.id in (point or {}) else CONSTANTS[node.id])
        if isinstance(node, ast.UnaryOp):
            return -visit(node.operand)
        if isinstance(node, ast.BinOp):
            return combine(type(node.op), visit(node.left), visit(node.right))
        if isinstance(node, ast.Tuple):
            return visit(chosen_piece(node.elts, point))
        if node.func.id == "piecewise":
            return visit(chosen_piece(node.args, point))
        if node.func.id == "rootof":
            return ordered_roots(exact(node.args[0]), mp.mp.prec)[node.args[2].value - 1]
        if node.func.id not in FUNCTIONS:
            raise Unjudged(f"no function {node.func.id}")
        return FUNCTIONS[node.func.id](*map(visit, node.args))

    return visit(text if isinstance(text, ast.AST) else parse(text))


def chosen_piece(parts, point):
    """Values and conditions take turns, and the last value may have none."""
    for piece, condition in itertools.zip_longest(parts[::2], parts[1::2]):
        if condition is None or holds(condition, point):
            return piece
    raise NoValue


def combine(op, left, right):
    if op is ast.Pow and not snapped(right - mp.nint(right.real), abs(right)):
        right = mp.nint(right.real)
    result = OPERATORS[op](left, right)
    return snapped(result, abs(left)) if op in (ast.Add, ast.Sub) else result


def holds(text, point):
    """Over the reals: a relation is false where a part of it is not real."""
    node = text if isinstance(text, ast.AST) else parse(text)
    if isinstance(node, ast.Name):
        return node.id == "true"
    if isinstance(node, ast.UnaryOp):
        return not holds(node.operand, point)
    if isinstance(node, ast.BoolOp):
        return (all if isinstance(node.op, ast.And) else any)(holds(part, point) for part in node.values)
    try:
        if isinstance(node.ops[0], ast.In):
            member = value(node.left, point, real=True)
            return floor(member) == -floor(-member)
        sides = [value(side, point, real=True) for side in [node.left, *node.comparators]]
    except NoValue:
        return False
    gaps = [combine(ast.Sub, a, b) for a, b in zip(sides, sides[1:])]
    return all(RELATIONS[type(op)](gap, 0) for op, gap in zip(node.ops, gaps))


def real_value(text, point):
    """None where it is not real in every part."""
    try:
        return value(text, point, real=True)
    except NoValue:
        return None


def close(a, b, tolerance=1e-20):
    return abs(a - b) <= tolerance * max(abs(a), abs(b), 1)
