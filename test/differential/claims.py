"""Judges of proofs, identities, transforms and special functions."""

import itertools

import mpmath as mp
import sympy
from algebra import evaluate
from values import NoValue, Unjudged, close, exact, holds, parse, value
from verdicts import GENERIC, SPECIAL, meets_conditions, require

special = evaluate


def prove(problem, reply):
    *premises, claim = problem["claim"].split(" implies ")

    def breaks(point):
        """The opposite relation is false too where a part is not real."""
        sign = next(sign for sign in OPPOSITES if sign in claim)
        tests = [*problem["assume"], *premises, claim.replace(sign, OPPOSITES[sign])]
        return all(holds(test, point) for test in tests)

    if reply["holds"]:
        places = [value(place) for place in SPECIAL + GENERIC + ["1/1000", "40"]]
        for x, y in itertools.product(places, places if "y" in claim else [mp.mpf(2)]):
            require(not breaks({"x": x, "y": y}), f"it fails at {x}, {y}")
    else:
        point = {name: value(place) for name, place in reply["counterexample"]["at"].items()}
        require(breaks({"y": mp.mpf(2), **point}), "it holds at the counterexample")


OPPOSITES = {" >= ": " < ", " <= ": " > ", " > ": " <= ", " < ": " >= "}


def divisibility(problem, reply):
    number, modulus = map(exact, problem["claim"].removesuffix(" = 0").split(" mod "))
    places = range(1, 40) if reply["holds"] else [exact(reply["counterexample"]["at"]["n"])]
    divides = all(number.subs("n", n) % modulus == 0 for n in places)
    require(divides == reply["holds"], "the other way round")


X, Y, x = sympy.symbols("X Y x")
F, G = sympy.Lambda(x, sympy.sin(x) + x**3 / 7 + 2), sympy.Lambda(x, sympy.atan(x) + x**2 / 5 + 1)
OUTCOMES = [{X: a, Y: b} for a, b in [(2, 7), (-3, 11), (13, -5), (17, 29), (-19, 1)]]


class Bracketed:
    def __init__(self, function):
        self.function = function

    def __getitem__(self, inside):
        return self.function(inside)


def mean(variable):
    return sum(variable.subs(outcome) for outcome in OUTCOMES) / len(OUTCOMES)


def covariance(a, b):
    return mean((a - mean(a)) * (b - mean(b)))


def over(combine):
    return lambda term, k, first, last: combine(*(term.subs(k, j) for j in range(first, last + 1)))


INSTANCE = {
    "f": F,
    "g": G,
    "df": sympy.Lambda(x, F(x).diff(x)),
    "dg": sympy.Lambda(x, G(x).diff(x)),
    "derivative": sympy.diff,
    "a": Bracketed(lambda k: 3**k + k**3 + 5),
    "b": Bracketed(lambda k: 7**k - 2 * k),
    "n": sympy.Integer(4),
    "sum": over(sympy.Add),
    "product": over(sympy.Mul),
    "A": sympy.Matrix([[2, -7, 1], [3, 5, 11], [-13, 4, 6]]),
    "B": sympy.Matrix([[9, 1, -4], [-2, 8, 3], [5, 17, -6]]),
    "S": sympy.Matrix([[4, 1, -3], [1, 10, 7], [-3, 7, -5]]),
    "tr": sympy.trace,
    "E": Bracketed(mean),
    "Cov": covariance,
    "Var": lambda a: covariance(a, a),
}


def identity(problem, reply):
    def worked_out(text):
        source = text.replace("^T", ".T").replace("f'", "df").replace("g'", "dg")
        found = sympy.sympify(source, dict(INSTANCE)).subs({x: sympy.Rational(3, 7), "j": 2})
        return [mp.mpf(str(entry.evalf(60))) for entry in sympy.flatten([found])]

    try:
        left, right = worked_out(problem["left"]), worked_out(problem["right"])
    except sympy.matrices.exceptions.NonInvertibleMatrixError:
        raise Unjudged("a matrix has no inverse") from None
    agree = all(close(a, b, 1e-45) for a, b in zip(left, right, strict=True))
    require(agree == reply["equal"], "the other way round")


functions = sums = matrices = means = identity


def transform(problem, reply):
    call = parse(problem["expression"])
    y = mp.mpf({"laplace": 12, "ztransform": 9}.get(call.func.id, 0.75))

    def at(x):
        return value(call.args[0], {"x": mp.mpmathify(x)})

    with mp.workdps(30):
        try:
            truth = {
                "laplace": lambda: mp.quad(lambda x: at(x) * mp.exp(-y * x), [0, 1, 3, 8]),
                "fourier": lambda: mp.quad(lambda x: at(x) * mp.expj(-y * x), [-50, -7, 0, 7, 50]),
                "ztransform": lambda: mp.fsum(at(n) / y**n for n in range(60)),
                "inverse_laplace": lambda: mp.invertlaplace(at, y, method="talbot"),
                "apart": lambda: at(mp.mpf(3) / 7),
            }[call.func.id]()
        except NoValue:
            raise Unjudged("a node fell on a pole") from None
    point = {"x": mp.mpf(3) / 7, "y": y}
    require(meets_conditions(reply, point), "it converges outside its conditions")
    require(close(value(reply["result"], point), truth, 1e-10), f"it is {truth} at {y}")
