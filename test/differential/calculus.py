"""Judges of derivatives, integrals, limits, series and sums, all by numbers at high precision."""

import mpmath as mp
from values import NoValue, Unjudged, close, parse, real_value, value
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


def definite_integral(problem, reply):
    mp.mp.dps = 25
    start = value(problem["from"])
    is_endless = problem["to"] == "inf"
    places = [0, 1, 4, 16, mp.inf] if is_endless else mp.linspace(start, value(problem["to"]), 3)
    try:
        truth, error = mp.quad(lambda x: value(problem["expression"], {"x": x}), places, error=True, maxdegree=5)
    except NoValue:
        raise Unjudged("a node fell on a pole") from None
    if error > 1e-14 or abs(truth) > 1e12:
        raise Unjudged("quadrature did not settle")

    require(reply.get("converges") is not False, f"it converges to {truth}")
    mp.mp.dps = 60
    for field in {"definite_value", "numeric_definite_value"} & reply.keys():
        require(close(value(str(reply[field])), truth, 1e-11), f"{field} is not {truth}")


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
    found = [one_sided_limit(problem["expression"], problem["to"], side) for side in sides[problem.get("side", problem["to"])]]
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
