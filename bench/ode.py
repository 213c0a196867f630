"""SciPy's side of ode.mjs: reads a problem as JSON, and writes a timed run for each tolerance."""

import json
import sys
import time

from scipy.integrate import solve_ivp

REPEATS = 3


def arenstorf(_t, state):
    x, u, y, v = state
    moon, earth = 0.012277471, 0.987722529
    by_earth = earth / ((x + moon) ** 2 + y**2) ** 1.5
    by_moon = moon / ((x - earth) ** 2 + y**2) ** 1.5
    return [
        u,
        x + 2 * v - by_earth * (x + moon) - by_moon * (x - earth),
        v,
        y - 2 * u - (by_earth + by_moon) * y,
    ]


def robertson(_t, state):
    a, b, c = state
    return [-0.04 * a + 1e4 * b * c, 0.04 * a - 1e4 * b * c - 3e7 * b * b, 3e7 * b * b]


PROBLEMS = {"arenstorf": (arenstorf, "DOP853"), "robertson": (robertson, "Radau")}


def run(task, tolerance):
    rates, method = PROBLEMS[task["name"]]
    began = time.perf_counter()
    solution = solve_ivp(
        rates, (0, task["to"]), task["start"], method, rtol=tolerance, atol=tolerance * task["floor"]
    )
    return {"state": solution.y[:, -1].tolist(), "milliseconds": 1000 * (time.perf_counter() - began)}


def quickest(task, tolerance):
    return min((run(task, tolerance) for _ in range(REPEATS)), key=lambda one: one["milliseconds"])


task = json.load(sys.stdin)
json.dump([quickest(task, tolerance) for tolerance in task["tolerances"]], sys.stdout)
