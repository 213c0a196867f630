"""Judges of derivatives, integrals, limits, series and sums, all by numbers at high precision."""

import ast

import mpmath as mp
import sympy
from values import NoValue, Unjudged, close, exact, parse, real_value, value
from verdicts import GENERIC, meets_conditions, points, require, slope, where_real


def generic_points(reply):
    return [point for point in points(GENERIC)[: len(GENERIC)] if meets_conditions(reply, point)]


def differentiate(problem, reply):
    mp.mp.dps = 100
    for point, _ in where_real([problem["expression"]], generic_points(reply))[:3]:
        truth = slope(problem["expression"], point["x"])
        require(close(value(reply["result"], point), truth), f"it is {truth} at {point}")


def antiderivative(problem, reply):
    for point, (height,) in where_real([problem["expression"]], generic_points(reply)):
        require(close(slope(reply["result"], point["x"]), height), f"another slope at {point}")


def breakpoints(text):
    """The real roots of each polynomial in it."""
    for node in ast.walk(parse(text)):
        if isinstance(node, ast.BinOp) and not any(isinstance(part, ast.Call) for part in ast.walk(node)):
            polynomial = exact(node).as_poly()
            if polynomial is not None and polynomial.gens == (sympy.Symbol("x"),):
                yield from (mp.mpf(str(root.evalf(80))) for root in polynomial.real_roots())


def definite_integral(problem, reply):
    def integrand(x):
        with mp.workdps(90):
            return value(problem["expression"], {"x": x})

    mp.mp.dps = 90
    start, end = value(problem["from"]), mp.inf if problem["to"] == "inf" else value(problem["to"])
    inner = {x for x in [0, 1, 4, 16, *breakpoints(problem["expression"])] if start < x < end}
    places = [start, *sorted(inner), end]

    def weights(step):
        beside = [x + side for x in places for side in (step, -step) if start < x + side < end]
        far = [integrand(1 / step) / step] if end == mp.inf else []
        return [abs(size) for size in [step * integrand(x) for x in beside] + far]

    # What falls off no faster than 1/x, or rises as fast as that, has no integral.
    near, nearer = (weights(mp.mpf(10) ** -power) for power in (15, 30))
    if any(2 * later > earlier for earlier, later in zip(near, nearer)):
        return require(reply.get("converges") is False, "it diverges")

    try:
        with mp.workdps(25):
            truth, error = mp.quad(integrand, places, error=True, maxdegree=5)
    except NoValue:
        raise Unjudged("a node fell on a pole") from None
    if error > 1e-12 or abs(truth) > 1e12:
        raise Unjudged("quadrature did not settle")

    require(reply.get("converges") is not False, f"it converges to {truth}")
    for field in {"definite_value", "numeric_definite_value"} & reply.keys():
        require(close(value(str(reply[field])), truth, 1e-10), f"{field} is not {truth}")


def one_sided_limit(text, to, side):
    """From two points very near. None if it is not real there."""
    places = [side * mp.mpf(10) ** (power if "inf" in to else -power) for power in (20, 40)]
    near, nearer = (real_value(text, {"x": x}) for x in places)
    if near is None or nearer is None:
        return None
    if close(near, nearer, 1e-12):
        return nearer
    if abs(nearer) > 1e9 * abs(near) > 1e9:
        return mp.sign(nearer) * mp.inf
    raise Unjudged("it moves too slowly")


def same_limit(a, b):
    return a == b if mp.isinf(a) or mp.isinf(b) else close(a, b, 1e-12)


def limit(problem, reply):
    mp.mp.dps = 400
    sides = {"left": [-1], "right": [1], "both": [-1, 1], "inf": [1], "-inf": [-1]}
    asked = sides[problem.get("side", problem["to"])]
    found = [one_sided_limit(problem["expression"], problem["to"], side) for side in asked]
    truths = [truth for truth in found if truth is not None]
    if not truths:
        raise Unjudged("it is not real there")
    if reply.get("exists") is False:
        return require(not same_limit(truths[0], truths[-1]), f"it is {truths[0]}")

    claimed = mp.mpf(reply["result"]) if "inf" in reply["result"] else value(reply["result"])
    require(all(same_limit(claimed, truth) for truth in truths), f"the sides give {truths}")


def series(problem, reply):
    mp.mp.dps = 700
    step = mp.mpf(10) ** -60
    for point in ({"x": step}, {"x": -step}):
        height = real_value(problem["expression"], point)
        if height is not None and meets_conditions(reply, point) and (point["x"] > 0 or "note" not in reply):
            remainder = abs(height - value(reply["result"], point))
            require(remainder < 1e-5 * step ** problem["degree"], f"a term is wrong at {mp.nstr(point['x'])}")


def finite_sum(problem, reply):
    term, _, first, _ = parse(problem["expression"]).args
    for n in (mp.mpf(n) for n in range(9) if meets_conditions(reply, {"n": mp.mpf(n)})):
        truth = mp.fsum(value(term, {"k": k, "n": n}) for k in mp.arange(first.value, n + 1))
        require(close(value(reply["result"], {"n": n}), truth), f"it is {truth} at {n}")


def infinite_sum(problem, reply):
    def term(k):
        return value(parse(problem["expression"]).args[0], {"k": mp.mpf(k)})

    # The terms drawn are rational, alternating or smaller, so this decides convergence.
    far = mp.mpf(10) ** 12
    diverges = abs(far * (term(far) + term(far + 1))) > 1e-3
    require(diverges == (reply.get("converges") is False), "convergence is the other way round")
    if diverges:
        return

    with mp.workdps(20):
        truth = mp.nsum(term, [1, mp.inf])
    for field in {"result", "approximate"} & reply.keys():
        require(close(value(reply[field]), truth, 1e-13), f"{field} is not {truth}")
