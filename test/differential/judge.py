"""Reads a problem and Assay's reply from each line of stdin, and writes a verdict on it.

The arguments name the modules that hold the judges.
"""

import importlib
import json
import signal
import sys

import mpmath as mp
from values import NoValue, Unjudged
from verdicts import Disagreement

SECONDS = 3
DIGITS = 60
MODULES = [importlib.import_module(name) for name in sys.argv[1:]]


def give_up(*_):
    raise Unjudged("out of time")


def verdict_on(kind, problem, reply):
    judge = next(getattr(module, kind) for module in MODULES if hasattr(module, kind))
    mp.mp.dps = DIGITS
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS, 1)
        try:
            judge(problem, reply)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except Disagreement as complaint:
        return "disagreed", str(complaint)
    except NoValue:
        return "disagreed", "a part of the answer has no value"
    except (Unjudged, OverflowError, MemoryError, mp.libmp.NoConvergence) as reason:
        return "unjudged", str(reason)
    return "agreed", ""


sys.set_int_max_str_digits(0)
signal.signal(signal.SIGVTALRM, give_up)
for line in sys.stdin:
    verdict, reason = verdict_on(**json.loads(line))
    print(json.dumps({"verdict": verdict, "reason": reason}), flush=True)
