"""What the judges share. A judge returns to agree, and raises to do anything else."""

import mpmath as mp
from values import Unjudged, close, holds, real_value, value

# Whole numbers and halves fall on breakpoints, and the other values between them.
SPECIAL = ["0", "1", "-1", "2", "-2", "1/2", "-1/2", "3"]
GENERIC = ["3/7", "-5/13", "23/11", "-46/17", "23/19", "-41/29", "3/31", "161/41", "-305/37", "168/23"]


class Disagreement(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Disagreement(complaint)


def points(places):
    numbers = [value(place) for place in places]
    pairs = [*zip(numbers, numbers[1:] + numbers[:1]), *zip(numbers, numbers)]
    return [{"x": x, "y": y} for x, y in pairs]


def meets_conditions(reply, point):
    return all(holds(condition, point) for condition in reply.get("conditions", []))


def where_real(texts, candidates):
    """The points at which all are real and of a size that the precision can handle, with the values."""
    rows = [(point, [real_value(text, point) for text in texts]) for point in candidates]
    found = [(point, row) for point, row in rows if all(v is not None and abs(v) < 1e15 for v in row)]
    if not found:
        raise Unjudged("real at no sample")
    return found


def slope(text, x):
    """By a central difference, if halving the step leaves its first 20 digits alone."""

    def across(step):
        return (value(text, {"x": x + step}) - value(text, {"x": x - step})) / (2 * step)

    with mp.workdps(100):
        step = mp.mpf(10) ** -30
        coarse, fine = across(step), across(step / 2)
    if not close(coarse, fine):
        raise Unjudged("it changes too fast for a difference")
    return fine
