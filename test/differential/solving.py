"""Judges of solution sets. Polynomials have their roots counted; anything else is scanned."""

import ast
import itertools

import mpmath as mp
import sympy
from values import Unjudged, close, combine, exact, holds, parse, real_value, value
from verdicts import GENERIC, SPECIAL, meets_conditions, points, require

X, Y = sympy.symbols("x y")
REACH = 8
DECIMAL_TOLERANCE = 1e-12


def require_distinct(rows):
    for a, b in itertools.combinations(rows, 2):
        require(not all(map(close, a, b)), "a solution is listed twice")


def polynomial_roots(problem, reply):
    equation = parse(problem["constraints"][0])
    difference = ast.BinOp(equation.left, ast.Sub(), equation.comparators[0])
    whole = sympy.poly(exact(difference), X)
    if whole.is_zero:
        return require(reply["result"] == "true", "it always holds")

    roots = [value(text) for text in reply["solutions"]]
    require(len(roots) == whole.sqf_part().degree(), "another count")
    require_distinct([[root] for root in roots])
    for root, decimal in zip(roots, reply.get("approximate", [])):
        require(close(value(difference, {"x": root}), 0), f"{root} is no root")
        require(close(root, value(decimal), 1e-14), f"{root} is not {decimal}")


def solve_system(problem, reply):
    # After a shear that is special in no way, each solution is one root of the resultant.
    sheared = [sympy.Poly(exact(text).subs(X, X + 1009 * Y), Y, X) for text in problem["equations"]]
    if any(part.is_ground for part in sheared):
        raise Unjudged("an equation has no unknown")
    resultant = sheared[0].resultant(sheared[1])
    require(resultant.is_zero == ("free_variables" in reply), "a curve of solutions was lost or invented")

    free = points(GENERIC)[0]
    rows = [[value(entry, free) for entry in row] for row in reply["solutions"]]
    require_distinct(rows)
    for (x, y), text in itertools.product(rows, problem["equations"]):
        require(close(value(text, {"x": x, "y": y}), 0), f"{x}, {y} is no solution")
    if resultant.is_zero:
        raise Unjudged("whether a family is complete")
    require(len(rows) == resultant.sqf_part().degree(), "another count")


def counter_values(reply):
    """Values of the integer parameters, enough to cover the range that is scanned."""
    names = reply.get("integer_parameters", [])
    choices = [dict.fromkeys(names, mp.mpf(k)) for k in range(-45, 46)] if names else [{}]
    return [choice for choice in choices if meets_conditions(reply, choice)]


def crossings(residual):
    """The places at which it passes through zero, by bisection between the points of a grid."""
    grid = [mp.mpf(k) / 12 for k in range(-12 * REACH, 12 * REACH + 1)]
    samples = [(x, residual(x)) for x in grid]
    yield from (x for x, y in samples if y == 0)
    for (low, first), (high, last) in itertools.pairwise(samples):
        if not first or not last or first * last > 0:
            continue
        for _ in range(48):
            middle = (low + high) / 2
            height = residual(middle)
            low, high = (middle, high) if height and height * first > 0 else (low, middle)
        ends = [residual(low), residual(high)]
        if None not in ends and max(map(abs, ends)) < 1e-9:
            yield low


def equation(problem, reply):
    if "solutions" not in reply:
        return inequality(problem, reply)
    statement = parse(problem["constraints"][0])

    def residual(x):
        sides = [real_value(side, {"x": x}) for side in (statement.left, *statement.comparators)]
        return None if None in sides else combine(ast.Sub, *sides)

    roots = []
    for text, counters in itertools.product(reply["solutions"], counter_values(reply)):
        root = value(text, counters)
        roots.append(root)
        if abs(counters.get("k", counters.get("n", 0))) > 2:
            continue
        if "." in text:
            beside = [residual(root * (1 + side * DECIMAL_TOLERANCE)) for side in (-1, 1)]
            require(None in beside or beside[0] * beside[1] <= 0, f"no crossing at {text}")
        else:
            require(residual(root) is not None and close(residual(root), 0), f"{text} is no solution")

    for crossing in crossings(residual) if reply["complete"] else []:
        require(any(close(crossing, root, 1e-11) for root in roots), f"{crossing} was lost")


def inequality(problem, reply):
    statement, answer = problem["constraints"][0], parse(reply["result"])
    counters = counter_values(reply)
    places = [value(place) for place in SPECIAL + GENERIC + ["40", "-40"][: 2 * (counters == [{}])]]
    for edge, is_exact in edges_of(answer, counters[len(counters) // 2]):
        step = 1e-9 * (abs(edge) or 1)
        places += [edge - step, edge + step] + [edge] * is_exact

    for x in places:
        claimed = any(holds(answer, {"x": x, **choice}) for choice in counters)
        require(claimed == holds(statement, {"x": x}), f"wrong at {x}")


def edges_of(answer, counters):
    """Each number that x is compared with, and whether it is exact."""
    for relation in (node for node in ast.walk(answer) if isinstance(node, ast.Compare)):
        for side in (relation.left, *relation.comparators):
            if not {"x", "ZZ"} & {node.id for node in ast.walk(side) if isinstance(node, ast.Name)}:
                yield value(side, counters), "." not in ast.unparse(side)
