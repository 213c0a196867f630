import { afterEach, expect, test } from "vitest";
import { attempt, checkDeadline, startBudget } from "../../src/base/deadline.ts";
import { OutOfTime } from "../../src/base/errors.ts";

function endless() {
  for (;;) checkDeadline();
}

afterEach(() => startBudget(Number.POSITIVE_INFINITY));

test("a method that overruns its slice leaves the call running", () => {
  expect(attempt(1, endless)).toBeUndefined();
  expect(attempt(60_000, () => 42)).toBe(42);
});

test("a slice cannot outlast the call", () => {
  startBudget(1);
  expect(() => attempt(60_000, endless)).toThrow(OutOfTime);
});
