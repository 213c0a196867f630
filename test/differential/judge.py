"""Reads a problem and Assay's reply from each line of stdin, and writes a verdict on it."""

import json
import signal
import sys

import algebra
import calculus
import mpmath as mp
import solving
from values import NoValue, Unjudged
from verdicts import Disagreement

SECONDS = 3
DIGITS = 60


def give_up(*_):
    raise Unjudged("out of time")


def verdict_on(kind, problem, reply):
    judge = next(getattr(module, kind) for module in (algebra, calculus, solving) if hasattr(module, kind))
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
