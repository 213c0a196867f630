import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const evaluate = (expression, substitutions = {}) =>
  call("am_evaluate", { expression, substitutions });

describe("a closed form agrees with the terms written out", () => {
  it.each([
    "sum(k^5, k, 1, n)",
    "sum(1/(k*(k + 2)), k, 1, n)",
    "sum(1/k^2, k, 1, n)",
    "sum(1/(2*k - 1), k, 1, n)",
    "sum(1/k, k, n + 1, 2*n)",
    "sum((-1)^k*k^2, k, 1, n)",
    "sum(k*x^k, k, 0, n)",
    "sum(k*k!, k, 1, n)",
    "sum(binomial(2*k, k)/4^k, k, 0, n)",
    "sum(binomial(x + k, k), k, 0, n)",
    "sum(1/(sqrt(k + 1) + sqrt(k)), k, 1, n)",
    "sum(ln(k), k, 1, n)",
    "sum(sin(k*x), k, 1, n)",
    "sum(k^2*binomial(n, k), k, 1, n)",
    "sum(binomial(n, k), k, 1, n - 1)",
    "sum(binomial(n, k)/(k + 1), k, 0, n)",
    "sum(k*binomial(n, k)^2, k, 0, n)",
    "sum(binomial(n, k)*x^k*(1 - x)^(n - k)*k, k, 0, n)",
    "sum(sum(j, j, k + 1, n), k, 1, n)",
    "product(2*k - 1, k, 1, n)",
    "product(1 - 1/k^2, k, 2, n)",
    "product(x^k, k, 1, n)",
  ])("%s", async (expression) => {
    const closed = await evaluate(expression);
    expect(closed).toMatchObject({ status: "solved", evidence: "proved" });
    expect(closed.conditions).toContain("n in ZZ");

    for (const n of ["2", "7"]) {
      const values = { n, ...(expression.includes("x") && { x: "2/7" }) };
      const [written, formula] = [
        await evaluate(expression, values),
        await evaluate(closed.result, values),
      ];
      expect(Number(formula.approximate)).toBeCloseTo(Number(written.approximate), 9);
    }
  });
});

describe("known values", () => {
  it.each([
    ["sum(k^2, k, 1, 10^9)", "10^9*(10^9 + 1)*(2*10^9 + 1)/6"],
    ["sum(binomial(10000, k), k, 0, 10000)", "2^10000"],
    ["sum(k, k, 5, 1)", "0"],
    ["sum(k^2/2^k, k, 1, inf)", "6"],
    ["sum(1/(2*k - 1)^2, k, 1, inf)", "pi^2/8"],
    ["sum((-1)^k/(2*k + 1)^3, k, 0, inf)", "pi^3/32"],
    ["sum((-1)^k/(3*k + 1), k, 0, inf)", "ln(2)/3 + pi/(3*sqrt(3))"],
    ["sum(1/(k^2 + 1), k, -inf, inf)", "pi*coth(pi)"],
    ["sum(1/(k^2*2^k), k, 1, inf)", "pi^2/12 - ln(2)^2/2"],
    ["sum(1/k^(3/2), k, 2, inf)", "zeta(3/2) - 1"],
    ["sum(k^3/k!, k, 0, inf)", "5*e"],
    ["sum((-1)^k*x^(2*k + 1)/(2*k + 1)!, k, 0, inf)", "sin(x)"],
    ["sum((-1)^k*x^(2*k + 1)/(2*k + 1), k, 0, inf)", "arctan(x)"],
    ["sum(binomial(2*k, k)/((k + 1)*4^k), k, 0, inf)", "2"],
    ["sum(1/(k^2*binomial(2*k, k)), k, 1, inf)", "pi^2/18"],
    ["sum(sin(k)/k, k, 1, inf)", "(pi - 1)/2"],
    ["sum(sin(k)^2/k^2, k, 1, inf)", "(pi - 1)/2"],
    ["sum(cos(k*x)/2^k, k, 0, inf)", "(4 - 2*cos(x))/(5 - 4*cos(x))"],
    ["sum(floor(sqrt(k)), k, 1, 100)", "625"],
    ["sum((-1)^k*cos(k)/k^2, k, 1, inf)", "1/4 - pi^2/12"],
    ["sum(1/k - ln(1 + 1/k), k, 1, inf)", "-digamma(1)"],
    ["product(4*k^2/(4*k^2 - 1), k, 1, inf)", "pi/2"],
    ["product(1 - x^2/k^2, k, 1, inf)", "sin(pi*x)/(pi*x)"],
    ["product((k^3 - 1)/(k^3 + 1), k, 2, inf)", "2/3"],
    ["product(1 - 1/k, k, 2, inf)", "0"],
  ])("%s is %s", async (expression, right) => {
    const { result } = await evaluate(expression);
    expect(await call("am_verify_equal", { left: result, right })).toMatchObject({ equal: true });
  });

  it("come with their conditions", async () => {
    expect((await evaluate("sum(r^k, k, 0, inf)")).conditions).toEqual(["abs(r) < 1"]);
    expect((await evaluate("sum(r^k, k, 0, n)")).conditions).toEqual([
      "n in ZZ",
      "n >= 0",
      "r != 1",
    ]);
    expect((await evaluate("sum(1/k^s, k, 1, inf)")).conditions).toEqual(["s > 1"]);
  });
});

// The values are mpmath's.
it.each([
  ["sum(1/k^k, k, 1, inf)", "1.29128599706266"],
  ["sum(k!/k^k, k, 1, inf)", "1.87985386217526"],
  ["sum(1/(2^k - 1), k, 1, inf)", "1.60669515241529"],
  ["sum(1/(k^3 + 1), k, 1, inf)", "0.686503342338624"],
  ["sum(ln(k)/k^2, k, 1, inf)", "0.937548254315844"],
  ["sum((-1)^k/ln(k), k, 2, inf)", "0.924299897222939"],
  ["sum((2 + (-1)^k)/(k^3 + 2), k, 1, inf)", "0.756621402817233"],
  ["sum(sin(k)/k^2, k, 1, inf)", "1.01395913236077"],
  ["sum((-1)^k*cos(k + 1)/sqrt(k), k, 1, inf)", "0.0408093658611271"],
  ["sum((k/(k + 1))^(k^2), k, 1, inf)", "0.817419433297833"],
  ["sum(sqrt(k), k, 1, 10^9)", "21081851083600.4"],
  ["product(cos(1/k), k, 1, inf)", "0.388536153335176"],
])("encloses %s", async (expression, approximate) => {
  expect(await evaluate(expression)).toMatchObject({ approximate, evidence: "bounded" });
});

it.each([
  "sum(1/k, k, 1, inf)",
  "sum((-1)^k, k, 0, inf)",
  "sum(2^k, k, 0, inf)",
  "sum(sin(k), k, 1, inf)",
  "sum(sin(k)^2/k, k, 1, inf)",
  "sum((-1)^k*cos(pi*k + 1)/k, k, 1, inf)",
  "sum(1/(k*ln(k)), k, 2, inf)",
  "sum(binomial(2*k, k)/4^k, k, 0, inf)",
  "sum((-1)^k/sqrt(k) + 1/k, k, 1, inf)",
  "sum(1/(2*k + 1), k, -inf, inf)",
  "product(1 + 1/k, k, 1, inf)",
])("%s diverges", async (expression) => {
  expect(await evaluate(expression)).toMatchObject({ status: "solved", converges: false });
});

it.each([
  "sum(1/(k - 5000), k, 1, 10^6)",
  "sum(1/(k^2 - 10000), k, 1, inf)",
  "sum(k/(k*2^k), k, 0, inf)",
])("notices the pole in %s", async (expression) => {
  expect(await evaluate(expression)).toMatchObject({ status: "solved", defined: false });
});

it("does not carry an inner closed form to where it fails", async () => {
  const reply = await evaluate("limit(sum(x^k, k, 0, inf), x, 2)");
  expect(reply.result).toBeUndefined();
});
