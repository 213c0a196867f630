"""Times the benchmark's problems under SymPy and SciPy: one JSON request a line, one reply a line."""

import json
import sys
import time

import numpy
import scipy
import sympy
from scipy.integrate import solve_ivp
from scipy.optimize import linear_sum_assignment

NAMES = {
    **vars(sympy),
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


print(json.dumps(f"SymPy {sympy.__version__}, SciPy {scipy.__version__}"), flush=True)
for line in sys.stdin:
    print(json.dumps(run(json.loads(line))), flush=True)
