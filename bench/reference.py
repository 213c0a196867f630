"""Times the benchmark's problems under SymPy, SciPy and FLINT: one JSON request a line, one reply a line."""

import json
import os
import sys
import time

# SymPy as it is installed by itself: it would otherwise do its arithmetic in FLINT.
os.environ["SYMPY_GROUND_TYPES"] = "python"

import flint
import numpy
import scipy
import sympy
from scipy.integrate import solve_ivp
from scipy.optimize import linear_sum_assignment
from with_flint import by_minors, solutions

NAMES = {
    **vars(sympy),
    "flint": flint,
    "by_minors": by_minors,
    "solutions": solutions,
    "numpy": numpy,
    "solve_ivp": solve_ivp,
    "linear_sum_assignment": linear_sum_assignment,
    **{name: sympy.Symbol(name) for name in "kxyz"},
}


def run(request):
    names = {**NAMES, "data": request.get("data")}
    exec(request.get("setup", ""), names)
    began = time.perf_counter()
    value = eval(request["code"], names)
    milliseconds = 1000 * (time.perf_counter() - began)
    numbers = value.tolist() if isinstance(value, numpy.ndarray) else None
    return {"milliseconds": milliseconds, "value": numbers}


versions = f"SymPy {sympy.__version__}, SciPy {scipy.__version__}, FLINT {flint.__FLINT_VERSION__}"
print(json.dumps(versions), flush=True)
for line in sys.stdin:
    print(json.dumps(run(json.loads(line))), flush=True)
