"""Judges of what was read. Python runs the programs that were drawn, and never a reply."""

import ast
import math
import struct

import mpmath as mp
from algebra import evaluate, value_or_none
from values import OPERATORS, NoValue, Unjudged, close, parse, value
from verdicts import GENERIC, points, require

pasted = evaluate


def text(problem, reply):
    faulted = {finding["line"] for finding in reply["findings"]}
    for line, claim in enumerate(problem["claims"], 1):
        sides = claim.split(" = ")
        rows = [[value(side, point) for side in sides] for point in points(GENERIC)[:3]]
        is_true = all(abs(left - right) <= abs(left) * 1e-40 for left, right in rows)
        require(line not in (faulted if is_true else reply["checked_lines"]), f"line {line} is {is_true}")
        if not is_true and line not in faulted:
            raise Unjudged(f"the slip in line {line} was left unread")


def answer(problem, reply):
    reference, given = (value_or_none(meaning, 60) for meaning in problem["meanings"])
    if not close(reference, given) and close(reference, given, 1e-2 * min(abs(reference), 1)):
        raise Unjudged("it may be a rounding")
    require(reply["equal"] == close(reference, given), f"they are {reference} and {given}")


def code(problem, reply):
    """JavaScript comes with what Node made of it."""
    truth = problem.get("gives")
    if truth is None:
        names = {"math": math}
        exec(problem["source"], names)
        truth = names["f"](problem["x"])
    result = reply["result"].replace("true", "1").replace("false", "0")
    require(value(result) == truth, f"it gives {truth}")


# The code for `struct`, the bits of the significand, and the least exponent of a normal number.
FORMATS = {"double": ("d", 53, -1022), "single": ("f", 24, -126), "half": ("e", 11, -14)}


def rounding(problem, reply):
    letter, bits, least = FORMATS[problem["precision"]]

    def rounded(number):
        try:
            return struct.unpack(letter, struct.pack(letter, number))[0]
        except OverflowError:
            return math.copysign(math.inf, number)

    def run(node, x):
        if isinstance(node, ast.BinOp):
            return rounded(OPERATORS[type(node.op)](run(node.left, x), run(node.right, x)))
        if isinstance(node, ast.Call):
            return rounded(math.sqrt(run(node.args[0], x)))
        return x if isinstance(node, ast.Name) else rounded(float(node.value))

    if "max_ulp_error_at" not in reply:
        raise Unjudged("no finite result was seen")
    mp.mp.dps = 800
    x = rounded(float(reply["max_ulp_error_at"]))
    try:
        truth = value(problem["approximation"], {"x": mp.mpf(x)})
        computed = run(parse(problem["approximation"]), x)
    except (NoValue, ZeroDivisionError):
        raise Unjudged("it divides by zero there") from None
    exponent = max(mp.frexp(truth)[1] - 1, least) if truth else least
    ulps = abs(computed - truth) / mp.ldexp(1, exponent - bits + 1)
    require(close(mp.mpf(reply["max_ulp_error"]), ulps, 1e-2), f"it is {mp.nstr(ulps)} ulps there")
