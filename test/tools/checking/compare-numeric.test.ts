import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

const compare = (reference, approximation, from, to, more = {}) =>
  call("am_compare_numeric", { reference, approximation, from, to, ...more });

const turn = Math.acos(2 / Math.PI);

it.each([
  ["sin(x)", "2*x/pi", "0", "pi/2", Math.sin(turn) - (2 * turn) / Math.PI, turn],
  ["exp(-10^12*(x - 1/3)^2)", "0", "0", "1", 1, 1 / 3],
  ["x/sin(x)", "1", "1", "0", 1 / Math.sin(1) - 1, 1],
  ["abs(x)", "sqrt(x^2 + 1/100)", "-1", "2", 0.1, 0],
  ["floor(1/(1 + (x - 7)^2))", "0", "0", "10", 1, 7],
  ["x*ln(x)", "0", "0", "1", 1 / Math.E, 1 / Math.E],
  ["1/(x^2 + 10^-30)", "0", "-1", "1", 1e30, 0],
])("bounds the error of %s against %s", async (reference, approximation, from, to, error, at) => {
  const reply = await compare(reference, approximation, from, to);
  expect(reply).toMatchObject({ status: "solved", evidence: "bounded" });
  expect(reply.max_absolute_error / error).toBeCloseTo(1, 8);
  expect(reply.max_absolute_error_bound).toBeGreaterThanOrEqual(error);
  expect(reply.max_absolute_error_bound / error).toBeCloseTo(1, 8);
  expect(reply.max_absolute_error_at).toBeCloseTo(at, 4);
});

it("gives the relative and the mean error", async () => {
  const reply = await compare("x", "x - x^2", "0", "1/2");
  expect(reply.max_relative_error).toBe(0.5);
  expect(reply.rms_error).toBeCloseTo(Math.sqrt(1 / 80), 6);
});

it("sees an error far below the precision of doubles", async () => {
  const reply = await compare("exp(x)", "sum(x^k/k!, k, 0, 9)", "0", "1/1000");
  expect(reply.max_absolute_error / (1e-30 / 3628800)).toBeCloseTo(1 + 1 / 11000, 6);
});

it("reports a pole, with no bound", async () => {
  const reply = await compare("tan(x)", "x", "0", "2");
  expect(reply).toMatchObject({ status: "solved", unbounded: true });
  expect(reply.max_absolute_error_at).toBeCloseTo(Math.PI / 2, 5);
  expect(reply).not.toHaveProperty("max_absolute_error_bound");
});

it("says when only part of the range is real", async () => {
  const reply = await compare("sqrt(x)", "(1 + x)/2", "-1", "2");
  expect(reply.max_absolute_error).toBe(0.5);
  expect(reply.note).toMatch(/only where both are real/);
});

it.each([
  ["x", "0", "0", "inf", /finite/],
  ["x", "0", "1", "1", /must differ/],
  ["x > 0", "0", "0", "1", /statement/],
  ["a*x", "0", "0", "1", /put numbers for a/],
  ["sqrt(x)", "0", "-2", "-1", /nowhere/],
])("refuses %s against %s from %s to %s", async (reference, approximation, from, to, cause) => {
  const reply = await compare(reference, approximation, from, to, { variable: "x" });
  expect(reply).toMatchObject({ status: "failed", error: expect.stringMatching(cause) });
});

it("finds an error that only a high precision shows", async () => {
  const reply = await compare("erf(x)", "1", "20", "30");
  expect(reply.max_absolute_error / 5.3958656116e-176).toBeCloseTo(1, 8);
});

it("gives 0 only for what is proved equal", async () => {
  expect(await compare("sin(x)^2", "1 - cos(x)^2", "0", "1")).toMatchObject({
    max_absolute_error: 0,
  });
  const hidden = await compare("1 + exp(-x^2)", "1", "100", "200");
  expect(hidden.max_absolute_error).not.toBe(0);
});

it("marks a sampled mean as unproved, and does not alias a grid", async () => {
  const reply = await compare("x", "floor(4000*x + 1/2)/4000", "0", "1", { timeout_seconds: 3 });
  expect(reply.unproved).toEqual(["rms_error"]);
  expect(reply.rms_error * 4000 * Math.sqrt(12)).toBeCloseTo(1, 1);
});
