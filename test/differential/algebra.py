"""Judges of values, rewrites, matrices and whole numbers."""

import mpmath as mp
import sympy
from values import NoValue, Unjudged, close, exact, real_value, value
from verdicts import GENERIC, SPECIAL, points, require, where_real

XYZ = sympy.symbols("x y z")


def value_or_none(text, digits):
    with mp.workdps(digits):
        try:
            return value(text)
        except NoValue:
            return None


def evaluate(problem, reply):
    digits = problem["digits"]
    rough, truth = (value_or_none(problem["expression"], digits + spare) for spare in (40, 120))
    if reply.get("defined") is False:
        return require(truth is None, f"it has the value {truth}")
    require(truth is not None, "it has no value")

    mp.mp.dps = digits + 120
    if rough is None or abs(rough - truth) > abs(truth) * mp.mpf(10) ** (-digits - 5):
        raise Unjudged("mpmath loses too many digits")
    for field in {"result", "approximate"} & reply.keys():
        error = abs(value(reply[field]) - truth)
        require(error <= abs(truth) * mp.mpf(10) ** (1 - digits), f"{field} is not {mp.nstr(truth, digits)}")


def polynomial(text):
    return sympy.poly(exact(text), *XYZ).set_domain("QQ")


def expand(problem, reply):
    require(polynomial(reply["result"]) == polynomial(problem["expression"]), "another polynomial")
    require("(" not in reply["result"], "a bracket is left")


def factor(problem, reply):
    whole = polynomial(problem["expression"])
    require(polynomial(reply["result"]) == whole, "another polynomial")
    if whole.is_zero:
        return
    found = {(polynomial(part["factor"]).monic(), int(part["power"])) for part in reply.get("factors", [])}
    require(found == {(part.monic(), power) for part, power in whole.factor_list()[1]}, "other factors")


def simplify(problem, reply):
    if reply.get("defined") is False:
        return evaluate({**problem, "digits": 15}, reply)
    for point, (before,) in where_real([problem["expression"]], points(SPECIAL + GENERIC)):
        after = real_value(reply["result"], point)
        require(after is not None, f"the domain shrank at {point}")
        require(close(before, after), f"the value changed at {point}")


def verify_equal(problem, reply):
    sides = [problem["left"], problem["right"]]
    if reply["equal"]:
        for point, (left, right) in where_real(sides, points(SPECIAL + GENERIC)):
            require(close(left, right), f"they differ at {point}")
        return
    if "counterexample" not in reply:
        raise Unjudged("no point is named")

    mp.mp.dps = 400
    point = {name: value(place) for name, place in reply["counterexample"]["at"].items()}
    real = "Complex values" not in reply.get("note", "")
    left, right = (value(side, point, real) for side in sides)
    require(abs(left - right) > abs(left) * mp.mpf(10) ** -350, "they agree at the counterexample")


def exact_matrix(rows):
    return sympy.Matrix([[exact(entry) for entry in row] for row in rows])


def matrix(problem, reply):
    given, operation = exact_matrix(problem["matrix"]), problem["operation"]
    if operation in ("determinant", "rank"):
        truth = given.det() if operation == "determinant" else given.rank()
        return require(exact(reply["result"]) == truth, f"it is {truth}")
    if operation == "inverse" and given.det() == 0:
        return require(reply.get("exists") is False, "it is singular")

    found = exact_matrix(reply["result"])
    if operation == "nullspace":
        require(found.rows == found.rank() == given.cols - given.rank(), "not a basis")
        return require(found.rows == 0 or (given * found.T).is_zero_matrix, "outside the null space")
    truth = given.rref()[0] if operation == "rref" else given ** problem.get("exponent", -1)
    require(found == truth, f"it is {truth}")


def eigenvalues(problem, reply):
    given = exact_matrix(problem["matrix"])
    characteristic = given.charpoly()
    found = [value(text) for text in reply["eigenvalue_list"]]
    require(len(found) == characteristic.sqf_part().degree(), "another count")
    for place in range(given.rows + 1):
        product = mp.fprod((place - root) ** times for root, times in zip(found, reply["multiplicities"]))
        require(close(product, value(str(characteristic.eval(place)))), "another characteristic polynomial")

    entries = mp.matrix([[value(entry) for entry in row] for row in problem["matrix"]])
    for root, vectors in zip(found, reply["eigenvectors"], strict=True):
        shifted = entries - root * mp.eye(given.rows)
        nullity = sum(size < 1e-20 for size in mp.svd(shifted, compute_uv=False))
        require(len(vectors) == nullity, "another count of eigenvectors")
        for vector in (mp.matrix([value(entry) for entry in row]) for row in vectors):
            require(mp.norm(shifted * vector) < 1e-20 * mp.norm(vector), "not an eigenvector")


def number_theory(problem, reply):
    a, b, modulus = (int(exact(problem.get(name, "0"))) for name in ("value", "value_b", "modulus"))
    operation = problem["operation"]
    if operation == "is_prime":
        return require(reply["result"] is sympy.isprime(a), "the other way round")
    if operation == "mod_inverse" and sympy.igcd(a, modulus) > 1:
        return require(reply.get("exists") is False, "there is no inverse")
    if operation == "factorize":
        found = {int(part["prime"]): int(part["power"]) for part in reply.get("factors", [])}
        return require(found == sympy.factorint(a) and exact(reply["result"]) == a, "other factors")

    truth = {
        "totient": lambda: sympy.totient(a),
        "count_divisors": lambda: sympy.divisor_count(a),
        "gcd": lambda: sympy.igcd(a, b),
        "lcm": lambda: sympy.ilcm(a, b),
        "mod_pow": lambda: pow(a, b, modulus),
        "mod_inverse": lambda: pow(a, -1, modulus),
    }[operation]()
    require(exact(reply["result"]) == truth, f"it is {truth}")
