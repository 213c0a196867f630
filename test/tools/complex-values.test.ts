// Real variables among complex values.
import { expect, test } from "vitest";
import { call } from "../support/call.ts";

test("sqrt(-1) is i among real unknowns too", async () => {
  const reply = await call("am_solve", { constraints: ["abs(x + sqrt(-1)) = 2"], domain: "real" });
  expect(reply.solutions.toSorted()).toEqual(["-sqrt(3)", "sqrt(3)"]);
});

test.each([
  [["(x + i*y)^2 = 3 + 4*i", "x^2 - y^2 = 3 and 2*x*y = 4"], true],
  [["(x + i*y)^2 = 3 + 4*i", "x^2 - y^2 = 3", "2*x*y = 4"], true],
  [["(x + i*y)^2 = 3 + 4*i", "x^2 + y^2 = 3 and 2*x*y = 4"], false],
  [["z^2 = -1", "z = i"], false],
])("the steps %j are %s", async (steps, isValid) => {
  expect((await call("am_check_steps", { steps })).all_steps_valid).toBe(isValid);
});

test("a modulus that is taken is not called a slip", async () => {
  const steps = ["abs(x + i*y) = 5", "x^2 + y^2 = 25"];
  expect((await call("am_check_steps", { steps })).all_steps_valid).not.toBe(false);
});

test("a modulus is compared as the real function that it is", async () => {
  const asked = { reference: "abs(1/(1 + i*x))", approximation: "1", from: "0", to: "1" };
  const { max_absolute_error } = await call("am_compare_numeric", asked);
  expect(max_absolute_error).toBeCloseTo(1 - Math.SQRT1_2, 8);
});
