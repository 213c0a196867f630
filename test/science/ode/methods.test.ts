import { expect, test } from "vitest";
import { compile } from "../../../src/numeric/compile.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { call } from "../../support/call.ts";

test.each([
  ["x^2*y'' - 3*x*y' + 4*y = 0", "y(1) = 1; y'(1) = 5", "x^2*(1 + 3*ln(x))"],
  ["x^2*y'' + x*y' + 4*y = 0", "y(-1) = 1; y'(-1) = 0", "cos(2*ln(-x))"],
  ["(x - 1)*y'' - x*y' + y = 0", "y(0) = 1; y'(0) = 3", "exp(x) + 2*x"],
  ["x*y'' + 2*y' = 6*x", "y(1) = 2; y'(1) = 1", "x^2 + 1/x"],
  ["y*y'' + y'^2 = 0", "y(0) = 1; y'(0) = 2", "sqrt(1 + 4*x)"],
  ["2*x + y + (x + 2*y)*y' = 0", "y(1) = 1", "(sqrt(12 - 3*x^2) - x)/2"],
  ["x^2*y' = x^2 + x*y + y^2", "y(1) = 0", "x*tan(ln(x))"],
  ["y' = y^2 - 2/x^2", "y(1) = 0", "1/x - 3*x^2/(x^3 + 2)"],
  ["y' = y/(1 + y)", "y(0) = 1", "lambertw(exp(x + 1))"],
  ["y' = sqrt(1 + y^2)", "y(0) = 0", "sinh(x)"],
  ["y' = (x + y)^2", "y(0) = 0", "tan(x) - x"],
  ["y'' + tan(x)*y' + cos(x)^2*y = 0", "y(0) = 0; y'(0) = 1", "sin(sin(x))"],
  ["y'' = x*y", "y(0) = airyai(0); y'(0) = airyaiprime(0)", "airyai(x)"],
])("%s with %s is %s", async (equation, conditions, expected) => {
  const given = { equations: [equation], conditions: conditions.split("; "), variable: "x" };
  const { closed_form } = await call("am_ode", given);
  const { equal } = await call("am_verify_equal", { left: closed_form.y, right: expected });
  expect(equal).toBe(true);
});

test("an implicit solution with parameters passes through its start", async () => {
  const given = {
    equations: ["y' = (g - k*y^2)/(2 + y)"],
    conditions: ["y(0) = 0"],
    variable: "x",
  };
  const { result } = await call("am_ode", given);
  const place = new Map(Object.entries({ x: 0, y: 0, g: 3, k: 2 }));
  const [left, right] = parseText(result).args.map((side) =>
    compile(side, [...place.keys()])([...place.values()]),
  );
  expect(left - right).toBeCloseTo(0, 12);
});
