"""Times the benchmark's problems under SymPy and SciPy: one JSON request a line, one reply a line."""

import json
import signal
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


def out_of_time(*_):
    raise TimeoutError


def run(request):
    names = {**NAMES, "data": request.get("data")}
    exec(request.get("setup", ""), names)
    signal.alarm(request["seconds"])
    began = time.perf_counter()
    try:
        value = eval(request["code"], names)
        finished = True
    except TimeoutError:
        value, finished = None, False
    milliseconds = 1000 * (time.perf_counter() - began)
    signal.alarm(0)
    numbers = value.tolist() if isinstance(value, numpy.ndarray) else None
    return {"milliseconds": milliseconds, "finished": finished, "numbers": numbers}


signal.signal(signal.SIGALRM, out_of_time)
print(json.dumps(f"SymPy {sympy.__version__}, SciPy {scipy.__version__}"), flush=True)
for line in sys.stdin:
    print(json.dumps(run(json.loads(line))), flush=True)
