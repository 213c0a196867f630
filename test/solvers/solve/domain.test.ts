import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

const domainOf = (expression) => call("am_domain_check", { expression });

it.each([
  ["x/x", "x != 0"],
  ["sqrt(x)^2", "x >= 0"],
  ["sqrt((x - 1)/(x + 2))", "x < -2 or x >= 1"],
  ["ln(x)/((x - 1)*sqrt(4 - x))", "0 < x < 4 and x != 1"],
  ["arcsin(ln(x))", "1/e <= x <= e"],
  ["piecewise(1/x provided x > 1, sqrt(x))", "x >= 0"],
  ["sqrt(-x^2 - 1)", "false"],
  ["1/0", "false"],
  ["x + rootof(t^2 + 1, t, 1)", "false"],
  ["derivative(abs(x), x)", "x != 0"],
  ["sum(x^k, k, 0, inf)", "-1 < x < 1"],
  ["integral(1/t, t, 1, x)", "x > 0"],
  ["integral(exp(sin(t)), t, 0, sqrt(x))", "x >= 0"],
  ["sqrt(1 - x^2 - y^2)", "x^2 + y^2 <= 1"],
  ["ln(x*y)/(x - y)", "x*y > 0 and x != y"],
])("%s is real where %s", async (expression, domain) => {
  expect(await domainOf(expression)).toMatchObject({ domain, evidence: "proved" });
});

it("keeps a periodic domain in the variable alone, and lists what it leaves out", async () => {
  expect(await domainOf("tan(x)")).toMatchObject({
    domain: "cos(x) != 0",
    excluded: "x = pi*k + pi/2",
    integer_parameters: ["k"],
  });
});

it("names only the parts that can fail", async () => {
  const { hazards } = await domainOf("sqrt(x^2 + 1)/(x - 2)");
  expect(hazards).toEqual([{ in: "1/(x - 2)", risk: "division by zero" }]);
  expect(await domainOf("1/(x^2 + 1)")).toMatchObject({ domain: "true", hazards: [] });
});
