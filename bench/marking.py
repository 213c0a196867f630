"""Times Math-Verify on the [reference, response] pairs of standard input."""

import json
import sys
import time

from math_verify import parse, verify

rounds = []
for pairs in json.load(sys.stdin):
    began = time.perf_counter()
    verdicts = [verify(parse(left), parse(right)) for left, right in pairs]
    rounds.append({"milliseconds": 1000 * (time.perf_counter() - began), "verdicts": verdicts})
print(json.dumps(rounds))
