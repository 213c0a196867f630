"""Judges statistics by SciPy, and control by python-control."""

import re

import control as ct
import numpy as np
import sympy
from scipy import stats
from values import exact, value
from verdicts import require


def require_close(name, given, expected, relative=1e-7, absolute=1e-280):
    agrees = np.shape(given) == np.shape(expected) and np.allclose(given, expected, relative, absolute)
    require(agrees, f"{name} is {given}, not {expected}")


def figures(reply):
    return {name: entry["value"] for name, entry in reply["values"].items()}


def distribution(problem, reply):
    name, method, arguments = re.fullmatch(r"(\w+)\.(\w+)\((.*)\)", problem["expression"]).groups()
    expected = getattr(getattr(stats, name), method)(*map(float, arguments.split(",")))
    if not np.isfinite(expected):
        return require("approximate" not in reply, "it has no finite value")
    require("approximate" in reply, f"it is {expected}")
    require_close("the value", float(reply["approximate"]), expected)


def describe(columns, confidence):
    (x,) = columns
    q1, median, q3 = np.quantile(x, [0.25, 0.5, 0.75])
    interval = stats.t.interval(confidence, len(x) - 1, x.mean(), stats.sem(x))
    return dict(mean=x.mean(), std=x.std(ddof=1), n=len(x), q1=q1, median=median, q3=q3, interval=interval)


def t_test(columns, confidence, alternative, mean=0, paired=False):
    if len(columns) == 1:
        test = stats.ttest_1samp(*columns, mean, alternative=alternative)
    elif paired:
        test = stats.ttest_rel(*columns, alternative=alternative)
    else:
        test = stats.ttest_ind(*columns, equal_var=False, alternative=alternative)
    low, high = test.confidence_interval(confidence)
    bounds = {"two-sided": dict(interval=[low, high]), "less": dict(upper_bound=high), "greater": dict(lower_bound=low)}
    return dict(statistic=test.statistic, df=test.df, p_value=test.pvalue, **bounds[alternative])


def anova(columns):
    test = stats.f_oneway(*columns)
    return dict(statistic=test.statistic, p_value=test.pvalue)


def chi_square(columns):
    if len(columns) == 1:
        test = stats.chisquare(*columns)
        return dict(statistic=test.statistic, p_value=test.pvalue)
    test = stats.chi2_contingency(columns, correction=False)
    cramer = stats.contingency.association(np.array(columns, int))
    return dict(statistic=test.statistic, df=test.dof, p_value=test.pvalue, effect_size=cramer)


def fisher_exact(columns, alternative):
    test = stats.fisher_exact(columns, alternative=alternative)
    return dict(p_value=test.pvalue, **(dict(statistic=test.statistic) if np.isfinite(test.statistic) else {}))


def correlation(columns, confidence, alternative):
    test = stats.pearsonr(*columns, alternative=alternative)
    return dict(r=test.statistic, p_value=test.pvalue, interval=test.confidence_interval(confidence))


def proportion(_columns, successes, trials, p, confidence, alternative):
    test = stats.binomtest(successes, trials, p, alternative=alternative)
    return dict(p_value=test.pvalue, interval=test.proportion_ci(confidence))


def regression(columns, model, confidence):
    y, *terms = (columns["abcd".index(name)] for name in re.findall("[a-d]", model))
    has_intercept = "- 1" not in model
    design = np.column_stack([np.ones_like(y)] * has_intercept + terms)
    inverse = np.linalg.pinv(design)
    coefficients, df = inverse @ y, len(y) - design.shape[1]
    left = np.sum((y - design @ coefficients) ** 2)
    errors = np.sqrt(left / df * np.sum(inverse**2, axis=1))
    return dict(
        coefficients=coefficients,
        standard_errors=errors,
        p_values=2 * stats.t.sf(abs(coefficients / errors), df),
        interval=np.transpose(stats.t.interval(confidence, df, coefficients, errors)),
        r_squared=1 - left / np.sum((y - y.mean() * has_intercept) ** 2),
    )


def statistics(problem, reply):
    options = dict(problem)
    columns = [np.array(column, float) for column in options.pop("data", {}).values()]
    given = figures(reply)
    for name, expected in globals()[options.pop("operation")](columns, **options).items():
        require(name in given, f"{name} is missing")
        require_close(name, given[name], expected, 1e-6, 1e-280 if name.startswith("p_") else 1e-9)


def transfer(text):
    sides = sympy.fraction(sympy.cancel(exact(text)))
    return ct.tf(*([float(c) for c in sympy.Poly(side, sympy.Symbol("s")).all_coeffs()] for side in sides))


def step(reply, system):
    plant, given = transfer(system), figures(reply)
    slowest = -max(plant.poles().real)
    times, tick = np.linspace(0, 25 / slowest, 20_000, retstep=True)
    response = ct.step_response(plant, times).outputs
    final, size = plant.dcgain(), max(abs(response))
    require_close("the final value", given["final_value"], final)
    for k in (50, 500, 5000):
        require_close("the response", float(value(reply["result"], {"t": times[k]})), response[k], 0, 1e-7 * size)

    # Its figures are read off the grid, so they are good to a tick.
    info = ct.step_info(response, times, final)
    require_close("the overshoot", given["overshoot"], info["Overshoot"] / 100, 1e-3, 1e-4 * size / abs(final))
    require_close("the rise time", given["rise_time"], info["RiseTime"], 0, 2 * tick)
    require_close("the settling time", given["settling_time"], info["SettlingTime"], 0, 2 * tick)
    if given["overshoot"] > 1e-3 and max(response / final) * abs(final) >= size * (1 - 1e-12):
        require_close("the peak time", given["peak_time"], info["PeakTime"], 0, 2 * tick)


def lqr(reply, A, B, Q, R):
    gain, riccati, _poles = ct.lqr(A, B, Q, R)
    for name, expected in (("gain", gain), ("riccati", riccati)):
        require_close(name, figures(reply)[name], expected, 0, 1e-5 * np.max(abs(expected)) + 1e-12)


def place(reply, A, B, poles):
    gain, wanted = np.array(figures(reply)["gain"]), [complex(value(pole)) for pole in poles]
    if len(gain) == 1:
        expected = ct.place(A, B, wanted)
        return require_close("the gain", gain, expected, 0, 1e-6 * np.max(abs(expected)))
    # Many gains would do, so the poles are compared.
    closed = ct.ss(A - B @ gain, B, np.eye(len(A)), 0)
    require_close("the characteristic polynomial", np.poly(closed.poles()), np.poly(wanted), 1e-4)


def discretize(reply, system, period, method):
    plant = transfer(system)
    sampled = ct.c2d(ct.ss(plant), period, method)
    given = figures(reply)
    for z in (2, -1.5 + 1j, 1.3j):
        quotient = np.polyval(given["numerator"], z) / np.polyval(given["denominator"], z)
        require_close("the coefficients' quotient", quotient, sampled(z), 1e-6)
        require_close("the result", complex(value(reply["result"], {"z": z})), sampled(z), 1e-6)


def control(problem, reply):
    options = dict(problem)
    globals()[options.pop("operation")](reply, **options)
